package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.table.Stem;

/** Part of a phrase. It names attributes by their stems, so it serves every member of a group. */
public sealed interface Piece {
  /** Words as they were written. */
  record Words(String text) implements Piece {}

  /**
   * A value, or the words that stand for it.
   *
   * @param form which of the attribute's inflected forms it takes
   */
  record Slot(Stem stem, int form) implements Piece {}

  /** A word that agrees with a number. */
  record Plural(Stem stem, String one, String many) implements Piece {}
}
