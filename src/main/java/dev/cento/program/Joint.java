package dev.cento.program;

import java.util.BitSet;
import java.util.List;

/** How a step joins the link before it, laid out for the search's inner loop. */
final class Joint {
  private final boolean afterAny;
  private final BitSet after;
  private final int[] tags;
  private final int[] amounts;

  Joint(Step step) {
    afterAny = step.follows() && step.after().isEmpty();
    after = bits(step.after());
    tags = step.bonuses().stream().mapToInt(Step.Bonus::tag).toArray();
    amounts = step.bonuses().stream().mapToInt(Step.Bonus::amount).toArray();
  }

  static BitSet bits(List<Integer> numbers) {
    BitSet bits = new BitSet();
    numbers.forEach(bits::set);
    return bits;
  }

  /** Whether it can follow a link with these tags. */
  boolean follows(BitSet context) {
    return afterAny || after.intersects(context);
  }

  int bonus(BitSet context) {
    int bonus = 0;
    for (int i = 0; i < tags.length; i++) {
      bonus += context.get(tags[i]) ? amounts[i] : 0;
    }
    return bonus;
  }
}
