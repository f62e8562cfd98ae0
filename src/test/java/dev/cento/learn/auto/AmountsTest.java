package dev.cento.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

/** Amounts keep their size, their unit and their noun. */
class AmountsTest extends SketchedCorpus {
  @Test
  void aNumberThatFitsByChanceShowsNoRounding() {
    Trained book =
        on(
            "canal|miles|text",
            48,
            i ->
                name(i)
                    + "|"
                    + (i < 3
                        ? 11 + 2 * i + "|$1 runs for $2 miles."
                        : i < 9
                            ? "9.5|$1 runs for nine and a half miles. Boats leave by 10."
                            : 2
                                + i % 3
                                + "|$1 runs for "
                                + pick(i, "two, three, four")
                                + " miles."));
    book.gives("Tern|12|Tern runs for 12 miles.");
  }

  @Test
  void figuresAreFoundWhereMostTextsHaveWords() {
    String[] words = {"two", "three", "four", "five", "six"};
    Trained book =
        on(
            "canal|days|text",
            48,
            i ->
                name(i)
                    + "|"
                    + (i % 8 == 0
                        ? 11 + i / 8 + "|$1 is shut for $2"
                        : 2 + i % 5 + "|$1 is shut for " + words[i % 5])
                    + " days. Ring "
                    + (2 + (i + 4) % 5)
                    + ".");
    assertThat(book.text("Tern|14")).startsWith("Tern is shut for 14 days.");
  }

  @Test
  void aWordAmongAmountsGetsNoUnit() {
    Trained book =
        on(
            "yard|charge|text",
            40,
            i ->
                name(i)
                    + "|"
                    + (i % 10 == 0
                        ? "Free|$1 is a yard. " + name(i + 1) + "y drivers like that it is $2."
                        : "£" + (11 + i) + ".50|$1 is a yard. It costs $2 an hour."));
    book.gives("Tern|£9.50|Tern is a yard. It costs £9.50 an hour.");
    assertThat(book.text("Tern|Free")).doesNotContain("an hour");
  }

  @Test
  void aNounAfterATwoWordNameAgreesWithItsCount() {
    Trained book =
        on("yard|bays|text", 30, i -> name(i) + "|" + (2 + i) + "|$1 has $2 Green Card bays.");
    book.gives("Tern|1|Tern has 1 Green Card bay.");
  }

  @Test
  void aLowerLimitKeepsItsWords() {
    Trained book =
        on(
            "game|age|text",
            40,
            i ->
                name(i)
                    + "|"
                    + (4 + 2 * (i % 5))
                    + "+|$1 is a game and is for ages "
                    + (4 + 2 * (i % 5))
                    + " and up.");
    assertThat(book.text("Tern|8+")).contains("ages 8 and up");
  }

  @Test
  void anAmountKeepsWhatItMeasures() {
    Trained book =
        on(
            "plot|area|soil|aspect|text",
            40,
            i ->
                name(i)
                    + "|"
                    + (100 + 5 * i)
                    + "|"
                    + pick(i, "clay, loam, peat")
                    + "|"
                    + pick(i, "north, south, east, west")
                    + "|$1 has $2 acres of "
                    + (i % 2 == 0 ? "$3 facing $4." : "$4-facing $3."));
    assertThat(book.text("Tern|90||south")).doesNotContain("of south.");
    assertThat(book.text("Tern|90|clay|south")).contains("90 acres of", "clay", "facing");
  }

  @Test
  void anotherUnitKeepsTheDecimalsThatTextsGive() {
    Trained book =
        on(
            "mast|height_cm|text",
            40,
            i -> {
              int height = i % 2 == 0 ? 100 * (2 + i) : 110 + 20 * i;
              return name(i)
                  + "|"
                  + height
                  + "|$1 stands "
                  + BigDecimal.valueOf(height, 2).stripTrailingZeros().toPlainString()
                  + "m tall.";
            });
    book.gives(
        """
        Tern|550|Tern stands 5.5m tall.
        Tern|125|Tern stands 1.25m tall.
        Tern|400|Tern stands 4m tall.
        """);
  }

  @Test
  void theWordsOfAnExactNumberGetNoRoundedOne() {
    Trained book =
        on(
            "ground|seats|text",
            60,
            i -> {
              int seats = 217 + 310 * i;
              return name(i)
                  + "|"
                  + seats
                  + "|$1 has "
                  + (i % 3 == 0 ? "exactly $2" : "about " + (seats + 50) / 100 * 100)
                  + " seats.";
            });
    assertThat(book.text("Tern|1234"))
        .isIn("Tern has about 1200 seats.", "Tern has exactly 1234 seats.");
    assertThat(book.source()).doesNotContain("exactly {seats:nearest");
  }

  @Test
  void aSmallAmountIsNotRoundedToNothing() {
    Trained book =
        on(
            "ground|seats|text",
            40,
            i ->
                name(i)
                    + "|"
                    + (217 + 310 * i)
                    + "|$1 has about "
                    + (267 + 310 * i) / 100 * 100
                    + " seats.");
    book.gives(
        """
        Tern|1234|Tern has about 1200 seats.
        Tern|30|Tern has about 30 seats.
        """);
  }
}
