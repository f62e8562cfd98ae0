package dev.cento.runtime;

import java.util.Locale;
import java.util.Map;

/** Changes of letter case, with the letters that a language changes in its own way. */
public final class LetterCase {
  /** Marks that can stand before the first letter of a word. */
  private static final String OPENING = "\"'“‘«„‚‹¿¡([ \u00a0\u202f";

  private final Map<String, String> uppers;
  private final Map<String, String> lowers;
  private final Map<String, String> initials;

  public LetterCase(
      Map<String, String> uppers, Map<String, String> lowers, Map<String, String> initials) {
    this.uppers = uppers;
    this.lowers = lowers;
    this.initials = initials;
  }

  public String inUpper(String text) {
    return replaced(text, uppers).toUpperCase(Locale.ROOT);
  }

  public String inLower(String text) {
    return replaced(text, lowers).toLowerCase(Locale.ROOT);
  }

  /** Gives the first word a capital, unless it has one anywhere. */
  public String withCapital(String text) {
    if (!text.isEmpty() && text.charAt(0) >= 'A' && text.charAt(0) <= 'Z') {
      return text;
    }
    int start = 0;
    while (start < text.length() && OPENING.indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    if (start == text.length()) {
      return text;
    }
    int space = text.indexOf(' ', start);
    String word = text.substring(start, space < 0 ? text.length() : space);
    // An apostrophe before one letter shortens a word, as in 's-Hertogenbosch.
    boolean shortened =
        text.startsWith("'", start - 1) && (word.length() == 1 || word.charAt(1) == '-');
    if (shortened || !word.equals(word.toLowerCase(Locale.ROOT))) {
      return text;
    }
    if (Uses.OWN_LETTERS) {
      for (Map.Entry<String, String> initial : initials.entrySet()) {
        if (word.startsWith(initial.getKey())) {
          return text.substring(0, start)
              + initial.getValue()
              + text.substring(start + initial.getKey().length());
        }
      }
    }
    return text.substring(0, start)
        + word.substring(0, 1).toUpperCase(Locale.ROOT)
        + text.substring(start + 1);
  }

  private static String replaced(String text, Map<String, String> letters) {
    String changed = text;
    for (Map.Entry<String, String> letter : letters.entrySet()) {
      changed = changed.replace(letter.getKey(), letter.getValue());
    }
    return changed;
  }
}
