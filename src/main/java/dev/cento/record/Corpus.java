package dev.cento.record;

import dev.cento.diagnostic.Position;
import java.util.List;
import java.util.Map;

/**
 * The examples to learn from.
 *
 * @param file where they were read, for messages
 * @param headers each attribute's name, which is valid in a rulebook, with the header it came from
 * @param temporal the attributes whose values are all ISO dates or times; a field of a list of
 *     records is named {@code list.field}
 * @param parts the names of the text columns, the main one first; empty where there is only one
 * @param leftOut the rows that could not be read as examples, in the file's order
 */
public record Corpus(
    String file,
    Map<String, String> headers,
    List<Example> examples,
    Map<String, Temporal> temporal,
    List<String> parts,
    List<LeftOut> leftOut) {

  /** A date is {@code 2027-03-05}. A time is {@code 15:42}, with seconds unless they are zero. */
  public enum Temporal {
    DATE,
    TIME
  }

  /** A row of the file that gave no example. */
  public record LeftOut(Position position, String reason) {}

  /** A corpus with one text column, no dates or times, and no row left out. */
  public Corpus(String file, Map<String, String> headers, List<Example> examples) {
    this(file, headers, examples, Map.of(), List.of(), List.of());
  }

  /** The same columns with other rows. */
  public Corpus with(List<Example> rows) {
    return new Corpus(file, headers, rows, temporal, parts, leftOut);
  }
}
