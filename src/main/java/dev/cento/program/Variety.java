package dev.cento.program;

/**
 * Lowers weights by amounts that depend on a seed. It uses only sums, products and remainders below
 * 2^63, since FreeMarker has no other arithmetic.
 */
public final class Variety {
  /** The prime 2^31 - 1, below which a square fits a long. */
  public static final long PRIME = Integer.MAX_VALUE;

  /** The most that a weight is lowered by: 0.05, so that only near-best texts come up. */
  public static final int MOST = 500;

  /** Stands for the mix where there is no seed. */
  static final long NONE = -1;

  private Variety() {}

  /** What mixes a named thing into a seed. */
  public static int salt(String name) {
    long hash = Math.floorMod(name.hashCode(), (int) PRIME);
    return (int) ((hash * hash % PRIME * hash + 1) % PRIME);
  }

  /** The seed mixed with the lengths of a record's values, so that records vary under one seed. */
  static long mix(Program program, Values values, long seed) {
    long mix = Math.floorMod(seed, PRIME);
    for (int fact = 0; fact < program.facts().size(); fact++) {
      mix = (mix + (long) values.length(fact) * program.facts().get(fact).salt()) % PRIME;
    }
    return mix;
  }

  static int jitter(long mix, int salt) {
    if (mix == NONE) {
      return 0;
    }
    long x = (mix + salt) % PRIME;
    x = (x * x + salt) % PRIME;
    return (int) (x * x % PRIME % (MOST + 1));
  }
}
