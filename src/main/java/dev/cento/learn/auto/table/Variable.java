package dev.cento.learn.auto.table;

import java.util.Map;

/** Something about a record that words can depend on, with its outcomes numbered. */
public sealed interface Variable
    permits Stem, Variable.Comparison, Variable.Member, Variable.Shared {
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
