package dev.cento.corpus;

import dev.cento.runtime.Tidying;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Compares headers, and makes attributes' names from them. */
final class Headers {

  private Headers() {}

  static String spelling(String header) {
    return Tidying.spelling(header);
  }

  static String fold(String header) {
    return Tidying.fold(header);
  }

  static String name(String header) {
    return Tidying.name(header);
  }

  /**
   * A different name for each header, whatever their order. Where two would share one, the later
   * ends in {@code _b}, since a number would make the two a numbered group.
   */
  static Map<String, String> names(Collection<String> headers) {
    Map<String, String> names = new TreeMap<>();
    Set<String> taken = new HashSet<>();
    Comparator<String> unchangedFirst =
        Comparator.comparing((String header) -> !name(header).equals(header))
            .thenComparing(Comparator.naturalOrder());
    for (String header : headers.stream().sorted(unchangedFirst).toList()) {
      String name = name(header);
      for (int twin = 1; !taken.add(name); twin++) {
        name = name(header) + "_" + letters(twin);
      }
      names.put(header, name);
    }
    return names;
  }

  private static String letters(int number) {
    return (number < 26 ? "" : letters(number / 26)) + (char) ('a' + number % 26);
  }
}
