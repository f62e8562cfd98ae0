package dev.cento.corpus;

import dev.cento.diagnostic.Position;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One record of a file, ready for a rulebook.
 *
 * @param values strings and lists of strings, by the names of the rulebook's attributes
 * @param texts the reference texts that stand with it, if any
 * @param source its columns or fields as they were written
 * @param fault why it could not be read; such a record has no values
 */
public record InputRecord(
    Position position,
    Map<String, Object> values,
    List<String> texts,
    Map<String, ?> source,
    @Nullable String fault) {

  /** Roughly the bytes that it holds, to bound what is kept in memory at once. */
  public long size() {
    return Trees.size(source);
  }
}
