package dev.cento.rulebook;

import java.util.List;

/** Something that is true or false of a record. */
public sealed interface Condition extends Node {
  /** The condition of a rule with no {@code when}. */
  Condition ALWAYS = new All(List.of());

  /** All of the conditions, with nested {@code and}s flattened and a lone one left bare. */
  static Condition all(List<Condition> conditions) {
    List<Condition> flat =
        conditions.stream()
            .flatMap(c -> (c instanceof All all ? all.conditions() : List.of(c)).stream())
            .toList();
    return flat.size() == 1 ? flat.get(0) : new All(flat);
  }

  /** Any of the conditions, with nested {@code or}s flattened and a lone one left bare. */
  static Condition any(List<Condition> conditions) {
    List<Condition> flat =
        conditions.stream()
            .flatMap(c -> (c instanceof Any any ? any.conditions() : List.of(c)).stream())
            .toList();
    return flat.size() == 1 ? flat.get(0) : new Any(flat);
  }

  /** {@code a and b}. Build it with {@link #all}. */
  record All(List<Condition> conditions) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.all(this);
    }
  }

  /** {@code a or b}. Build it with {@link #any}. */
  record Any(List<Condition> conditions) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.any(this);
    }
  }

  /** {@code not a}. */
  record Not(Condition condition) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.not(this);
    }
  }

  /** {@code has area}. */
  record Has(Operand value) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.has(this);
    }
  }

  /** {@code seats <= 4}. False if either side is absent. */
  record Compare(Operand left, Relation relation, Operand right) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.compare(this);
    }
  }

  /** {@code kind in (bakery, "tea room")}, or {@code not in}. False if the value is absent. */
  record In(Operand value, boolean negated, List<String> values) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.in(this);
    }
  }

  /** {@code sells contains "figs"}. */
  record Contains(String attribute, String item) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.contains(this);
    }
  }

  /** The name of a defined condition. */
  record Named(String name) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.named(this);
    }
  }

  /** {@code after with}: only as the whole condition of a term in a link's weight. */
  record After(String name) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.after(this);
    }
  }

  /** How two values compare. */
  enum Relation {
    EQUAL("="),
    UNEQUAL("!="),
    LESS("<"),
    AT_MOST("<="),
    MORE(">"),
    AT_LEAST(">=");

    private final String symbol;

    Relation(String symbol) {
      this.symbol = symbol;
    }

    public String symbol() {
      return symbol;
    }

    /** Whether it holds, given the sign of left minus right. */
    public boolean holds(int sign) {
      return switch (this) {
        case EQUAL -> sign == 0;
        case UNEQUAL -> sign != 0;
        case LESS -> sign < 0;
        case AT_MOST -> sign <= 0;
        case MORE -> sign > 0;
        case AT_LEAST -> sign >= 0;
      };
    }
  }

  <R> R accept(Visitor<R> visitor);

  /** One method for each kind of condition, so that a missed kind does not compile. */
  interface Visitor<R> {
    R all(All condition);

    R any(Any condition);

    R not(Not condition);

    R has(Has condition);

    R compare(Compare condition);

    R in(In condition);

    R contains(Contains condition);

    R named(Named condition);

    R after(After condition);
  }
}
