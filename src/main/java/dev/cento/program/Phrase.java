package dev.cento.program;

import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.runtime.Production;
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
    Node source,
    Position position) {

  /** The weight of a phrase that takes no part in max-min: above any that a rulebook can give. */
  public static final int UNWEIGHTED = Production.UNWEIGHTED;

  /** Where a forbidden phrase spans several kinds, the latest kind here gives way. */
  public enum Kind {
    ADDITION(Production.ADDITION),
    RULE(Production.RULE),
    OPTIONAL(Production.OPTIONAL),
    PLURAL(Production.FORM),
    FRAGMENT(Production.FRAGMENT);

    private final int number;

    Kind(int number) {
      this.number = number;
    }

    /** The runtimes' number for it. */
    public int number() {
      return number;
    }
  }

  /** An amount added to a weight where a check holds. */
  public record Term(int amount, int check, Weight.Term source) {}

  /**
   * One reason why a phrase might not be usable.
   *
   * @param cause the {@link Condition} after {@code when}, the {@link Control} that forbids it, or
   *     the {@link Operand.Name} of a value that it needs
   */
  public record Guard(int check, Node cause) {}

  /** Those of its facts that it does not copy. */
  public List<Integer> declared() {
    return says.stream()
        .filter(
            fact ->
                parts.stream().noneMatch(p -> p instanceof Part.Copy c && c.says().contains(fact)))
        .toList();
  }

  /** Whether its weight takes part in selection. */
  public boolean weighted() {
    return kind == Kind.RULE || kind == Kind.FRAGMENT;
  }
}
