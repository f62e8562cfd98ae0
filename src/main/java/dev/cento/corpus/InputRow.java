package dev.cento.corpus;

import dev.cento.diagnostic.Position;
import dev.cento.record.Value;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One record as a file gives it, whatever the format.
 *
 * @param cells its cleaned values by header; a blank one has no key
 * @param beside values that stand outside the attributes, as the text does beside {@code "data"}
 * @param source its columns or fields as they were written, for output that keeps them
 * @param stored by header, what a spreadsheet holds behind a cell's text
 * @param fault why it cannot be used
 */
record InputRow(
    Position position,
    Map<String, Value> cells,
    Map<String, Value> beside,
    Map<String, ?> source,
    Map<String, SheetValue> stored,
    @Nullable String fault) {

  InputRow(
      Position position,
      Map<String, Value> cells,
      Map<String, Value> beside,
      Map<String, ?> source) {
    this(position, cells, beside, source, Map.of(), null);
  }

  static InputRow faulty(Position position, Map<String, ?> source, String fault) {
    return new InputRow(position, Map.of(), Map.of(), source, Map.of(), fault);
  }

  /** Roughly the bytes that it holds, to bound what is kept in memory at once. */
  long size() {
    return Trees.size(source);
  }
}
