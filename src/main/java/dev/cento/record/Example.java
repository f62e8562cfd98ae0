package dev.cento.record;

import dev.cento.diagnostic.Position;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * One row of a corpus. Values and text are in NFC, trimmed and not blank; an absent attribute has
 * no key.
 */
public record Example(Map<String, Value> data, String text, Position position) {
  /** An order that depends on the rows' content alone, and not on their places in a file. */
  public static final Comparator<Example> ORDER =
      Comparator.comparing(Example::text)
          .thenComparing(example -> new TreeMap<>(example.data()).toString());

  /** The record as a generator takes it. */
  public Map<String, Object> plain() {
    Map<String, Object> plain = new LinkedHashMap<>();
    data.forEach((name, value) -> plain.put(name, value.plain()));
    return plain;
  }
}
