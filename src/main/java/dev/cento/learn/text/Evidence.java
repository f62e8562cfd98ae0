package dev.cento.learn.text;

/** The first paper's measures of whether a fragment says a feature. */
public final class Evidence {
  /** The paper's σ: the least weight at which a fragment counts as saying a feature. */
  public static final double SIGMA = 0.5;

  private Evidence() {}

  /** Equation 1: how far P(feature | fragment) rises from P(feature) towards certainty. */
  public static double express(double givenFragment, double prior) {
    return prior >= 1 ? 0 : Math.max(0, (givenFragment - prior) / (1 - prior));
  }

  /** Equation 2: the share of the feature's texts that hold the fragment. */
  public static double core(int together, int withFeature) {
    return withFeature == 0 ? 0 : Math.min(1, (double) together / withFeature);
  }

  /** Wilson's lower bound on a share, one standard error down: 3 of 3 gives 0.75. */
  public static double lowerBound(int hits, int trials) {
    double share = (double) hits / trials;
    double spread = Math.sqrt(share * (1 - share) / trials + 0.25 / trials / trials);
    return (share + 0.5 / trials - spread) / (1 + 1.0 / trials);
  }

  /** The log-likelihood ratio, in nats, of so many hits against the number expected by chance. */
  public static double surprise(double hits, double expected, double trials) {
    if (hits <= expected) {
      return 0;
    }
    double misses = trials - hits;
    return hits * StrictMath.log(hits / expected)
        + (misses > 0 ? misses * StrictMath.log(misses / (trials - expected)) : 0);
  }
}
