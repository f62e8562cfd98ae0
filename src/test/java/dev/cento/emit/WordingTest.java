package dev.cento.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.cli.Run;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finishing and formats, in every engine and on JVMs with awkward locales. */
class WordingTest {
  private static final List<String> WORDINGS =
      List.of(
          "a {x} hall",
          "an {x} hall",
          "{x} is open.",
          "{x} ({y}) costs £{p}.",
          "Made by {x}.",
          "serves {x} food",
          "near the {x}",
          "Hi.[ It sells {sells}.]",
          "{p} {p|loaf|loaves}",
          "{p:grouped}",
          "{p}",
          "{p:cents}",
          "{p:plain}",
          "l'{x}",
          "got a {x}.",
          "{x} [{y}] c [{y}], d",
          "{x:spaced:title}",
          "{x:upper}",
          "Done. {x} too",
          "approx. {x}",
          "vitamin A {x}",
          "the {x} opens",
          "a {x} and a {y}",
          "{x}. {y}.");

  private static Engines english;

  @BeforeAll
  static void compile() {
    StringBuilder book =
        new StringBuilder(
            "attribute rule: number silent\nattribute x: text\nattribute y: text\nattribute p: number\nattribute sells: list\n");
    book.append("write \"a \" as \"a \" before \"ubuntu\", \"ewok\", \"oaxaca\"\n");
    for (int i = 0; i < WORDINGS.size(); i++) {
      book.append("schema s%d \"%s\" when rule = %1$d\n".formatted(i, WORDINGS.get(i)));
    }
    english = Engines.of(book.toString());
  }

