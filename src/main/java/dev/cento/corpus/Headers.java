package dev.cento.corpus;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Compares headers, and makes attributes' names from them. */
final class Headers {
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036F]");
  private static final Pattern GAPS = Pattern.compile("[\\s\\p{Z}_.-]+");

  /** Between digits a gap counts: member 1 of group 2 is not member 12. */
  private static final Pattern IDLE_GAP = Pattern.compile("(?<!\\d)_|_(?!\\d)");

  private static final Pattern NOT_IN_A_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{Nd}_]+");

  private Headers() {}

  /** The same for headers that differ only in letter case and the width of their spaces. */
  static String spelling(String header) {
    return SPACES.matcher(header).replaceAll(" ").toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  /** The same for headers that differ only in letter case, accents and how words are parted. */
  static String fold(String header) {
    String bare =
        ACCENTS
            .matcher(Normalizer.normalize(spelling(header), Normalizer.Form.NFKD))
            .replaceAll("");
    return IDLE_GAP.matcher(GAPS.matcher(bare).replaceAll("_")).replaceAll("");
  }

  /** The header with whatever a name cannot hold turned into {@code _}, or dropped at its ends. */
  static String name(String header) {
    String name = NOT_IN_A_NAME.matcher(header).replaceAll(" ").strip().replace(' ', '_');
    return !name.isEmpty() && (name.charAt(0) == '_' || Character.isLetter(name.codePointAt(0)))
        ? name
        : "_" + name;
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
