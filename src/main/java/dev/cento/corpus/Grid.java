package dev.cento.corpus;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rows of cells, before anything is known about a header. */
interface Grid {
  /** The next row, or null at the end. */
  @Nullable GridRow next() throws IOException;

  /** Whether its rows are live, and their writer has paused. */
  default boolean isIdle() throws IOException {
    return false;
  }

  /** Whether separators part its cells, so that a row of another width shows a slip. */
  default boolean hasSeparators() {
    return false;
  }

  /**
   * One row's cells as written, and why they cannot be trusted, if so.
   *
   * @param stored by column, what a workbook holds behind a cell's text
   */
  record GridRow(
      int line, List<String> cells, Map<Integer, SheetValue> stored, @Nullable String fault) {
    GridRow(int line, List<String> cells, @Nullable String fault) {
      this(line, cells, Map.of(), fault);
    }

    /** The cells that hold something, cleaned. */
    List<String> filled() {
      return cells.stream().map(Cells::clean).filter(cell -> !cell.isEmpty()).toList();
    }
  }
}
