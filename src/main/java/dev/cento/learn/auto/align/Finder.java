package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import java.util.List;

/** Finds one spelling of a column's value in each text. */
interface Finder {
  Column column();

  /** Every place where the row's value stands in this text. The row has a value. */
  List<Copy> find(int row, Haystack text);

  /** A place where a value stands. */
  record Copy(Haystack.Span span, ValueSpelling spelling) {
    Column column() {
      return spelling.column();
    }
  }
}
