package dev.cento.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value in a condition or a definition. */
public sealed interface Operand extends Node {
  /**
   * A bare word: an attribute, a defined value or a group's letter. On the right of {@code =} or
   * {@code !=} it can also be a listed value of the attribute on the left, which comes first.
   */
  record Name(String name) implements Operand {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.name(this);
    }
  }

  /** A quoted text. Beside a date or a time, it is one in ISO form. */
  record Quoted(String text) implements Operand {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.quoted(this);
    }
  }

  /** A number, as typed. */
  record Numeral(String digits) implements Operand {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.numeral(this);
    }
  }

  /** {@code previous top_n}: the value in the nearest earlier member that has one. */
  record Previous(String name) implements Operand {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.previous(this);
    }
  }

  /** {@code next top_n}: the value in the nearest later member that has one. */
  record Next(String name) implements Operand {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.next(this);
    }
  }

  /** Arithmetic, or {@code a else b}. */
  record Binary(Operand left, Operator operator, Operand right) implements Operand {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.binary(this);
    }
  }

  /** {@code abs(change)} or {@code days(today, launch)}. Absent if an argument is. */
  record Call(Function function, List<Operand> arguments) implements Operand {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.call(this);
    }
  }

  /**
   * {@code count(goals where late)} or {@code sum(minute of goals)}.
   *
   * @param value what is added or compared; a count has none
   * @param list a list of records or, for a count with no condition, a plain list
   */
  record Aggregate(Total total, @Nullable Operand value, String list, Condition where)
      implements Operand {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.aggregate(this);
    }
  }

  /** What an aggregate works out. */
  enum Total {
    COUNT,
    SUM,
    MIN,
    MAX
  }

  /** A function, with the types of its arguments. Each gives a number. */
  enum Function {
    ABS(Attribute.Type.NUMBER, 1),
    /** It has the sign of the first argument, and is absent where the second is zero. */
    REMAINDER(Attribute.Type.NUMBER, 2),
    /** The multiple of the second argument that is nearest the first; halves go away from zero. */
    NEAREST(Attribute.Type.NUMBER, 2),
    /** The second date minus the first. */
    DAYS(Attribute.Type.DATE, 2),
    YEAR(Attribute.Type.DATE, 1),
    MONTH(Attribute.Type.DATE, 1),
    DAY(Attribute.Type.DATE, 1),
    /** From 1 for Monday to 7 for Sunday. */
    WEEKDAY(Attribute.Type.DATE, 1),
    HOUR(Attribute.Type.TIME, 1),
    MINUTE(Attribute.Type.TIME, 1);

    private final Attribute.Type takes;
    private final int arity;

    Function(Attribute.Type takes, int arity) {
      this.takes = takes;
      this.arity = arity;
    }

    public Attribute.Type takes() {
      return takes;
    }

    public int arity() {
      return arity;
    }
  }

  /** {@code else} binds loosest and {@code *} and {@code /} tightest; all group to the left. */
  enum Operator {
    ELSE("else"),
    PLUS("+"),
    MINUS("-"),
    TIMES("*"),
    DIVIDED("/");

    private final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }

    public String symbol() {
      return symbol;
    }
  }

  <R> R accept(Visitor<R> visitor);

  /** One method for each kind of operand, so that a missed kind does not compile. */
  interface Visitor<R> {
    R name(Name operand);

    R quoted(Quoted operand);

    R numeral(Numeral operand);

    R previous(Previous operand);

    R next(Next operand);

    R binary(Binary operand);

    R call(Call operand);

    R aggregate(Aggregate operand);
  }
}
