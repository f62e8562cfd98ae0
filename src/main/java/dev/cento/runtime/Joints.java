package dev.cento.runtime;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a link joins those before and after it. A tag is a name that stands after {@code after}. */
public final class Joints {
  private final Map<String, Integer> tags;
  private final BitSet after = new BitSet();
  private final Map<Integer, Integer> bonuses = new HashMap<>();

  /** Whether it can follow a link at all. */
  boolean canFollow;

  /** The tags that the next link can follow; null if it ends the sentence. */
  @Nullable BitSet context;

  Joints(Map<String, Integer> tags) {
    this.tags = tags;
  }

  /** It can follow a link with one of these tags, or with none given any link. */
  public Joints follows(String... names) {
    canFollow = true;
    after.or(numbers(names));
    return this;
  }

  public Joints plusAfter(int amount, String name) {
    bonuses.merge(numbers(name).nextSetBit(0), amount, Integer::sum);
    return this;
  }

  public Joints leaves(String... names) {
    context = numbers(names);
    return this;
  }

  boolean fitsAfter(BitSet before) {
    return canFollow && (after.isEmpty() || after.intersects(before));
  }

  int bonus(BitSet before) {
    int sum = 0;
    for (int tag = before.nextSetBit(0); tag >= 0; tag = before.nextSetBit(tag + 1)) {
      sum += bonuses.getOrDefault(tag, 0);
    }
    return sum;
  }

  private BitSet numbers(String... names) {
    BitSet numbers = new BitSet();
    for (String name : names) {
      numbers.set(tags.computeIfAbsent(name, unseen -> tags.size()));
    }
    return numbers;
  }
}
