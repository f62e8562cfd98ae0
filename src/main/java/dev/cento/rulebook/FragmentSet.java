package dev.cento.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The wordings among which {@code <name>} picks.
 *
 * @param says what every fragment says, besides the attribute that the set is named after
 * @param closing the comment lines below the last fragment
 * @param each the members for each of which it picks a fragment
 * @param rotates whether it takes the heaviest fragment that the text has used least
 * @param proposed whether all its fragments wait for a person's approval
 */
public record FragmentSet(
    String name,
    List<String> says,
    List<Commented<Fragment>> fragments,
    List<String> closing,
    @Nullable ForEach each,
    boolean rotates,
    boolean proposed)
    implements Statement {

  /** A set with no marks. */
  public FragmentSet(
      String name, List<String> says, List<Commented<Fragment>> fragments, List<String> closing) {
    this(name, says, fragments, closing, null, false, false);
  }

  public FragmentSet withFragments(List<Commented<Fragment>> changed) {
    return new FragmentSet(name, says, changed, closing, each, rotates, proposed);
  }

  public FragmentSet withProposed(boolean changed) {
    return new FragmentSet(name, says, fragments, closing, each, rotates, changed);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.fragmentSet(this);
  }

  /** One wording of a set. A proposed one is not used. */
  public record Fragment(
      Wording wording, List<String> says, Condition when, Weight weight, boolean proposed)
      implements Node {
    public Fragment(Wording wording, List<String> says, Condition when, Weight weight) {
      this(wording, says, when, weight, false);
    }

    public Fragment withWording(Wording changed) {
      return new Fragment(changed, says, when, weight, proposed);
    }

    public Fragment withWhen(Condition changed) {
      return new Fragment(wording, says, changed, weight, proposed);
    }

    public Fragment withWeight(Weight changed) {
      return new Fragment(wording, says, when, changed, proposed);
    }

    public Fragment withProposed(boolean changed) {
      return new Fragment(wording, says, when, weight, changed);
    }
  }
}
