package dev.cento.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Faults of wording that other generators are known for, from a corpus to all three engines. */
class LearnedWordingTest {
  @TempDir Path folder;

  private Trained train(String table) {
    return Trained.on(folder, table).inEveryEngine();
  }

  @Test
  void pluralsComeFromTextsWithBothForms() {
    Trained book =
        train(
            """
            name|count|text
            Kim|1|Kim bought 1 loaf.
            Ann|2|Ann bought 2 loaves.
            Raj|5|Raj bought 5 loaves.
            Ola|1|Ola bought 1 loaf.
            Tom|4|Tom bought 4 loaves.
            Eve|12|Eve bought 12 loaves.
            """);
    book.gives(
        """
        Lee|1|Lee bought 1 loaf.
        Lee|3|Lee bought 3 loaves.
        Lee|0|Lee bought 0 loaves.
        """);
    assertThat(book.text(Map.of("name", "Lee", "count", 1))).isEqualTo("Lee bought 1 loaf.");
    assertThat(book.text(Map.of("name", "Lee", "count", 3))).isEqualTo("Lee bought 3 loaves.");
  }

  @Test
  void twoAttributesWithTheSameKindOfValue() {
    train(
            """
            from|to|text
            York|Hull|Go from York to Hull.
            Hull|Leeds|Go from Hull to Leeds.
            """)
        .gives(
            """
            Ely|Bath|Go from Ely to Bath.
            Leeds|York|Go from Leeds to York.
            """);
  }

  @Test
  void aClaimThatNoAttributeHoldsIsNotRepeated() {
    train(
            """
            name|kind|town|text
            Orla|bakery|Leith|Orla is a bakery in Leith with a lovely garden.
            Pip|pub|Hull|Pip is a pub in Hull.
            Wren|pub|York|Wren is a pub in York. It has a garden.
            Moss|bistro|Bath|Moss is a bistro in Bath.
            Kiln|bakery|Ely|Kiln is a bakery in Ely.
            """)
        .gives(
            """
            Tern|bakery|Leith|Tern is a bakery in Leith.
            Tern|pub|York|Tern is a pub in York.
            """);
  }

  @Test
  void noSpacesBetweenWords() {
    train(
            """
            city|degrees|text
            東京|12|東京の気温は12度です。
            大阪|15|大阪の気温は15度です。
            京都|9|京都の気温は9度です。
            """)
        .gives("札幌|3|札幌の気温は3度です。");
  }

  @Test
  void articlesCapitalsAndStopsFollowNewValues() {
    train(
            """
            name|kind|maker|text
            Orla|oak|Birch & Co|Orla is an oak hall built by Birch & Co.
            Pip|stone|Hale|Pip is a stone hall built by Hale.
            Wren|iron|Voss|Wren is an iron hall built by Voss.
            Moss|brick|Dunn|Moss is a brick hall built by Dunn.
            """)
        .gives(
            """
            émile's|university|Acme Ltd.|Émile's is a university hall built by Acme Ltd.
            iPhone Corner|80-seat|Hale|iPhone Corner is an 80-seat hall built by Hale.
            Tern|NHS|{B} ${c} <#if>|Tern is an NHS hall built by {B} ${c} <#if>.
            """);
  }

  @Test
  void numbersKeepTheFormatOfTheTexts() {
    train(
            """
            name|visits|year|fee|opens|text
            Orla|12500|1998|4.50|0600|Orla, built in 1998, has 12,500 visits, costs £4.50 and opens at 0600.
            Pip|3200|1875|7.25|0930|Pip, built in 1875, has 3,200 visits, costs £7.25 and opens at 0930.
            Wren|870|2004|12.00|1000|Wren, built in 2004, has 870 visits, costs £12.00 and opens at 1000.
            """)
        .gives(
            "Tern|1234567|2011|3.10|0700|"
                + "Tern, built in 2011, has 1,234,567 visits, costs £3.10 and opens at 0700.");
  }

  @Test
  void elisionsFollowNewValues() {
    train(
            """
            nom|ville|text
            Iris|Albi|Iris est un hôtel près d'Albi.
            Lise|Lyon|Lise est un hôtel près de Lyon.
            Maud|Orange|Maud est un hôtel près d'Orange.
            Noé|Dijon|Noé est un hôtel près de Dijon.
            """)
        .gives(
            """
            Zoé|Arles|Zoé est un hôtel près d'Arles.
            Zoé|Nîmes|Zoé est un hôtel près de Nîmes.
            """);
  }
}
