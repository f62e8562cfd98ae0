package dev.cento.corpus;

import dev.cento.corpus.AttributeKeys.Binding;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Rulebook;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Streams a file's records for one rulebook, in order and in bounded memory. */
public final class Records implements AutoCloseable {
  /** The first records show the file's decimal mark and its lists' separators. */
  private static final int SAMPLE_ROWS = 1_000;

  private static final long SAMPLE_BYTES = 16 << 20;

  private final Path path;
  private final ReadOptions options;
  private final AttributeKeys keys;
  private final Set<String> answers;
  private final TextColumns textColumns;
  private final InputFile input;
  private final Deque<Row> sample = new ArrayDeque<>();
  private final Map<String, Character> separators = new HashMap<>();
  private final Set<String> unknownHeaders = new HashSet<>();
  private Notation notation = new Notation(null, false);

  /** What ended the sample early. The records before it are still given out. */
  private @Nullable InputException broken;

  private Records(Path path, Rulebook book, ReadOptions options) {
    this.path = path;
    this.options = options;
    keys = new AttributeKeys(book);
    answers = Answers.in(book);
    textColumns = new TextColumns(options.textColumn());
    input = new InputFile(path, options, expected());
  }

  /** Opens a file, or standard input for {@code -}. The book must have its includes merged in. */
  public static Records open(Path path, Rulebook book, ReadOptions options) {
    Records records = new Records(path, book, options);
    try {
      records.readSample();
      records.checkColumns();
    } catch (InputException e) {
      records.close();
      throw e;
    }
    return records;
  }

  /** All of a file's records, for a job that needs them at once. */
  public static List<InputRecord> readAll(Path path, Rulebook book, ReadOptions options) {
    try (Records records = open(path, book, options)) {
      List<InputRecord> all = new ArrayList<>();
      for (InputRecord record = records.next(); record != null; record = records.next()) {
        all.add(record);
      }
      return all;
    }
  }

  /** The next record, or null at the end. */
  public @Nullable InputRecord next() {
    if (sample.isEmpty() && broken != null) {
      throw broken;
    }
    Row row = sample.isEmpty() ? input.next() : sample.pop();
    return row == null ? null : bind(row);
  }

  /**
   * The file's columns as written. Ask before the first record.
   *
   * @param all whether to read a file through for fields that its first records lack
   */
  List<String> columns(boolean all) {
    Set<String> columns = new LinkedHashSet<>(input.header());
    sample.forEach(row -> columns.addAll(row.source().keySet()));
    if (all && input.header().isEmpty() && broken == null && Files.isRegularFile(path)) {
      try (InputFile again = new InputFile(path, options, expected())) {
        for (Row row = again.next(); row != null; row = again.next()) {
          columns.addAll(row.source().keySet());
          if (columns.size() > Limits.ATTRIBUTES) {
            throw Limits.refusal(row.position(), "this file", Limits.ATTRIBUTES, "columns");
          }
        }
      }
    }
    return List.copyOf(columns);
  }

  @Override
  public void close() {
    input.close();
  }

  private Expected expected() {
    return new Expected(this::isExpected, header -> false);
  }

  private boolean isExpected(String header) {
    return keys.of(header).isPresent() || header.equalsIgnoreCase(MeaningRepresentations.COLUMN);
  }

  private void readSample() {
    long size = 0;
    try {
      for (Row row = input.next(); row != null; row = input.next()) {
        sample.add(row);
        size += row.size();
        if (sample.size() == SAMPLE_ROWS || size > SAMPLE_BYTES) {
          break;
        }
      }
    } catch (InputException e) {
      broken = e;
    }
    List<String> numbers = new ArrayList<>();
    Map<String, List<String>> lists = new HashMap<>();
    for (Row row : sample) {
      for (Map.Entry<String, Value> cell : row.cells().entrySet()) {
        Binding key = keys.of(cell.getKey()).orElse(null);
        if (key != null && key.type() == Attribute.Type.NUMBER) {
          numbers.addAll(cell.getValue().items());
        } else if (key != null && key.type() == Attribute.Type.LIST) {
          lists.computeIfAbsent(key.name(), k -> new ArrayList<>()).addAll(cell.getValue().items());
        }
      }
    }
    notation = Notation.of(options.decimal(), input.hasSemicolons(), numbers.stream());
    lists.forEach((name, cells) -> separators.put(name, ListCells.separator(cells)));
  }

