package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Test;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tokens {@code from} to {@code to} of a text, and the facts that they say.
 *
 * @param cue the test of the words that gave it away, where it is not a copy
 */
public record Anchor(
    int from,
    int to,
    Kind kind,
    List<Column> columns,
    @Nullable Test cue,
    double express,
    double core) {
  /** How the facts are said. */
  public enum Kind {
    /** The value itself, or the words that stand for it: a slot can take their place. */
    SLOT,
    /** A value that the text has already copied. */
    AGAIN,
    /** Words that are kept as they are, under a condition. */
    WORDS,
    /** Other words for a value that is usually copied. A copy is safer, so they are not kept. */
    PARAPHRASE
  }

  public Column column() {
    return columns.get(0);
  }

  Anchor as(Kind other) {
    return new Anchor(from, to, other, columns, cue, express, core);
  }

  Anchor also(Column column) {
    List<Column> more = Stream.concat(columns.stream(), Stream.of(column)).toList();
    return new Anchor(from, to, kind, more, cue, express, core);
  }
}
