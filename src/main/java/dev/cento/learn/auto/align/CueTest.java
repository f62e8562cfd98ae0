package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the test on one variable that best explains where some words are used. */
final class CueTest {
  /** Nats that a cue must gain; with thousands of words tried, less lets chance through. */
  private static final double SURE = 6;

  /** Enough where a fact has no copy, and the words are in most of its texts and in no other. */
  private static final double LIKELY = 1.2;

  /** Nats charged for each end of a range. */
  private static final double BOUND_COST = 1.5;

  /** And a little more for a comparison, so that a plain bound wins where it tells as much. */
  private static final double COMPARISON_COST = 1.6;

  /** A margin must tell clearly more than a comparison. */
  private static final double MARGIN_COST = 4;

  /** Nats for each use, charged for letting a word such as "rising" cover equal numbers too. */
  private static final double LOOSE_COST = 0.25;

  /** The share of uses at each end of a range that may be slips. */
  private static final double OUTLIERS = 0.03;

  /** A copied attribute with more values than this is a name of some kind: its values are noise. */
  private static final int CLOSED = 16;

  /** Words for a value that most records have anyway must hardly ever go without it. */
  private static final double USUAL = 0.6;

  private static final double CERTAIN = 0.99;

  /** Words for this share of an attribute's facts name the attribute, whatever its value. */
  private static final double NEARLY_ALL = 0.85;

  private final Variable variable;
  private final boolean copied;
  private final boolean ordered;
  private final int[] codeOf;
  private final int[] modeOf;

  /** For each mode, how many places have a code below each code. */
  private final int[][] below;

  private final int[] hits;

  /** A place is a row, or one member of its group. */
  CueTest(Variable variable, boolean copied, int[] codeOf, int[] modeOf, int modes) {
    this.variable = variable;
    this.copied = copied;
    this.ordered =
        variable instanceof Variable.Member
            || variable instanceof Variable.Margin
            || (variable instanceof Stem stem && stem.isQuantity());
    this.codeOf = codeOf;
    this.modeOf = modeOf;
    below = new int[modes][variable.size() + 1];
    for (int place = 0; place < codeOf.length; place++) {
      below[modeOf[place]][codeOf[place] + 1]++;
    }
    for (int[] counts : below) {
      Arrays.parallelPrefix(counts, Integer::sum);
    }
    hits = new int[variable.size()];
  }

  /** The best cue for words used at these places. Chance is judged within each mode. */
  @Nullable Cue best(int[] places) {
    Trial trial = new Trial(places);
    int last = variable.size() - 1;
    if (variable instanceof Stem) {
      trial.offer(
          () -> Test.present(variable),
          places.length - hits[Variable.ABSENT],
          trial.expected(Variable.UNSEEN, last),
          0);
      if (trial.expected(0, 0) <= USUAL * places.length) {
        trial.offer(
            () -> Test.is(variable, Variable.ABSENT),
            hits[Variable.ABSENT],
            trial.expected(0, 0),
            0);
      }
    }
    if (ordered) {
      trial.offerRanges();
    }
    boolean setsMakeSense =
        variable instanceof Stem stem
            ? !copied || (!ordered && stem.distinct() <= CLOSED)
            : !ordered;
    trial.offerSets(
        setsMakeSense ? Integer.MAX_VALUE : ordered && !(variable instanceof Stem) ? 0 : 1);
    Arrays.stream(trial.seen).forEach(code -> hits[code] = 0);
    return trial.cue();
  }

  /** The search for one group of words. */
  private final class Trial {
    private final int uses;
    private final int[] seen;
    private final int[] inMode = new int[below.length];
    private @Nullable Supplier<Test> best;
    private double gain;
    private int together;
    private double chance;

    Trial(int[] places) {
      uses = places.length;
      int[] found = new int[Math.min(uses, hits.length)];
      int distinct = 0;
      for (int place : places) {
        inMode[modeOf[place]]++;
        if (hits[codeOf[place]]++ == 0) {
          found[distinct++] = codeOf[place];
        }
      }
      seen = Arrays.copyOf(found, distinct);
      Arrays.sort(seen);
    }

