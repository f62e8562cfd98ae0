package dev.cento.learn.auto.table;

import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The outcomes of a variable that some words are true of. The set is never changed.
 *
 * @param range whether the codes are a stretch of numbers, which then holds those between them too
 */
public record Test(Variable variable, BitSet codes, boolean range) {
  public static Test of(Variable variable, IntStream codes) {
    BitSet set = new BitSet();
    codes.forEach(set::set);
    return new Test(variable, set, false);
  }

  public static Test is(Variable variable, int code) {
    return of(variable, IntStream.of(code));
  }

  public static Test present(Variable variable) {
    return of(variable, IntStream.range(Variable.UNSEEN, variable.size()));
  }

  public static Test between(Variable variable, int low, int high) {
    return new Test(variable, of(variable, IntStream.rangeClosed(low, high)).codes, true);
  }

  public static boolean allHold(List<Test> tests, Row row, int member) {
    for (Test test : tests) {
      if (!test.holds(row, member)) {
        return false;
      }
    }
    return true;
  }

  /** The tests with those on one variable combined. */
  public static List<Test> combined(Collection<Test> tests) {
    Map<Variable, Test> byVariable = new LinkedHashMap<>();
    tests.forEach(test -> byVariable.merge(test.variable, test, Test::and));
    return List.copyOf(byVariable.values());
  }

  public boolean holds(Row row, int member) {
    return codes.get(variable.code(row, member));
  }

  /** Whether it asks only that there be a value. */
  public boolean isPresence() {
    return !codes.get(Variable.ABSENT) && codes.cardinality() == variable.size() - 1;
  }

  private Test and(Test other) {
    BitSet both = (BitSet) codes.clone();
    both.and(other.codes);
    return new Test(
        variable,
        both,
        (range || isPresence()) && (other.range || other.isPresence()) && (range || other.range));
  }
}
