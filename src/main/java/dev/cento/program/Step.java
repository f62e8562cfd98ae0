package dev.cento.program;

import dev.cento.rulebook.Weight;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A schema or link, as a step of a text.
 *
 * @param follows whether it can follow a link at all
 * @param after the tags of which the link before must have one; empty for any link
 * @param context what it leaves for the next step, or {@link #ENDED}
 * @param part the name of its part; empty for the main text
 * @param paragraph whether a sentence that it begins starts a paragraph
 * @param each the members for each of which it is said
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
    int context,
    String part,
    boolean paragraph,
    Program.@Nullable Each each) {

  /** The context after a whole sentence. */
  public static final int ENDED = -1;

  /** A term of the weight that holds after a link with this tag. */
  public record Bonus(int amount, int tag, Weight.Term source) {}

  public String name() {
    return phrase.name();
  }
}
