package dev.cento.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.emit.RandomBooks;
import dev.cento.emit.RandomPages;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.SourceMap;
import dev.cento.inspect.Verdict;
import dev.cento.syntax.Books;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainerTest {
  private static final String SHOPS =
      """
      rulebook shops
      format 1
      attribute name: text subject
      attribute kind: text
      attribute area: text
      attribute seats: number
      attribute dogs: yes | no
      fragment seats {
        "one table" when seats <= 4 weight 0.9
        "{seats} seats" weight 0.5
      }
      schema roomy "{name} is a {kind} with <seats>." weight 0.7, +0.1 if kind = "bar", -0.2 if has area
      schema count "{name} is a {kind} that seats {seats}." weight 0.6
      schema plain "{name} is a {kind}." weight 0.95
      """;
  private static final Map<String, Object> BAR =
      Map.of("name", "Orla", "kind", "bar", "seats", "3");

  @Test
  void eachPieceHasItsRuleAndLine() {
    assertThat(explain("", BAR).pieces())
        .map(
            p ->
                p.text() + "|" + p.attribute() + "|" + p.source().name() + "|" + p.source().place())
        .containsExactly(
            "Orla|name|roomy|shops.cento:12",
            " is a |null|roomy|shops.cento:12",
            "bar|kind|roomy|shops.cento:12",
            " with |null|roomy|shops.cento:12",
            "one table|seats|seats|shops.cento:9",
            ".|null|roomy|shops.cento:12");
  }

  @Test
  void theAccountGivesTermsTheMinimumAndWhyEachRunnerUpLost() {
    assertThat(String.join("\n", ExplanationPrinter.of(explain("", BAR))))
        .startsWith("Text: Orla is a bar with one table.")
        .endsWith(
            """
            Weights
              0.8  schema roomy                shops.cento:12  <- the minimum
                   0.7 to start with
                  +0.1 if kind = "bar": holds
                  -0.2 if has area: does not hold
              0.9  fragment seats "one table"  shops.cento:9

            Runners-up
              - Orla is a bar that seats 3.
                  from count (shops.cento:13)
                  lost because its lowest weight is 0.6, in `schema count` (shops.cento:13), and the winner's is 0.8
              - Orla is a bar.
                  from plain (shops.cento:14)
                  lost because it leaves `seats` unsaid, and the winner leaves none
              - fragment seats "{seats} seats" (shops.cento:10)
                  lost because it weighs 0.5, and `fragment seats "one table"` (shops.cento:9) weighs 0.9\
            """);
  }

  @Test
  void onlyTheClauseThatSaysADeclaredFactIsMarkedWithIt() {
    String rule = "schema pets \"{name} is a {kind} here. Terriers are welcome.\" says dogs";
    assertThat(explain(rule, Map.of("name", "Orla", "kind", "bar", "dogs", "yes")).pieces())
        .filteredOn(piece -> "dogs".equals(piece.attribute()))
        .map(Explanation.Piece::text)
        .containsExactly(" Terriers are welcome.");
  }

  @Test
  void tiesAreToldApart() {
    assertThat(why("schema twin \"{name}, a {kind}, has <seats>.\" weight 0.8", "twin"))
        .isEqualTo("it ties on all weights, and the name `roomy` sorts before `twin`");
    assertThat(why("schema full \"{name}, a {kind} for {seats}.\" weight 0.8", "roomy"))
        .endsWith("its weights fall short of 1 by 0.3 in all, and the winner's by 0.2");
  }

  @Test
  void aRuleThatCannotBeUsedNamesWhatIsInItsWay() {
    assertThat(why("schema big \"{name} in {area}.\" when has kind and seats > 9", "big"))
        .isEqualTo(
            "the record lacks `area`; and `seats > 9` does not hold (the record has seats = 3)");
    assertThat(why("never say \"seats\"", "count"))
        .isEqualTo("`never say \"seats\"` (shops.cento:15) rules it out");
    assertThat(why("never say \"bar with\"", "roomy"))
        .isEqualTo("`never say \"bar with\"` (shops.cento:15) rules it out");
    assertThat(why("always use plain", "count"))
        .isEqualTo("`always use plain` (shops.cento:15) makes another schema the whole text");
    assertThat(
            why(
                "link near \"Near {area}\" opens\nlink has \" for {seats}.\" after near ends",
                "has"))
        .isEqualTo("it comes only after `near`, and no such link can be used for this record");
  }

  @ParameterizedTest
  @CsvSource({"' after kind', ' as size', size", "'', ' as size', size", "'', '', for_seats"})
  void aLinkThatLeadsNowhereIsToldTheLabelThatMakesItWin(String after, String label, String tag) {
    String links =
        """
        order usual: name, kind, seats
        link is_a "{name} is a {kind}" opens
        link for_seats " for {seats}" after is_a%s weight 0.9
        link stop "." after %s ends
        link half " whose {seats} seats" after is_a weight 0.1
        link are " are {kind} stools" after half weight 0.1
        link were " were {kind} stools" after half weight 0.1
        link mine " with room for {seats}"%s\
        """
            .formatted(label, tag, after);

    assertThat(why(links, "mine"))
        .contains("mark it `as " + tag + "` to go on as `link for_seats` (shops.cento:17) does");
    assertThat(explain(links + " as " + tag, BAR).text())
        .isEqualTo("Orla is a bar with room for 3.");
  }

  @Test
  void aLinkIsNotMistakenForTheSetOfTheSameName() {
    RecordVerdicts verdicts =
        hear("link seats \"{name}, a {kind} for {seats}.\" opens ends weight 0.1");
    assertThat(verdicts.on("seats"))
        .map(verdict -> verdict.source().kind() + " " + verdict.outcome() + " " + verdict.text())
        .containsExactly(
            "link LOST Orla, a bar for 3.", "fragment USED null", "fragment LOST null");
  }

  @Test
  void unsaidFactsAndMissingTextsHaveReasons() {
    assertThat(explain("maximum 15 characters", BAR).unsaid())
        .containsExactly(
            new Explanation.Unsaid("seats", "it was dropped to fit the maximum length", List.of()));
    Explanation none = explain("", Map.of("kind", "bar"));
    assertThat(none.failure()).contains("no schema");
    assertThat(none.nearest().get(0).source().name()).isEqualTo("plain");
    assertThat(none.nearest().get(0).because()).isEqualTo("the record lacks `name`");
    assertThat(explain("", Map.of("seats", "lots")).failure()).contains("must be a number");
  }

  @Test
  void explanationsAgreeWithTheInterpreterOnRandomBooks() {
    int explained = 0;
    for (int seed = 0; seed < 40; seed++) {
      RandomBooks random = seed % 2 == 0 ? new RandomBooks(seed) : new RandomPages(seed);
      SourceMap book = new SourceMap(Checker.check(Books.parse("random.cento", random.book())));
      Explainer explainer = new Explainer(book);
      for (int i = 0; i < 10; i++) {
        Map<String, Object> record = random.record();
        OptionalLong variety = i % 2 == 0 ? OptionalLong.empty() : OptionalLong.of(i);
        for (Explanation text : explainer.explainAll(record, variety)) {
          if (text.failure() == null) {
            explained++;
            RecordVerdicts verdicts = new RecordVerdicts(book, record, variety);
            assertThat(
                    text.pieces().stream()
                        .map(Explanation.Piece::text)
                        .collect(Collectors.joining()))
                .isEqualTo(
                    (text.part() == null ? verdicts.texts() : verdicts.texts().part(text.part()))
                        .best()
                        .text());
            if (text.part() == null) {
              assertThat(text.weights()).anyMatch(Explanation.Weighing::lowest);
              assertThat(
                      book.sources().stream()
                          .flatMap(source -> verdicts.on(source.name()).stream()))
                  .allMatch(v -> (v.outcome() == Verdict.Outcome.USED) == v.reasons().isEmpty());
            }
          }
        }
      }
    }
    assertThat(explained).isGreaterThan(100);
  }

  private static SourceMap book(String more) {
    return new SourceMap(Checker.check(Books.parse("shops.cento", SHOPS + more + "\n")));
  }

  private static Explanation explain(String more, Map<String, Object> record) {
    return new Explainer(book(more)).explain(record, OptionalLong.empty());
  }

  private static RecordVerdicts hear(String more) {
    return new RecordVerdicts(book(more), BAR, OptionalLong.empty());
  }

  private static String why(String more, String rule) {
    return hear(more).on(rule).get(0).because();
  }
}
