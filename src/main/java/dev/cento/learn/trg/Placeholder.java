package dev.cento.learn.trg;

import dev.cento.learn.fit.LeastSquares;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;

/**
 * One slot of one schema, with its own fragment selector (section 3.2.3).
 *
 * @param choices by text, so that placeholders with the same choices are equal
 */
record Placeholder(List<String> attributes, List<Choice> choices) {
  /** One row of the placeholder's small corpus. */
  record Filling(String text, SortedSet<Integer> features) {}

  /** A fragment, with what each feature adds to its weight, in a rulebook's units. */
  record Choice(String text, SortedMap<Integer, Integer> amounts) {}

  /** A term below this seldom decides among fragments, whose weights are shares near 1. */
  private static final double LEAST_TERM = 0.05;

  static Placeholder fit(List<String> attributes, List<Filling> fillings) {
    int[] features =
        fillings.stream()
            .flatMap(filling -> filling.features.stream())
            .mapToInt(Integer::intValue)
            .distinct()
            .sorted()
            .toArray();
    List<int[]> rows = new ArrayList<>();
    Map<String, List<Integer>> uses = new TreeMap<>();
    for (Filling filling : fillings) {
      uses.computeIfAbsent(filling.text, text -> new ArrayList<>()).add(rows.size());
      rows.add(filling.features.stream().mapToInt(f -> Arrays.binarySearch(features, f)).toArray());
    }
    LeastSquares squares = LeastSquares.minimumNorm(rows, features.length);
    List<Choice> choices = new ArrayList<>();
    uses.forEach(
        (text, own) -> {
          double[] weights = squares.fitOnes(own.stream().mapToInt(Integer::intValue).toArray());
          SortedMap<Integer, Integer> amounts = new TreeMap<>();
          for (int column = 0; column < features.length; column++) {
            if (Math.abs(weights[column]) >= LEAST_TERM) {
              amounts.put(features[column], (int) Math.round(weights[column] * Weight.SCALE));
            }
          }
          choices.add(new Choice(text, amounts));
        });
    return new Placeholder(attributes, choices);
  }

  /** The weight of the heaviest fragment for a record. */
  double best(int[] record) {
    int best = Integer.MIN_VALUE;
    for (Choice choice : choices) {
      int weight = 0;
      for (int feature : record) {
        weight += choice.amounts.getOrDefault(feature, 0);
      }
      best = Math.max(best, weight);
    }
    return (double) best / Weight.SCALE;
  }
}
