package dev.cento.learn.links;

import dev.cento.learn.fit.SparseFit;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Weight;
import java.util.function.IntFunction;

/** Turns fits into a rulebook's weights. */
final class Weights {
  /** Three decimals: a fit to a few hundred rows knows no more. */
  private static final int STEP = Weight.SCALE / 1000;

  private Weights() {}

  static Weight of(SparseFit fit, double scale, IntFunction<Condition> condition) {
    return new Weight(
        rounded(scale * fit.base()),
        fit.terms().stream()
            .map(t -> new Weight.Term(rounded(scale * t.amount()), condition.apply(t.column())))
            .filter(term -> term.amount() != 0)
            .toList());
  }

  static int rounded(double weight) {
    return STEP * (int) Math.round(weight * Weight.SCALE / STEP);
  }
}
