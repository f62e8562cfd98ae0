package dev.cento.review;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives equal values one number, so that the page holds each only once. */
final class Interner<T> {
  private final Map<T, Integer> numbers = new LinkedHashMap<>();

  int number(T value) {
    int next = numbers.size();
    return numbers.computeIfAbsent(value, unseen -> next);
  }

  List<T> all() {
    return List.copyOf(numbers.keySet());
  }
}
