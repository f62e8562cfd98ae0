package dev.cento.learn;

import dev.cento.record.Example;
import dev.cento.rulebook.Rulebook;
import java.util.List;
import java.util.function.Supplier;

/**
 * A rulebook, and how each row contributed to it.
 *
 * @param alignments one for each row; worked out on request, since only a review needs them
 */
public record Learned(
    Rulebook book, List<SetAside> setAside, Supplier<List<Alignment>> alignments) {
  /**
   * A row that was not learned from, wholly or in part.
   *
   * @param reason the kind of fault, the same for all rows that have it
   * @param detail what shows the fault in this row
   */
  public record SetAside(Example example, String reason, String detail) {}

  /** The stretches of one text that say its record's facts. */
  public record Alignment(Example example, List<Piece> pieces) {}

  /** Chars {@code start} to {@code end} of the text, with the paper's Express and Core. */
  public record Piece(int start, int end, List<String> attributes, double express, double core) {}
}
