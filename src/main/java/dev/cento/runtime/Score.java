package dev.cento.runtime;

/** How good some sentences are. */
public final class Score {
  static final Score PERFECT = new Score(0, Production.UNWEIGHTED, 0);

  /** The score where a sentence cannot be ended. */
  static final Score STUCK = new Score(1L << 50, 0, 0);

  /** Of the facts left unsaid. */
  final long cost;

  public final int lowest;

  /** The total by which the weights fall short of 1. */
  public final long shortfall;

  Score(long cost, int lowest, long shortfall) {
    this.cost = cost;
    this.lowest = lowest;
    this.shortfall = shortfall;
  }

  /** The score of one rule with this weight, and of the facts lost before it. */
  static Score of(Filled rule, int weight, long lost) {
    return new Score(
        lost, Math.min(weight, rule.lowest), Math.max(0, Filled.ONE - weight) + rule.shortfall);
  }

  Score and(Score other) {
    return new Score(
        Math.min(cost + other.cost, STUCK.cost),
        Math.min(lowest, other.lowest),
        shortfall + other.shortfall);
  }

  /** The order of selection, with every lowest weight above {@code enough} counted as equal. */
  int compare(Score other, int enough) {
    if (cost != other.cost) {
      return Long.compare(cost, other.cost);
    }
    int byLowest = Integer.compare(Math.min(other.lowest, enough), Math.min(lowest, enough));
    return byLowest != 0 ? byLowest : Long.compare(shortfall, other.shortfall);
  }
}
