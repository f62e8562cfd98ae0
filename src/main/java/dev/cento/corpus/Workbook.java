package dev.cento.corpus;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An xlsx file, with its cells as a spreadsheet displays them. */
final class Workbook implements Closeable {
  /** The built-in short date follows the viewer's country, so the file does not say its form. */
  private static final int SHORT_DATE = 14;

  private static final int ROWS_TO_FIND_A_HEADER = 25;

  private final String file;
  private final ReadableWorkbook book;
  private final DataFormatter formatter = new DataFormatter(Locale.US);

  private interface Step<T> {
    T run() throws IOException;
  }

  Workbook(String file, Path path) {
    this.file = file;
    book =
        guarded(
            () -> {
              checkSize(path);
              return new ReadableWorkbook(path.toFile(), new ReadingOptions(true, true));
            });
  }

  /** The named sheet, or else the only one whose top holds an expected header. */
  Grid sheet(@Nullable String name, Predicate<String> expected) throws IOException {
    List<Sheet> all = guarded(() -> book.getSheets().toList());
    List<Sheet> visible = new ArrayList<>();
    List<Sheet> likely = new ArrayList<>();
    for (Sheet sheet : all) {
      if (name != null && Headers.fold(name).equals(Headers.fold(sheet.getName()))) {
        return grid(sheet);
      } else if (name == null && sheet.getVisibility() == SheetVisibility.VISIBLE) {
        visible.add(sheet);
        if (holds(grid(sheet), expected)) {
          likely.add(sheet);
        }
      }
    }
    if (likely.size() == 1 || (likely.isEmpty() && !visible.isEmpty())) {
      return grid((likely.isEmpty() ? visible : likely).get(0));
    }
    List<String> names = (likely.isEmpty() ? all : likely).stream().map(Sheet::getName).toList();
    throw new InputException(
        Position.of(file),
        (name == null ? "choose a sheet with --sheet" : "there is no sheet `" + name + "`")
            + "; the sheets are `"
            + String.join("`, `", names)
            + "`"
            + (name == null ? "" : Suggestion.didYouMean(name, names)));
  }

  private static boolean holds(Grid grid, Predicate<String> expected) throws IOException {
    for (int i = 0; i < ROWS_TO_FIND_A_HEADER; i++) {
      Grid.GridRow row = grid.next();
      if (row == null || row.filled().stream().anyMatch(expected)) {
        return row != null;
      }
    }
    return false;
  }

  private Grid grid(Sheet sheet) {
    Iterator<org.dhatim.fastexcel.reader.Row> rows = guarded(() -> sheet.openStream().iterator());
    return () -> guarded(rows::hasNext) ? guarded(() -> displayed(rows.next())) : null;
  }

  private Grid.GridRow displayed(org.dhatim.fastexcel.reader.Row row) {
    List<String> cells = new ArrayList<>();
    String fault = null;
    for (Cell cell : row) {
      cells.add(cell == null ? "" : displayed(cell));
      if (cell != null && cell.getFormula() != null && cell.getRawValue() == null) {
        fault =
            "the formula in "
                + cell.getAddress()
                + " has no saved result; open the file in a spreadsheet and save it";
      }
    }
    return new Grid.GridRow(row.getRowNum(), cells, fault);
  }

  private String displayed(Cell cell) {
    Object value = cell.getValue();
    if (value instanceof Boolean truth) {
      return truth ? "TRUE" : "FALSE";
    }
    if (!(value instanceof Number number)) {
      return Objects.toString(value != null ? value : cell.getRawValue(), "").replace("\r\n", "\n");
    }
    int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
    String format = Objects.requireNonNullElse(cell.getDataFormatString(), "General");
    if (format.equalsIgnoreCase("General") || format.equals("@")) {
      // A narrow column would round these or show an exponent. Spreadsheets keep 15 digits.
      return new BigDecimal(number.toString(), new MathContext(15))
          .stripTrailingZeros()
          .toPlainString();
    }
    String shown =
        formatter.formatRawCellContents(
            number.doubleValue(), id, id == SHORT_DATE ? "yyyy-mm-dd" : format, book.isDate1904());
    String ungrouped = shown.replace(",", "").strip();
    return Numbers.isPlain(ungrouped) ? ungrouped : shown;
  }

  private void checkSize(Path path) throws IOException {
    try (ZipFile zip = new ZipFile(path.toFile())) {
      if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > Limits.WORKBOOK_BYTES) {
        throw Limits.refusal(
            Position.of(file), "this workbook", Limits.WORKBOOK_BYTES >> 20, "MB unpacked");
      }
    }
  }

  /** The library reports a damaged file by many kinds of exception. */
  private <T> T guarded(Step<T> step) {
    try {
      return step.run();
    } catch (InputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new InputException(
          Position.of(file),
          "this is not a readable xlsx workbook; it may be damaged, protected by a password or in"
              + " another format. Save it again as .xlsx or CSV");
    }
  }

  @Override
  public void close() throws IOException {
    book.close();
  }
}
