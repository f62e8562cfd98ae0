package dev.cento.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.emit.Engines;
import dev.cento.emit.RandomBooks;
import dev.cento.syntax.Books;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class RecordTextsTest {
  private final Program program =
      Lowering.lower(
          Engines.check(
              """
              attribute name: text
              attribute area: text
              attribute seats: number optional
              fragment seats {
                "few seats" when seats < 5 weight 0.7
              }
              schema best "{name} is in {area}[ with <seats>]." weight 0.8, +0.1 if has seats
              schema second "{name} lies in {area}." weight 0.6
              schema short "{name} exists."
              schema rude "{name} is stuck in {area}."
              schema big "{name} is big." when seats > 50
              never say "stuck"
              """));
  private final RecordTexts texts =
      new Interpreter(program)
          .textsFor(Map.of("name", "orla", "area", "Leith", "seats", 3), OptionalLong.empty());

  @Test
  void piecesNameTheirRulesAndAttributes() {
    Result result = texts.best();
    assertThat(
            result.pieces().stream()
                .map(p -> p.text() + "|" + p.item().phrase().name() + "|" + p.item().attribute()))
        .containsExactly(
            "Orla|best|name",
            " is in |best|null",
            "Leith|best|area",
            " with |best|null",
            "few seats|seats|seats",
            ".|best|null");
    assertThat(result.plan().weights().stream().map(w -> w.weight() + "/" + w.terms().size()))
        .containsExactly("9000/1", "7000/0");
    assertThat(result.plan().lowest()).isEqualTo(7000);
  }

  @Test
  void alternativesComeInTheOrderOfSelection() {
    List<Result> top = texts.top(5);
    assertThat(top)
        .extracting(Result::text)
        .containsExactly("Orla is in Leith with few seats.", "Orla lies in Leith.", "Orla exists.");
    assertThat(top.get(2).unsaid()).containsExactly("area", "seats");
    assertThat(top.get(2).plan().missed()).isEqualTo(1);
  }

  @Test
  void aNamedRuleGivesItsBestTextOrItsObstacles() {
    assertThat(texts.using("short")).map(Result::text).contains("Orla exists.");
    assertThat(texts.using("rude")).isEmpty();
    assertThat(obstacles("short")).isEmpty();
    assertThat(obstacles("rude")).singleElement().isInstanceOf(Obstacle.Forbidden.class);
    assertThat(obstacles("big")).singleElement().isInstanceOf(Obstacle.Unmet.class);
  }

  /** A long list of alternatives prunes almost nothing, so it checks the pruned search for one. */
  @Test
  void noAlternativeScoresAboveTheBest() {
    Comparator<Plan> selection =
        Comparator.comparingInt(Plan::missed)
            .thenComparingInt(plan -> -plan.lowest())
            .thenComparingLong(Plan::shortfall);
    int compared = 0;
    for (int seed = 0; seed < 30; seed++) {
      RandomBooks random = new RandomBooks(seed);
      // These forms change what an unsaid fact costs, which a plan does not show.
      String book =
          random.book().replaceAll("(?m)^(maximum|always add|always say).*\n| subject", "");
      Interpreter interpreter =
          new Interpreter(Lowering.lower(Checker.check(Books.parse("random.cento", book))));
      for (int i = 0; i < 10; i++) {
        List<Plan> plans = plans(interpreter, random.record());
        assertThat(plans).isSortedAccordingTo(selection);
        compared += plans.size();
      }
    }
    assertThat(compared).isGreaterThan(1000);
  }

  private static List<Plan> plans(Interpreter interpreter, Map<String, Object> record) {
    try {
      return interpreter.textsFor(record, OptionalLong.empty()).top(15).stream()
          .map(Result::plan)
          .toList();
    } catch (IllegalArgumentException noText) {
      return List.of();
    }
  }

  private List<Obstacle> obstacles(String rule) {
    return texts.obstacles(
        program.steps().stream()
            .filter(step -> step.name().equals(rule))
            .findFirst()
            .orElseThrow()
            .phrase());
  }
}
