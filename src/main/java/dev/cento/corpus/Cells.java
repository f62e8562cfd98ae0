package dev.cento.corpus;

import dev.cento.runtime.Tidying;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is done to any one cell. */
final class Cells {

  private static final Pattern CODE_FENCE = Pattern.compile("\\s*```\\w*\\s*");

  /** A message shows this much of a value. */
  private static final int SHOWN = 60;

  private Cells() {}

  static String clean(String cell) {
    return Tidying.clean(cell);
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
