package dev.cento.examples;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ReadmeTest {
  private static final Path CAFES = Path.of("examples/cafes");

  @Test
  void theFirstScreenShowsTheExampleAsItIs() throws IOException {
    List<List<String>> blocks =
        Pattern.compile("(?s)```\\w+\n(.*?)```")
            .matcher(Files.readString(Path.of("README.md")))
            .results()
            .map(block -> block.group(1).lines().toList())
            .toList();
    String texts =
        cento("generate", CAFES.resolve("cafes.cento"), CAFES.resolve("records.csv")).out();

    assertThat(Files.readAllLines(CAFES.resolve("corpus.csv"))).containsAll(blocks.get(0));
    assertThat(Files.readAllLines(CAFES.resolve("cafes.cento"))).containsAll(blocks.get(1));
    assertThat(texts.lines()).containsAll(blocks.get(2));
  }

  @Test
  void theTextShownForNaturalCopyIsOneThatItsRulebookGives() throws IOException {
    Path cottages = Path.of("examples/cottages");
    String texts =
        cento("generate", cottages.resolve("cottages.cento"), cottages.resolve("records.csv"))
            .out();

    assertThat(Files.readAllLines(Path.of("README.md")))
        .containsAnyElementsOf(texts.lines().toList());
  }
}
