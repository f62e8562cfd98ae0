package dev.cento.syntax;

import com.fasterxml.jackson.core.JsonToken;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Statement;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a YAML rulebook: a few settings at the top, and a list of statements. */
final class YamlReader {
  /** The statements that can stand as keys of the file itself. */
  static final List<String> HEADER = List.of("note", "rulebook", "format", "language");

  private static final List<String> KEYS =
      List.of("rulebook", "format", "language", "statements", "comment", "note");

  private static final Pattern NO_BREAK_LAYOUT = Pattern.compile("(?md)^[- ]*+([a-z ]++:)?\\u00A0");

  private final DraftBuilder draft;
  private final YamlSource source;
  private final YamlStream stream;

  /** Comment lines that wait for the next statement. */
  private final List<String> above = new ArrayList<>();

  private YamlReader(String file, String text, Positions positions) throws IOException {
    draft = new DraftBuilder(file, positions);
    source = new YamlSource(file, text);
    stream = new YamlStream(source, text, mistake -> draft.skip(mistake, List.of()));
  }

  static Draft read(String file, String text, Positions positions) {
    try {
      Draft draft = new YamlReader(file, text, positions).read();
      if (!draft.errors().isEmpty()) {
        blameNoBreakSpace(file, text);
      }
      return draft;
    } catch (InputException mistake) {
      blameNoBreakSpace(file, text);
      throw mistake;
    } catch (IOException e) {
      throw new UncheckedIOException("a string cannot fail to open", e);
    }
  }

  /** Text copied from a web page has these, and the mistakes that they cause look like none. */
  private static void blameNoBreakSpace(String file, String text) {
    Matcher found = NO_BREAK_LAYOUT.matcher(text);
    if (found.find()) {
      int line = 1 + (int) text.substring(0, found.start()).chars().filter(c -> c == '\n').count();
      throw new InputException(
          new Position(file, line, found.group().length(), 1),
          "this is a no-break space, and outside quotes YAML needs plain ones");
    }
  }

  private Draft read() {
    try {
      document();
    } catch (InputException mistake) {
      throw draft.abandon(mistake);
    }
    above.addAll(source.takeLastComments());
    note();
    return draft.build();
  }

  /** Adds the waiting comment lines as a note, which has no further comments of its own. */
  private void note() {
    if (!above.isEmpty()) {
      draft.add(Commented.bare(new Statement.Note(List.copyOf(above))));
    }
  }

  private void document() {
    JsonToken first = stream.next();
    if (first == JsonToken.START_OBJECT) {
      Set<String> seen = new HashSet<>();
      while (stream.next() == JsonToken.FIELD_NAME) {
        if (!seen.add(stream.text())) {
          draft.skip(Spelling.twice(stream.text(), stream.here()), List.of());
        }
        entry(stream.text(), stream.here());
      }
    } else if (first != null && !isEmpty(first)) {
      throw new InputException(
          stream.here(), "a YAML rulebook has the keys `rulebook`, `format` and `statements`");
    }
    for (JsonToken more = stream.next(); more != null; more = stream.next()) {
      if (!isEmpty(more)) {
        throw new InputException(
            stream.here(), "a second YAML document starts here; a rulebook is one document");
      }
    }
  }

  private boolean isEmpty(JsonToken token) {
    return token.isScalarValue() && stream.node() instanceof YamlNode.Scalar one && one.absent();
  }

  private void entry(String key, Position at) {
    JsonToken value = stream.next();
    if (key.equals("statements") && value == JsonToken.START_ARRAY) {
      while (stream.next() != JsonToken.END_ARRAY) {
        statement(stream.node());
      }
      return;
    }
    YamlNode node = stream.node();
    YamlNode mapping =
        new YamlNode.Mapping(Map.of(key, new YamlNode.Entry(at, node)), at, source.takeComments());
    if (HEADER.contains(key)) {
      statement(mapping);
    } else if (key.equals("comment")) {
      try {
        above.addAll(new YamlFields(mapping, draft.positions()).commented(key).above());
      } catch (InputException mistake) {
        draft.skip(mistake, List.of());
      }
    } else if (!key.equals("statements")) {
      String message = "unknown key " + Spelling.cite(key) + Spelling.hint(key, KEYS);
      draft.skip(new InputException(at, message), List.of());
    } else if (node instanceof YamlNode.Scalar one && one.absent()) {
      above.addAll(((YamlNode.Mapping) mapping).comments());
    } else {
      draft.skip(new InputException(node.at(), "each statement begins with `- `"), List.of());
    }
  }

  private void statement(YamlNode node) {
    try {
      Commented<Statement> item = YamlStatements.read(new YamlFields(node, draft.positions()));
      above.addAll(item.above());
      if (item.value() instanceof Statement.Note note) {
        above.addAll(note.lines());
        above.addAll(item.beside() == null ? List.of() : List.of(item.beside()));
        note();
      } else {
        draft.add(new Commented<>(above, item.value(), item.beside()));
      }
      above.clear();
    } catch (InputException mistake) {
      draft.skip(mistake, declared(node));
    }
  }

  /** The words among which a statement has its kind, its name, its label and its fields. */
  private static List<String> declared(YamlNode node) {
    List<String> names = new ArrayList<>();
    if (node instanceof YamlNode.Mapping mapping) {
      mapping
          .entries()
          .forEach(
              (key, entry) -> {
                if (key.equals("format") || key.equals("group")) {
                  names.add(key);
                }
                if (entry.value() instanceof YamlNode.Scalar scalar) {
                  names.add(scalar.text());
                } else if (entry.value() instanceof YamlNode.Sequence list
                    && (key.equals("fields") || key.equals("gives"))) {
                  list.items().forEach(item -> names.addAll(declared(item)));
                }
              });
    }
    return names;
  }
}
