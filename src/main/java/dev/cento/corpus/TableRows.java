package dev.cento.corpus;

import dev.cento.corpus.Grid.GridRow;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.record.Value;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A grid read as a table: finds the header among titles and notes, and names each row's cells. */
final class TableRows implements RowSource {
  /** An export's title and details take fewer rows than this. */
  private static final int HEADER_SEARCH = 25;

  /** What pandas calls a column without a name when it writes the table again. */
  private static final Pattern UNNAMED = Pattern.compile("(?i)unnamed: ?\\d+(\\.\\d+)?");

  private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?totals?:?|sum:?");

  /** What a spreadsheet shows, and exports, in place of a formula's result. */
  private static final Pattern ERROR =
      Pattern.compile("#(N/A|NAME\\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC)!)");

  private final String file;
  private final Grid grid;
  private final Consumer<Diagnostic> warnings;
  private final Predicate<String> isRecordList;
  private final Deque<GridRow> ahead = new ArrayDeque<>();
  private final List<String> written;
  private final List<String> names;
  private final List<String> keys = new ArrayList<>();
  private final Set<Integer> warnedColumns = new HashSet<>();
  private final int width;

  TableRows(String file, Grid grid, Expected expected, Consumer<Diagnostic> warnings)
      throws IOException {
    this.file = file;
    this.grid = grid;
    this.warnings = warnings;
    isRecordList = expected.recordList();
    GridRow header = findHeader(expected.header());
    Position position = Position.of(file, header.line());
    if (header.fault() != null) {
      throw new InputException(position, header.fault());
    }
    written = header.cells();
    names =
        written.stream().map(Cells::clean).map(h -> UNNAMED.matcher(h).matches() ? "" : h).toList();
    int last = 0;
    Map<String, Integer> seen = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      Integer twin = name.isEmpty() ? null : seen.put(Headers.spelling(name), i);
      if (twin != null) {
        throw new InputException(
            position,
            "duplicate header: columns %s and %s are both named `%s`; rename or delete one"
                .formatted(twin + 1, i + 1, name));
      }
      last = name.isEmpty() ? last : i + 1;
      keys.add(name.isEmpty() && written.get(i).isBlank() ? "Unnamed: " + i : written.get(i));
    }
    width = last;
    if (seen.size() > InputLimits.ATTRIBUTES || written.size() > InputLimits.CELLS) {
      throw InputLimits.refusal(position, "this table", InputLimits.ATTRIBUTES, "columns");
    }
  }

  /** The row with the most expected headers, or else the first that is about as wide as any. */
  private GridRow findHeader(Predicate<String> expected) throws IOException {
    List<GridRow> top = new ArrayList<>();
    long size = 0;
    while (top.size() < HEADER_SEARCH && size < InputLimits.ROW_CHARACTERS) {
      boolean found = top.stream().anyMatch(above -> above.filled().stream().anyMatch(expected));
      GridRow row = found && grid.isIdle() ? null : grid.next();
      if (row == null) {
        break;
      } else if (!isEmpty(row)) {
        top.add(row);
        size += Trees.size(row.cells());
      }
    }
    if (top.isEmpty()) {
      return new GridRow(0, List.of(), null);
    }
    int header = -1;
    long most = 0;
    long widest = 0;
    for (int i = 0; i < top.size(); i++) {
      List<String> cells = top.get(i).filled().stream().distinct().toList();
      long matches = cells.stream().filter(expected).count();
      // One match in a row no wider than those above is a value that happens to be such a word.
      if (matches > most && (matches > 1 || cells.size() > widest)) {
        header = i;
        most = matches;
      }
      widest = Math.max(widest, cells.size());
    }
    for (int i = 0; header < 0; i++) {
      header = top.get(i).filled().size() * 2L > widest || widest == 0 ? i : -1;
    }
    ahead.addAll(top.subList(header + 1, top.size()));
    return top.get(header);
  }

  private static boolean isEmpty(GridRow row) {
    for (String cell : row.cells()) {
      if (!Cells.clean(cell).isEmpty()) {
        return row.cells().size() == 1 && Cells.isCodeFence(cell);
      }
    }
    return row.stored().values().stream().noneMatch(cell -> cell.kind() == SheetValue.Kind.FAULT);
  }

  @Override
  public boolean holdsRows() {
    return !ahead.isEmpty();
  }

  @Override
  public List<String> header() {
    return keys.subList(0, width);
  }

  @Override
  public @Nullable InputRow next() throws IOException {
    while (true) {
      GridRow row = ahead.isEmpty() ? grid.next() : ahead.pop();
      if (row == null) {
        return null;
      }
      // Files that were joined end to end repeat their header.
      if (!isEmpty(row) && !(width > 1 && row.cells().equals(written))) {
        return named(row);
      }
    }
  }

  private InputRow named(GridRow row) {
    Position position = Position.of(file, row.line());
    Map<String, String> source = new LinkedHashMap<>();
    Map<String, Value> cells = new LinkedHashMap<>();
    Map<String, SheetValue> stored = new HashMap<>();
    String fault = row.fault();
    for (int i = 0; i < row.cells().size(); i++) {
      String cell = Cells.clean(row.cells().get(i));
      if (i < width) {
        source.put(keys.get(i), row.cells().get(i));
      }
      SheetValue behind =
          cell.startsWith("#") && ERROR.matcher(cell).matches()
              ? SheetValue.error(cell)
              : row.stored().get(i);
      if (behind != null && i < width && !names.get(i).isEmpty()) {
        stored.put(names.get(i), behind);
      }
      if (cell.isEmpty()) {
        continue;
      }
      if (i >= names.size() && grid.hasSeparators()) {
        fault = fault != null ? fault : cellCount(row) + "; quote a cell that holds the separator";
      } else if (i < names.size() && !names.get(i).isEmpty()) {
        boolean mayBeList = cell.startsWith("[") && isRecordList.test(names.get(i));
        cells.put(names.get(i), mayBeList ? Flattener.inCell(cell) : new Value.Text(cell));
      } else if (!(i == 0 && TypedNumbers.isPlain(cell)) && warnedColumns.add(i)) {
        warn(position, "column " + (i + 1) + " has values but no header, so it is left out");
      }
    }
    if (fault != null) {
      return InputRow.faulty(position, source, fault);
    }
    if (row.cells().size() < width && grid.hasSeparators()) {
      warn(position, cellCount(row) + "; the last ones count as empty");
    }
    if (isTotals(cells)) {
      warn(position, "this looks like a row of totals; delete it if it is not a record");
    }
    return MeaningRepresentations.unpack(
        new InputRow(position, cells, Map.of(), source, stored, null));
  }

  private static boolean isTotals(Map<String, Value> cells) {
    return cells.size() > 1
        && cells.values().iterator().next() instanceof Value.Text first
        && TOTAL.matcher(first.text()).matches()
        && cells.values().stream()
            .skip(1)
            .allMatch(v -> v instanceof Value.Text cell && TypedNumbers.isNumber(cell.text()));
  }

  private String cellCount(GridRow row) {
    return "the header has " + width + " cells and this row has " + row.cells().size();
  }

  private void warn(Position position, String message) {
    warnings.accept(Diagnostic.warning(position, message));
  }
}
