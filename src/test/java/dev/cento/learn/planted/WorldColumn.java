package dev.cento.learn.planted;

import static dev.cento.learn.planted.InventedWords.pick;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * A column, and how its cells are drawn.
 *
 * @param usual draws the cells of the corpus, and of records like it
 * @param odd the ways to draw a cell that the corpus may not prepare a learner for
 */
record WorldColumn(String name, Range range, Draw usual, List<Draw> odd) {
  /** What it takes for a cell to be within the corpus's range. */
  enum Range {
    ANY_VALUE,
    SEEN_VALUES,
    LEAST_TO_GREATEST
  }

  /** Draws a cell, given those to its left. An empty string is a blank cell. */
  interface Draw {
    String cell(RandomGenerator random, Map<String, String> row);
  }

  /** Whole numbers from {@code low} to {@code high}. None is 1, so that no noun is singular. */
  static WorldColumn number(String name, int low, int high) {
    List<Draw> odd = List.of(between(2, low - 1), between(high + 1, 3 * high), between(low, high));
    return new WorldColumn(name, Range.LEAST_TO_GREATEST, between(low, high), odd);
  }

  /** A value that stands in {@code values} several times is drawn that much more often. */
  static WorldColumn closed(String name, List<String> values, String unseen) {
    List<String> distinct = values.stream().distinct().toList();
    return new WorldColumn(
        name, Range.SEEN_VALUES, oneOf(values), List.of(oneOf(distinct), always(unseen)));
  }

  static WorldColumn yesOrNo(String name, double yes) {
    Draw usual = (random, row) -> random.nextDouble() < yes ? "yes" : "no";
    return new WorldColumn(name, Range.SEEN_VALUES, usual, List.of(always("yes"), always("no")));
  }

  static WorldColumn open(String name, List<String> values, String unseen) {
    return new WorldColumn(name, Range.ANY_VALUE, oneOf(values), List.of(always(unseen)));
  }

  static Draw always(Object value) {
    return (random, row) -> value.toString();
  }

  static Draw copyOf(String column) {
    return (random, row) -> row.getOrDefault(column, "");
  }

  /** Takes that share of the usual cells from another draw. */
  WorldColumn sometimes(double share, Draw other) {
    Draw mixed = (random, row) -> (random.nextDouble() < share ? other : usual).cell(random, row);
    return new WorldColumn(name, range, mixed, odd).oddly(other);
  }

  /** Keeps the usual cells from equalling another column's. */
  WorldColumn unlike(String column) {
    Draw different =
        (random, row) -> {
          String cell;
          do {
            cell = usual.cell(random, row);
          } while (cell.equals(row.get(column)));
          return cell;
        };
    return new WorldColumn(name, range, different, odd);
  }

  WorldColumn oddly(Draw... more) {
    List<Draw> all = new ArrayList<>(odd);
    all.addAll(List.of(more));
    return new WorldColumn(name, range, usual, all);
  }

  /** Whether a cell, or a blank, is within the range of the corpus's cells. */
  boolean within(String cell, List<String> seen) {
    if (cell.isEmpty() || range == Range.SEEN_VALUES) {
      return seen.contains(cell);
    }
    if (range == Range.ANY_VALUE) {
      return true;
    }
    var numbers = seen.stream().filter(s -> !s.isEmpty()).mapToInt(Integer::parseInt);
    var bounds = numbers.summaryStatistics();
    return bounds.getMin() <= Integer.parseInt(cell) && Integer.parseInt(cell) <= bounds.getMax();
  }

  private static Draw between(int low, int high) {
    return (random, row) -> Integer.toString(random.nextInt(low, high + 1));
  }

  private static Draw oneOf(List<String> values) {
    return (random, row) -> pick(random, values);
  }
}
