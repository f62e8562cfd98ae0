package dev.cento.corpus;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file's rows, one at a time. */
interface RowSource {
  /** The next row, or null at the end. */
  @Nullable InputRow next() throws IOException;

  /** Whether it has read rows that it has not given out. */
  default boolean holdsRows() {
    return false;
  }

  /** A table's header as written. Empty where each record names its own fields. */
  default List<String> header() {
    return List.of();
  }
}
