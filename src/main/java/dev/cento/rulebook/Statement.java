package dev.cento.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Anything that stands at the top level of a rulebook. docs/language.md gives the meanings. */
public sealed interface Statement extends Node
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
        Statement.TextPart,
        Table,
        Test {

  /** Comment lines that stand alone, such as a section's heading. */
  record Note(List<String> lines) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.note(this);
    }
  }

  /** {@code include "house.cento"}. */
  record Include(String path) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.include(this);
    }
  }

  /** {@code group n up to 8}: names that end in {@code _n} stand for each numbered member. */
  record Group(String letter, int size) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.group(this);
    }
  }

  /** {@code define saving = list_price - price}. */
  record Define(String name, Operand value) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.define(this);
    }
  }

  /** {@code define small when seats <= 4}. */
  record DefineCondition(String name, Condition condition) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.defineCondition(this);
    }
  }

  /** {@code part headline maximum 40 characters markup html}: a text beside the main one. */
  record TextPart(String name, @Nullable Integer maximum, Markup markup) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.textPart(this);
    }
  }

  /** {@code order usual: name, kind, area}: the order in which links and sentences say facts. */
  record Order(String name, List<String> attributes, Condition when, Weight weight)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.order(this);
    }
  }

  <R> R accept(Visitor<R> visitor);

  /** One method for each kind of statement, so that a missed kind does not compile. */
  interface Visitor<R> {
    R note(Note statement);

    R include(Include statement);

    R group(Group statement);

    R define(Define statement);

    R defineCondition(DefineCondition statement);

    R textPart(TextPart statement);

    R order(Order statement);

    R setting(Setting statement);

    R attribute(Attribute statement);

    R table(Table statement);

    R fragmentSet(FragmentSet statement);

    R schema(Rule.Schema statement);

    R link(Rule.Link statement);

    R control(Control statement);

    R test(Test statement);
  }
}