  private static String say(String wording, Object... record) {
    Object[] all =
        Stream.concat(Stream.of("rule", WORDINGS.indexOf(wording)), Stream.of(record)).toArray();
    String text = english.text(all);
    Locale original = Locale.getDefault();
    try {
      for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(english.text(all)).as(tag).isEqualTo(text);
      }
    } finally {
      Locale.setDefault(original);
    }
    return text;
  }

  @ParameterizedTest
  @CsvSource({
    "unusually quiet, An",
    "university, A",
    "80-seat, An",
    "110-seat, A",
    "NHS, An",
    "hour-long, An",
    "11-seat, An",
    "18th-century, An",
    "180-seat, A",
    "'11,000-seat', An",
    "one-room, A",
    "European, A",
    "unimportant, An",
    "umbrella, An",
    "useful, A",
    "USB, A",
    "NASA, A",
    "SUV, An",
    "FAST, A",
    "x-ray, An",
    "élite, An",
    "Indian, An",
    "hotel, A",
    "honest, An",
    "upper, An",
    "U-shaped, A",
    "L-shaped, An",
    "Oaxacan, A",
    "ordinary, An"
  })
  void articlesGoBySound(String value, String article) {
    assertThat(say("a {x} hall", "x", value)).isEqualTo(article + " " + value + " hall");
  }

  @Test
  void recordsOfOneShapeEachGetTheirOwnArticles() {
    // Their first two characters do not tell these apart.
    List<String> things =
        List.of("an hour", "a house", "an 11", "a 110", "a unit", "an uninvited guest", "an élan");
    for (String x : things) {
      for (String y : things) {
        assertThat(say("a {x} and a {y}", "x", x.split(" ", 2)[1], "y", y.split(" ", 2)[1]))
            .isEqualTo("A" + x.substring(1) + " and " + y);
      }
    }
  }

  @Test
  void anTurnsBackToA() {
    assertThat(say("an {x} hall", "x", "big")).isEqualTo("A big hall");
    assertThat(say("an {x} hall", "x", "old")).isEqualTo("An old hall");
    assertThat(say("vitamin A {x}", "x", "is good")).isEqualTo("Vitamin A is good");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "{x} is open.; émile's crêperie; Émile's crêperie is open.",
        "{x} is open.; iPhone Corner; iPhone Corner is open.",
        "{x} is open.; inn; Inn is open.",
        "Done. {x} too; this; Done. This too",
        "approx. {x}; ten; Approx. ten",
        "Made by {x}.; Acme Ltd.; Made by Acme Ltd.",
        "serves {x} food; Fast food; Serves Fast food",
        "serves {x} food; seafood; Serves seafood food",
        "near the {x}; The Bakers; Near The Bakers",
        "near the {x}; Theatre; Near the Theatre",
        "the {x} opens; the inn; The inn opens",
        "got a {x}.; A; Got an A.",
        "{x} [{y}] c [{y}], d; a; A c, d",
        "{x:spaced:title}; salt_lake city; Salt Lake City",
        "{x:upper}; big inn; BIG INN",
        "l'{x}; atelier {B} ${c} <#if>; L'atelier {B} ${c} <#if>"
      })
  void tidiesWherePiecesMeet(String wording, String value, String text) {
    assertThat(say(wording, "x", value)).isEqualTo(text);
  }

  @Test
  void keepsTheRulebooksSpacing() {
    assertThat(say("{x} ({y}) costs £{p}.", "x", "Fenwick", "y", "docks", "p", 7))
        .isEqualTo("Fenwick (docks) costs £7.");
    assertThat(say("{x}. {y}.", "x", "Acme Ltd.", "y", "yes")).isEqualTo("Acme Ltd. Yes.");
  }

  @Test
  void aLearnedValueIsToldFromTheWordThatItLooksLike(@TempDir Path folder) throws IOException {
    Path corpus =
        Files.writeString(folder.resolve("marks.csv"), "name,grade,text\nKim,A,Kim got a clear A.");
    Path book = folder.resolve("marks.cento");
    assertThat(Run.cento("train", corpus, "-o", book).status()).isZero();
    assertThat(new Engines(Checker.load(book)).text("name", "Lee", "grade", "B"))
        .isEqualTo("Lee got a clear B.");
  }

  @Test
  void joinsLists() {
    String wording = "Hi.[ It sells {sells}.]";
    assertThat(say(wording, "sells", List.of())).isEqualTo("Hi.");
    assertThat(say(wording, "sells", "figs")).isEqualTo("Hi. It sells figs.");
    assertThat(say(wording, "sells", new String[] {"figs", "oats"}))
        .isEqualTo("Hi. It sells figs and oats.");
    assertThat(say(wording, "sells", Arrays.asList("figs", null, " ", "oats", 3)))
        .isEqualTo("Hi. It sells figs, oats and 3.");
  }

  @Test
  void pluralsGoByTheNumber() {
    assertThat(
            Stream.of("1", 1, 1.0, "3", 3L, 0).map(count -> say("{p} {p|loaf|loaves}", "p", count)))
        .containsExactly("1 loaf", "1 loaf", "1 loaf", "3 loaves", "3 loaves", "0 loaves");
  }

  @Test
  void numbersStayAsGivenUnlessFormatted() {
    assertThat(Stream.of(12500, "-1234567.891", "999").map(p -> say("{p:grouped}", "p", p)))
        .containsExactly("12,500", "-1,234,567.891", "999");
    assertThat(
            Stream.of(1998, "4.50", "0600", 4.5, 4.1f, 1e21, new BigDecimal("-2.500"))
                .map(p -> say("{p}", "p", p)))
        .containsExactly("1998", "4.50", "0600", "4.5", "4.1", "1000000000000000000000", "-2.5");
    assertThat(Stream.of("4", "4.5", "4.125").map(p -> say("{p:cents}", "p", p)))
        .containsExactly("4.00", "4.50", "4.125");
    assertThat(Stream.of("08", "4.50", "-0.0").map(p -> say("{p:plain}", "p", p)))
        .containsExactly("8", "4.5", "0");
  }

  @Test
  void frenchHasItsOwnElisionsMarksAndPlurals() {
    Engines french =
        Engines.of(
            """
            language fr
            case kept
            write "à " as "en " before "Avi" except "Avia"
            attribute town: text
            attribute to: text
            attribute p: number
            schema near "près de {town}[ à {to}][, {p:grouped} {p|euro|euros}]"
            """);
    assertThat(
            Stream.of("Arles", "Nîmes", "Évian", "Honfleur").map(town -> french.text("town", town)))
        .containsExactly("près d'Arles", "près de Nîmes", "près d'Évian", "près d'Honfleur");
    assertThat(french.text("town", "Pau", "to", "ÀVIGNON", "p", "1.5"))
        .isEqualTo("près de Pau en ÀVIGNON, 1,5 euro");
    assertThat(french.text("town", "Pau", "to", "Aviano", "p", 2000))
        .isEqualTo("près de Pau à Aviano, 2\u202f000 euros");
  }

  @Test
  void japaneseHasNoSpaces() {
    Engines japanese =
        Engines.of(
            """
            language ja
            attribute 都市: text
            attribute 気温: number
            attribute 風: list
            schema 気温は "{都市}の気温は{気温}度です。"
            schema 風は "風は{風}です。" continues
            schema 禁止 "風は強い{風}です。" continues weight 2
            never say "強い"
            """);
    assertThat(japanese.text("都市", "札幌", "気温", 3, "風", List.of("北", "西")))
        .isEqualTo("札幌の気温は3度です。風は北、西です。");
  }
}
