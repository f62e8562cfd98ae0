package dev.cento.rulebook;

import java.util.List;

/** A base plus the terms that hold for a record, in ten-thousandths. */
public record Weight(int base, List<Term> terms) implements Node {
  /** The integer that stands for 1. */
  public static final int SCALE = 10_000;

  /** The weight of a rule that gives none. */
  public static final Weight ONE = of(SCALE);

  public static Weight of(int base) {
    return new Weight(base, List.of());
  }

  /** {@code +0.25 if kind = "tea room"}. */
  public record Term(int amount, Condition condition) implements Node {}
}
