package dev.cento.record;

import java.util.List;
import java.util.Map;

/**
 * The examples to learn from.
 *
 * @param file where they were read, for messages
 * @param headers each attribute's name, which is valid in a rulebook, with the header it came from
 */
public record Corpus(String file, Map<String, String> headers, List<Example> examples) {
  /** The same columns with other rows. */
  public Corpus with(List<Example> rows) {
    return new Corpus(file, headers, rows);
  }
}
