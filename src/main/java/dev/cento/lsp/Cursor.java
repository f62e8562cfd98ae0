package dev.cento.lsp;

import dev.cento.check.Declarations;
import dev.cento.check.Declarations.Space;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.Books;
import dev.cento.syntax.Spelling;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/**
 * The word at the cursor, and what kind of word is due there. It goes by the text before the word,
 * since the statement being typed seldom parses.
 *
 * @param owner for {@link Place#VALUE}, the attribute that is being compared or given
 * @param quoted whether a quote is open
 */
record Cursor(
    Document document,
    Analysis analysis,
    Range range,
    String word,
    Place place,
    String owner,
    boolean quoted) {

  /** What can stand at the cursor. */
  enum Place {
    /** A comment, or a text's plain words. */
    WORDS,
    STATEMENT,
    COPY,
    FORMAT,
    SET,
    VALUE,
    TYPE,
    PART,
    MARKUP,
    /** A list of records, after {@code for each}. */
    RECORDS,
    AFTER,
    USE,
    /** A keyword or a name, inside a statement. */
    CLAUSE
  }

  /** No clue to a word's place lies further back, and the patterns take time with length. */
  private static final int LOOK_BACK = 2000;

  private static final String NAME = "[\\p{L}\\p{M}\\p{N}_]++";
  private static final Pattern VALUE =
      Pattern.compile(
          "(" + NAME + ")(?:\\s*!?=\\s*\\[?|\\s+contains\\s+|(?:\\s+not)?\\s+in\\s*\\([^)]*?)\"?$");
  private static final Pattern YAML_GIVEN = Pattern.compile("^ {4,}(" + NAME + "): +[\\[\"]*$");
  private static final Pattern AFTER = Pattern.compile("\\bafter:? +\\[?(?:" + NAME + ", *)*+$");
  private static final Pattern USE = Pattern.compile("\\b(?:always|never) +use:? +$");
  private static final Pattern TYPE = Pattern.compile("^(?:attribute +" + NAME + " *| +type): *$");
  private static final Pattern FIELD_TYPE = Pattern.compile("^ +" + NAME + " *: *$");
  private static final Pattern PART = Pattern.compile("(?<!not)[ -]in:? +$");
  private static final Pattern MARKUP = Pattern.compile("\\bmarkup:? +$");
  private static final Pattern RECORDS = Pattern.compile("\\bfor +each:? +$");
  private static final Pattern COPY = Pattern.compile("(?<!\\\\)\\{(?: *|[^{}|\"]*:money\\( *)$");
  private static final Pattern FORMAT =
      Pattern.compile("(?<!\\\\)\\{(?:[^{}|\"(]|\\([^(){}\"]*+\\))*+(?<=:)$");
  private static final Pattern SET =
      Pattern.compile("(?<!\\\\)<(?:[^<>\"]*(?:, *| and +| or +))?$");
  private static final Pattern YAML_WORDING = Pattern.compile("^[ -]*(?:text|always add): ");

  static Cursor at(Document document, Position position, Analysis analysis) {
    int index = position.getLine();
    String line = document.line(index);
    int start = Math.max(0, Math.min(position.getCharacter(), line.length()));
    int end = start;
    while (start > 0 && inName(line.codePointBefore(start))) {
      start = line.offsetByCodePoints(start, -1);
    }
    while (end < line.length() && inName(line.codePointAt(end))) {
      end = line.offsetByCodePoints(end, 1);
    }
    String before = line.substring(0, start);
    int open = openMark(before);
    String context = withLinesAbove(document, index, before);
    Matcher value = VALUE.matcher(context);
    boolean yaml = Books.isYaml(document.path().toString());
    if (!value.find()) {
      value = YAML_GIVEN.matcher(yaml ? context : "");
    }
    String owner = value.find(0) ? composed(value.group(1)) : "";
    boolean quoted = open >= 0 && before.charAt(open) != '#';
    Place place;
    if (open >= 0 && !quoted) {
      place = Place.WORDS;
    } else if (SuggestedValues.attribute(owner, analysis.declarations()).isPresent()
        && (!quoted || open == start - 1)) {
      place = Place.VALUE;
    } else if (!yaml && FIELD_TYPE.matcher(before).find() && inFields(document, index)) {
      place = Place.TYPE;
    } else {
      place =
          quoted || (yaml && YAML_WORDING.matcher(before).find()) ? inText(context) : bare(context);
    }
    String word = composed(line.substring(start, end));
    Range range = Document.range(index, start, index, end);
    return new Cursor(document, analysis, range, word, place, owner, quoted);
  }

  /** The statement that the word names; with a label, the first link that has it. */
  Optional<Statement> named() {
    Declarations names = analysis.declarations();
    List<Space> spaces =
        switch (place) {
          case WORDS, STATEMENT, FORMAT, TYPE, MARKUP -> List.of();
          case PART -> List.of(Space.PART);
          case SET -> List.of(Space.SET);
          case USE -> List.of(Space.RULE, Space.ORDER, Space.SET);
          case AFTER -> List.of(Space.RULE, Space.VALUE);
          case COPY, VALUE, RECORDS, CLAUSE -> List.of(Space.VALUE);
        };
    return Stream.concat(
            spaces.stream().map(space -> names.find(space, word)),
            Stream.ofNullable(place == Place.AFTER ? names.labelled(word) : null))
        .filter(Objects::nonNull)
        .findFirst();
  }

  private static Place inText(String context) {
    if (COPY.matcher(context).find()) {
      return Place.COPY;
    } else if (FORMAT.matcher(context).find()) {
      return Place.FORMAT;
    }
    return SET.matcher(context).find() ? Place.SET : Place.WORDS;
  }

  /** Whether the nearest line above that is not indented opens a list's fields. */
  private static boolean inFields(Document document, int index) {
    int head = index;
    while (head > 0 && !document.line(head).matches("[^\\s#].*")) {
      head--;
    }
    return document.line(head).startsWith("attribute");
  }

  private static Place bare(String context) {
    if (context.isEmpty()) {
      return Place.STATEMENT;
    } else if (TYPE.matcher(context).find()) {
      return Place.TYPE;
    } else if (AFTER.matcher(context).find()) {
      return Place.AFTER;
    } else if (PART.matcher(context).find()) {
      return Place.PART;
    } else if (MARKUP.matcher(context).find()) {
      return Place.MARKUP;
    } else if (RECORDS.matcher(context).find()) {
      return Place.RECORDS;
    }
    return USE.matcher(context).find() ? Place.USE : Place.CLAUSE;
  }

  /** The text before the word, with the lines of a list that wraps onto this one. */
  private static String withLinesAbove(Document document, int index, String before) {
    StringBuilder context = new StringBuilder(before);
    for (int i = index - 1; document.line(i).endsWith(",") && context.length() < LOOK_BACK; i--) {
      context.insert(0, document.line(i));
    }
    return context.substring(Math.max(0, context.length() - LOOK_BACK));
  }

  /** Where the quote or comment that is still open begins, or -1. */
  private static int openMark(String before) {
    int open = -1;
    int i = 0;
    while (i < before.length()) {
      char c = before.charAt(i);
      if (open < 0 && c == '#') {
        return i;
      } else if (c == '"' || ("“”„".indexOf(c) >= 0 && (open < 0 || before.charAt(open) != '"'))) {
        open = open < 0 ? i : -1;
      }
      i += c == '\\' ? 2 : 1;
    }
    return open;
  }

  private static boolean inName(int c) {
    return Spelling.isName("_" + Character.toString(c));
  }

  private static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