  private void checkColumns() {
    Position file = Position.of(InputFile.name(path));
    Set<String> headers = new LinkedHashSet<>();
    input.header().forEach(header -> headers.add(Cells.clean(header)));
    sample.forEach(row -> headers.addAll(row.cells().keySet()));
    textColumns.settle(headers, sample);
    if (!headers.isEmpty() && !keys.isEmpty() && headers.stream().noneMatch(this::isExpected)) {
      String message =
          "none of the columns %s is one of the rulebook's attributes %s"
              .formatted(Corpora.list(headers), Corpora.list(keys.names()));
      if (!input.header().isEmpty()) {
        throw new InputException(file, message + "; the table needs a header that names them");
      }
      options.warnings().accept(Diagnostic.warning(file, message));
    } else if (sample.isEmpty() && broken == null) {
      options.warnings().accept(Diagnostic.warning(file, "this file holds no records"));
    }
  }

  private InputRecord bind(Row row) {
    Map<String, Object> values = new LinkedHashMap<>();
    Map<String, String> headers = new HashMap<>();
    String fault = row.fault();
    for (Map.Entry<String, Value> cell : row.cells().entrySet()) {
      String header = cell.getKey();
      Binding key = keys.of(header).orElse(null);
      if (key == null) {
        checkSpelling(header, row);
        continue;
      }
      String rival = headers.get(key.name());
      int lead = rival == null ? 1 : keys.of(rival).orElseThrow().distance() - key.distance();
      if (lead == 0) {
        fault = "both `%s` and `%s` stand for `%s`".formatted(rival, header, key.name());
      } else if (lead > 0) {
        headers.put(key.name(), header);
        try {
          values.put(key.name(), value(header, key, cell.getValue()));
        } catch (InputException e) {
          fault = e.diagnostics().get(0).message();
        }
      }
    }
    return new InputRecord(
        row.position(),
        fault == null ? values : Map.of(),
        textColumns.mainTexts(row),
        row.source(),
        fault);
  }

  /** A value that does not suit its attribute is passed on, for the generator to name. */
  private Object value(String header, Binding key, Value value) {
    if (value instanceof Value.Text cell) {
      if (key.type() == Attribute.Type.LIST && input.isTable()) {
        return ListCells.split(cell.text(), separators.getOrDefault(key.name(), ','));
      } else if (key.type() == Attribute.Type.TEXT && answers.contains(key.name())) {
        return Objects.requireNonNullElse(Cells.truth(cell.text()), cell.text());
      } else if (key.type() == Attribute.Type.NUMBER) {
        List<String> readings = notation.readings(cell.text());
        if (readings.size() > 1) {
          throw new InputException(
              Position.of(InputFile.name(path)), Numbers.ambiguity(header, cell.text(), readings));
        }
        return readings.isEmpty() ? cell.text() : readings.get(0);
      }
    }
    return value.plain();
  }

  /** Other columns are the user's business, unless one is nearly an attribute that is missing. */
  private void checkSpelling(String header, Row row) {
    if (unknownHeaders.size() > Limits.ATTRIBUTES
        || !unknownHeaders.add(header)
        || textColumns.mayBe(header)) {
      return;
    }
    Set<String> missing = new HashSet<>(keys.names());
    row.cells().keySet().forEach(h -> keys.of(h).ifPresent(key -> missing.remove(key.name())));
    input.header().forEach(h -> keys.of(Cells.clean(h)).ifPresent(k -> missing.remove(k.name())));
    String suggestion = Suggestion.didYouMean(Headers.name(header), missing);
    if (!suggestion.isEmpty()) {
      String message = "unknown attribute " + Cells.quote(header) + " is ignored" + suggestion;
      options.warnings().accept(Diagnostic.warning(row.position(), message));
    }
  }
}
