package dev.cento.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random junctions of words and values, which every engine and short cut must finish alike. */
class RandomFinishingTest {
  private static final List<String> WORDS =
      List.of(
          " ",
          "  ",
          "a ",
          "A ",
          "an ",
          "the ",
          ", a ",
          ",",
          ".",
          "!",
          " !",
          " food",
          "food.",
          ". ",
          "de ",
          "à ",
          "ce ",
          "(",
          ")",
          " (",
          "\"",
          "\" ",
          "« ",
          "는 ",
          "으로",
          "\n",
          "<b>",
          "</b>",
          "<p>",
          "<a href=\"",
          "\">",
          "**",
          "- ",
          "Go. \"",
          "etc.",
          "Go ",
          " is ",
          " to ",
          "Big");
  private static final List<String> VALUES =
      List.of(
          "apple",
          "Inn",
          "Pau",
          "Fast food",
          "The Inn",
          "Le Havre",
          "Acme Ltd.",
          "호박",
          "사과",
          "<&'>",
          "1. x*",
          "\"q\"",
          "iPhone",
          "a,",
          "_hôtel_",
          "8",
          "Kim");

  @ParameterizedTest
  @CsvSource({"en, ''", "fr, case kept", "ko, ''", "en, markup html", "fr, markup markdown"})
  void enginesAgree(String language, String setting) {
    Random random = new Random(language.hashCode() + setting.length());
    List<String> wordings = Stream.generate(() -> wording(random)).limit(30).toList();
    Wordings book = new Wordings(language, setting + "\n", wordings);
    for (String wording : wordings) {
      for (int i = 0; i < 5; i++) {
        assertThat(book.say(wording, "x", any(VALUES, random), "y", any(VALUES, random)))
            .doesNotStartWith("error");
      }
    }
  }

  /** An optional part that drops out leaves two pieces of words side by side. */
  private static String wording(Random random) {
    StringBuilder wording = new StringBuilder(random.nextBoolean() ? "Go " : "");
    for (int i = random.nextInt(4); i >= 0; i--) {
      wording.append(any(WORDS, random)).append(any(List.of("{x}", "{y:spaced}", "[{z}]"), random));
    }
    return wording.append(any(WORDS, random)).toString();
  }

  private static String any(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
