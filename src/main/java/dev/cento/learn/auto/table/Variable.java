package dev.cento.learn.auto.table;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Something about a record that words can depend on, with its outcomes numbered. */
public sealed interface Variable
    permits Stem, Variable.Comparison, Variable.Margin, Variable.Member, Variable.Shared {
  int ABSENT = 0;

  /** A value that the corpus does not hold. */
  int UNSEEN = 1;

  /** The first code of an outcome that the corpus holds. */
  int FIRST = 2;

  /** The outcome for one member of a row; an attribute outside any group ignores the member. */
  int code(Row row, int member);

  /** One more than the highest code. */
  int size();

  /** How two numbers compare. With the same attribute twice, a member against the one before. */
  record Comparison(Stem left, Stem right) implements Variable {
    public static final int LESS = FIRST;
    public static final int EQUAL = FIRST + 1;
    public static final int MORE = FIRST + 2;

    @Override
    public int code(Row row, int member) {
      int mine = left.code(row, member);
      int other = left.equals(right) ? ABSENT : right.code(row, member);
      for (int earlier = member - 1;
          left.equals(right) && earlier > 0 && other == ABSENT;
          earlier--) {
        other = right.code(row, earlier);
      }
      if (mine < FIRST || other < FIRST) {
        return ABSENT;
      }
      return EQUAL + Integer.signum(left.number(mine).compareTo(right.number(other)));
    }

    @Override
    public int size() {
      return MORE + 1;
    }
  }

  /**
   * By how much one number exceeds another.
   *
   * @param gaps the differences that the corpus holds, rising
   */
  record Margin(Stem left, Stem right, List<BigDecimal> gaps) implements Variable {
    static Margin of(Stem left, Stem right, List<Row> rows) {
      Set<BigDecimal> gaps = new TreeSet<>();
      rows.forEach(row -> gap(left, right, row).ifPresent(gaps::add));
      return new Margin(left, right, List.copyOf(gaps));
    }

    private static Optional<BigDecimal> gap(Stem left, Stem right, Row row) {
      int mine = left.code(row, 1);
      int other = right.code(row, 1);
      return mine < FIRST || other < FIRST
          ? Optional.empty()
          : Optional.of(left.number(mine).subtract(right.number(other)));
    }

    @Override
    public int code(Row row, int member) {
      return gap(left, right, row)
          .map(gap -> Collections.binarySearch(gaps, gap))
          .map(at -> at < 0 ? UNSEEN : FIRST + at)
          .orElse(ABSENT);
    }

    @Override
    public int size() {
      return FIRST + gaps.size();
    }
  }

  /** Whether any of several attributes has a value that they share, such as "unknown". */
  record Shared(Map<Stem, Integer> codes) implements Variable {
    @Override
    public int code(Row row, int member) {
      return codes.entrySet().stream()
              .anyMatch(entry -> entry.getKey().code(row, member) == entry.getValue())
          ? FIRST
          : ABSENT;
    }

    @Override
    public int size() {
      return FIRST + 1;
    }
  }

  /** A member's number within its group. */
  record Member(int members) implements Variable {
    @Override
    public int code(Row row, int member) {
      return FIRST + member - 1;
    }

    @Override
    public int size() {
      return FIRST + members;
    }
  }
}
