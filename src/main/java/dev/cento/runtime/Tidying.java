package dev.cento.runtime;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** How the keys and values of a file are tidied, by Cento's readers and by a runnable jar alike. */
public final class Tidying {
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036F]");
  private static final Pattern GAPS = Pattern.compile("[\\s\\p{Z}_.-]+");

  /** Between digits a gap counts: member 1 of group 2 is not member 12. */
  private static final Pattern IDLE_GAP = Pattern.compile("(?<!\\d)_|_(?!\\d)");

  private static final Pattern NOT_IN_A_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{Nd}_]+");
  private static final Pattern JOINED_WORDS = Pattern.compile("\\p{L}\u00A0\\p{L}");

  private Tidying() {}

  /** The same for headers that differ only in letter case and the width of their spaces. */
  public static String spelling(String header) {
    return SPACES.matcher(header).replaceAll(" ").toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  /** The same for headers that differ only in letter case, accents and how words are parted. */
  public static String fold(String header) {
    String bare =
        ACCENTS
            .matcher(Normalizer.normalize(spelling(header), Normalizer.Form.NFKD))
            .replaceAll("");
    return IDLE_GAP.matcher(GAPS.matcher(bare).replaceAll("_")).replaceAll("");
  }

  /** The header with whatever a name cannot hold turned into {@code _}, or dropped at its ends. */
  public static String name(String header) {
    String name = NOT_IN_A_NAME.matcher(header).replaceAll(" ").strip().replace(' ', '_');
    return !name.isEmpty() && (name.charAt(0) == '_' || Character.isLetter(name.codePointAt(0)))
        ? name
        : "_" + name;
  }

  /** Composes accents, and takes spaces and other invisible characters off both ends. */
  public static String clean(String cell) {
    int start = 0;
    int end = cell.length();
    while (start < end && isPadding(cell.charAt(start))) {
      start++;
    }
    while (end > start && isPadding(cell.charAt(end - 1))) {
      end--;
    }
    String text = cell.substring(start, end);
    if (text.indexOf('\u00A0') >= 0 && JOINED_WORDS.matcher(text).find()) {
      text = text.replace('\u00A0', ' ');
    }
    return Normalizer.isNormalized(text, Normalizer.Form.NFC)
        ? text
        : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  private static boolean isPadding(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || c == 0
        || c == '\u200B'
        || c == '\uFEFF';
  }
}
