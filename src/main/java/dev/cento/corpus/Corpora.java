package dev.cento.corpus;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import dev.cento.record.Corpus;
import dev.cento.record.Corpus.LeftOut;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a corpus. Its attributes are in the order of their names, whatever the file's order. */
public final class Corpora {
  /** A message lists this many columns. */
  private static final int LISTED = 40;

  /** Rows that cannot be used are counted, and this many are named. */
  private static final int FAULTS_SHOWN = 10;

  /** An empty line, or Unicode's own mark, with the spaces round it. */
  private static final Pattern PARAGRAPH_BREAK =
      Pattern.compile("(?<!\\h)\\h*+(?:\\n\\h*+\\n|\\u2029)[\\h\\v]*+");

  private final String file;
  private final ReadOptions options;
  private final boolean flat;
  private final TextColumns textColumns;
  private final Set<String> ignored;
  private final Set<String> columns = new LinkedHashSet<>();
  private final Map<String, Header> headers = new HashMap<>();

  /** For each spelling, the first header in sorted order: records may vary a key's letter case. */
  private final Map<String, String> written = new HashMap<>();

  private final Map<Value, Value> shared = new HashMap<>();
  private final List<Example> examples = new ArrayList<>();
  private final List<LeftOut> leftOut = new ArrayList<>();

  private record Header(String spelling, boolean ignored) {}

  private Corpora(Path path, ReadOptions options, boolean flat) {
    this.file = InputFile.name(path);
    this.options = options;
    this.flat = flat;
    textColumns = new TextColumns(options.textColumn());
    ignored = options.ignore().stream().map(Headers::fold).collect(Collectors.toSet());
  }

  /** Reads a UTF-8 file whose texts are in {@code text}. */
  public static Corpus read(Path path) {
    return read(path, ReadOptions.DEFAULT);
  }

  /** Reads a file, or standard input for {@code -}. A row that cannot be used gives a warning. */
  public static Corpus read(Path path, ReadOptions options) {
    return new Corpora(path, options, false).readFrom(path);
  }

  /**
   * Reads as the published methods need: one text column, an array of objects as numbered
   * attributes, and dates and times as typed.
   */
  public static Corpus readFlat(Path path, ReadOptions options) {
    return new Corpora(path, options, true).readFrom(path);
  }

  private Corpus readFrom(Path path) {
    if (path.toFile().length() > InputLimits.CORPUS_BYTES) {
      throw tooLarge();
    }
    Expected expected =
        new Expected(
            header ->
                textColumns.mayBe(header) || header.equalsIgnoreCase(MeaningRepresentations.COLUMN),
            header -> !flat && !textColumns.mayBe(header) && !isOneOf(ignored, header));
    try (InputFile input = new InputFile(path, options, expected, false)) {
      Deque<InputRow> rows = rows(input);
      textColumns.settle(columns, rows);
      boolean anyReadable = rows.stream().anyMatch(row -> row.fault() == null);
      while (!rows.isEmpty()) {
        add(rows.pop());
      }
      checkTextColumns(anyReadable);
      checkUsable();
      return ColumnTypes.settle(corpus(), options, input, flat);
    }
  }

  /** All rows, with no more than is needed of each: equal values are held once. */
  private Deque<InputRow> rows(InputFile input) {
    input.header().forEach(header -> columns.add(Cells.clean(header)));
    Deque<InputRow> rows = new ArrayDeque<>();
    long characters = 0;
    for (InputRow row = input.next(); row != null; row = input.next()) {
      columns.addAll(row.cells().keySet());
      columns.addAll(row.beside().keySet());
      if (columns.size() > InputLimits.ATTRIBUTES) {
        throw InputLimits.refusal(
            row.position(), "this corpus", InputLimits.ATTRIBUTES, "attributes");
      }
      for (Map<String, Value> cells : List.of(row.cells(), row.beside())) {
        for (Map.Entry<String, Value> cell : cells.entrySet()) {
          if (textColumns.mayBe(cell.getKey())) {
            characters += cell.getValue().items().stream().mapToLong(String::length).sum();
          } else if (!(cell.getValue() instanceof Value.RecordList)) {
            cell.setValue(shared.computeIfAbsent(cell.getValue(), value -> value));
          }
        }
      }
      if (characters > InputLimits.CORPUS_BYTES) {
        throw tooLarge();
      }
      rows.add(
          new InputRow(
              row.position(), row.cells(), row.beside(), Map.of(), row.stored(), row.fault()));
    }
    return rows;
  }

