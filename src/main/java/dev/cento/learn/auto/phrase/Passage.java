package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.table.Row;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A text, cut up.
 *
 * @param sentences those that say a fact
 * @param asides those that say none, as written
 * @param closer the last sentence, if it is an aside
 */
public record Passage(
    Text text, List<Sentence> sentences, List<Aside> asides, @Nullable Aside closer) {
  /** The phrases of one sentence, and the mark that ends it, if any. */
  public record Sentence(List<Phrase.Use> uses, String stop) {}

  /** A sentence that says no fact, over tokens {@code from} to {@code to}. */
  public record Aside(List<Piece> pieces, int from, int to, boolean usual) {}

  public Row row() {
    return text.row();
  }

  public Stream<Phrase.Use> uses() {
    return sentences.stream().flatMap(sentence -> sentence.uses.stream());
  }
}
