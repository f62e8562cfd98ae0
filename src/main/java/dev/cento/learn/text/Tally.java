package dev.cento.learn.text;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Counts things, and remembers the order in which they first came, which settles ties. */
public final class Tally<T> {
  private final Map<T, int[]> counts = new LinkedHashMap<>();
  private int total;

  public void add(T key) {
    add(key, 1);
  }

  public void add(T key, int times) {
    counts.computeIfAbsent(key, k -> new int[1])[0] += times;
    total += times;
  }

  public int count(T key) {
    int[] count = counts.get(key);
    return count == null ? 0 : count[0];
  }

  public double share(T key) {
    return total == 0 ? 0 : (double) count(key) / total;
  }

  public int total() {
    return total;
  }

  public Set<T> keys() {
    return Collections.unmodifiableSet(counts.keySet());
  }

  /** The keys, most frequent first. */
  public List<T> ranked() {
    return counts.keySet().stream().sorted(Comparator.comparingInt(key -> -count(key))).toList();
  }

  /** The most frequent key. */
  public Optional<T> top() {
    return counts.keySet().stream().min(Comparator.comparingInt(key -> -count(key)));
  }
}
