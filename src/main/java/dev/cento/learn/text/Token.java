package dev.cento.learn.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A word, a number or a mark.
 *
 * @param word its text in lower case, with a straight apostrophe
 * @param start its first char in the whole text
 * @param spaced whether white space comes before it
 */
public record Token(String text, String word, int start, boolean spaced) {
  /**
   * Cuts a text into runs of letters, numbers and single marks. In scripts written without spaces,
   * each character is a token.
   */
  public static List<Token> split(String text) {
    List<Token> tokens = new ArrayList<>();
    boolean spaced = false;
    for (int at = 0; at < text.length(); ) {
      int first = text.codePointAt(at);
      if (Character.isWhitespace(first) || first == '\u00a0' || first == '\u202f') {
        spaced = true;
        at++;
        continue;
      }
      int end = endOfToken(text, at);
      tokens.add(of(text.substring(at, end), at, spaced));
      spaced = false;
      at = end;
    }
    return tokens;
  }

  public static Token of(String text, int start, boolean spaced) {
    String shared = text.intern();
    return new Token(
        shared, shared.toLowerCase(Locale.ROOT).replace('’', '\'').intern(), start, spaced);
  }

  public int end() {
    return start + text.length();
  }

  public boolean isNumber() {
    return Character.isDigit(text.codePointAt(0));
  }

  public boolean isWord() {
    return Character.isLetter(text.codePointAt(0));
  }

  /** Whether its script is written without spaces between words. */
  public boolean isUnspacedScript() {
    return isUnspaced(text.codePointAt(0));
  }

  private static int endOfToken(String text, int start) {
    int first = text.codePointAt(start);
    boolean letters = Character.isLetter(first) && !isUnspaced(first);
    boolean digits = Character.isDigit(first);
    int at = start + Character.charCount(first);
    while (at < text.length()) {
      int next = text.codePointAt(at);
      boolean inNumber =
          Character.isDigit(next)
              || ((next == '.' || next == ',')
                  && at + 1 < text.length()
                  && Character.isDigit(text.charAt(at + 1)));
      if (!(isMark(next)
          || (digits && inNumber)
          || (letters && Character.isLetter(next) && !isUnspaced(next)))) {
        break;
      }
      at += Character.charCount(next);
    }
    return at;
  }

  private static boolean isMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }

  /** Whether the character's script is written without spaces between words. */
  public static boolean isUnspaced(int c) {
    if (c < '\u0e00') {
      return false;
    }
    return switch (Character.UnicodeScript.of(c)) {
      case HAN, HIRAGANA, KATAKANA, THAI, LAO, KHMER, MYANMAR -> true;
      default -> c == 'ー';
    };
  }
}
