package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;

/** What schemas already say, and so needs no link. */
public interface Served {
  /** Whether they say all of a record. */
  boolean wholly(Row row);

  /** Whether a later sentence says this fact alone. */
  boolean inSentence(Row row, Column column);
}
