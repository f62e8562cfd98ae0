package dev.cento.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives equal things one number, counting from 0. */
public final class Numbering<T> {
  private final Map<T, Integer> numbers = new HashMap<>();
  private final List<T> things = new ArrayList<>();

  public int number(T thing) {
    return numbers.computeIfAbsent(
        thing,
        unseen -> {
          things.add(unseen);
          return things.size() - 1;
        });
  }

  T get(int number) {
    return things.get(number);
  }

  public List<T> all() {
    return List.copyOf(things);
  }
}
