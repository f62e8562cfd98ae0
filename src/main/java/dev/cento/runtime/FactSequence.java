package dev.cento.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A sequence of all the facts. */
public final class FactSequence {
  final int when;
  int[] weight;
  final List<Integer> sequence = new ArrayList<>();

  FactSequence(int when, int[] weight) {
    this.when = when;
    this.weight = weight;
  }

  public FactSequence plus(int amount, int check) {
    weight = Scope.withTerm(weight, amount, check);
    return this;
  }

  public FactSequence then(int... facts) {
    Arrays.stream(facts).forEach(sequence::add);
    return this;
  }
}
