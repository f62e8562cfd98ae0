package dev.cento.cli;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Shows diagnostics. One that has a column comes with its line and a caret. */
final class Messages {
  /** A long line is cut this many characters from the caret, so that it fits a screen. */
  private static final int CONTEXT = 100;

  /** One fault repeated down a file would scroll everything else away. */
  private static final int WARNINGS_SHOWN = 20;

  private static final Pattern WIDE =
      Pattern.compile("[\\u2E80-\\uA4CF\\uAC00-\\uD7A3\\uFF01-\\uFF60\\x{1F300}-\\x{3FFFF}]");

  private Messages() {}

  /** Prints warnings as they come, up to a screenful. */
  static Consumer<Diagnostic> firstFew(PrintWriter to) {
    AtomicLong seen = new AtomicLong();
    return warning -> {
      long number = seen.incrementAndGet();
      if (number <= WARNINGS_SHOWN) {
        print(List.of(warning), to);
      } else if (number == WARNINGS_SHOWN + 1) {
        to.println("(further warnings are not shown)");
      }
    };
  }

  static void print(List<Diagnostic> diagnostics, PrintWriter to) {
    Map<String, List<String>> sources = new HashMap<>();
    for (Diagnostic diagnostic : diagnostics) {
      to.println(printable(diagnostic.toString()));
      Position at = diagnostic.position();
      if (at.line() > 0 && at.column() > 0) {
        List<String> lines = sources.computeIfAbsent(at.file(), Messages::lines);
        if (at.line() <= lines.size()) {
          excerpt(lines.get(at.line() - 1), at, to);
        }
      }
    }
  }

  /** {@code 1 row}, {@code 1,200 rows}. */
  static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** A user's text, fit to stand in one line of a report. */
  static String oneLine(String text) {
    return printable(text).replace('\n', ' ');
  }

  private static void excerpt(String line, Position at, PrintWriter to) {
    int[] points = printable(line.replace("\uFEFF", "")).codePoints().toArray();
    int caret = Math.min(at.column() - 1, points.length);
    int start = Math.max(0, caret - CONTEXT);
    int end = Math.min(points.length, caret + CONTEXT);
    to.println("  " + new String(points, start, end - start));
    to.println(
        "  "
            + " ".repeat(cells(points, start, caret))
            + "^".repeat(Math.max(1, cells(points, caret, Math.min(caret + at.length(), end)))));
  }

  /** A terminal gives two cells to East Asian characters and emoji, and none to an accent. */
  private static int cells(int[] points, int from, int to) {
    String text = new String(points, from, to - from).replaceAll("\\p{Mn}", "");
    return text.codePointCount(0, text.length()) + (int) WIDE.matcher(text).results().count();
  }

  /** Control characters from a user's file would move the cursor or change the colours. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n]]", " ");
  }

  private static List<String> lines(String file) {
    try {
      Path path = Path.of(file);
      return Files.isRegularFile(path) ? Files.readAllLines(path) : List.of();
    } catch (IOException | InvalidPathException e) {
      return List.of();
    }
  }
}
