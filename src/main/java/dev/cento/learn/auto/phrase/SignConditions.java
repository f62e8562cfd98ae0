package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Derivations;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Keeps a small corpus's wordings to the side of each comparison that their texts are on. */
final class SignConditions {
  private final AlignedCorpus corpus;
  private final Sheet sheet;
  private final WordCounts counts;
  private final Map<Integer, List<Sentence>> sentences;

  SignConditions(AlignedCorpus corpus, WordCounts counts, Map<Integer, List<Sentence>> sentences) {
    this.corpus = corpus;
    sheet = corpus.sheet();
    this.counts = counts;
    this.sentences = sentences;
  }

  void add(CorpusPhrase phrase, List<String> topics, List<Requirement> all) {
    for (Requirement sign : signs(phrase, topics)) {
      // Another comparison may imply it; a bound that happens to fit the same rows does not.
      if (!all.stream()
          .filter(
              known ->
                  known.column().origin() == Column.Origin.COMPARISON
                      || known.column().equals(sign.column()))
          .map(Requirement::rows)
          .reduce(sign.column().present(), Rows::and)
          .isWithin(sign.rows())) {
        all.add(sign);
      }
    }
  }

  /** A word of its own keeps to the sign of each number or comparison in its sentences: "held". */
  private List<Requirement> signs(CorpusPhrase phrase, List<String> topics) {
    if (sheet.size() > Usage.LARGE || phrase.role() == CorpusPhrase.Role.SUBJECT) {
      return List.of();
    }
    // Where it says both sides of a comparison, even the commonest word may tell which is which.
    boolean compares =
        sheet.columns().stream()
            .anyMatch(
                column ->
                    column.origin() == Column.Origin.COMPARISON
                        && (phrase.facts().containsAll(column.sources())
                            || (!column.sources().get(0).isNumber()
                                && phrase.copies(column.sources().get(0))
                                && phrase.symbols().stream()
                                    .anyMatch(
                                        s ->
                                            !s.isSlot()
                                                && Pointers.names(
                                                    s.word(), column.sources().get(1))))));
    if (phrase.symbols().stream()
        .noneMatch(
            s ->
                corpus.lexicon().isContent(s)
                    && (compares || (!s.isAnchor() && !counts.isUsual(s.word(), topics)))
                    && !corpus.lexicon().is(s.word(), Lexicon.WordClass.LIGHT))) {
      return List.of();
    }
    return sheet.columns().stream()
        .filter(
            column ->
                column.origin() == Column.Origin.COMPARISON
                    ? Pointers.areAkin(column.sources().get(0), column.sources().get(1))
                    : Derivations.isSize(column) && phrase.isPart())
        .map(
            column ->
                column.origin() == Column.Origin.COMPARISON ? column : column.sources().get(0))
        .filter(column -> !phrase.copies(column))
        .flatMap(SignConditions::sides)
        .filter(side -> !side.column().present().isWithin(side.rows()))
        .filter(
            sign ->
                phrase.rows().isWithin(sign.rows())
                    && phrase.rows().stream()
                        .allMatch(row -> sharesSentence(row, phrase, sign.column())))
        .sorted(Comparator.comparingInt(sign -> sign.rows().count()))
        .toList();
  }

  private static Stream<Requirement> sides(Column column) {
    Requirement same = Requirement.listed(column, Requirement.Kind.AMONG, List.of("0"));
    return column.sources().stream().allMatch(Column::isNumber)
        ? Stream.of(
            same,
            Requirement.bound(column, Requirement.Kind.ABOVE, BigDecimal.ZERO),
            Requirement.bound(column, Requirement.Kind.BELOW, BigDecimal.ZERO))
        : Stream.of(same, Requirement.listed(column, Requirement.Kind.EXCEPT, List.of("0")));
  }

  private boolean sharesSentence(int row, CorpusPhrase phrase, Column number) {
    return sentences.getOrDefault(row, List.of()).stream()
        .map(sentence -> sentence.symbols().stream().flatMap(s -> s.columns().stream()).toList())
        .anyMatch(
            said ->
                said.containsAll(phrase.facts().stream().filter(phrase::copies).toList())
                    && said.stream()
                        .anyMatch(
                            c ->
                                c.equals(number)
                                    || c.sources().contains(number)
                                    || number.sources().contains(c)));
  }
}
