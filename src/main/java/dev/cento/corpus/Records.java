package dev.cento.corpus;

import dev.cento.corpus.AttributeKeys.Binding;
import dev.cento.corpus.CellReader.Cell;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Rulebook;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Streams a file's records for one rulebook, in order and in bounded memory. */
public final class Records implements AutoCloseable {
  /** The first records show the file's decimal mark, its lists' separators and its dates' order. */
  private static final int SAMPLE_ROWS = 1_000;

  private static final long SAMPLE_BYTES = 16 << 20;

  private final Path path;
  private final ReadOptions options;
  private final AttributeKeys keys;
  private final TextColumns textColumns;
  private final InputFile input;
  private final Deque<InputRow> sample = new ArrayDeque<>();
  private final Set<String> unknownHeaders = new HashSet<>();
  private final CellReader reader;
  private boolean ended;

  /** What ended the sample early. The records before it are still given out. */
  private @Nullable InputException broken;

  private Records(Path path, Rulebook book, ReadOptions options, boolean live) {
    this.path = path;
    this.options = options;
    keys = new AttributeKeys(book);
    textColumns = new TextColumns(options.textColumn());
    input = new InputFile(path, options, expected(), live);
    try {
      readSample();
      checkColumns();
    } catch (InputException e) {
      input.close();
      throw e;
    }
    List<Cell> cells = sample.stream().flatMap(row -> cells(row).stream()).toList();
    reader = new CellReader(book, options, input, cells);
  }

  /** Opens a file, or standard input for {@code -}. The book must have its includes merged in. */
  public static Records open(Path path, Rulebook book, ReadOptions options) {
    return new Records(path, book, options, false);
  }

  /** Opens as {@link #open} does, but looks no further ahead in a pipe than its first pause. */
  public static Records openLive(Path path, Rulebook book, ReadOptions options) {
    return new Records(path, book, options, !Files.isRegularFile(path));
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
    InputRow row = sample.isEmpty() ? input.next() : sample.pop();
    return row == null ? null : bind(row);
  }

  /** Whether the records are live, and the next has yet to come. */
  public boolean isWaiting() {
    return sample.isEmpty() && broken == null && input.isIdle(Duration.ZERO);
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
      try (InputFile again = new InputFile(path, options, expected(), false)) {
        for (InputRow row = again.next(); row != null; row = again.next()) {
          columns.addAll(row.source().keySet());
          if (columns.size() > InputLimits.ATTRIBUTES) {
            throw InputLimits.refusal(
                row.position(), "this file", InputLimits.ATTRIBUTES, "columns");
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
    return new Expected(
        this::isExpected,
        header -> keys.of(header).filter(key -> key.type() == Attribute.Type.RECORDS).isPresent());
  }

  private boolean isExpected(String header) {
    return keys.of(header).isPresent() || header.equalsIgnoreCase(MeaningRepresentations.COLUMN);
  }

  private void readSample() {
    long size = 0;
    try {
      while (sample.size() < SAMPLE_ROWS && size <= SAMPLE_BYTES && !input.isIdle(Lines.PAUSE)) {
        InputRow row = input.next();
        if (row == null) {
          ended = true;
          return;
        }
        sample.add(row);
        size += row.size();
      }
    } catch (InputException e) {
      broken = e;
    }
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
    } else if (sample.isEmpty() && ended) {
      options.warnings().accept(Diagnostic.warning(file, "this file holds no records"));
    }
  }

  /** The row's cells that the rulebook has a place for, with those of its lists' records. */
  private List<Cell> cells(InputRow row) {
    List<Cell> cells = new ArrayList<>();
    row.cells().forEach((header, value) -> addCells(row, header, value, cells));
    // A formula with no result has no text.
    for (String header : row.stored().keySet()) {
      if (!row.cells().containsKey(header)) {
        addCells(row, header, new Value.Text(""), cells);
      }
    }
    return cells;
  }

  private void addCells(InputRow row, String header, Value value, List<Cell> cells) {
    Binding key = keys.of(header).orElse(null);
    if (key == null) {
      checkSpelling(header, row, () -> missing(header, row));
      return;
    }
    cells.add(new Cell(header, key, value, row.stored().get(header)));
    if (value instanceof Value.RecordList list) {
      AttributeKeys fields = keys.fieldsOf(key.name());
      for (int place = 0; place < list.records().size(); place++) {
        Map<String, Value> record = list.records().get(place);
        for (Map.Entry<String, Value> field : record.entrySet()) {
          Binding found = fields.of(field.getKey()).orElse(null);
          if (found == null) {
            checkSpelling(field.getKey(), row, () -> fields.missing(record.keySet()));
          } else {
            cells.add(
                new Cell(field.getKey(), found.in(key.name(), place), field.getValue(), null));
          }
        }
      }
    }
  }

  private InputRecord bind(InputRow row) {
    BoundValues values = new BoundValues();
    String fault = row.fault();
    try {
      for (Cell cell : cells(row)) {
        values.add(cell, reader);
      }
    } catch (CellReader.Unreadable e) {
      fault = e.getMessage();
    }
    return new InputRecord(
        row.position(),
        fault == null ? values.plain() : Map.of(),
        textColumns.mainTexts(row),
        row.source(),
        fault);
  }

  /** Other columns are the user's business, unless one is nearly an attribute that is missing. */
  private void checkSpelling(String header, InputRow row, Supplier<Set<String>> missing) {
    if (unknownHeaders.size() > InputLimits.ATTRIBUTES
        || !unknownHeaders.add(header)
        || textColumns.mayBe(header)) {
      return;
    }
    String suggestion = Suggestion.didYouMean(Headers.name(header), missing.get());
    if (!suggestion.isEmpty()) {
      String message = "unknown attribute " + Cells.quote(header) + " is ignored" + suggestion;
      options.warnings().accept(Diagnostic.warning(row.position(), message));
    }
  }

  private Set<String> missing(String header, InputRow row) {
    Set<String> present = new HashSet<>(row.cells().keySet());
    input.header().forEach(written -> present.add(Cells.clean(written)));
    Set<String> missing = keys.missing(present);
    missing.addAll(keys.numberedColumns(header.replaceAll("\\D", "")));
    missing.removeAll(present);
    return missing;
  }
}
