package dev.cento.program;

import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.List;

/**
 * A wording that is said whole or not at all. It is usable where {@code when} holds, the record has
 * all that it {@code says}, and each of its picks that is not optional can be filled.
 *
 * @param name the name of the rule or fragment set that it stands in
 * @param says the facts that it says itself, without those of its picks; then its duties' marks
 * @param when all of the guards
 * @param salt mixes it into a seed
 * @param source the {@link Rule}, fragment or house rule that it stands in
 */
public record Phrase(
    int id,
    Kind kind,
    String name,
    List<Part> parts,
    List<Integer> says,
    int when,
    List<Guard> guards,
    int weight,
    List<Term> terms,
    int salt,
    Wording wording,
    Object source,
    Position position) {

  /** The weight of a phrase that takes no part in max-min: above any that a rulebook can give. */
  public static final int UNWEIGHTED = 1_000_000_000;

  /** Where a forbidden phrase spans several kinds, the latest kind here gives way. */
  public enum Kind {
    ADDITION,
    RULE,
    OPTIONAL,
    PLURAL,
    FRAGMENT
  }

  /** An amount added to a weight where a check holds. */
  public record Term(int amount, int check, Weight.Term source) {}

  /**
   * One reason why a phrase might not be usable.
   *
   * @param cause the {@link Condition} after {@code when}, the {@link Control} that forbids it, or
   *     the name of a value that it needs
   */
  public record Guard(int check, Object cause) {}

  /** Whether its weight takes part in selection. */
  public boolean weighted() {
    return kind == Kind.RULE || kind == Kind.FRAGMENT;
  }
}
