package dev.cento.learn.auto;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cento.cli.Run;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Holds the default method to the quick trials in ../shared, and to one corpus's scores. */
class SharedTrialsTest {
  private static final Path SHARED = Path.of("../shared");
  private static final Path TRIALS = SHARED.resolve("trials");
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  @BeforeEach
  void needsTheSharedFolder() {
    assumeTrue(Files.isDirectory(TRIALS), "../shared is absent");
  }

  @TestFactory
  Stream<DynamicTest> noTextIsWrongAndOnlyNaturalCopyMayLackAFact() throws IOException {
    List<Path> trials = new ArrayList<>(List.of(TRIALS.resolve("copy/shop")));
    trials.addAll(list(TRIALS.resolve("truth"), "*"));
    trials.addAll(list(TRIALS.resolve("forms"), "*"));
    return trials.stream()
        .filter(Files::isDirectory)
        .map(trial -> dynamicTest(TRIALS.relativize(trial).toString(), () -> judge(trial)));
  }

  @Test
  void restaurantKeepsItsScores() throws IOException, InterruptedException {
    Path corpus = SHARED.resolve("corpora/restaurant");
    Path texts =
        Files.writeString(
            folder.resolve("texts.txt"),
            texts(corpus.resolve("train.jsonl"), corpus.resolve("dev.jsonl")));
    Process scorer =
        new ProcessBuilder(
                "python3",
                SHARED.resolve("tools/score.py").toString(),
                corpus.toString(),
                texts.toString(),
                "--split",
                "dev")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    JsonNode score = JSON.readTree(scorer.getInputStream().readAllBytes());

    assertThat(scorer.waitFor()).isZero();
    assertThat(score.path("bleu").asDouble()).as("BLEU in %s", score).isGreaterThan(76);
    assertThat(score.path("faithful").asDouble()).as("faithful in %s", score).isGreaterThan(97.5);
  }

  /** Gives the verdicts of ../shared/tools/trials.py. */
  private void judge(Path trial) throws IOException {
    List<String> texts =
        texts(list(trial, "train.*").get(0), list(trial, "test.*").get(0)).lines().toList();
    List<String> checks = Files.readAllLines(trial.resolve("checks.jsonl"));
    Path flourishes = trial.resolve("flourishes.txt");
    List<String> banned = Files.exists(flourishes) ? Files.readAllLines(flourishes) : List.of();
    boolean mayBeShort = trial.startsWith(TRIALS.resolve("copy"));
    assertThat(texts).hasSameSizeAs(checks);

    List<String> faults = new ArrayList<>();
    for (int i = 0; i < checks.size(); i++) {
      String text = texts.get(i);
      JsonNode check = JSON.readTree(checks.get(i));
      String exact = check.path("is").asText(text);
      if (!text.equals(exact) && !(mayBeShort && text.isEmpty())) {
        faults.add("`%s` is not `%s`".formatted(text, exact));
      }
      Stream.concat(check.path("never").valueStream().map(JsonNode::asText), banned.stream())
          .filter(pattern -> !pattern.isEmpty() && holds(text, pattern))
          .forEach(pattern -> faults.add("`%s` has %s".formatted(text, pattern)));
      check
          .path("must")
          .valueStream()
          .map(JsonNode::asText)
          .filter(pattern -> !mayBeShort && !holds(text, pattern))
          .forEach(pattern -> faults.add("`%s` lacks %s".formatted(text, pattern)));
    }
    assertThat(faults).isEmpty();
  }

  private String texts(Path corpus, Path records) throws IOException {
    Path book = Files.createTempDirectory(folder, "trial").resolve("book.cento");
    Run training = cento("train", corpus, "-o", book);
    assertThat(training.status()).as(training.err()).isZero();
    return cento("generate", book, records).out();
  }

  private static boolean holds(String text, String pattern) {
    return Pattern.compile("(?iU)" + pattern).matcher(text).find();
  }

  private static List<Path> list(Path parent, String glob) throws IOException {
    List<Path> found = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(parent, glob)) {
      files.forEach(found::add);
    }
    return found.stream().sorted().toList();
  }
}