  private InputException tooLarge() {
    return InputLimits.refusal(
        Position.of(file), "this corpus", InputLimits.CORPUS_BYTES >> 20, "MB");
  }

  /** Takes a row's examples, or notes why it has none. */
  private void add(InputRow row) {
    Map<String, Value> data = new HashMap<>();
    String fault = row.fault() != null ? row.fault() : fill(data, row);
    List<String> texts = textColumns.mainTexts(row);
    List<String> names = textColumns.names();
    if (fault == null && texts.isEmpty()) {
      fault = "this row has no text" + (names.size() > 1 ? " in " + Cells.quote(names.get(0)) : "");
    } else if (fault == null && data.isEmpty()) {
      fault = "this row has a text but no values";
    }
    if (fault != null) {
      leftOut.add(new LeftOut(row.position(), fault));
      return;
    }
    for (int i = 0; i < texts.size(); i++) {
      Map<String, String> parts = new LinkedHashMap<>();
      for (String name : names.size() > 1 ? names : List.<String>of()) {
        List<String> own = textColumns.texts(name, row);
        if (!own.isEmpty()) {
          parts.put(Headers.name(name), text(own.get(i % own.size()), row));
        }
      }
      examples.add(new Example(Map.copyOf(data), text(texts.get(i), row), row.position(), parts));
    }
  }

  /** Puts a row's values by their headers' spellings, and gives the row's fault if it has one. */
  private @Nullable String fill(Map<String, Value> data, InputRow row) {
    Map<String, Value> cells = new LinkedHashMap<>(row.cells());
    for (String name : textColumns.names()) {
      String header = textColumns.header(name, row);
      if (header != null && !row.beside().containsKey(header)) {
        cells.remove(header);
      }
    }
    for (Map.Entry<String, SheetValue> cell : row.stored().entrySet()) {
      SheetValue stored = cell.getValue();
      if (stored.kind() == SheetValue.Kind.FAULT && !isOneOf(ignored, cell.getKey())) {
        return stored.under(cell.getKey());
      } else if (stored.kind() == SheetValue.Kind.MOMENT && !flat) {
        cells.replace(cell.getKey(), new Value.Text(stored.text()));
      }
    }
    for (Map.Entry<String, Value> cell : cells.entrySet()) {
      Header header = headers.computeIfAbsent(cell.getKey(), this::header);
      if (!header.ignored() && data.put(header.spelling(), cell.getValue()) != null) {
        return "duplicate key: " + Cells.quote(cell.getKey()) + " stands twice in this record";
      }
    }
    return null;
  }

  private String text(String text, InputRow row) {
    if (new StringTokenizer(text).countTokens() > InputLimits.TEXT_WORDS) {
      throw InputLimits.refusal(row.position(), "this text", InputLimits.TEXT_WORDS, "words");
    }
    return flat
        ? text
        : PARAGRAPH_BREAK
            .matcher(text.replace("\r\n", "\n").replace('\r', '\n'))
            .replaceAll("\n\n");
  }

  private Header header(String header) {
    String spelling = Headers.spelling(header);
    written.merge(spelling, header, Corpora::first);
    return new Header(spelling, isOneOf(ignored, header));
  }

  private static boolean isOneOf(Set<String> folded, String header) {
    return folded.contains(Headers.fold(header))
        || folded.contains(Headers.fold(Headers.name(header)));
  }

