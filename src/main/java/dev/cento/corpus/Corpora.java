package dev.cento.corpus;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads a corpus. Its attributes are in the order of their names, whatever the file's order. */
public final class Corpora {
  /** Where the text is, unless the user names another column. */
  static final String TEXT = "text";

  /** A message lists this many columns. */
  private static final int LISTED = 40;

  /** Rows that cannot be used are counted, and this many are named. */
  private static final int FAULTS_SHOWN = 10;

  private final String file;
  private final ReadOptions options;
  private final TextColumn textColumn;
  private final Set<String> ignored;
  private final Set<String> columns = new LinkedHashSet<>();
  private final Map<String, Header> headers = new HashMap<>();

  /** For each spelling, the first header in sorted order: records may vary a key's letter case. */
  private final Map<String, String> written = new HashMap<>();

  private final Map<Value, Value> shared = new HashMap<>();
  private final List<Example> examples = new ArrayList<>();
  private final List<Diagnostic> unusable = new ArrayList<>();
  private long leftOut;
  private boolean anyReadable;

  private record Header(String spelling, boolean ignored) {}

  private Corpora(Path path, ReadOptions options) {
    this.file = InputFile.name(path);
    this.options = options;
    textColumn = new TextColumn(options.textColumn());
    ignored = options.ignore().stream().map(Headers::fold).collect(Collectors.toSet());
  }

  /** Reads a UTF-8 file whose texts are in {@code text}. */
  public static Corpus read(Path path) {
    return read(path, ReadOptions.DEFAULT);
  }

  /** Reads a file, or standard input for {@code -}. A row that cannot be used gives a warning. */
  public static Corpus read(Path path, ReadOptions options) {
    Corpora reader = new Corpora(path, options);
    if (path.toFile().length() > Limits.CORPUS_BYTES) {
      throw reader.tooLarge();
    }
    try (InputFile input = new InputFile(path, options, reader.textColumn::mayBe)) {
      input.header().forEach(header -> reader.columns.add(Cells.clean(header)));
      long characters = 0;
      for (Row row = input.next(); row != null; row = input.next()) {
        characters += reader.add(row);
        if (characters > Limits.CORPUS_BYTES) {
          throw reader.tooLarge();
        }
      }
      reader.checkUsable();
      return Columns.settle(reader.corpus(), options, input);
    }
  }

  private InputException tooLarge() {
    return Limits.refusal(Position.of(file), "this corpus", Limits.CORPUS_BYTES >> 20, "MB");
  }

  /** Takes a row's examples, and gives the length of their texts. */
  private long add(Row row) {
    if (row.fault() != null) {
      leaveOut(row, row.fault());
      return 0;
    }
    anyReadable = true;
    columns.addAll(row.cells().keySet());
    columns.addAll(row.beside().keySet());
    if (columns.size() > Limits.ATTRIBUTES) {
      throw Limits.refusal(row.position(), "this corpus", Limits.ATTRIBUTES, "attributes");
    }
    String textHeader = textColumn.in(row);
    List<String> texts = textColumn.texts(row);
    Map<String, Value> data = new HashMap<>();
    String fault = null;
    for (Map.Entry<String, Value> cell : row.cells().entrySet()) {
      Header header = headers.computeIfAbsent(cell.getKey(), this::header);
      boolean isText = cell.getKey().equals(textHeader) && !row.beside().containsKey(textHeader);
      if (!header.ignored()
          && !isText
          && data.put(header.spelling(), shared.computeIfAbsent(cell.getValue(), v -> v)) != null) {
        fault = "duplicate key: " + Cells.quote(cell.getKey()) + " stands twice in this record";
      }
    }
    if (texts.isEmpty() || data.isEmpty()) {
      fault = texts.isEmpty() ? "this row has no text" : "this row has a text but no values";
    }
    if (fault != null) {
      leaveOut(row, fault);
      return 0;
    }
    long characters = 0;
    for (String text : texts) {
      if (new StringTokenizer(text).countTokens() > Limits.TEXT_WORDS) {
        throw Limits.refusal(row.position(), "this text", Limits.TEXT_WORDS, "words");
      }
      examples.add(new Example(Map.copyOf(data), text, row.position()));
      characters += text.length();
    }
    return characters;
  }

  private void leaveOut(Row row, String fault) {
    if (leftOut++ < FAULTS_SHOWN) {
      unusable.add(Diagnostic.error(row.position(), fault));
    }
  }

  private Header header(String header) {
    String spelling = Headers.spelling(header);
    written.merge(spelling, header, (a, b) -> a.compareTo(b) <= 0 ? a : b);
    return new Header(spelling, isOneOf(ignored, header));
  }

  private static boolean isOneOf(Set<String> folded, String header) {
    return folded.contains(Headers.fold(header))
        || folded.contains(Headers.fold(Headers.name(header)));
  }

  private void checkUsable() {
    Position whole = Position.of(file);
    if (examples.isEmpty() && anyReadable && columns.stream().noneMatch(textColumn::is)) {
      throw new InputException(
          whole,
          "there is no text column `%s`; name it with --text-column. The columns are %s%s"
              .formatted(
                  textColumn,
                  list(columns),
                  Suggestion.didYouMean(textColumn.toString(), columns)));
    }
    if (examples.isEmpty()) {
      List<Diagnostic> errors = new ArrayList<>();
      errors.add(Diagnostic.error(whole, "this corpus is empty: no row has values and a text"));
      errors.addAll(unusable);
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
    for (Diagnostic fault : unusable) {
      options
          .warnings()
          .accept(Diagnostic.warning(fault.position(), fault.message() + "; the row is left out"));
    }
    if (leftOut > FAULTS_SHOWN) {
      options.warnings().accept(Diagnostic.warning(whole, leftOut + " rows are left out in all"));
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
          return new Example(data, example.text(), example.position());
        });
    return new Corpus(file, headerByName, examples);
  }

  static String list(Collection<String> names) {
    return names.stream().limit(LISTED).map(Cells::quote).collect(Collectors.joining(", "))
        + (names.size() > LISTED ? " and " + (names.size() - LISTED) + " more" : "");
  }
}
