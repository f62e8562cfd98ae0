package dev.cento.program;

import dev.cento.rulebook.Operand;
import java.util.List;
import java.util.stream.Stream;

/** A value that is computed once for each record, and can be absent. */
public sealed interface Slot {
  /** The slots that it reads. */
  List<Integer> inputs();

  /** What the record holds for a fact. */
  record Given(int fact) implements Slot {
    @Override
    public List<Integer> inputs() {
      return List.of();
    }
  }

  /** A text or number of the rulebook. */
  record Constant(String text) implements Slot {
    @Override
    public List<Integer> inputs() {
      return List.of();
    }
  }

  /** A sum, difference or product; absent if either side is. A quotient is {@link Computed}. */
  record Arithmetic(int left, Operand.Operator operator, int right) implements Slot {
    @Override
    public List<Integer> inputs() {
      return List.of(left, right);
    }
  }

  /**
   * A function, quotient, table's cell or plural category, which can be absent for its own reasons.
   */
  record Computed(Expr expr) implements Slot {
    @Override
    public List<Integer> inputs() {
      return ValueExprs.within(expr)
          .flatMap(part -> part instanceof Expr.Ref ref ? Stream.of(ref.slot()) : Stream.empty())
          .toList();
    }
  }

  /**
   * The sum of a slot over some members of a list, or else its value in the first of them. It is
   * absent if a member lacks the value.
   */
  record Total(Program.Each over, int value, boolean adds) implements Slot {
    @Override
    public List<Integer> inputs() {
      return List.of(over.list(), value);
    }
  }

  /** A slot's value in the nearest member that has one: earlier for -1, and later for 1. */
  record Neighbour(int value, int direction) implements Slot {
    @Override
    public List<Integer> inputs() {
      return List.of(value);
    }
  }

  /** The first of these slots that is present. */
  record First(List<Integer> slots) implements Slot {
    @Override
    public List<Integer> inputs() {
      return slots;
    }
  }
}
