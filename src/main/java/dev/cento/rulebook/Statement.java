package dev.cento.rulebook;

import java.util.List;

/** Anything that stands at the top level of a rulebook. docs/language.md gives the meanings. */
public sealed interface Statement
    permits Attribute,
        Control,
        FragmentSet,
        Rule,
        Setting,
        Statement.Define,
        Statement.DefineCondition,
        Statement.Group,
        Statement.Include,
        Statement.Note,
        Statement.Order,
        Test {

  /** Comment lines that stand alone, such as a section's heading. */
  record Note(List<String> lines) implements Statement {}

  /** {@code include "house.cento"}. */
  record Include(String path) implements Statement {}

  /** {@code group n up to 8}: names that end in {@code _n} stand for each numbered member. */
  record Group(String letter, int size) implements Statement {}

  /** {@code define saving = list_price - price}. */
  record Define(String name, Operand value) implements Statement {}

  /** {@code define small when seats <= 4}. */
  record DefineCondition(String name, Condition condition) implements Statement {}

  /** {@code order usual: name, kind, area}: the order in which links and sentences say facts. */
  record Order(String name, List<String> attributes, Condition when, Weight weight)
      implements Statement {}
}
