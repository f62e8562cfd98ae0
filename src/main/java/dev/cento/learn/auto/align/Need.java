package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Evidence;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * Which facts of one attribute the corpus's texts leave unsaid as a rule.
 *
 * @param values the values that need not be said
 * @param first whether the group's first member need not be said
 * @param said of the facts that need not be said, how many are said all the same
 * @param held how many such facts there are
 */
public record Need(boolean whole, BitSet values, boolean first, int said, int held) {
  /** Below this share of its texts, a fact said in other words is the writer's choice. */
  private static final double USUALLY_WORDED = 0.35;

  /** A copy is surer evidence that the fact matters, so it takes less. */
  private static final double USUALLY_COPIED = 0.2;

  /** Below this share, the few mentions are more likely slips of the alignment. */
  private static final double HARDLY_EVER = 0.03;

  /** A value needs this many rows before it is judged apart from its attribute. */
  private static final int ENOUGH = 3;

  /**
   * Texts that give another value in its place are slips, and no sign that a fact may go unsaid.
   */
  static Need of(Stem stem, List<Text> texts, Predicate<Text> hasStrayValue) {
    int[][] held = new int[2][stem.size()];
    int[][] said = new int[2][stem.size()];
    int slots = 0;
    for (Text text : texts) {
      for (Column column : stem.columns()) {
        int later = stem.kind() == Stem.Kind.GROUP && column.member() == 1 ? 0 : 1;
        Anchor anchor = text.anchorOf(column);
        held[later][text.row().code(column)] +=
            text.row().has(column) && (anchor != null || !hasStrayValue.test(text)) ? 1 : 0;
        said[later][text.row().code(column)] += anchor == null ? 0 : 1;
        slots += anchor != null && anchor.cue() == null ? 1 : 0;
      }
    }
    int allSaid = sum(said[0]) + sum(said[1]);
    double usually = 2 * slots > allSaid ? USUALLY_COPIED : USUALLY_WORDED;
    boolean first = sum(said[0]) < usually * sum(held[0]);
    int[] judged = held[1].clone();
    int[] judgedSaid = said[1].clone();
    for (int code = 0; code < judged.length && !first; code++) {
      judged[code] += held[0][code];
      judgedSaid[code] += said[0][code];
    }
    BitSet values = new BitSet();
    stem.codes()
        .filter(code -> judged[code] >= ENOUGH && judgedSaid[code] < usually * judged[code])
        .filter(code -> isBeyondChance(judged[code], judgedSaid[code], stem, allSaid))
        .forEach(values::set);
    int spareHeld = values.stream().map(code -> judged[code]).sum();
    int spareSaid = values.stream().map(code -> judgedSaid[code]).sum();
    boolean someValueMatters =
        stem.codes()
            .anyMatch(
                code ->
                    judgedSaid[code] >= ENOUGH
                        && judgedSaid[code] >= Evidence.SIGMA * judged[code]);
    if (allSaid == 0 || (sum(judgedSaid) < usually * sum(judged) && !someValueMatters)) {
      return new Need(true, new BitSet(), false, allSaid, stem.total());
    }
    return new Need(
        false,
        values,
        first,
        spareSaid + (first ? sum(said[0]) : 0),
        spareHeld + (first ? sum(held[0]) : 0));
  }

  /** Among many values, a few are left out several times by chance. */
  private static boolean isBeyondChance(int held, int said, Stem stem, int allSaid) {
    double unsaid = 1 - (double) allSaid / stem.total();
    return unsaid > 0.5
        || stem.distinct() <= 2
        || Evidence.surprise(held - said, unsaid * held, held)
            > StrictMath.log(stem.distinct()) + 1;
  }

  public boolean spares(Row row, Column column) {
    return whole || values.get(row.code(column)) || (first && column.member() == 1);
  }

  public boolean sparesAny() {
    return whole || first || !values.isEmpty();
  }

  /** Whether the spared facts go so rarely said that it is not worth reporting them. */
  public boolean isSilent() {
    return said <= HARDLY_EVER * held;
  }

  private static int sum(int[] counts) {
    return Arrays.stream(counts).sum();
  }
}
