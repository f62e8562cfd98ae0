package dev.cento.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.cento.check.Checker;
import dev.cento.diagnostic.InputException;
import dev.cento.inspect.SourceMap;
import dev.cento.lint.FixedPhrases;
import dev.cento.lint.Lints;
import dev.cento.program.Interpreter;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Rulebook;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged rulebook gives a text or a located message, and never a stack trace or a hang. */
class BookMutationTest {
  private static final int MUTANTS = Integer.getInteger("cento.mutants", 250);
  private static final Pattern PIECE = Pattern.compile("(?s)\\w+|.");
  private static final List<String> STRAYS =
      List.of(
          "\"",
          "'",
          "\\",
          "{",
          "}",
          "[",
          "]",
          "(",
          ")",
          "<",
          "#",
          "\n",
          "\t",
          ": ",
          "- ",
          "😀",
          "\0",
          "*",
          "&",
          "!",
          "|",
          "?",
          "%s",
          "99999999999",
          "not ",
          "“",
          "\u2028",
          "---\n");
  private static final List<Map<String, ?>> RECORDS =
      List.of(
          Map.of(),
          Map.of("name", "a", "region", "b", "metres", "2000", "dogs", "yes", "sights", "lake"),
          Map.of("name", "a", "metres", "12000", "climb_1", "5", "climb_3", "9", "mud", "3"),
          Map.of("name", "a", "region", "b", "fee", "4.5", "stiles", "1", "state", "open"),
          Map.of(
              "boat",
              "a",
              "rig",
              "sloop",
              "paint",
              "WHT",
              "metres",
              "9",
              "start",
              "2027-06-05",
              "gun",
              "05:00",
              "today",
              "2027-06-01",
              "fee",
              "4",
              "currency",
              "EUR",
              "legs",
              List.of(
                  Map.of("name", "Cork", "miles", "3"),
                  Map.of("port", "Brest", "miles", "3", "wind", "fair"))));

  @ParameterizedTest
  @ValueSource(strings = {"format-1.cento", "format-1.yaml", "format-2.cento", "format-2.yaml"})
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void everyMutantRunsOrIsLocated(String name) {
    Path file = StoredBooksTest.FOLDER.resolve(name);
    List<String> pieces =
        PIECE.matcher(Books.source(file)).results().map(MatchResult::group).toList();
    int texts = 0;
    for (int seed = 0; seed < MUTANTS; seed++) {
      String mutant = mutate(pieces, new Random(seed));
      texts += assertDoesNotThrow(() -> texts(file, mutant), "seed " + seed);
    }
    assertThat(texts).as("mutants must also get past the checker").isGreaterThan(MUTANTS / 50);
  }

  private static String mutate(List<String> original, Random random) {
    List<String> pieces = new ArrayList<>(original);
    List<String> words = original.stream().filter(piece -> piece.length() > 1).toList();
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int at = random.nextInt(pieces.size());
      switch (random.nextInt(8)) {
        case 0 -> pieces.set(at, "");
        case 1 -> pieces.add(at, STRAYS.get(random.nextInt(STRAYS.size())));
        case 2 -> pieces.add(at, pieces.get(random.nextInt(pieces.size())));
        case 3 ->
            pieces.subList(at + 1, Math.min(pieces.size(), at + 1 + random.nextInt(99))).clear();
        case 4 -> pieces.subList(at + 1, pieces.size()).clear();
        default -> {
          // One word for another mostly parses, and so tries the checker and the engine.
          while (at > 0 && pieces.get(at).length() < 2) {
            at--;
          }
          pieces.set(at, words.get(random.nextInt(words.size())));
        }
      }
    }
    return String.join("", pieces);
  }

  private static int texts(Path file, String mutant) {
    Checked checked;
    try {
      checked = Checker.examine(file, f -> f.equals(file) ? mutant : Books.source(f)).checked();
    } catch (InputException mistake) {
      assertThat(mistake.diagnostics()).isNotEmpty().allMatch(d -> d.position().line() > 0);
      return 0;
    }
    Rulebook book = Books.parse(file.toString(), mutant).book();
    Books.reprint(book, Path.of("again.cento"));
    Books.reprint(book, Path.of("again.yaml"));
    SourceMap lowered = new SourceMap(checked);
    FixedPhrases.in(checked);
    // The lints take longer than all the rest, so a share of the mutants has them.
    if (mutant.hashCode() % 8 == 0) {
      Lints.find(lowered);
    }
    Interpreter interpreter = lowered.interpreter();
    int texts = 0;
    for (Map<String, ?> record : RECORDS) {
      try {
        texts += interpreter.generate(record).text().isEmpty() ? 0 : 1;
        for (String part : lowered.program().partNames()) {
          interpreter.textsFor(record, OptionalLong.empty()).part(part).best();
        }
      } catch (IllegalArgumentException noText) {
        assertThat(noText)
            .isExactlyInstanceOf(IllegalArgumentException.class)
            .message()
            .isNotBlank();
      }
    }
    return texts;
  }
}
