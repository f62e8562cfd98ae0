package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Evidence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The conditions of words that say a fact without copying it. */
final class CueConditions {
  private final AlignedCorpus corpus;
  private final Sheet sheet;
  private final WordCounts counts;

  CueConditions(AlignedCorpus corpus, WordCounts counts) {
    this.corpus = corpus;
    sheet = corpus.sheet();
    this.counts = counts;
  }

  /** Ties words that say a fact to the values that they were seen with. */
  void tie(CorpusPhrase phrase, Column column, List<Requirement> found) {
    if (isBareLabel(phrase, column)) {
      rejectVague(phrase, column);
      return;
    }
    if (column.isNumber()
        && phrase.symbols().stream().anyMatch(s -> s.isNumber() && s.cues().contains(column))) {
      // A figure says one value, and no range.
      found.add(Requirement.among(column, code -> code == column.code(phrase.usualRow())));
      return;
    }
    for (Column pair : sheet.columns()) {
      if (pair.origin() == Column.Origin.COMPARISON
          && pair.sources().contains(column)
          && !column.isNumber()) {
        Requirement same = Requirement.listed(pair, Requirement.Kind.AMONG, List.of("0"));
        boolean alike =
            phrase.rows().isWithin(same.rows())
                && IntStream.of(column.histogram(phrase.rows())).filter(count -> count > 0).count()
                    > 2;
        found.addAll(alike ? List.of(same) : List.of());
      }
    }
    boolean compared =
        found.stream().anyMatch(r -> r.concerns(column) && !r.column().equals(column));
    int[] hits = column.histogram(phrase.rows());
    Rows kinds = corpus.sameMode(phrase.rows());
    int[] said =
        IntStream.range(0, hits.length)
            .map(code -> hits[code] == 0 ? 0 : column.rows(c -> c == code).countBoth(kinds))
            .toArray();
    double top =
        IntStream.range(0, hits.length)
            .filter(c -> hits[c] > 0)
            .mapToDouble(c -> Evidence.lowerBound(hits[c], said[c]))
            .max()
            .orElse(0);
    IntPredicate usual =
        code ->
            hits[code] > 0
                && Evidence.lowerBound(hits[code], said[code]) >= top / 2
                && 5 * hits[code] >= phrase.rows().count();
    Requirement seen = Requirement.among(column, usual);
    boolean bounded =
        column.isNumber()
            && seen.values().size() > 1
            && found.stream()
                .anyMatch(r -> r.column().equals(column) && !r.isListed() && !r.values().isEmpty());
    boolean listed =
        (column.isClosed() && !bounded)
            || IntStream.range(0, hits.length).filter(usual).allMatch(corpus.apart(column)::get);
    if (compared && !(listed && seen.values().size() == 1)) {
      return;
    }
    if (seen.values().size() > 0
        && listed
        && (seen.values().size() == 1 || seen.values().stream().noneMatch(Column::isYesOrNo))
        && (column.distinct() == 1 || 2 * seen.values().size() <= column.distinct())
        && 4 * seen.rows().countBoth(phrase.rows()) >= 3 * phrase.rows().count()) {
      found.removeIf(r -> r.column().equals(column) && !r.isListed());
      found.add(seen);
      found.addAll(twins(seen));
      found.addAll(sameValue(phrase, seen));
    } else if (!column.isNumber()
        || found.stream()
            .noneMatch(r -> r.column().equals(column) && r.kind() != Requirement.Kind.PRESENT)) {
      rejectVague(phrase, column);
    } else {
      found.addAll(range(phrase, column, found));
    }
  }

  /** Words for a number stay within the range of the texts that have them, if others lie beyond. */
  private List<Requirement> range(CorpusPhrase phrase, Column column, List<Requirement> found) {
    Rows texts =
        phrase.symbols().stream()
            .filter(s -> s.cues().contains(column))
            .map(s -> counts.uses(s.word(), column.name()))
            .min(Comparator.comparingInt(Rows::count))
            .orElseThrow();
    int[] codes =
        found.stream()
            .filter(r -> r.column().equals(column))
            .map(Requirement::rows)
            .reduce(texts, Rows::and)
            .stream()
            .map(column::code)
            .sorted()
            .toArray();
    return codes.length == 0
        ? List.of()
        : Stream.of(
                Requirement.bound(column, Requirement.Kind.AT_LEAST, column.number(codes[0])),
                Requirement.bound(
                    column, Requirement.Kind.AT_MOST, column.number(codes[codes.length - 1])))
            .filter(bound -> column.present().without(bound.rows()).count() > 1)
            .toList();
  }

