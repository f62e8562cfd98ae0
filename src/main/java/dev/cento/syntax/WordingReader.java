package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what stands between quotes: escapes and, in a wording, slots and optional parts. */
final class WordingReader {
  /** Finds a stretch of the text in its file. Offsets count code points. */
  interface Locator {
    Position at(int offset, int length);
  }

  private static final String OPENERS = "{<[";
  private static final String CLOSERS = "}>]";

  /** The end of a series. A comma may stand before its `and`. */
  private static final Pattern SERIES = Pattern.compile(",?\\s(and|or)\\s++([^\\s,]++)$");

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
    String inside = until(OPENERS + CLOSERS).strip();
    close(start);
    Matcher series = SERIES.matcher(inside);
    if (!series.find()) {
      if (inside.contains(",") && sets(inside).allMatch(Spelling::isName)) {
        throw new InputException(
            locator.at(start, next - start),
            "a series needs `and` or `or` before its last member, as in `<a, b and c>`");
      }
      return new Wording.Pick(name(inside, start, "a fragment set"));
    }
    return new Wording.Series(
        Stream.concat(sets(inside.substring(0, series.start())), Stream.of(series.group(2)))
            .map(set -> name(set, start, "a fragment set"))
            .toList(),
        series.group(1).equals("or") ? Wording.Conjunction.OR : Wording.Conjunction.AND);
  }

  private static Stream<String> sets(String listed) {
    return Stream.of(listed.split(",", -1)).map(String::strip);
  }

  private Wording.Part slot() {
    int start = next++;
    String name = until(":|" + OPENERS + CLOSERS).strip();
    List<String> forms = new ArrayList<>();
    List<Wording.Format> formats = new ArrayList<>();
    while (take(':')) {
      formats.add(format());
    }
    while (take('|')) {
      forms.add(until("|" + OPENERS + CLOSERS));
    }
    close(start);
    name(name, start, "an attribute");
    if (forms.isEmpty()) {
      return new Wording.Copy(name, List.copyOf(formats));
    }
    if (!formats.isEmpty()) {
      throw new InputException(
          locator.at(start, next - start),
          "a choice of forms, as in `{count|loaf|loaves}`, takes no format");
    }
    return new Wording.Choice(name, List.copyOf(forms));
  }

  private Wording.Format format() {
    int from = next;
    String word = until("(:|" + OPENERS + CLOSERS).strip();
    Wording.Format.Kind kind =
        Spelling.constant(
            Wording.Format.Kind.values(), "format", word, locator.at(from, next - from));
    int open = next;
    StringBuilder argument = new StringBuilder();
    // A date's pattern can hold colons, and brackets of its own.
    for (int depth = take('(') ? 1 : 0; depth > 0; ) {
      argument.append(until("()|" + OPENERS + CLOSERS));
      if (take('(')) {
        depth++;
        argument.append('(');
      } else if (take(')')) {
        argument.append(--depth > 0 ? ")" : "");
      } else {
        throw error(open, "this `(` has no `)`");
      }
    }
    int after = next;
    if (!until(":|" + OPENERS + CLOSERS).isBlank()) {
      throw error(after, "expected `}`, or `:` and another format");
    }
    return new Wording.Format(kind, argument.toString().strip());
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
