package dev.cento.corpus;

import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A rough test of whether a text holds a value, for telling what a column is. */
final class TextMatches {
  /** A value this long is seldom part of another word by chance, so it may take an ending. */
  private static final int DISTINCTIVE = 4;

  private static final Set<UnicodeScript> SPACED =
      Set.of(UnicodeScript.LATIN, UnicodeScript.CYRILLIC, UnicodeScript.GREEK);

  private TextMatches() {}

  static boolean holds(String text, String value) {
    return holdsInOrder(text, List.of(value));
  }

  static boolean holdsInOrder(String text, List<String> values) {
    String within = loose(text);
    int from = 0;
    for (String value : values) {
      String sought = loose(value);
      int at = within.indexOf(sought, from);
      while (at >= 0
          && sought.length() < DISTINCTIVE
          && !standsAlone(within, at, sought.length())) {
        at = within.indexOf(sought, at + 1);
      }
      if (at < 0) {
        return false;
      }
      from = at + sought.length();
    }
    return true;
  }

  private static boolean standsAlone(String text, int at, int length) {
    int end = at + length;
    return (at == 0 || !joined(text.charAt(at - 1), text.charAt(at)))
        && (end == text.length() || !joined(text.charAt(end - 1), text.charAt(end)));
  }

  private static boolean joined(char a, char b) {
    return (Character.isDigit(a) && Character.isDigit(b))
        || (SPACED.contains(UnicodeScript.of(a)) && SPACED.contains(UnicodeScript.of(b)));
  }

  private static String loose(String text) {
    return text.toLowerCase(Locale.ROOT).replace('_', ' ').replace(" ,", ",").replace(" ;", ";");
  }
}
