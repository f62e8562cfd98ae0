package dev.cento.learn.auto.proof;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.rulebook.Condition;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Explains where words are used: given the texts that use them and the texts that could have, finds
 * what the records of the first have in common beyond chance.
 */
public final class Proof {
  /** No wording is found to need more conditions than this in turn. */
  private static final int ROUNDS = 3;

  /** Where more conditions than this fit alike, they only describe the few rows. */
  private static final int TWINS = 3;

  /** Odds of one in twenty, in nats: the usual mark of significance. */
  public static final double SIGNIFICANT = 3;

  /** One text in this many is a slip, and explains nothing. */
  private static final int SLIP = 150;

  /** The share of the texts without a wording that a bound or a presence must account for. */
  private static final double EXPLAINED = 0.4;

  /** A column's values explain nothing if more than this share of the texts lack it. */
  private static final double LACKING = 0.2;

  private final Sheet sheet;
  private final Function<Column, BitSet> apart;
  private final @Nullable Column subject;
  private final double presenceCost;
  private final double valueCost;
  private final double boundCost;
  private final double comparisonCost;

  /**
   * Prepares for a sheet that has all its columns.
   *
   * @param subject the column of names, which explain nothing
   * @param apart for an open column, the codes of the few values that texts treat apart
   */
  public Proof(Sheet sheet, @Nullable Column subject, Function<Column, BitSet> apart) {
    this.subject = subject;
    this.sheet = sheet;
    this.apart = apart;
    presenceCost = cost(c -> c.isAttribute() && c.present().count() < sheet.size(), 2);
    valueCost = cost(c -> c.isClosed() && c.distinct() > 1, 1);
    boundCost = cost(c -> c.isNumber() && c.origin() != Column.Origin.COMPARISON, 2);
    comparisonCost = cost(c -> c.origin() == Column.Origin.COMPARISON, 2);
  }

  private double cost(Predicate<Column> tried, int ways) {
    return StrictMath.log(1.0 + ways * (double) sheet.columns().stream().filter(tried).count());
  }

  /**
   * Every condition that fits: the strongest, any other that explains the texts as well, and then
   * the same among the rows that these leave.
   *
   * @param own the columns that the words are about; of others, a condition must hold all but
   *     always
   * @param least the strength that a first condition needs
   */
  public List<Requirement> conditions(
      Rows used, Rows base, List<Column> own, Predicate<Requirement> allowed, double least) {
    List<Requirement> kept = new ArrayList<>();
    Rows left = base.or(used);
    Rows texts = used;
    for (int round = 0; round < ROUNDS && texts.count() < left.count(); round++) {
      List<Support> found = new ArrayList<>();
      for (Column column : sheet.columns()) {
        for (Support finding : findings(column, texts, left, round == 0 ? least : -1)) {
          // Once a wording is known to be conditional, a condition that explains the rest will do.
          if (allowed.test(finding.requirement())
              && !isMereStyle(finding.requirement(), texts, left)
              && (own.contains(column)
                  || SLIP / 5 * texts.countBoth(finding.requirement().rows())
                      >= (SLIP / 5 - 1) * texts.count())
              && (finding.strength() >= least
                  || (finding.strength() > -1
                      && left.and(finding.requirement().rows()).isWithin(texts)))) {
            found.add(finding);
          }
        }
      }
      if (found.isEmpty()) {
        break;
      }
      found.sort(Comparator.comparingDouble(finding -> -finding.strength()));
      Requirement best = found.get(0).requirement();
      Rows next = left;
      for (Support finding : found.subList(0, Math.min(TWINS, found.size()))) {
        Requirement rival = finding.requirement();
        if (rival.equals(best)
            || (finding.strength() >= least && isTwin(rival, best, texts, left))) {
          kept.add(rival);
          next = next.and(rival.rows());
        }
      }
      left = next;
      texts = texts.and(next);
    }
    return kept;
  }

