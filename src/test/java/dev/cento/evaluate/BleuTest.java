package dev.cento.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cento.corpus.References;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BleuTest {
  @Test
  void clipsCountsAndPenalisesAShortText() {
    double precisions = 4 / 5.0 * (3 / 4.0) * (2 / 3.0) * (1 / 2.0);
    assertThat(Bleu.of("A b c d a", List.of("a b c d e f", "x")).score())
        .isCloseTo(100 * Math.exp(1 - 6 / 5.0) * Math.pow(precisions, 0.25), within(1e-9));
  }

  @Test
  void tokenisesAsSacreBleuDoes() {
    assertThat(String.join(" ", Bleu.tokens("It's $40, (£1,200.50) 3-4 well-made R&amp;D.x “ok”.")))
        .isEqualTo("it's $ 40 , ( £1,200.50 ) 3 - 4 well-made r & d . x “ok” .");
  }

  @Test
  void scoresUnspacedTextByTheCharacter() {
    assertThat(Bleu.of("札幌は3度です。", List.of("東京は3度です。")).score()).isBetween(50.0, 80.0);
    assertThat(Bleu.of("", List.of("a")).smoothed()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"tgen, 65.93", "slug, 66.19"})
  void givesTheE2eChallengesPublishedScores(String system, double published) throws IOException {
    Path corpus = Path.of("../shared/corpora/e2e");
    assumeTrue(Files.isDirectory(corpus), "../shared is absent");
    List<String> texts = Files.readAllLines(corpus.resolve("peers/" + system + ".txt"));
    List<List<String>> references =
        References.read(corpus.resolve("test.refs.jsonl"), StandardCharsets.UTF_8);
    Bleu all = new Bleu();
    for (int i = 0; i < texts.size(); i++) {
      all.add(Bleu.of(texts.get(i), references.get(i)));
    }
    assertThat(all.score()).isCloseTo(published, within(0.05));
  }
}
