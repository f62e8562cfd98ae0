package dev.cento.program;

import dev.cento.rulebook.Operand;
import java.util.List;

/** A value that is computed once for each record, and can be absent. */
public sealed interface Slot {
  /** What the record holds for a fact. */
  record Given(int fact) implements Slot {}

  /** A text or number of the rulebook. */
  record Constant(String text) implements Slot {}

  /** A sum, difference or product; absent if either side is. */
  record Arithmetic(int left, Operand.Operator operator, int right) implements Slot {}

  /** The first of these slots that is present. */
  record First(List<Integer> slots) implements Slot {}
}
