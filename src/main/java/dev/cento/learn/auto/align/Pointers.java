package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import java.text.Normalizer;
import java.util.Collections;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells whether a word points to a column by its name or by a value. */
public final class Pointers {
  /** Words that begin with this many letters alike are taken for forms of one word. */
  private static final int STEM = 4;

  private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}\\p{Sc}]+");

  private Pointers() {}

  /** Whether the word, or another form of it, is in the column's name. */
  public static boolean names(String word, Column column) {
    String bare =
        word.length() > STEM - 1 && word.endsWith("s")
            ? word.substring(0, word.length() - 1)
            : word;
    for (String part : column.nameParts()) {
      // A long part may be several words run together.
      if (isAlike(word, part)
          || (part.length() > STEM + 1
              && bare.length() >= STEM - 1
              && (part.startsWith(bare) || (bare.length() >= STEM && part.contains(bare))))) {
        return true;
      }
    }
    return column.sources().stream().anyMatch(source -> names(word, source));
  }

  /** Whether the word, or another form of it, is in this value, or is its currency sign. */
  public static boolean shows(String word, String value) {
    return Notation.isSignOf(word, value)
        || (!Column.isYesOrNo(value)
            && NOT_A_WORD
                .splitAsStream(value.toLowerCase(Locale.ROOT))
                .anyMatch(part -> isAlike(word, part)));
  }

  /**
   * Whether two columns hold values of one type, and their names have a word or a stem in common.
   */
  public static boolean areAkin(Column one, Column other) {
    return one.type() == other.type()
        && !one.equals(other)
        && (!Collections.disjoint(one.nameParts(), other.nameParts())
            || sharedStart(one.name(), other.name()) >= Math.max(2, one.name().length() - 1));
  }

  /** Whether two words differ only in their endings. */
  static boolean isAlike(String one, String other) {
    int shared = sharedStart(one, other);
    int shorter = Math.min(one.length(), other.length());
    return one.equals(other)
        || (shared >= STEM && shared >= shorter - 2)
        || (shared == shorter
            && shared == STEM - 1
            && one.length() + other.length() <= 2 * shared + 1);
  }

  static int sharedStart(String one, String other) {
    int shared = 0;
    while (shared < one.length()
        && shared < other.length()
        && unaccented(one.charAt(shared)) == unaccented(other.charAt(shared))) {
      shared++;
    }
    return shared;
  }

  private static char unaccented(char letter) {
    return letter >= 'À' && Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN
        ? Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD).charAt(0)
        : letter;
  }
}
