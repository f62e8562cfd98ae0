package dev.cento.program;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The steps from some point of a text to its end, with their scores.
 *
 * @param first null for the end of a text
 * @param weight the first step's, after the link before it
 * @param cost of the facts left unsaid
 */
record Chain(
    @Nullable Move first, int weight, @Nullable Chain rest, long cost, int lowest, long shortfall) {
  static final Chain END = new Chain(null, 0, null, 0, Phrase.UNWEIGHTED, 0);

  static final Chain[] NONE = {};

  /** A step that is usable for this shape. */
  record Move(Step step, Joint joint, Filled filled, BitSet says) {}

  /** The order of selection, with every lowest weight above {@code clamp} counted as equal. */
  static int compare(Chain a, Chain b, int clamp) {
    int byScores = byScores(a, b, clamp);
    return byScores != 0 ? byScores : byNames(a, b);
  }

  static int byScores(Chain a, Chain b, int clamp) {
    if (a.cost != b.cost) {
      return Long.compare(a.cost, b.cost);
    }
    int byLowest = Integer.compare(Math.min(b.lowest, clamp), Math.min(a.lowest, clamp));
    return byLowest != 0 ? byLowest : Long.compare(a.shortfall, b.shortfall);
  }

  static int byNames(Chain a, Chain b) {
    Chain left = a;
    Chain right = b;
    while (left.rest != null && right.rest != null && left.id() == right.id()) {
      left = left.rest;
      right = right.rest;
    }
    return Integer.compare(left.id(), right.id());
  }

  Chain costing(long more) {
    return more == 0 ? this : new Chain(first, weight, rest, cost + more, lowest, shortfall);
  }

  private int id() {
    return first == null ? -1 : first.step().id();
  }
}
