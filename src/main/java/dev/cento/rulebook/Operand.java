package dev.cento.rulebook;

/** A value in a condition or a definition. */
public sealed interface Operand {
  /**
   * A bare word: an attribute, a defined value or a group's letter. On the right of {@code =} or
   * {@code !=} it can also be a listed value of the attribute on the left, which comes first.
   */
  record Name(String name) implements Operand {}

  /** A quoted text. */
  record Quoted(String text) implements Operand {}

  /** A number, as typed. */
  record Numeral(String digits) implements Operand {}

  /** {@code previous top_n}: the value in the nearest earlier member that has one. */
  record Previous(String name) implements Operand {}

  /** {@code next top_n}: the value in the nearest later member that has one. */
  record Next(String name) implements Operand {}

  /** Arithmetic, or {@code a else b}. */
  record Binary(Operand left, Operator operator, Operand right) implements Operand {}

  /** {@code else} binds loosest and {@code *} tightest; all group to the left. */
  enum Operator {
    ELSE("else"),
    PLUS("+"),
    MINUS("-"),
    TIMES("*");

    private final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }

    public String symbol() {
      return symbol;
    }
  }
}