  private void checkTextColumns(boolean anyReadable) {
    List<String> names = textColumns.names();
    for (String name : names) {
      if ((examples.isEmpty() || names.size() > 1)
          && anyReadable
          && columns.stream().noneMatch(column -> textColumns.is(name, column))) {
        throw new InputException(
            Position.of(file),
            "there is no text column `%s`; name it with --text-column. The columns are %s%s"
                .formatted(name, list(columns), Suggestion.didYouMean(name, columns)));
      }
    }
    if (flat && names.size() > 1) {
      throw new InputException(
          Position.of(file), "only the default method learns from several text columns");
    }
  }

  private void checkUsable() {
    Position whole = Position.of(file);
    List<LeftOut> shown = leftOut.subList(0, Math.min(FAULTS_SHOWN, leftOut.size()));
    if (examples.isEmpty()) {
      List<Diagnostic> errors = new ArrayList<>();
      errors.add(Diagnostic.error(whole, "this corpus is empty: no row has values and a text"));
      shown.forEach(row -> errors.add(Diagnostic.error(row.position(), row.reason())));
      throw new InputException(errors);
    }
    for (String name : options.ignore()) {
      if (columns.stream().noneMatch(column -> isOneOf(Set.of(Headers.fold(name)), column))) {
        throw new InputException(
            whole,
            "--ignore names `%s`, which is not one of the columns %s%s"
                .formatted(name, list(columns), Suggestion.didYouMean(name, columns)));
      }
    }
    for (LeftOut row : shown) {
      options
          .warnings()
          .accept(Diagnostic.warning(row.position(), row.reason() + "; the row is left out"));
    }
    if (leftOut.size() > FAULTS_SHOWN) {
      options
          .warnings()
          .accept(Diagnostic.warning(whole, leftOut.size() + " rows are left out in all"));
    }
  }

  private Corpus corpus() {
    Set<String> used = new HashSet<>();
    examples.forEach(example -> used.addAll(example.data().keySet()));
    written.keySet().retainAll(used);
    Map<String, String> names = Headers.names(written.values());
    Map<String, String> headerByName = new TreeMap<>();
    names.forEach((header, name) -> headerByName.put(name, header));
    examples.replaceAll(
        example -> {
          Map<String, Value> data = new TreeMap<>();
          example.data().forEach((key, value) -> data.put(names.get(written.get(key)), value));
          return new Example(data, example.text(), example.position(), example.parts());
        });
    nameFields();
    List<String> parts = textColumns.names().stream().map(Headers::name).toList();
    return new Corpus(
        file, headerByName, examples, Map.of(), parts.size() > 1 ? parts : List.of(), leftOut);
  }

  /** Gives the fields of lists of records names, as the attributes have been given. */
  private void nameFields() {
    Map<String, String> bySpelling = new HashMap<>();
    for (Example example : examples) {
      for (Value value : example.data().values()) {
        if (value instanceof Value.RecordList list) {
          list.records().stream()
              .flatMap(record -> record.keySet().stream())
              .forEach(key -> bySpelling.merge(Headers.spelling(key), key, Corpora::first));
        }
      }
    }
    Map<String, String> names = Headers.names(bySpelling.values());
    UnaryOperator<Map<String, Value>> renamed =
        record -> {
          Map<String, Value> fields = new TreeMap<>();
          record.forEach(
              (key, field) -> fields.put(names.get(bySpelling.get(Headers.spelling(key))), field));
          return fields;
        };
    for (Example example : examples) {
      example
          .data()
          .replaceAll(
              (name, value) ->
                  value instanceof Value.RecordList list
                      ? new Value.RecordList(list.records().stream().map(renamed).toList())
                      : value);
    }
  }

  private static String first(String a, String b) {
    return a.compareTo(b) <= 0 ? a : b;
  }

  static String list(Collection<String> names) {
    return names.stream().limit(LISTED).map(Cells::quote).collect(Collectors.joining(", "))
        + (names.size() > LISTED ? " and " + (names.size() - LISTED) + " more" : "");
  }
}
