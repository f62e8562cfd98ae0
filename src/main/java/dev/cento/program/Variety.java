package dev.cento.program;

import dev.cento.runtime.Restrictions;

/** What a seed does to weights. */
public final class Variety {
  /** The most that a weight is lowered by. */
  public static final int MOST = Restrictions.MOST_JITTER;

  private Variety() {}
}