  /**
   * Whether a condition only shades how often people choose a wording: it leaves out few texts, and
   * most of those that it lets in do without the wording too. Values of a closed column always
   * count.
   */
  private static boolean isMereStyle(Requirement requirement, Rows used, Rows base) {
    Rows tested = requirement.values().isEmpty() ? base : base.and(requirement.column().present());
    int all = tested.count();
    int outside = all - tested.countBoth(requirement.rows());
    boolean bound = !requirement.isListed() || requirement.column().isNumber();
    return outside < all / SLIP
        || (bound && EXPLAINED * (all - used.countBoth(tested)) > outside && 2 * outside < all);
  }

  /** Whether the texts cannot tell the rival from the best condition. */
  private static boolean isTwin(Requirement rival, Requirement best, Rows used, Rows base) {
    // A comparison and a bound on one of its sides are two readings of the same evidence.
    if (rival.concerns(best.column()) || best.concerns(rival.column())) {
      return rival.column().equals(best.column()) && !rival.isListed() && !best.isListed();
    }
    // Words that follow one bound without exception may need a second that the corpus never tests.
    if (rival.column().isNumber()
        && best.column().isNumber()
        && !rival.values().isEmpty()
        && rival.column().isAttribute()
        && used.isWithin(rival.rows())
        && base.and(best.rows()).isWithin(used)) {
      return true;
    }
    Rows texts = used.and(rival.rows());
    Rows left = base.and(rival.rows());
    return Chance.surprise(
            texts.countBoth(best.rows()), texts.count(), left.countBoth(best.rows()), left.count())
        < SIGNIFICANT;
  }

  /** The requirements on one column that reach this strength. The base holds the texts used. */
  public List<Support> findings(Column column, Rows used, Rows base, double least) {
    List<Support> found = new ArrayList<>();
    Trial trial =
        new Trial(
            column,
            used.countBoth(column.present()),
            base.countBoth(column.present()),
            least,
            found);
    int texts = used.count();
    if (column.isAttribute()) {
      int all = base.count();
      trial.offer(
          Chance.surprise(trial.used, texts, trial.base, all) - presenceCost,
          () -> Requirement.present(column));
      trial.offer(
          Chance.surprise(texts - trial.used, texts, all - trial.base, all) - presenceCost,
          () -> Requirement.absent(column, sheet));
    }
    boolean listed =
        (column.isClosed() && !column.equals(subject)) || !apart.apply(column).isEmpty();
    if (trial.used >= (1 - LACKING) * texts
        && trial.used < trial.base
        && (listed || column.isNumber())) {
      int[] hits = column.histogram(used);
      int[] all = column.histogram(base);
      if (column.origin() == Column.Origin.COMPARISON) {
        comparisons(trial, hits, all);
      } else if (column.isNumber()) {
        bounds(trial, hits, all, boundCost);
      }
      if (listed) {
        values(trial, hits, all);
      }
    }
    return found;
  }

  /** The search of one column, among the rows that hold it. */
  private record Trial(Column column, int used, int base, double least, List<Support> found) {
    void offer(double strength, Supplier<Requirement> requirement) {
      if (strength >= least) {
        found.add(new Support(requirement.get(), strength));
      }
    }

    double surprise(int[] hits, int[] all, IntPredicate codes) {
      int hit = 0;
      int inside = 0;
      for (int code = 0; code < hits.length; code++) {
        if (codes.test(code)) {
          hit += hits[code];
          inside += all[code];
        }
      }
      double surprise = Chance.surprise(hit, used, inside, base);
      return surprise > 0 ? surprise : Double.NEGATIVE_INFINITY;
    }
  }

