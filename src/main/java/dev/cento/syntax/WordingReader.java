package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.List;

/** Reads what stands between quotes: escapes and, in a wording, slots and optional parts. */
final class WordingReader {
  /** Finds a stretch of the text in its file. Offsets count code points. */
  interface Locator {
    Position at(int offset, int length);
  }

  private static final String OPENERS = "{<[";
  private static final String CLOSERS = "}>]";

  private final int[] text;
  private final Locator locator;
  private final Positions positions;
  private int next;

  WordingReader(String text, Locator locator, Positions positions) {
    this.text = text.codePoints().toArray();
    this.locator = locator;
    this.positions = positions;
  }

  /** The text with its escapes undone and no slots. */
  String plain() {
    return until("");
  }

  Wording wording() {
    Wording wording = parts(0);
    if (next < text.length) {
      throw unopened();
    }
    return positions.put(wording, locator.at(0, text.length));
  }

  private Wording parts(int depth) {
    List<Wording.Part> parts = new ArrayList<>();
    while (next < text.length && text[next] != ']') {
      int start = next;
      Wording.Part part =
          switch (text[next]) {
            case '{' -> slot();
            case '<' -> pick();
            case '[' -> optional(depth + 1);
            case '}', '>' -> throw unopened();
            default -> new Wording.Words(until(OPENERS + CLOSERS));
          };
      parts.add(positions.put(part, locator.at(start, next - start)));
    }
    return new Wording(parts);
  }

  private Wording.Part optional(int depth) {
    int start = next++;
    if (depth > BookLimits.OPTIONAL_NESTING) {
      throw error(start, "optional parts can be nested " + BookLimits.OPTIONAL_NESTING + " deep");
    }
    Wording inner = parts(depth);
    close(start);
    return new Wording.Optional(inner);
  }

  private Wording.Part pick() {
    int start = next++;
    String name = until(OPENERS + CLOSERS).strip();
    close(start);
    return new Wording.Pick(name(name, start, "a fragment set"));
  }

  private Wording.Part slot() {
    int start = next++;
    String name = until(":|" + OPENERS + CLOSERS).strip();
    List<String> forms = new ArrayList<>();
    List<Wording.Format> formats = new ArrayList<>();
    while (take(':')) {
      int from = next;
      String format = until(":|" + OPENERS + CLOSERS).strip();
      Position at = locator.at(from, next - from);
      formats.add(
          Wording.Format.of(
              Spelling.constant(
                  java.util.Arrays.copyOf(Wording.Format.Kind.values(), 8), "format", format, at)));
    }
    while (take('|')) {
      forms.add(until("|" + OPENERS + CLOSERS));
    }
    close(start);
    name(name, start, "an attribute");
    if (forms.isEmpty()) {
      return new Wording.Copy(name, List.copyOf(formats));
    }
    if (forms.size() != 2 || !formats.isEmpty()) {
      throw new InputException(
          locator.at(start, next - start),
          "a plural has a number and two forms, as in `{count|loaf|loaves}`");
    }
    return new Wording.Choice(name, List.copyOf(forms));
  }

  private String name(String name, int start, String what) {
    if (!Spelling.isName(name)) {
      throw new InputException(
          locator.at(start, next - start),
          "expected the name of %s here; for the brackets themselves, write `\\%c` and `\\%c`"
              .formatted(what, text[start], text[next - 1]));
    }
    return name;
  }

  private void close(int start) {
    char closer = CLOSERS.charAt(OPENERS.indexOf(text[start]));
    if (!take(closer)) {
      throw error(
          start,
          "this `%c` has no `%c`; for the character itself, write `\\%1$c`"
              .formatted(text[start], closer));
    }
  }

  private InputException unopened() {
    char opener = OPENERS.charAt(CLOSERS.indexOf(text[next]));
    return error(
        next,
        "this `%c` has no `%c`; for the character itself, write `\\%1$c`"
            .formatted(text[next], opener));
  }

  private boolean take(char wanted) {
    boolean found = next < text.length && text[next] == wanted;
    if (found) {
      next++;
    }
    return found;
  }

  private String until(String stops) {
    StringBuilder words = new StringBuilder();
    while (next < text.length && stops.indexOf(text[next]) < 0) {
      int c = text[next++];
      words.appendCodePoint(c == '\\' ? escaped() : c);
    }
    return Spelling.composed(words.toString());
  }

  private int escaped() {
    int start = next - 1;
    int c = next < text.length ? text[next++] : 0;
    return switch (c) {
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      case '{', '}', '<', '>', '[', ']', '|', '"', '“', '”', '\\' -> c;
      default -> throw error(start, "for a backslash itself, write two: `\\\\`");
    };
  }

  private InputException error(int offset, String message) {
    return new InputException(locator.at(offset, 1), message);
  }
}
