package dev.cento.corpus;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.cento.corpus.Lines.Line;
import dev.cento.corpus.Trees.Tree;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.scanner.ScannerImpl;

/** The records of a JSON or YAML file: in an array, one after another, or under one key. */
final class TreeRows implements RowSource {
  /** Allows what people and Python write, none of which can be misread. */
  static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(InputLimits.ROW_CHARACTERS).build())
          .build();

  private static final String NO_BREAK = "; a no-break space stands where a plain one should";

  private final Lines lines;
  private final String format;
  private final JsonParser parser;
  private final Expected expected;
  private final Deque<InputRow> unwrapped = new ArrayDeque<>();
  private boolean inArray;
  private boolean first = true;

  /** Fed to the parser since the current record began. */
  private int characters;

  private int recordLine = 1;
  private boolean noBreakSpace;

  private TreeRows(Lines lines, JsonFactory factory, Expected expected) throws IOException {
    this.lines = lines;
    this.expected = expected;
    format = factory.getFormatName();
    // A whole JSON file can stand on one line.
    boolean longLines = !(factory instanceof YAMLFactory);
    parser =
        factory.createParser(new LineFeed(() -> feed(longLines ? lines.piece() : lines.next())));
  }

  static TreeRows json(Lines lines, Expected expected) throws IOException {
    return new TreeRows(lines, JSON, expected);
  }

  static TreeRows yaml(Lines lines, Expected expected) throws IOException {
    // YAML 1.2 has this escape so that it can read JSON. SnakeYAML has no option for it.
    ScannerImpl.ESCAPE_REPLACEMENTS.putIfAbsent('/', "/");
    LoaderOptions streamed = new LoaderOptions();
    streamed.setCodePointLimit(Integer.MAX_VALUE);
    return new TreeRows(lines, YAMLFactory.builder().loaderOptions(streamed).build(), expected);
  }

  private @Nullable Line feed(@Nullable Line line) {
    if (line == null) {
      return null;
    }
    characters += line.text().length() + 1;
    if (characters > InputLimits.OBJECT_CHARACTERS) {
      throw InputLimits.refusal(
          at(recordLine), "this object", InputLimits.OBJECT_CHARACTERS, "characters");
    }
    noBreakSpace |= line.text().contains(":\u00A0") || line.text().startsWith("\u00A0");
    boolean fence = line.text().startsWith("`") && Cells.isCodeFence(line.text());
    return fence ? new Line(line.number(), "", true) : line;
  }

  private Position at(int line) {
    return Position.of(lines.file(), Math.max(0, line));
  }

  @Override
  public @Nullable InputRow next() throws IOException {
    try {
      return unwrapped.isEmpty() ? read() : unwrapped.pop();
    } catch (JsonProcessingException e) {
      JsonLocation location = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
      int line = location.getLineNr();
      if (e.getCause() instanceof MarkedYAMLException yaml && yaml.getProblemMark() != null) {
        line = yaml.getProblemMark().getLine() + 1;
      }
      throw new InputException(at(line), problem(format, e) + (noBreakSpace ? NO_BREAK : ""));
    }
  }

  @Override
  public boolean holdsRows() {
    return !unwrapped.isEmpty();
  }

  private @Nullable InputRow read() throws IOException {
    for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
      if (token == (inArray ? JsonToken.END_ARRAY : JsonToken.START_ARRAY)) {
        inArray = !inArray;
        continue;
      }
      recordLine = parser.currentTokenLocation().getLineNr();
      characters = 0;
      Tree tree = Trees.read(parser);
      // A YAML file can end with an empty document.
      if (inArray || !(token == JsonToken.VALUE_NULL || tree.root().equals(""))) {
        InputRow row = Flattener.row(at(recordLine), tree, expected.recordList());
        boolean mayWrap = first && !inArray && tree.fault() == null;
        first = false;
        return mayWrap ? unwrap(row, tree) : row;
      }
    }
    return null;
  }

  /** An object with nothing that is expected, round one array of objects, only wraps them. */
  private InputRow unwrap(InputRow row, Tree tree) {
    List<?> arrays =
        row.source().values().stream()
            .filter(v -> v instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Map)
            .toList();
    if (arrays.size() != 1
        || row.cells().keySet().stream().anyMatch(expected.header())
        || row.beside().keySet().stream().anyMatch(expected.header())) {
      return row;
    }
    for (Object item : (List<?>) arrays.get(0)) {
      int line = tree.lines().getOrDefault(item, row.position().line());
      unwrapped.add(Flattener.row(at(line), new Tree(item, Map.of(), null), expected.recordList()));
    }
    return unwrapped.pop();
  }

  /** The parser's complaint, without its advice to programmers. */
  static String problem(String format, JsonProcessingException e) {
    String message = String.valueOf(e.getOriginalMessage());
    if (e instanceof StreamConstraintsException) {
      return message.startsWith("String")
          ? "this value is " + InputLimits.past(InputLimits.ROW_CHARACTERS, "characters")
          : "a key or a number here is too long";
    } else if (message.startsWith("past the limit")) {
      return "this record is " + message;
    } else if (e instanceof JsonEOFException) {
      message = "it ends before its quotes and brackets are closed";
    } else if (e.getCause() instanceof MarkedYAMLException yaml) {
      message = String.valueOf(yaml.getProblem());
    }
    return "this is not valid "
        + format
        + ": "
        + message.replaceFirst(
            "(?s)( \\((for \\w+ starting|start marker|consider)|: enable `|\n).*", "");
  }
}
