package dev.cento.program;

import dev.cento.rulebook.Wording;
import java.util.List;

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
  record Copy(int slot, List<Wording.Format> formats, Expr text, List<Integer> says)
      implements Part {}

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

  /**
   * The rulebook's words, with what finishing needs to know about their two ends.
   *
   * @param core the text without the spaces round it
   * @param closes whether a space in front of it goes, as for a comma
   * @param stop whether it ends a sentence
   * @param firstWord in lower case, where a value before it could double it; otherwise empty
   * @param lastWord likewise, for a value after it
   */
  record Words(
      String text,
      String core,
      boolean closes,
      boolean stop,
      String firstWord,
      String lastWord,
      List<Ending> endings,
      Expr made)
      implements Part {

    /** Whether a core starts with a full stop, and not with a row of dots. */
    public static boolean startsWithFullStop(String core) {
      return (core.startsWith(".") && !core.startsWith("..")) || core.startsWith("。");
    }

    public boolean spaceBefore() {
      return text.startsWith(" ");
    }

    public boolean spaceAfter() {
      return text.endsWith(" ");
    }
  }

  /**
   * An elision that fits the end of some words.
   *
   * @param length how many characters it replaces
   * @param replacement in the letter case of the words, without a final space
   */
  record Ending(int length, String replacement, Elision elision) {}
}
