package dev.cento.rulebook;

import java.util.List;

/**
 * The wordings among which {@code <name>} picks.
 *
 * @param says what every fragment says, besides the attribute that the set is named after
 * @param closing the comment lines below the last fragment
 */
public record FragmentSet(
    String name, List<String> says, List<Commented<Fragment>> fragments, List<String> closing)
    implements Statement {

  /** One wording of a set. */
  public record Fragment(Wording wording, List<String> says, Condition when, Weight weight) {}
}
