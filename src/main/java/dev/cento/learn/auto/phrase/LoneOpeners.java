package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * In a small corpus of varied copy, no two texts may begin alike. A first clause that one text has
 * then serves the records that nothing else does, if other texts prove each of its words.
 */
final class LoneOpeners {
  private final AlignedCorpus corpus;
  private final Usage usage;

  /** For each column, the rows that a proven phrase can say it for. */
  private final Map<Column, Rows> served = new HashMap<>();

  /** The rows whose text a proven phrase can begin. */
  private Rows begun;

  private LoneOpeners(AlignedCorpus corpus, Usage usage, List<CorpusPhrase> phrases) {
    this.corpus = corpus;
    this.usage = usage;
    begun = corpus.sheet().none();
    for (CorpusPhrase phrase : phrases) {
      if (phrase.fault() == null) {
        phrase.facts().forEach(fact -> served.merge(fact, phrase.truth(), Rows::or));
        boolean begins =
            corpus.subject() == null
                ? opens(phrase) && !phrase.facts().isEmpty()
                : phrase.role() == CorpusPhrase.Role.VERB
                    || (opens(phrase) && phrase.copies(corpus.subject()));
        begun = begins ? begun.or(phrase.truth()) : begun;
      }
    }
  }

  /** Clears the fault of each such clause that is needed. */
  static void admit(AlignedCorpus corpus, Usage usage, List<CorpusPhrase> phrases) {
    LoneOpeners lone = new LoneOpeners(corpus, usage, phrases);
    for (CorpusPhrase phrase : phrases) {
      if (lone.isOnlyRare(phrase) && lone.isNeeded(phrase)) {
        phrase.prove(
            Stream.concat(phrase.requirements().stream(), lone.ties(phrase)).toList(),
            corpus.sheet());
        phrase.accept();
      }
    }
  }

  private static boolean opens(CorpusPhrase phrase) {
    return phrase.role() == CorpusPhrase.Role.CLAUSE && !phrase.opening().isEmpty();
  }

  private boolean isOnlyRare(CorpusPhrase phrase) {
    CorpusPhrase.Fault fault = phrase.fault();
    List<Symbol> symbols = phrase.symbols();
    return fault != null
        && List.of(Vetting.RARE_JOINT, Vetting.RARE_WORDING).contains(fault.reason())
        && opens(phrase)
        && IntStream.range(0, symbols.size()).anyMatch(at -> usage.isVerb(symbols, at));
  }

  private boolean isNeeded(CorpusPhrase phrase) {
    return Stream.concat(
            Stream.of(begun),
            phrase.facts().stream()
                .filter(phrase::copies)
                .map(fact -> served.getOrDefault(fact, corpus.sheet().none())))
        .anyMatch(rows -> 2 * rows.countBoth(phrase.truth()) < phrase.truth().count());
  }

  /**
   * Its words may say any value that its text does not copy, but for a name or a larger amount. So
   * it keeps to each of those.
   */
  private Stream<Requirement> ties(CorpusPhrase phrase) {
    int row = phrase.rows().next(0);
    return corpus.sheet().attributes().stream()
        .filter(column -> column.present().has(row) && !corpus.copied(column).has(row))
        .filter(
            column ->
                !column.isNumber() || List.of("0", "1").contains(column.text(column.code(row))))
        .filter(
            column ->
                column.isClosed()
                    || !Character.isUpperCase(column.text(column.code(row)).charAt(0)))
        .filter(
            column ->
                phrase.facts().contains(column)
                    || corpus.text(row).stream().noneMatch(s -> s.cues().contains(column)))
        .map(column -> Requirement.among(column, code -> code == column.code(row)));
  }
}
