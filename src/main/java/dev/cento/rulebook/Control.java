package dev.cento.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A house rule, which holds whatever the weights are. */
public sealed interface Control extends Statement {
  Condition when();

  /** {@code always use gone}; with a wording, that fragment of the set {@code name}. */
  record AlwaysUse(String name, @Nullable Wording fragment, Condition when) implements Control {
    @Override
    public <R> R accept(Control.Visitor<R> visitor) {
      return visitor.alwaysUse(this);
    }
  }

  /** {@code never use cosy}; with a wording, that fragment of the set {@code name}. */
  record NeverUse(String name, @Nullable Wording fragment, Condition when) implements Control {
    @Override
    public <R> R accept(Control.Visitor<R> visitor) {
      return visitor.neverUse(this);
    }
  }

  /** {@code always say price, size}. */
  record AlwaysSay(List<String> attributes, Condition when) implements Control {
    @Override
    public <R> R accept(Control.Visitor<R> visitor) {
      return visitor.alwaysSay(this);
    }
  }

  /** {@code never say "cosy", "snug"}. */
  record NeverSay(List<String> phrases, Condition when) implements Control {
    @Override
    public <R> R accept(Control.Visitor<R> visitor) {
      return visitor.neverSay(this);
    }
  }

  /** {@code always add "Terms apply."}. */
  record AlwaysAdd(Wording wording, Condition when) implements Control {
    @Override
    public <R> R accept(Control.Visitor<R> visitor) {
      return visitor.alwaysAdd(this);
    }
  }

  <R> R accept(Control.Visitor<R> visitor);

  @Override
  default <R> R accept(Statement.Visitor<R> visitor) {
    return visitor.control(this);
  }

  /** One method for each kind of control, so that a missed kind does not compile. */
  interface Visitor<R> {
    R alwaysUse(AlwaysUse control);

    R neverUse(NeverUse control);

    R alwaysSay(AlwaysSay control);

    R neverSay(NeverSay control);

    R alwaysAdd(AlwaysAdd control);
  }
}
