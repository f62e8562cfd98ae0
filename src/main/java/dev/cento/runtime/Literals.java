package dev.cento.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts together the lists and maps that are too long for one expression of a generated class. */
final class Literals {
  private Literals() {}

  @SafeVarargs
  static <T> List<T> allItems(List<T>... parts) {
    List<T> all = new ArrayList<>();
    for (List<T> part : parts) {
      all.addAll(part);
    }
    return all;
  }

  @SafeVarargs
  static <T> Map<String, T> allEntries(Map<String, T>... parts) {
    Map<String, T> all = new HashMap<>();
    for (Map<String, T> part : parts) {
      all.putAll(part);
    }
    return all;
  }
}