  /** Which side is larger comes first; a margin is a further thing to have tried. */
  private void comparisons(Trial trial, int[] hits, int[] all) {
    Column column = trial.column;
    Support best = null;
    for (Requirement.Kind kind : Requirement.Kind.values()) {
      boolean listed = kind == Requirement.Kind.AMONG || kind == Requirement.Kind.EXCEPT;
      if (listed
          || (kind.compareTo(Requirement.Kind.EXCEPT) > 0 && column.sources().get(0).isNumber())) {
        Condition.Relation relation = Requirement.relation(kind);
        double strength =
            trial.surprise(hits, all, code -> relation.holds(column.number(code).signum()))
                - comparisonCost;
        if (strength >= trial.least && (best == null || strength >= best.strength())) {
          Requirement requirement =
              listed
                  ? Requirement.listed(column, kind, List.of("0"))
                  : Requirement.bound(column, kind, BigDecimal.ZERO);
          best = new Support(requirement, strength);
        }
      }
    }
    if (best != null) {
      trial.found.add(best);
    }
    boolean oneSide =
        IntStream.range(0, all.length)
                .filter(code -> all[code] > 0)
                .map(code -> column.number(code).signum())
                .distinct()
                .count()
            == 1;
    if (column.sources().get(0).isNumber() && (best != null || oneSide)) {
      double least = best == null ? trial.least : best.strength();
      bounds(
          new Trial(column, trial.used, trial.base, least, trial.found),
          hits,
          all,
          comparisonCost + SIGNIFICANT);
    }
  }

  /** The best lower and upper bound, each at a value that the wording was seen with. */
  private static void bounds(Trial trial, int[] hits, int[] all, double cost) {
    for (boolean lower : new boolean[] {true, false}) {
      double best = 0;
      int bound = Column.ABSENT;
      int hit = 0;
      int inside = 0;
      for (int i = 0; i < hits.length; i++) {
        int code = lower ? hits.length - 1 - i : i;
        hit += hits[code];
        inside += all[code];
        // Sizes go with many things, so a bound must also bring the wording as a rule.
        double surprise =
            hits[code] == 0
                ? 0
                : Chance.surprise(hit, trial.used, inside, trial.base)
                    - SIGNIFICANT * (1 - (double) hit / inside);
        if (surprise > best) {
          best = surprise;
          bound = code;
        }
      }
      if (bound != Column.ABSENT) {
        BigDecimal number = trial.column.number(bound);
        Requirement.Kind kind = lower ? Requirement.Kind.AT_LEAST : Requirement.Kind.AT_MOST;
        trial.offer(best - cost, () -> Requirement.bound(trial.column, kind, number));
      }
    }
  }

  /** The best set of values, taken in the order of how often each brings the wording. */
  private void values(Trial trial, int[] hits, int[] all) {
    Column column = trial.column;
    if (!column.isClosed()) {
      BitSet few = apart.apply(column);
      IntPredicate seen = code -> few.get(code) && hits[code] > 0;
      trial.offer(
          trial.surprise(hits, all, seen) - valueCost, () -> Requirement.among(column, seen));
      IntPredicate shunned = code -> few.get(code) && 50 * hits[code] < trial.used;
      trial.offer(
          trial.surprise(hits, all, shunned.negate()) - valueCost,
          () -> Requirement.except(column, shunned));
      return;
    }
    List<Integer> ranked =
        IntStream.range(0, hits.length)
            .filter(code -> all[code] > 0)
            .boxed()
            .sorted(Comparator.comparingDouble(code -> -(double) hits[code] / all[code]))
            .toList();
    double best = Double.NEGATIVE_INFINITY;
    int size = 0;
    for (int k = 1;
        k < (column.isNumber() ? 2 : ranked.size())
            && k < ranked.size()
            && hits[ranked.get(k - 1)] > 0;
        k++) {
      double surprise =
          trial.surprise(hits, all, ranked.subList(0, k)::contains) - Chance.ways(ranked.size(), k);
      if (surprise > best) {
        best = surprise;
        size = k;
      }
    }
    List<Integer> chosen = ranked.subList(0, size);
    trial.offer(best - valueCost, () -> Requirement.among(column, chosen::contains));
  }
}
