package dev.cento.program;

import dev.cento.rulebook.Condition;
import java.util.List;

/** A condition. Those that look at the record are atoms, and together give its shape. */
public sealed interface Check {
  /** The checks that it is made of. */
  default List<Integer> parts() {
    if (this instanceof Not not) {
      return List.of(not.check());
    }
    return this instanceof All all
        ? all.checks()
        : this instanceof Any any ? any.checks() : List.of();
  }

  /** A check of the record's values, which is false where one of them is absent. */
  sealed interface Atom extends Check {}

  /** The slot is present. */
  record Has(int slot) implements Atom {}

  /** The slot holds this text, or is a list with this item. */
  record Is(int slot, String text) implements Atom {}

  /** Two slots hold the same text. */
  record Same(int left, int right) implements Atom {}

  /** Two slots hold numbers that compare so. */
  record Compare(int left, Condition.Relation relation, int right) implements Atom {}

  /** The other check does not hold. */
  record Not(int check) implements Check {}

  /** Every one of these checks holds. */
  record All(List<Integer> checks) implements Check {}

  /** One of these checks holds. */
  record Any(List<Integer> checks) implements Check {}
}
