package dev.cento.program;

import java.util.List;

/**
 * A text, and how it came about.
 *
 * @param pieces their texts, in order, make up the whole
 */
public record Result(String text, List<Piece> pieces, Plan plan) {
  /** A stretch of the finished text, with the item of the plan behind it. */
  public record Piece(String text, Plan.Item item) {}

  /** The facts of the record that the text does not say, silent ones aside. */
  public List<String> unsaid() {
    return plan.unsaid();
  }

  /** The names of the schemas and links used, in reading order. */
  public List<String> rules() {
    return plan.rules();
  }
}
