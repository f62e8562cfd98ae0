package dev.cento.record;

import dev.cento.diagnostic.Position;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;

/**
 * One row of a corpus. Values and texts are in NFC, trimmed and not blank; an absent attribute has
 * no key.
 *
 * @param text the main text
 * @param parts where the corpus has several text columns, each of this row's texts by its part's
 *     name, the main one included
 */
public record Example(
    Map<String, Value> data, String text, Position position, Map<String, String> parts) {
  /** An order that depends on the rows' content alone, and not on their places in a file. */
  public static final Comparator<Example> ORDER =
      Comparator.comparing(Example::text)
          .thenComparing(example -> new TreeMap<>(example.data()).toString())
          .thenComparing(example -> new TreeMap<>(example.parts()).toString());

  /** A row with one text. */
  public Example(Map<String, Value> data, String text, Position position) {
    this(data, text, position, Map.of());
  }

  /** The record as a generator takes it. */
  public Map<String, Object> plain() {
    return Value.plain(data);
  }
}
