package dev.cento.corpus;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Remembers what a header stands for, in bounded memory: a stream can bring new keys for ever. */
final class HeaderCache<T> {
  private final Map<String, T> known = new HashMap<>();
  private final Function<String, T> find;

  HeaderCache(Function<String, T> find) {
    this.find = find;
  }

  T of(String header) {
    if (known.size() > 2 * InputLimits.ATTRIBUTES) {
      known.clear();
    }
    return known.computeIfAbsent(header, find);
  }
}
