package dev.cento.program;

import dev.cento.rulebook.Weight;
import java.util.List;

/**
 * A schema or link, as a step of a text.
 *
 * @param follows whether it can follow a link at all
 * @param after the tags of which the link before must have one; empty for any link
 * @param context what it leaves for the next step, or {@link #ENDED}
 */
public record Step(
    int id,
    Phrase phrase,
    boolean link,
    boolean opens,
    boolean continues,
    boolean follows,
    List<Integer> after,
    List<Bonus> bonuses,
    int context) {

  /** The context after a whole sentence. */
  public static final int ENDED = -1;

  /** A term of the weight that holds after a link with this tag. */
  public record Bonus(int amount, int tag, Weight.Term source) {}

  public String name() {
    return phrase.name();
  }
}
