package dev.cento.inspect;

import dev.cento.diagnostic.Position;

/**
 * A schema, link, fragment, order or added sentence, as a reader finds it in the rulebook.
 *
 * @param kind the word that begins it there
 * @param name a fragment goes by its set's name; an added sentence has none
 * @param wording in its quotes; for an order, its attributes
 * @param when its condition, or empty
 * @param comment the comments above and beside it, where training gives its evidence
 */
public record Source(
    String kind,
    String name,
    String wording,
    String when,
    String comment,
    boolean proposed,
    Position position) {
  /** A name that tells it from all others: {@code schema plain}, {@code fragment size "small"}. */
  public String title() {
    return switch (kind) {
      case "fragment" -> kind + " " + name + " " + wording;
      case "always add" -> kind + " " + wording;
      default -> kind + " " + name;
    };
  }

  /** Its file and line. */
  public String place() {
    return Position.of(position.file(), position.line()).toString();
  }

  /** Its title and place, for use in a sentence. */
  public String cite() {
    return "`" + title() + "` (" + place() + ")";
  }
}
