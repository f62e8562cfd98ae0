package dev.cento.program;

import dev.cento.runtime.SoundChange;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One piece of a phrase. */
public sealed interface Part {
  /** The choices that it picks from. */
  default List<Integer> choices() {
    return List.of();
  }

  /**
   * A slot's value, and the text that its formats make of it.
   *
   * @param says the fact that copying it says, if any
   */
  record Copy(int slot, Expr text, List<Integer> says) implements Part {}

  /** A choice's best phrase. An optional pick is left out where it has none. */
  record Pick(int choice, boolean optional) implements Part {
    @Override
    public List<Integer> choices() {
      return List.of(choice);
    }
  }

  /**
   * The best phrase of each choice that has one; at least one must.
   *
   * @param joiners the words between a lone pair, between two of several, and before the last
   */
  record Series(List<Integer> choices, List<Words> joiners) implements Part {}

  /** The rulebook's words, and what makes the runtime's form of them for finishing. */
  record Words(String text, Expr made) implements Part {
    /** The text, and what it becomes with each change that a neighbour's sound can cause. */
    public Stream<String> variants() {
      return Stream.concat(
          Stream.of(text),
          ValueExprs.within(made)
              .flatMap(
                  expr ->
                      expr instanceof Expr.Struct struct && struct.owner() == SoundChange.class
                          ? Stream.of(changed(struct.fields()))
                          : Stream.empty()));
    }

    private String changed(Map<String, Expr> change) {
      String from = literal(change.get("from"));
      int at =
          literal(change.get("follows")).equals("true")
              ? text.indexOf(from)
              : text.stripTrailing().length() - from.length();
      return at < 0
          ? text
          : text.substring(0, at)
              + literal(change.get("to"))
              + text.substring(at + from.length())
              + " ";
    }

    private static String literal(@Nullable Expr field) {
      return field instanceof Expr.Literal literal ? literal.value().toString().strip() : "";
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Words words && text.equals(words.text) && made.equals(words.made);
    }

    /** The expression is long, and mostly follows from the text. */
    @Override
    public int hashCode() {
      return text.hashCode();
    }
  }
}
