package dev.cento.corpus;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is done to any one cell. */
final class Cells {
  /** Shows that a cell's no-break spaces came from a web page. Beside a digit, one is meant. */
  private static final Pattern JOINED_WORDS = Pattern.compile("\\p{L}\u00A0\\p{L}");

  private static final Pattern CODE_FENCE = Pattern.compile("\\s*```\\w*\\s*");

  /** A message shows this much of a value. */
  private static final int SHOWN = 60;

  private Cells() {}

  /** Composes accents, and takes spaces and other invisible characters off both ends. */
  static String clean(String cell) {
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

  /** {@code yes} or {@code no} for a way of writing one of them, and otherwise null. */
  static @Nullable String truth(String cell) {
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "yes", "true" -> "yes";
      case "no", "false" -> "no";
      default -> null;
    };
  }

  /** Whether this line was copied from a web page or a chat along with the data. */
  static boolean isCodeFence(String line) {
    return line.contains("```") && CODE_FENCE.matcher(line).matches();
  }

  /** A value as a message shows it. */
  static String quote(String value) {
    String line = value.replace('\n', ' ');
    boolean cut = line.codePointCount(0, line.length()) > SHOWN;
    return "`" + (cut ? line.substring(0, line.offsetByCodePoints(0, SHOWN)) + "…" : line) + "`";
  }
}
