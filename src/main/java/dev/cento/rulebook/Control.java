package dev.cento.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A house rule, which holds whatever the weights are. */
public sealed interface Control extends Statement {
  Condition when();

  /** {@code always use gone}; with a wording, that fragment of the set {@code name}. */
  record AlwaysUse(String name, @Nullable Wording fragment, Condition when) implements Control {}

  /** {@code never use cosy}; with a wording, that fragment of the set {@code name}. */
  record NeverUse(String name, @Nullable Wording fragment, Condition when) implements Control {}

  /** {@code always say price, size}. */
  record AlwaysSay(List<String> attributes, Condition when) implements Control {}

  /** {@code never say "cosy", "snug"}. */
  record NeverSay(List<String> phrases, Condition when) implements Control {}

  /** {@code always add "Terms apply."}. */
  record AlwaysAdd(Wording wording, Condition when) implements Control {}
}
