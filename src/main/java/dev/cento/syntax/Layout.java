package dev.cento.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets one statement on a line if it fits, and else with its clauses on indented lines. */
final class Layout {
  static final int WIDTH = 100;
  static final String STEP = "  ";

  /** A text is not cut to leave a shorter piece than this, which would read badly. */
  private static final int SHORTEST_PIECE = 30;

  private enum Kind {
    /** Goes on with the line if it fits there. */
    RUN_ON,
    /** Starts a line. */
    CLAUSE,
    /** Ends the line if it fits there with the comment. */
    CLOSING,
    /** A quoted text, which can be cut into pieces joined by {@code +}. */
    TEXT
  }

  private record Part(Kind kind, List<String> phrases) {}

  private final List<Part> parts = new ArrayList<>();
  private final List<String> lines = new ArrayList<>();
  private String line = "";
  private String indent = "";

  Layout add(String phrase) {
    return add(List.of(phrase));
  }

  Layout add(List<String> phrases) {
    return part(Kind.RUN_ON, phrases);
  }

  Layout clause(List<String> phrases) {
    return part(Kind.CLAUSE, phrases);
  }

  Layout closing(List<String> phrases) {
    return part(phrases.size() == 1 ? Kind.CLOSING : Kind.CLAUSE, phrases);
  }

  Layout text(String quoted) {
    return part(Kind.TEXT, List.of(quoted));
  }

  private Layout part(Kind kind, List<String> phrases) {
    if (!phrases.isEmpty()) {
      parts.add(new Part(kind, phrases));
    }
    return this;
  }

  /** All of it on one line, however long. */
  String flat() {
    return String.join(" ", parts.stream().flatMap(p -> p.phrases().stream()).toList());
  }

  /**
   * The finished lines; call it once.
   *
   * @param mayDrop whether a comment that does not fit can go on a line of its own below
   */
  List<String> lines(String indent, @Nullable String comment, boolean mayDrop) {
    this.indent = indent;
    String beside = comment == null ? "" : STEP + Comments.line(comment);
    String flat = flat();
    if (fits(indent + flat + beside)) {
      return List.of(indent + flat + beside);
    }
    line = indent;
    parts.forEach(part -> set(part, beside));
    if (mayDrop && comment != null && !fits(line + beside)) {
      lines.add(line);
      line = indent;
    }
    lines.add(line + beside);
    return lines;
  }

  private void set(Part part, String beside) {
    String whole = String.join(" ", part.phrases());
    boolean fitsHere = fits(line + " " + whole + (part.kind() == Kind.CLOSING ? beside : ""));
    boolean fitsBelow = fits(indent + STEP + whole);
    boolean wrapped = line.startsWith(indent + STEP + STEP);
    if (part.kind() == Kind.CLAUSE
        || (part.kind() == Kind.CLOSING && wrapped)
        || (!fitsHere && fitsBelow)) {
      breakLine(STEP);
    }
    if (part.kind() == Kind.TEXT) {
      cut(whole);
      return;
    }
    String deeper = part.kind() == Kind.CLAUSE || !lines.isEmpty() ? STEP + STEP : STEP;
    for (String phrase : part.phrases()) {
      if (!fits(line + " " + phrase)) {
        breakLine(deeper);
      }
      append(phrase);
    }
  }

  private void cut(String quoted) {
    String opening = "\"";
    int from = 1;
    while (true) {
      int room = WIDTH - width(line) - opening.length() - (line.isBlank() ? 1 : 2);
      int to = cutPoint(quoted, from, room);
      append(opening + quoted.substring(from, to) + "\"");
      if (to == quoted.length() - 1) {
        return;
      }
      breakLine(STEP);
      opening = "+ \"";
      from = to;
    }
  }

  /** After the last sentence that fits, or else the last word, or else the first that does not. */
  private static int cutPoint(String quoted, int from, int room) {
    int end = quoted.length() - 1;
    if (end - from <= room) {
      return end;
    }
    int word = 0;
    int sentence = 0;
    boolean inSlot = false;
    for (int i = from + 1; i < end && (word == 0 || i - from <= room); i++) {
      char last = quoted.charAt(i - 1);
      inSlot = last == '{' || (inSlot && last != '}');
      if (!inSlot && (last == ' ' || last == '。' || last == '、')) {
        word = i;
        boolean stop = last == '。' || ".!?".indexOf(quoted.charAt(i - 2)) >= 0;
        sentence = stop && i - from >= SHORTEST_PIECE ? i : sentence;
      }
    }
    return sentence > 0 ? sentence : word > 0 ? word : end;
  }

  private void append(String phrase) {
    line += line.isBlank() ? phrase : " " + phrase;
  }

  private void breakLine(String deeper) {
    if (!line.isBlank()) {
      lines.add(line);
      line = indent + deeper;
    }
  }

  static boolean fits(String text) {
    return width(text) <= WIDTH;
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }
}