  /**
   * The same value in each other column that holds it in all of the texts: the words may be its.
   */
  private List<Requirement> sameValue(CorpusPhrase phrase, Requirement value) {
    return sheet.attributes().stream()
        .filter(
            other ->
                other.isClosed()
                    && !other.isNumber()
                    && !other.equals(value.column())
                    && Pointers.areAkin(other, value.column())
                    && value.values().stream().noneMatch(Column::isYesOrNo))
        .map(other -> Requirement.among(other, code -> value.values().contains(other.text(code))))
        .filter(same -> phrase.rows().isWithin(same.rows()))
        .toList();
  }

  /** The same value of each closed column that the corpus never shows to differ from this one. */
  private List<Requirement> twins(Requirement value) {
    List<Requirement> twins = new ArrayList<>();
    Column column = value.column();
    for (Column other : sheet.attributes()) {
      Rows both = other.present().and(column.present());
      int first = both.and(value.rows()).next(0);
      if (other.isClosed()
          && !other.equals(column)
          && !other.equals(corpus.mode())
          && other.distinct() > 1
          && first >= 0
          && both.count() > PhraseConditions.COPIED * column.present().count()) {
        Requirement same = Requirement.among(other, code -> code == other.code(first));
        int texts = both.countBoth(value.rows());
        if (same.rows().and(both).equals(value.rows().and(both))
            && Chance.ways(both.count(), texts) > 2 * Proof.SIGNIFICANT) {
          twins.add(same);
        }
      }
    }
    return twins;
  }

  /**
   * Where its texts have no known words for a closed fact that texts do say in other words, the
   * phrase's own rare words may be what says it. It then stays with the values that it was seen
   * with, and says the fact if that is one value beyond chance.
   */
  List<Requirement> unheard(CorpusPhrase phrase, List<String> topics) {
    Lexicon lexicon = corpus.lexicon();
    boolean telling =
        phrase.role() == CorpusPhrase.Role.CLAUSE
            && phrase.symbols().stream()
                .anyMatch(
                    s ->
                        !s.isAnchor()
                            && (lexicon.isContent(s)
                                || lexicon.is(s.word(), Lexicon.WordClass.NEGATION))
                            && !counts.isUsual(s.word(), topics));
    List<Requirement> found = new ArrayList<>();
    for (Column column :
        topics.get(0).startsWith("#")
                && phrase.noun() < 0
                && phrase.role() != CorpusPhrase.Role.SUBJECT
            ? sheet.attributes()
            : List.<Column>of()) {
      // Words with no known fact, seen with one value of a column that no text copies, may be its
      // words.
      int code = column.code(phrase.rows().next(0));
      if (column.isClosed()
          && column.distinct() > 1
          && corpus.copied(column).isEmpty()
          && code != Column.ABSENT
          && phrase.rows().isWithin(column.rows(c -> c == code))) {
        found.add(Requirement.among(column, c -> c == code));
      }
    }
    if (sheet.size() <= Usage.LARGE) {
      found.addAll(otherwiseUnsaid(phrase, topics));
      found.addAll(specialValues(phrase));
    }
    for (Column column :
        telling && corpus.mode() != null && sheet.size() > Usage.LARGE
            ? sheet.attributes()
            : List.<Column>of()) {
      int held = phrase.rows().countBoth(column.present());
      Rows unsaid =
          column.present().without(corpus.copied(column)).without(counts.texts(column.name()));
      if (column.isClosed()
          && !column.equals(corpus.mode())
          && isWorded(column)
          && 2 * held > phrase.rows().count()
          && (2 * unsaid.countBoth(phrase.rows()) >= held
              || (corpus.copyRate(column) < PhraseConditions.COPIED
                  && !phrase.facts().contains(column)))) {
        int[] hits = column.histogram(phrase.rows());
        int most = IntStream.of(hits).max().orElse(0);
        boolean uneven = Chance.byValue(hits, column.histogram(corpus.sameMode(phrase.rows()))) > 0;
        IntPredicate seen =
            code ->
                (uneven ? 2 * hits[code] > most : 2 * column.distinct() * hits[code] > held)
                    && hits[code] >= Math.min(2, held);
        if (!IntStream.range(0, hits.length).allMatch(seen)) {
          found.add(Requirement.among(column, seen));
        }
        if (uneven
            && most >= PhraseConditions.COPIED * phrase.rows().count()
            && corpus.copyRate(column) < Evidence.SIGMA) {
          phrase.alsoSays(column);
        }
      }
    }
    return found;
  }

