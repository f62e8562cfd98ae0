package dev.cento.learn.auto.schema;

import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.phrase.Piece;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The sentences without facts that one mode keeps.
 *
 * @param alone the whole text for a record with nothing to say, such as a greeting
 * @param closer the sentence that its texts end with as a rule
 */
public record Asides(Optional<Aside> alone, Optional<Aside> closer) {
  /** The share of a mode's texts that must end alike; anything less may be a claim. */
  private static final double AS_A_RULE = 0.6;

  /** Or they end in some aside as a rule, other modes' texts seldom do, and this many agree. */
  private static final int AGREE = 3;

  /** A wording, with how many texts have it and how many might have. */
  public record Aside(List<Piece> pieces, int written, int outOf) {}

  public static Asides of(Phrased corpus, List<Passage> passages) {
    Tally<List<Piece>> whole = new Tally<>();
    Tally<List<Piece>> last = new Tally<>();
    for (Passage passage : passages) {
      boolean factless =
          corpus.corpus().table().columns().stream()
              .noneMatch(column -> corpus.corpus().requires(passage.row(), column));
      Passage.Aside closer = passage.closer();
      if (factless && passage.sentences().isEmpty()) {
        whole.add(joined(passage.asides(), corpus.style().language().sentenceBetween()));
      } else if (closer != null
          && !passage.sentences().isEmpty()
          && corpus.corpus().known().stray(passage.text(), closer.from(), closer.to()).isEmpty()) {
        last.add(closer.pieces());
      }
    }
    long everywhere =
        corpus.passages().stream()
            .filter(p -> p.closer() != null && !p.sentences().isEmpty())
            .count();
    int others = corpus.passages().size() - passages.size();
    double rule = Math.max(2, AS_A_RULE * passages.size());
    boolean modes =
        last.total() >= rule && everywhere - last.total() < (1 - AS_A_RULE) / 2 * others;
    return new Asides(
        whole.top().map(pieces -> new Aside(pieces, whole.count(pieces), whole.total())),
        last.top()
            .filter(pieces -> last.count(pieces) >= (modes ? AGREE : rule))
            .map(pieces -> new Aside(pieces, last.count(pieces), passages.size())));
  }

  private static List<Piece> joined(List<Passage.Aside> asides, String between) {
    List<Piece> pieces = new ArrayList<>();
    for (Passage.Aside aside : asides) {
      if (!pieces.isEmpty()) {
        pieces.add(new Piece.Words(between));
      }
      pieces.addAll(aside.pieces());
    }
    return pieces;
  }
}
