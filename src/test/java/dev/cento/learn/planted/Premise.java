package dev.cento.learn.planted;

import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * One condition of a claim. A record is a map that lacks the keys of its blank cells.
 *
 * @param loosened for a record that breaks the condition, the strictest form of it that admits the
 *     record in any world of the family; the condition itself if no world loosens it
 */
record Premise(
    String description,
    Predicate<Map<String, String>> holds,
    Function<Map<String, String>, Predicate<Map<String, String>>> loosened) {

  /** A value that the claim's words name, such as "$" for USD. No world loosens it. */
  static Premise named(String column, String value) {
    Predicate<Map<String, String>> holds = row -> value.equals(row.get(column));
    return new Premise(column + " = " + value, holds, record -> holds);
  }

  /** A value said in other words. Loosened, the words do not depend on the column's value. */
  static Premise is(String column, String value) {
    return new Premise(
        column + " = " + value,
        row -> value.equals(row.get(column)),
        record -> row -> row.containsKey(column) || !record.containsKey(column));
  }

  static Premise lacks(String column) {
    return new Premise(
        column + " is blank", row -> !row.containsKey(column), record -> row -> true);
  }

  static Premise equal(String left, String right) {
    return new Premise(
        left + " = " + right,
        row -> row.containsKey(left) && row.get(left).equals(row.get(right)),
        record -> row -> row.containsKey(right) || !record.containsKey(right));
  }

  static Premise atLeast(String column, int least) {
    return bound(column + " >= " + least, column, 1, least);
  }

  static Premise below(String column, int limit) {
    return bound(column + " < " + limit, column, -1, limit - 1);
  }

  /** Loosened, it admits a tie, or else any two numbers. Claims with it copy both columns. */
  static Premise greater(String left, String right) {
    return new Premise(
        left + " > " + right,
        compared(left, right, order -> order > 0),
        record -> {
          boolean tie = compared(left, right, order -> order == 0).test(record);
          return compared(left, right, order -> order >= 0 || !tie);
        });
  }

  /** Loosened, the bound moves to the record's number, or admits a blank if that has none. */
  private static Premise bound(String description, String column, int sign, int bound) {
    Predicate<Map<String, String>> holds = reaches(column, sign, bound);
    return new Premise(
        description,
        holds,
        record ->
            record.containsKey(column)
                ? reaches(column, sign, number(record, column))
                : holds.or(row -> !row.containsKey(column)));
  }

  private static Predicate<Map<String, String>> reaches(String column, int sign, int bound) {
    return row -> row.containsKey(column) && sign * number(row, column) >= sign * bound;
  }

  private static Predicate<Map<String, String>> compared(
      String left, String right, IntPredicate order) {
    return row ->
        row.containsKey(left)
            && row.containsKey(right)
            && order.test(number(row, left) - number(row, right));
  }

  private static int number(Map<String, String> row, String column) {
    return Integer.parseInt(row.get(column));
  }
}
