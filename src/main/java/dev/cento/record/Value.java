package dev.cento.record;

import java.util.List;

/** What a record holds for one attribute, as typed: {@code 0600} and {@code 4.50} stay so. */
public sealed interface Value {
  /** The items of a list, or the one text. */
  List<String> items();

  /** The value as a generator's map takes it: a string or a list of strings. */
  Object plain();

  /** A text or a number. */
  record Text(String text) implements Value {
    @Override
    public List<String> items() {
      return List.of(text);
    }

    @Override
    public Object plain() {
      return text;
    }
  }

  /** A list. */
  record Items(List<String> items) implements Value {
    public Items {
      items = List.copyOf(items);
    }

    @Override
    public Object plain() {
      return items;
    }
  }
}
