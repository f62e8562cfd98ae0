package dev.cento.revise;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which items of an older list are which items of a newer one. */
final class Pairing<T> {
  private final List<T> older;
  private final List<T> newer;
  private final int[] toNewer;
  private final int[] toOlder;

  Pairing(List<T> older, List<T> newer) {
    this.older = older;
    this.newer = newer;
    toNewer = new int[older.size()];
    toOlder = new int[newer.size()];
    Arrays.fill(toNewer, -1);
    Arrays.fill(toOlder, -1);
  }

  /** Pairs, in order, the items still single that have the same key. A null key pairs nothing. */
  <K> Pairing<T> by(Function<T, @Nullable K> key) {
    Map<K, Deque<Integer>> waiting = new HashMap<>();
    for (int i = 0; i < older.size(); i++) {
      K found = toNewer[i] < 0 ? key.apply(older.get(i)) : null;
      if (found != null) {
        waiting.computeIfAbsent(found, k -> new ArrayDeque<>()).add(i);
      }
    }
    for (int j = 0; j < newer.size(); j++) {
      Deque<Integer> same = toOlder[j] < 0 ? waiting.get(key.apply(newer.get(j))) : null;
      if (same != null && !same.isEmpty()) {
        toOlder[j] = same.remove();
        toNewer[toOlder[j]] = j;
      }
    }
    return this;
  }

  /** The place in the newer list of an older item, or -1. */
  int newerPlace(int olderPlace) {
    return toNewer[olderPlace];
  }

  /** The place in the older list of a newer item, or -1. */
  int olderPlace(int newerPlace) {
    return toOlder[newerPlace];
  }

  /** The newer items in order with what they were, and then the older ones that are gone. */
  List<Pair<T>> pairs() {
    List<Pair<T>> pairs = new ArrayList<>();
    for (int j = 0; j < newer.size(); j++) {
      pairs.add(new Pair<>(toOlder[j] < 0 ? null : older.get(toOlder[j]), newer.get(j)));
    }
    for (int i = 0; i < older.size(); i++) {
      if (toNewer[i] < 0) {
        pairs.add(new Pair<>(older.get(i), null));
      }
    }
    return pairs;
  }

  /** One item before and after; at least one is there. */
  record Pair<T>(@Nullable T older, @Nullable T newer) {
    /** The newer first. */
    Stream<T> present() {
      return Stream.concat(Stream.ofNullable(newer), Stream.ofNullable(older));
    }
  }
}
