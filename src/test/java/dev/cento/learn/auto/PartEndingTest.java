package dev.cento.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Words that are left over in a part of a sentence, and how such a part ends. */
class PartEndingTest extends SketchedCorpus {
  @Test
  void aLastNounNeedsTheColumnThatItGoesWith() {
    Trained book =
        on(
            "port|goal|text",
            360,
            i ->
                name(i)
                    + "|"
                    + (i % 4 == 0
                        ? "|Buses leave from $1."
                        : name(i + 400) + "|Buses leave from $1 to downtown."));
    book.gives("Tern||Buses leave from Tern.");
  }

  @Test
  void aTimeInOtherFiguresStaysWithItsValue() {
    Trained book =
        on(
            "port|from|until|text",
            360,
            i ->
                name(i)
                    + "|"
                    + (i % 20 == 0
                        ? "1600|1700|Boats leave $1 between 4 and 5pm."
                        : i % 20 == 1
                            ? (900 + i) + "|" + (1800 + i) + "|Boats leave $1."
                            : "||Boats leave $1."));
    assertThat(book.text("Tern|1600|1900")).startsWith("Boats leave Tern").doesNotContain("5pm");
  }

  @Test
  void aRareAdjectiveIsNotExplainedByAnotherColumn() {
    String[] kinds = {"Mantel|m|Der|ein warmer", "Jacke|f|Die|eine warme", "Hemd|n|Das|ein warmes"};
    Trained book =
        on(
            "name|art|genus|stoff|jahre|text",
            24,
            i -> {
              String[] kind = kinds[i % 3].split("\\|", -1);
              return name(i)
                  + "|"
                  + kind[0]
                  + "|"
                  + kind[1]
                  + "|"
                  + pick(i / 2, "Wolle, Seide, Leinen")
                  + "|"
                  + (i < 3
                      ? "|$1 ist " + kind[3] + " $2 aus $4."
                      : 2 + i % 4 + "|" + kind[2] + " $2 $1 ist aus $4 und hat $5 Jahre Garantie.");
            });
    assertThat(book.text("Tern|Jacke|f|Papier|")).contains("Tern", "Papier").doesNotContain("warm");
  }

  @Test
  void anAsideWithASeriesIsClosedBeforeTheNextVerb() {
    Trained book =
        on(
            "berth|town|tap|power|length|text",
            48,
            i ->
                name(i)
                    + "|"
                    + pick(i, "Ely, Rye, Hull")
                    + "|"
                    + (i % 4 == 1 ? "" : pick(i / 4, "water, fuel"))
                    + "|"
                    + (i % 4 == 2 ? "" : pick(i / 8, "power, lighting"))
                    + "|"
                    + (20 + i)
                    + "|$1 is a wharf in $2, with "
                    + (i % 4 == 1 ? "$4" : i % 4 == 2 ? "$3" : "$3 and $4")
                    + (i % 3 == 0 ? ". It takes" : ", and takes")
                    + " boats of $5 feet.");
    assertThat(book.text("Tern|Ely|water|power|30"))
        .contains("water and power", "30 feet")
        .doesNotContain("power and takes");
  }
}
