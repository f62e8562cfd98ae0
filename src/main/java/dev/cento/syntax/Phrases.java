package dev.cento.syntax;

import java.util.ArrayList;
import java.util.List;

/** Lists of phrases: a space or a line break goes between two, and neither inside one. */
final class Phrases {
  private Phrases() {}

  /** The phrases with a comma after all but the last. */
  static List<String> commas(List<String> items) {
    return commasBetween(items.stream().map(List::of).toList());
  }

  /** The same, for items of several phrases each. */
  static List<String> commasBetween(List<List<String>> items) {
    List<String> phrases = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      phrases.addAll(between("", items.get(i), i + 1 < items.size() ? "," : ""));
    }
    return phrases;
  }

  /** The phrases with a start joined to the first and an end to the last. */
  static List<String> between(String start, List<String> inner, String end) {
    List<String> phrases = new ArrayList<>(inner.isEmpty() ? List.of("") : inner);
    phrases.set(0, start + phrases.get(0));
    phrases.set(phrases.size() - 1, phrases.get(phrases.size() - 1) + end);
    return phrases;
  }
}
