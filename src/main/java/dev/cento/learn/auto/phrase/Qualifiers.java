package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Evidence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Some columns only tell how to read another, as {@code time_kind} does for {@code time_value}. A
 * wording that does not say such a column is read with its usual value, and so must keep to it.
 */
final class Qualifiers {
  /** A value that this share of the rows have is the one that a reader assumes. */
  private static final double USUAL = 0.6;

  private final AlignedCorpus corpus;
  private final Map<Column, List<Column>> qualifiers = new HashMap<>();

  Qualifiers(AlignedCorpus corpus) {
    this.corpus = corpus;
    List<Column> all = corpus.sheet().attributes();
    all.forEach(
        fact ->
            qualifiers.put(fact, all.stream().filter(other -> qualifies(other, fact)).toList()));
  }

  /** It is named like the fact, comes only with it, and is itself seldom copied. */
  private boolean qualifies(Column column, Column fact) {
    int held = column.present().count();
    return !column.equals(fact)
        && !column.equals(corpus.mode())
        && column.isClosed()
        && !column.isNumber()
        && column.distinct() > 1
        && corpus.copyRate(column) < Evidence.SIGMA / 2
        && corpus.copyRate(fact) > corpus.copyRate(column)
        && !Collections.disjoint(column.nameParts(), fact.nameParts())
        && 2 * held < corpus.sheet().size()
        && column.present().countBoth(fact.present()) >= PhraseConditions.COPIED * held
        && 2 * held > fact.present().count();
  }

  /** For each qualifier that the phrase does not say, the value that it is read with. */
  List<Requirement> of(CorpusPhrase phrase) {
    boolean ownWords =
        phrase.symbols().stream().anyMatch(s -> corpus.lexicon().isContent(s) && !s.isAnchor());
    List<Requirement> found = new ArrayList<>();
    for (Column fact : phrase.facts()) {
      for (Column column : qualifiers.getOrDefault(fact, List.of())) {
        int seen = usual(column, phrase.rows());
        int assumed = ownWords ? Column.ABSENT : usual(column, column.present());
        if (seen != Column.ABSENT && !phrase.facts().contains(column)) {
          found.add(
              Requirement.among(
                  column, code -> code == (assumed == Column.ABSENT ? seen : assumed)));
        } else if (assumed != Column.ABSENT
            && !phrase.facts().contains(column)
            && phrase.rows().isWithin(column.present())) {
          found.add(Requirement.among(column, code -> code == assumed));
        }
      }
    }
    return found;
  }

  private static int usual(Column column, Rows rows) {
    int[] hits = column.histogram(rows);
    return IntStream.range(0, hits.length)
        .filter(code -> hits[code] >= USUAL * rows.count())
        .findFirst()
        .orElse(Column.ABSENT);
  }
}