    double expected(int low, int high) {
      double sum = 0;
      for (int mode = 0; mode < below.length; mode++) {
        if (inMode[mode] > 0) {
          sum +=
              (double) inMode[mode]
                  * (below[mode][high + 1] - below[mode][low])
                  / below[mode][variable.size()];
        }
      }
      return sum;
    }

    void offer(Supplier<Test> test, int count, double expected, double cost) {
      if (count < 2
          || Evidence.express(Evidence.lowerBound(count, uses), expected / uses)
              < Evidence.SIGMA * 0.6) {
        return;
      }
      double net = Evidence.surprise(count, expected, uses) - cost;
      if (net > gain + 1e-9) {
        best = test;
        gain = net;
        together = count;
        chance = expected;
      }
    }

    void offerRanges() {
      int[] codes = Arrays.stream(seen).filter(code -> code >= Variable.FIRST).toArray();
      if (codes.length == 0) {
        return;
      }
      int last = variable.size() - 1;
      int[] lows = {Variable.FIRST, codes[0], trimmed(codes, 0, 1)};
      int[] highs = {last, codes[codes.length - 1], trimmed(codes, codes.length - 1, -1)};
      for (int low : lows) {
        for (int high : highs) {
          int count =
              Arrays.stream(codes)
                  .filter(code -> low <= code && code <= high)
                  .map(code -> hits[code])
                  .sum();
          int bounds = (low > Variable.FIRST ? 1 : 0) + (high < last ? 1 : 0);
          if (bounds > 0 && low <= high) {
            offer(
                () -> Test.between(variable, low, high),
                count,
                expected(low, high),
                bounds * BOUND_COST + (variable instanceof Variable.Margin ? MARGIN_COST : 0));
          }
        }
      }
    }

    private int trimmed(int[] codes, int start, int step) {
      int at = start;
      for (int dropped = hits[codes[at]];
          dropped <= OUTLIERS * uses && at + step >= 0 && at + step < codes.length;
          dropped += hits[codes[at]]) {
        at += step;
      }
      return codes[at];
    }

    void offerSets(int most) {
      record Lift(int code, double expected, double lift) {}
      List<Lift> lifts = new ArrayList<>();
      for (int code : seen) {
        if (hits[code] > 1 && code != Variable.ABSENT) {
          double expected = expected(code, code);
          lifts.add(
              new Lift(code, expected, most == 1 ? hits[code] : hits[code] / (expected + 0.5)));
        }
      }
      lifts.sort(Comparator.comparingDouble(Lift::lift).reversed());
      int count = 0;
      double expected = 0;
      for (int size = 1; size <= Math.min(most, lifts.size()); size++) {
        List<Lift> chosen = lifts.subList(0, size);
        count += hits[chosen.get(size - 1).code];
        expected += chosen.get(size - 1).expected;
        double cost =
            variable instanceof Variable.Comparison
                ? COMPARISON_COST + (size - 1) * LOOSE_COST * uses
                : size * StrictMath.log(variable.size() - Variable.FIRST) / (copied ? 1 : 2);
        boolean nearlyAll =
            variable instanceof Stem stem
                && size > 1
                && chosen.stream().mapToInt(lift -> stem.count(lift.code)).sum()
                    >= NEARLY_ALL * stem.total();
        if (!nearlyAll && (expected <= USUAL * uses || count >= CERTAIN * uses)) {
          offer(
              () -> Test.of(variable, chosen.stream().mapToInt(Lift::code)),
              count,
              expected,
              cost + 0.01);
        }
      }
    }

    @Nullable Cue cue() {
      if (best == null || gain < LIKELY) {
        return null;
      }
      Test test = best.get();
      int holders = 0;
      for (int[] counts : below) {
        holders +=
            test.isPresence()
                ? counts[variable.size()] - counts[1]
                : test.codes().stream().map(code -> counts[code + 1] - counts[code]).sum();
      }
      double core = Evidence.core(together, holders);
      double express = Evidence.express(Evidence.lowerBound(together, uses), chance / uses);
      boolean sure = gain >= SURE && express >= Evidence.SIGMA;
      boolean likely =
          together == uses
              && core >= (copied || !(variable instanceof Stem) ? 0.9 : Evidence.SIGMA)
              && gain >= LIKELY * (copied ? 2 : 1);
      return sure || likely ? new Cue(test, express, core, (double) together / uses, gain) : null;
    }
  }
}
