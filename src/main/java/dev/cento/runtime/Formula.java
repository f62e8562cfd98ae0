package dev.cento.runtime;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a slot is computed. */
public final class Formula {
  final int slot;

  /** From the earlier slots; for a total or a neighbour, from those of a member. */
  final Function<@Nullable Object[], @Nullable Object> value;

  /** For a total, the members that it is over. */
  @Nullable Loop across;

  /** For a total, whether it adds the values up. Otherwise it is the first member's. */
  boolean adds;

  /** For a neighbour's value, -1 for the member before and 1 for the one after. */
  int direction;

  public Formula(int slot, Function<@Nullable Object[], @Nullable Object> value) {
    this.slot = slot;
    this.value = value;
  }

  public Formula total(Loop members, boolean sum) {
    across = members;
    adds = sum;
    return this;
  }

  public Formula neighbour(int step) {
    direction = step;
    return this;
  }
}
