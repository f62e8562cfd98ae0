package dev.cento.program;

import dev.cento.rulebook.Weight;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A phrase with its picks made for one shape.
 *
 * @param weight with its terms, and lowered by the seed if there is one
 * @param picks for each pick among the parts, what fills it; null for an optional part left out
 * @param says the facts that it and its picks say
 * @param lowest the lowest weight among its picks
 * @param shortfall the total shortfall from 1 of its picks
 */
record Filled(
    Phrase phrase,
    int weight,
    List<@Nullable Filled> picks,
    BitSet says,
    int lowest,
    long shortfall) {
  static int shortfall(int weight) {
    return Math.max(0, Weight.SCALE - weight);
  }
}
