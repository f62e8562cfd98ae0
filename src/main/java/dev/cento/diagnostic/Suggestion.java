package dev.cento.diagnostic;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
public final class Suggestion {
  /** Comparing takes time that grows with the square of the length. */
  private static final int LONGEST = 200;

  private Suggestion() {}

  /** The end of a message: {@code "; did you mean `area`?"}, or nothing if no name is close. */
  public static String didYouMean(String typed, Collection<String> known) {
    return nearest(typed, known).map(name -> "; did you mean `" + name + "`?").orElse("");
  }

  /** The closest known name, allowing one slip for every three letters. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    if (typed.length() > LONGEST) {
      return Optional.empty();
    }
    int allowed = Math.max(1, typed.length() / 3);
    return known.stream()
        .filter(name -> Math.abs(name.length() - typed.length()) <= allowed)
        .filter(name -> slips(typed, name) <= allowed)
        .min(
            Comparator.comparingInt((String name) -> slips(typed, name))
                .thenComparing(Comparator.naturalOrder()));
  }

  /** Edit distance that ignores case and counts two swapped letters as one slip. */
  private static int slips(String typed, String name) {
    String a = typed.toLowerCase(Locale.ROOT);
    String b = name.toLowerCase(Locale.ROOT);
    int[] older = new int[b.length() + 1];
    int[] last = older;
    for (int i = 0; i <= a.length(); i++) {
      int[] row = new int[b.length() + 1];
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          row[j] = i + j;
          continue;
        }
        int replace = last[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, Math.min(last[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], older[j - 2] + 1);
        }
      }
      older = last;
      last = row;
    }
    return last[b.length()];
  }
}
