package dev.cento.learn.auto.align;

import static dev.cento.learn.auto.Invented.aligned;
import static dev.cento.learn.auto.Invented.name;
import static dev.cento.learn.auto.Invented.scattered;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.learn.auto.table.Column;
import dev.cento.syntax.DslPrinter;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AlignedCorpusTest {
  @Test
  void theNameThatOpensTheTextsIsTheSubject() {
    AlignedCorpus corpus =
        aligned("en", "boat|berths", 12, i -> name(i) + "|" + (i + 2) + "|$1 has $2 berths.");
    assertThat(corpus.subject()).hasToString("boat");
    assertThat(Symbol.key(corpus.text(0))).startsWith("{boat} has {berths} ");
  }

  @Test
  void aNumberIsFoundUnderItsFormat() {
    AlignedCorpus corpus =
        aligned(
            "en",
            "boat|mass",
            12,
            i -> "%s|%s250|$1 weighs %s,250 kg.".formatted(name(i), i + 2, i + 2));
    assertThat(copies(corpus, "mass")).singleElement().asString().contains("{mass:grouped}");
  }

  @Test
  void aDateIsOneSlotWithItsPattern() {
    List<String> months = List.of("January", "February", "March");
    AlignedCorpus corpus =
        aligned(
            "en",
            "boat|date",
            12,
            i ->
                "%s|2031-0%s-%s|$1 sails on %3$s %s 2031."
                    .formatted(name(i), i % 3 + 1, i + 13, months.get(i % 3)));
    assertThat(Symbol.key(corpus.text(0))).matches("\\{boat} sails on \\{date[^}]*} \\. ");
    assertThat(copies(corpus, "date")).singleElement().asString().contains("date(d MMMM y)");
  }

  @Test
  void aDifferenceIsWorkedOutFromItsColumns() {
    AlignedCorpus corpus =
        aligned(
            "en",
            "boat|seats|booked",
            20,
            i ->
                "%s|%s|%s|$1 has %s seats left."
                    .formatted(
                        name(i),
                        200 + scattered(i, 7),
                        scattered(i, 17),
                        200 + scattered(i, 7) - scattered(i, 17)));
    assertThat(slots(corpus).map(ValueSpelling::column).filter(c -> !c.isAttribute()).distinct())
        .map(column -> DslPrinter.print(column.operand()))
        .containsExactly("seats - booked");
  }

  @Test
  void aCodeIsFoundByTheWordsThatStandForIt() {
    List<String> ports =
        List.of("P1|$1 sails to Oban.", "P2|$1 sails to Wick.", "P3|$1 sails to Hull.");
    AlignedCorpus corpus = aligned("en", "boat|port", 30, i -> name(i) + "|" + ports.get(i % 3));
    Column port = corpus.sheet().column("port").orElseThrow();
    assertThat(symbols(corpus).filter(s -> s.columns().contains(port)))
        .map(Symbol::text)
        .hasSize(30)
        .containsOnly("Oban", "Wick", "Hull");
  }

  @Test
  void aNounTakesItsFormsFromTheNumberBeforeIt() {
    AlignedCorpus corpus =
        aligned(
            "en",
            "boat|masts",
            16,
            i -> name(i) + "|" + (i % 4 + 1) + "|$1 has $2 " + (i % 4 == 0 ? "mast." : "masts."));
    assertThat(forms(corpus)).containsExactly(List.of("mast", "masts"));
  }

  @Test
  void pronounsAgreeWithAColumnOfGenders() {
    AlignedCorpus corpus =
        aligned(
            "en",
            "pilot|sex|age",
            24,
            i ->
                "%s|%s|%s|$1 is a pilot. %s is $3 years old."
                    .formatted(name(i), i % 2 == 0 ? "f" : "m", 20 + i, i % 2 == 0 ? "She" : "He"));
    assertThat(corpus.gender()).hasToString("sex");
    assertThat(forms(corpus)).contains(List.of("she", "he"));
  }

  @Test
  void withNoSuchColumnEachNounGetsItsGender() {
    List<String> nouns = List.of("barque", "canot", "péniche", "voilier", "vedette", "cargo");
    AlignedCorpus corpus =
        aligned(
            "fr",
            "nom|type",
            30,
            i ->
                name(i)
                    + "|"
                    + nouns.get(i % 6)
                    + "|$1 est "
                    + (i % 2 == 0 ? "une" : "un")
                    + " $2.");
    Column gender = Objects.requireNonNull(corpus.gender());
    assertThat(gender.sources()).map(Column::name).containsExactly("type");
    for (int row = 0; row < corpus.sheet().size(); row++) {
      assertThat(gender.text(gender.code(row)))
          .isEqualTo(corpus.sheet().example(row).text().contains(" une ") ? "f" : "m");
    }
  }

  private static Stream<Symbol> symbols(AlignedCorpus corpus) {
    return IntStream.range(0, corpus.sheet().size()).mapToObj(corpus::text).flatMap(List::stream);
  }

  private static Stream<ValueSpelling> slots(AlignedCorpus corpus) {
    return symbols(corpus).map(Symbol::spelling).filter(Objects::nonNull);
  }

  private static Set<String> copies(AlignedCorpus corpus, String column) {
    return slots(corpus)
        .filter(slot -> slot.column().name().equals(column))
        .flatMap(slot -> slot.variants().stream())
        .map(variant -> DslPrinter.print(variant.wording()))
        .collect(toSet());
  }

  private static Set<List<String>> forms(AlignedCorpus corpus) {
    return symbols(corpus)
        .map(Symbol::forms)
        .filter(Objects::nonNull)
        .map(Symbol.Forms::texts)
        .collect(toSet());
  }
}
