package dev.cento.learn.auto.proof;

import java.util.stream.IntStream;

/** The one test of evidence: how unlikely chance makes an overlap between two sets of rows. */
public final class Chance {
  private static final int TABLED = 1 << 14;
  private static final double[] LOG_FACTORIAL = new double[TABLED];

  /** Texts slip now and then, so a condition holds if they break it this many times less often. */
  private static final int RARER = 6;

  /** And if at least this share of the wording's texts meet it. */
  private static final double MOST = 0.75;

  static {
    for (int n = 1; n < TABLED; n++) {
      LOG_FACTORIAL[n] = LOG_FACTORIAL[n - 1] + StrictMath.log(n);
    }
  }

  private Chance() {}

  /**
   * The surprise, in nats, that so many of a wording's texts meet a condition (Fisher's exact
   * test). It is 0 unless the texts that do not meet the condition as good as never use the
   * wording.
   *
   * @param hits the texts that use the wording and meet the condition
   * @param users the texts that use the wording
   * @param inside the texts that meet the condition
   * @param base all the texts that could have used the wording
   */
  public static double surprise(int hits, int users, int inside, int base) {
    int misses = users - hits;
    int outside = base - inside;
    if (hits == 0
        || outside == 0
        || hits < MOST * users
        || (long) misses * inside * RARER > (long) hits * outside) {
      return 0;
    }
    return ways(base, users) - ways(inside, hits) - ways(outside, misses);
  }

  /**
   * How much better, in nats, a rate for each value explains the uses than one rate for all.
   *
   * @param hits for each value, its texts that use a wording
   * @param all for each value, its texts that could have
   */
  public static double byValue(int[] hits, int[] all) {
    int total = IntStream.of(all).sum();
    return ways(total, IntStream.of(hits).sum())
        + StrictMath.log(total + 1.0)
        - IntStream.range(0, all.length)
            .mapToDouble(code -> ways(all[code], hits[code]) + StrictMath.log(all[code] + 1.0))
            .sum();
  }

  /** The logarithm of the number of ways to choose {@code k} of {@code n}. */
  public static double ways(int n, int k) {
    return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
  }

  private static double logFactorial(int n) {
    return n < TABLED
        ? LOG_FACTORIAL[n]
        : n * StrictMath.log(n) - n + StrictMath.log(2 * Math.PI * n) / 2;
  }
}