  /** The one value of each closed column that the phrase's texts leave to its own rare words. */
  private List<Requirement> otherwiseUnsaid(CorpusPhrase phrase, List<String> topics) {
    boolean rare =
        phrase.symbols().stream()
            .anyMatch(
                s ->
                    corpus.lexicon().isContent(s)
                        && !s.isAnchor()
                        && !counts.isUsual(s.word(), topics)
                        && !corpus.lexicon().is(s.word(), Lexicon.WordClass.LIGHT)
                        && phrase.facts().stream()
                            .noneMatch(fact -> Pointers.names(s.word(), fact)));
    int row = phrase.rows().next(0);
    return sheet.attributes().stream()
        .filter(
            column ->
                rare
                    && column.isClosed()
                    && !column.isNumber()
                    && column.distinct() > 1
                    && column.present().has(row))
        .filter(
            column -> {
              Rows said = counts.texts(column.name()).or(corpus.copied(column));
              return (corpus.copyRate(column) < Evidence.SIGMA
                      ? isWorded(column) && 4 * said.count() > column.present().count()
                      : phrase.rows().count() > 2
                          && column.distinct() <= PhraseConditions.FEW_VALUES)
                  && said.countBoth(phrase.rows()) == 0;
            })
        .map(column -> Requirement.among(column, code -> code == column.code(row)))
        .filter(value -> phrase.rows().isWithin(value.rows()))
        .toList();
  }

  /** A verb seen only beside a 0, or once beside a value that is never copied, may be due to it. */
  private List<Requirement> specialValues(CorpusPhrase phrase) {
    int row = phrase.rows().next(0);
    boolean own =
        !phrase.isPart()
            && phrase.symbols().stream()
                .anyMatch(s -> corpus.lexicon().isContent(s) && s.word().equals(phrase.verb()));
    return sheet.attributes().stream()
        .filter(
            column ->
                own
                    && column.present().has(row)
                    && (column.isNumber()
                        ? column.number(column.code(row)).signum() == 0
                            && 2 * column.count(column.code(row)) < sheet.size()
                        : phrase.rows().count() == 1 && corpus.apart(column).get(column.code(row))))
        .map(column -> Requirement.among(column, code -> code == column.code(row)))
        .filter(value -> phrase.rows().isWithin(value.rows()))
        .toList();
  }

  /** Whether texts say the column in other words than its values. */
  private boolean isWorded(Column column) {
    return counts.texts(column.name()).without(corpus.copied(column)).count() > 1;
  }

  /** Whether it has only the name of a column whose value texts copy, as "a price range" has. */
  private boolean isBareLabel(CorpusPhrase phrase, Column column) {
    Lexicon lexicon = corpus.lexicon();
    int code = column.code(phrase.usualRow());
    return !corpus.copied(column).isEmpty()
        && !corpus.apart(column).get(code)
        && !Column.isYesOrNo(column.text(code))
        && column.distinct() > 2
        && phrase.symbols().stream()
            .noneMatch(s -> lexicon.is(s.word(), Lexicon.WordClass.NEGATION))
        && phrase.symbols().stream()
            .filter(lexicon::isContent)
            .allMatch(
                s ->
                    Pointers.names(s.word(), column)
                        && !Pointers.shows(s.word(), column.text(code)));
  }

  private static void rejectVague(CorpusPhrase phrase, Column column) {
    List<Symbol> cues =
        phrase.symbols().stream().filter(symbol -> symbol.cues().contains(column)).toList();
    phrase.reject(
        new CorpusPhrase.Fault(
            "speaks of a fact without telling its value", Vetting.quote(cues), false));
  }
}
