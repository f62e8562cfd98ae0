package dev.cento.inspect;

import dev.cento.program.Plan;
import dev.cento.program.Program;
import dev.cento.program.RecordTexts;
import dev.cento.runtime.Restrictions;
import java.util.List;

/**
 * Why one text ranks below the winner, by the first step of selection that tells them apart.
 *
 * @param close whether a seed could turn it round
 */
public record Defeat(String reason, boolean close) {
  public static Defeat of(Plan loser, Plan winner, SourceMap book, RecordTexts texts) {
    if (loser.missed() > winner.missed()) {
      List<String> more =
          book.program().facts().stream()
              .filter(fact -> texts.holds(fact.required()))
              .map(Program.Fact::name)
              .filter(loser.unsaid()::contains)
              .toList();
      String others = winner.missed() == 0 ? "none" : "only " + winner.missed();
      return new Defeat(
          "it leaves " + Prose.names(more) + " unsaid, and the winner leaves " + others, false);
    }
    if (loser.missed() == winner.missed() && loser.lowest() < winner.lowest()) {
      return new Defeat(
          "its lowest weight is %s, in %s, and the winner's is %s"
              .formatted(
                  Prose.weight(loser.lowest()),
                  weakest(loser, book).cite(),
                  Prose.weight(winner.lowest())),
          winner.lowest() - loser.lowest() <= Restrictions.MOST_JITTER);
    }
    boolean tied = loser.missed() == winner.missed() && loser.lowest() == winner.lowest();
    if (tied && loser.shortfall() > winner.shortfall()) {
      return new Defeat(
          "it ties on the lowest weight, %s, but its weights fall short of 1 by %s in all, and the winner's by %s"
              .formatted(
                  Prose.weight(loser.lowest()),
                  Prose.weight(loser.shortfall()),
                  Prose.weight(winner.shortfall())),
          true);
    }
    if (tied && loser.shortfall() == winner.shortfall()) {
      return new Defeat("it ties on all weights, and " + byName(loser, winner), true);
    }
    // Only the rules that look at a finished text can put a better plan behind.
    return new Defeat(
        "a text that ranked higher was too long or held forbidden words, and mending it gave the winner",
        false);
  }

  private static Source weakest(Plan plan, SourceMap book) {
    return plan.weights().stream()
        .filter(weighed -> weighed.weight() == plan.lowest())
        .map(weighed -> book.source(weighed.phrase()))
        .findFirst()
        .orElseGet(() -> book.source(plan.order().orElseThrow().order()));
  }

  private static String byName(Plan loser, Plan winner) {
    List<String> lost = loser.rules();
    List<String> won = winner.rules();
    for (int i = 0; i < Math.min(lost.size(), won.size()); i++) {
      if (!lost.get(i).equals(won.get(i))) {
        return "the name `" + won.get(i) + "` sorts before `" + lost.get(i) + "`";
      }
    }
    return won.size() < lost.size() ? "the winner ends sooner" : "the winner comes first by name";
  }
}
