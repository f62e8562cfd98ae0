package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Variable;

/** What a phrase says: one value of an attribute, or {@link #ANY} that its tests allow. */
public record Fact(Stem stem, int code) {
  public static final int ANY = -1;

  public boolean holds(Row row, int member) {
    int held = stem.code(row, member);
    return code == ANY ? held != Variable.ABSENT : held == code;
  }
}
