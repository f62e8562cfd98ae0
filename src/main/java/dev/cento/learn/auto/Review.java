package dev.cento.learn.auto;

import dev.cento.learn.Learned;
import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.align.Anchor;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.table.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells the user what became of each row. */
final class Review {
  private Review() {}

  /** The rows with words that nothing was learned from, each with its first fault. */
  static List<Learned.SetAside> setAside(Phrased corpus) {
    List<Learned.SetAside> rows = new ArrayList<>();
    for (Passage passage : corpus.passages()) {
      Text text = passage.text();
      passage
          .uses()
          .flatMap(
              use ->
                  Stream.ofNullable(use.anyFault())
                      .flatMap(fault -> fault.reason().stream())
                      .map(
                          reason ->
                              new Learned.SetAside(
                                  text.example(), reason, text.source(use.from(), use.to()))))
          .findFirst()
          .or(() -> factless(corpus, passage))
          .ifPresent(rows::add);
    }
    return rows;
  }

  private static Optional<Learned.SetAside> factless(Phrased corpus, Passage passage) {
    Text text = passage.text();
    boolean hasFacts =
        corpus.corpus().table().columns().stream()
            .anyMatch(column -> corpus.corpus().requires(passage.row(), column));
    return passage.asides().stream()
        .filter(aside -> hasFacts && !aside.usual())
        .findFirst()
        .map(
            aside ->
                new Learned.SetAside(
                    text.example(),
                    "has a sentence that says none of its facts",
                    text.source(aside.from(), aside.to())));
  }

  static List<Learned.Alignment> alignments(Aligned corpus) {
    return corpus.texts().stream()
        .map(
            text ->
                new Learned.Alignment(
                    text.example(),
                    text.anchors().stream().map(anchor -> piece(text, anchor)).toList()))
        .toList();
  }

  private static Learned.Piece piece(Text text, Anchor anchor) {
    return new Learned.Piece(
        text.tokens().get(anchor.from()).start(),
        text.tokens().get(anchor.to() - 1).end(),
        anchor.columns().stream().map(Column::name).toList(),
        anchor.express(),
        anchor.core());
  }
}
