package dev.cento.learn.auto.align;

import dev.cento.learn.text.Token;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** A text in which values are looked for, whatever their letter case and accents. */
final class Haystack {
  private static final char[] FOLDED = new char[0x250];

  static {
    for (char c = 0; c < FOLDED.length; c++) {
      FOLDED[c] =
          Character.toLowerCase(Normalizer.normalize("" + c, Normalizer.Form.NFD).charAt(0));
    }
  }

  private final String text;
  private final String exact;
  private final String loose;

  /** Chars {@code start} to {@code end}. */
  record Span(int start, int end) {
    int length() {
      return end - start;
    }

    boolean overlaps(Span other) {
      return start < other.end && other.start < end;
    }
  }

  Haystack(String text) {
    this.text = text;
    exact = fold(text);
    loose = loosen(exact);
  }

  String text() {
    return text;
  }

  String text(Span span) {
    return text.substring(span.start, span.end);
  }

  /** Where these words stand whole. A hyphen, an underscore and a space all count alike. */
  List<Span> words(String words) {
    return find(loose, loosen(fold(words.replace(" ,", ","))), false);
  }

  /** Where this number stands, and not as part of a longer one. A unit may touch it. */
  List<Span> number(String number) {
    return Character.isLetter(number.charAt(0)) ? words(number) : find(exact, fold(number), true);
  }

  private static List<Span> find(String in, String needle, boolean number) {
    List<Span> spans = new ArrayList<>();
    for (int at = in.indexOf(needle);
        at >= 0 && !needle.isEmpty();
        at = in.indexOf(needle, at + 1)) {
      int end = at + needle.length();
      boolean unit =
          number
              && end < in.length()
              && Character.isDigit(in.charAt(end - 1))
              && Character.isLetter(in.charAt(end));
      if (isBreak(in, at) && !followsHangul(in, at) && (unit || isBreak(in, end))) {
        spans.add(new Span(at, end));
      }
    }
    return spans;
  }

  private static boolean followsHangul(String in, int at) {
    return at > 0 && isHangul(in.charAt(at - 1)) && isHangul(in.charAt(at));
  }

  /** Korean joins its particles to the word before, and some scripts have no spaces at all. */
  private static boolean isBreak(String in, int at) {
    if (at == 0 || at == in.length()) {
      return true;
    }
    char before = in.charAt(at - 1);
    char after = in.charAt(at);
    if (isHangul(after) || Token.isUnspaced(before) || Token.isUnspaced(after)) {
      return true;
    }
    return !(Character.isLetterOrDigit(before) && Character.isLetterOrDigit(after))
        && !isInNumber(in, at)
        && !isInNumber(in, at - 1)
        && !(before == '\''
            && at > 1
            && Character.isLetter(in.charAt(at - 2))
            && at + 1 < in.length()
            && !Character.isLetter(in.charAt(at + 1)));
  }

  private static boolean isInNumber(String in, int at) {
    return at > 0
        && at + 1 < in.length()
        && ".,:".indexOf(in.charAt(at)) >= 0
        && Character.isDigit(in.charAt(at - 1))
        && Character.isDigit(in.charAt(at + 1));
  }

  private static boolean isHangul(char c) {
    return c >= '가' && c <= '힣';
  }

  /** Keeps the length, so that places carry over to the text. */
  static String fold(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] =
          switch (chars[i]) {
            case '’' -> '\'';
            case '\u00a0', '\u202f' -> ' ';
            case '−', '–' -> '-';
            default ->
                chars[i] < FOLDED.length ? FOLDED[chars[i]] : Character.toLowerCase(chars[i]);
          };
    }
    return new String(chars);
  }

  private static String loosen(String folded) {
    return folded.replace('-', ' ').replace('_', ' ');
  }
}
