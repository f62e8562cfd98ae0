package dev.cento.examples;

import static dev.cento.cli.Run.cento;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.cli.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cafes/cafes.cento",
        "cafes/cafes.yaml",
        "wind/wind.cento",
        "match/match.cento",
        "boutique/boutique.cento",
        "cottages/cottages.cento",
        "classes/classes.cento"
      })
  void theRulebookIsWhatTheLearnerGivesNow(String name) {
    Path kept = Path.of("examples", name);
    Path learned = folder.resolve(kept.getFileName());

    Run run =
        name.startsWith("match")
            ? cento(
                "train",
                kept.resolveSibling("corpus.jsonl"),
                "--text-column",
                "headline,report",
                "-o",
                learned)
            : cento("train", kept.resolveSibling("corpus.csv"), "-o", learned);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(kept)
        .as("examples/README.md has the line that learns the rulebooks again")
        .usingCharset(UTF_8)
        .hasSameTextualContentAs(learned, UTF_8);
  }
}
