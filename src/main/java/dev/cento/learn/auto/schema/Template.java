package dev.cento.learn.auto.schema;

import dev.cento.learn.auto.align.Punctuation;
import dev.cento.learn.auto.chain.Agreement;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.table.Row;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whole sentences as some text had them, with slots for its values. */
public record Template(List<Line> lines) {
  /** One sentence. */
  public record Line(List<Placed> phrases, boolean asks) {}

  /** A phrase, for one member of its attribute. */
  public record Placed(Phrase phrase, int member) {}

  static Template of(List<Passage.Sentence> sentences) {
    return new Template(
        sentences.stream()
            .map(
                s ->
                    new Line(
                        s.uses().stream()
                            .map(use -> new Placed(use.phrase(), use.member()))
                            .toList(),
                        Punctuation.asks(s.stop())))
            .toList());
  }

  public Stream<Placed> phrases() {
    return lines.stream().flatMap(line -> line.phrases.stream());
  }

  /** The indexes of the columns that it says. */
  IntStream columns() {
    return phrases()
        .flatMapToInt(
            placed ->
                placed.phrase.facts().stream()
                    .mapToInt(fact -> fact.stem().columnIndex(placed.member)));
  }

  List<String> symbols() {
    return Agreement.symbols(
        lines.stream().map(line -> line.phrases.stream().map(Placed::phrase).toList()).toList());
  }

  boolean suits(Phrased corpus, Row row) {
    return phrases().allMatch(placed -> corpus.suits(placed.phrase, row, placed.member));
  }
}
