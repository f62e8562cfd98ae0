package dev.cento.program;

import dev.cento.runtime.Restrictions;

/**
 * Lowers weights by amounts that depend on a seed. It uses only sums, products and remainders below
 * 2^63, since FreeMarker has no other arithmetic.
 */
public final class Variety {
  /** The prime 2^31 - 1, below which a square fits a long. */
  public static final long PRIME = Integer.MAX_VALUE;

  /** The most that a weight is lowered by: 0.05, so that only near-best texts come up. */
  public static final int MOST = 500;

  private Variety() {}

  public static int salt(String name) {
    return Restrictions.salt(name);
  }
}
