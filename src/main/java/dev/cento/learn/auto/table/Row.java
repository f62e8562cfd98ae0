package dev.cento.learn.auto.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A record, as the code of each column's value. Rows that hold the same values are equal. */
public final class Row {
  private final int[] codes;

  Row(int[] codes) {
    this.codes = codes;
  }

  public int code(int column) {
    return codes[column];
  }

  public int code(Column column) {
    return codes[column.index()];
  }

  public boolean has(Column column) {
    return code(column) != Variable.ABSENT;
  }

  /** This record with one value changed. */
  public Row with(Column column, int code) {
    int[] changed = codes.clone();
    changed[column.index()] = code;
    return new Row(changed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Row row && Arrays.equals(codes, row.codes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(codes);
  }
}
