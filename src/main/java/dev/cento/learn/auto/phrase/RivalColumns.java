package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.CountedNouns;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Evidence;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where one column takes another's place in the same words, as a sale price does in "costs
 * £{price}". The words are then true of the other only where the rival is blank.
 */
final class RivalColumns {
  /** So many symbols before a slot are its place, with the word after it. */
  private static final int BEFORE = 2;

  private final AlignedCorpus corpus;
  private final Map<String, Map<Column, Rows>> places = new HashMap<>();

  /** For each column, the numbers that texts count it with, as in "{count} {species}". */
  private final Map<Column, Set<Column>> counters = new HashMap<>();

  private final Set<Column> pluralised = new HashSet<>();
  private final List<Column> future;

  RivalColumns(AlignedCorpus corpus, List<Sentence> sentences) {
    this.corpus = corpus;
    Rows coming = corpus.sheet().none();
    sentences.stream()
        .filter(
            sentence ->
                sentence.symbols().stream()
                    .anyMatch(s -> corpus.lexicon().is(s.word(), Lexicon.WordClass.FUTURE)))
        .forEach(sentence -> coming.add(sentence.row()));
    future =
        corpus.sheet().attributes().stream()
            .filter(
                column ->
                    corpus.copyRate(column) > Evidence.SIGMA && isTypical(coming, column.present()))
            .toList();
    for (Sentence sentence : sentences) {
      List<Symbol> symbols = sentence.symbols();
      for (int at = 1; at < symbols.size(); at++) {
        if (symbols.get(at).isSlot()
            && symbols.get(at - 1).isSlot()
            && symbols.get(at - 1).isNumber()
            && (at == 1 || !corpus.lexicon().isArticle(symbols.get(at - 2).word()))) {
          counters
              .computeIfAbsent(symbols.get(at).columns().get(0), key -> new LinkedHashSet<>())
              .add(symbols.get(at - 1).columns().get(0));
        }
        if (CountedNouns.isPlural(symbols.get(at))) {
          pluralised.add(symbols.get(at).columns().get(0));
        }
      }
      for (int at = BEFORE; at < symbols.size(); at++) {
        if (symbols.get(at).isSlot()) {
          places
              .computeIfAbsent(place(symbols, at), key -> new LinkedHashMap<>())
              .computeIfAbsent(symbols.get(at).columns().get(0), key -> corpus.sheet().none())
              .add(sentence.row());
        }
      }
    }
  }

  private String place(List<Symbol> symbols, int at) {
    boolean labelled = at + 1 < symbols.size() && corpus.lexicon().isContent(symbols.get(at + 1));
    return Symbol.key(symbols.subList(at - BEFORE, at)).strip()
        + " "
        + (labelled ? symbols.get(at + 1).text() : "");
  }

  /**
   * The absence of each column that a participle names, if no text has the phrase beside it: "was
   * released by" may deny a release_date to come.
   */
  List<Requirement> ofNamed(CorpusPhrase phrase) {
    Lexicon lexicon = corpus.lexicon();
    if (!lexicon.looksLikeParticiple(phrase.verb())
        || lexicon.is(phrase.verb(), Lexicon.WordClass.LIGHT)) {
      return List.of();
    }
    return corpus.sheet().attributes().stream()
        .filter(
            column ->
                !column.isNumber()
                    && !Column.isYesOrNo(column.text(0))
                    && corpus.owner(column) == null
                    && Pointers.names(phrase.verb(), column)
                    && phrase.facts().stream()
                        .noneMatch(fact -> Pointers.names(phrase.verb(), fact))
                    && column.present().countBoth(phrase.rows()) == 0
                    && !phrase.facts().isEmpty())
        .map(column -> Requirement.absent(column, corpus.sheet()))
        .toList();
  }

  /**
   * The absence of each column whose texts speak of what is to come, if they shun this verb: what
   * is expected in May "is on sale" nowhere yet.
   */
  List<Requirement> ofFuture(CorpusPhrase phrase) {
    return future.stream()
        .filter(
            column ->
                phrase.role() == CorpusPhrase.Role.VERB
                    && phrase.noun() < 0
                    && isShunned(phrase, column.present()))
        .map(column -> Requirement.absent(column, corpus.sheet()))
        .toList();
  }

  /**
   * For a later value of a numbered column that is said apart from the first, the first's values
   * that it was seen with: "morning flights" suits an early one, and not an evening one.
   */
  List<Requirement> ofFirst(CorpusPhrase phrase) {
    return corpus.sheet().attributes().stream()
        .filter(
            first -> {
              Column second = corpus.second(first);
              return phrase.role() == CorpusPhrase.Role.BEFORE
                  && second != null
                  && phrase.copies(second)
                  && !phrase.copies(first)
                  && corpus.owner(second) == null
                  && !corpus.isRepeatable(second);
            })
        .map(
            first -> {
              int[] seen = first.histogram(phrase.rows());
              return Requirement.among(first, code -> seen[code] > 1);
            })
        .filter(values -> !values.values().isEmpty())
        .toList();
  }

  private @Nullable Column third(Column second) {
    return corpus.sheet().column(second.name().replaceFirst("2$", "3")).orElse(null);
  }

  /** The columns that a last noun with no value goes with, and so may stand for: "to downtown". */
  List<Requirement> ofLastNoun(CorpusPhrase phrase, Usage usage) {
    List<Symbol> symbols = phrase.symbols();
    Symbol last = symbols.get(symbols.size() - 1);
    if (!usage.isLarge()
        || symbols.size() < 3
        || phrase.facts().isEmpty()
        || last.isAnchor()
        || !corpus.lexicon().isContent(last)
        || !corpus
            .lexicon()
            .is(symbols.get(symbols.size() - 2).word(), Lexicon.WordClass.PREPOSITION)) {
      return List.of();
    }
    Rows could = withFacts(phrase);
    Rows users = usage.texts(last.word()).and(could);
    return corpus.sheet().attributes().stream()
        .filter(
            other ->
                phrase.rows().isWithin(other.present())
                    && Chance.surprise(
                            users.countBoth(other.present()),
                            users.count(),
                            could.countBoth(other.present()),
                            could.count())
                        > 2 * Proof.SIGNIFICANT)
        .map(Requirement::present)
        .toList();
  }

  /**
   * The one amount that all its rows hold and do not copy, which its own figures may say: "5pm".
   */
  List<Requirement> ofFigures(CorpusPhrase phrase, Usage usage) {
    int row = phrase.usualRow();
    if (!usage.isLarge() || phrase.symbols().stream().noneMatch(s -> !s.isSlot() && s.isNumber())) {
      return List.of();
    }
    return corpus.sheet().attributes().stream()
        .filter(
            column ->
                column.isNumber()
                    && column.present().has(row)
                    && !phrase.copies(column)
                    && 2 * column.present().count() < corpus.sheet().size())
        .map(column -> Requirement.among(column, code -> code == column.code(row)))
        .filter(
            amount ->
                phrase.rows().isWithin(amount.rows())
                    && corpus.copied(amount.column()).countBoth(phrase.rows()) == 0)
        .toList();
  }

  /** The rows that have every fact of the phrase. */
  private Rows withFacts(CorpusPhrase phrase) {
    return phrase.facts().stream().map(Column::present).reduce(corpus.sheet().all(), Rows::and);
  }

  /** Whether a quarter of these rows are among the marked, far more than of the other rows. */
  private boolean isTypical(Rows marked, Rows rows) {
    int[] hits = {marked.countBoth(rows), marked.count() - marked.countBoth(rows)};
    int[] all = {rows.count(), corpus.sheet().size() - rows.count()};
    return 4 * hits[0] >= all[0]
        && (long) hits[0] * all[1] > 4L * hits[1] * all[0]
        && Chance.byValue(hits, all) > 2 * Proof.SIGNIFICANT;
  }

  /** Whether these rows' texts have the phrase under half as often as all texts with its facts. */
  private boolean isShunned(CorpusPhrase phrase, Rows rows) {
    Rows could = withFacts(phrase);
    return 2L * rows.countBoth(phrase.rows()) * could.count()
        <= (long) phrase.rows().count() * rows.countBoth(could);
  }

  /**
   * For {@code from_2}, the absence of a {@code to_2} with like values: half of a second pair
   * misleads. So does a {@code to_3} without its {@code to_2}.
   */
  List<Requirement> ofSecond(CorpusPhrase phrase) {
    List<Column> seconds =
        corpus.sheet().attributes().stream()
            .map(corpus::second)
            .filter(Objects::nonNull)
            .filter(
                column ->
                    column.type() == Column.Type.TEXT
                        && corpus.owner(column) == null
                        && !corpus.isRepeatable(column))
            .toList();
    return seconds.stream()
        .filter(
            other ->
                !phrase.copies(other)
                    && (seconds.stream()
                            .anyMatch(own -> phrase.copies(own) && shareValues(own, other))
                        || phrase.copies(third(other))))
        .map(other -> Requirement.absent(other, corpus.sheet()))
        .toList();
  }

  /** Whether many of the one's values are also the other's. */
  private static boolean shareValues(Column one, Column other) {
    Set<String> values =
        IntStream.range(0, other.distinct()).mapToObj(other::text).collect(Collectors.toSet());
    return one.distinct() > 2
        && 3
                * IntStream.range(0, one.distinct())
                    .mapToObj(one::text)
                    .filter(values::contains)
                    .count()
            > one.distinct();
  }

  /** Where "a" stands in the place of a count, the count must be 1. */
  List<Requirement> ofArticle(CorpusPhrase phrase, int at) {
    List<Symbol> symbols = phrase.symbols();
    int before = at - 1;
    while (before > 0
        && (symbols.get(before).isSlot() || corpus.lexicon().isContent(symbols.get(before)))) {
      before--;
    }
    if (before < 0
        || !corpus.lexicon().is(symbols.get(before).word(), Lexicon.WordClass.INDEFINITE)) {
      return List.of();
    }
    return counters.getOrDefault(symbols.get(at).columns().get(0), Set.of()).stream()
        .filter(count -> !phrase.copies(count))
        .map(count -> Requirement.listed(count, Requirement.Kind.AMONG, List.of("1")))
        .filter(one -> 2 * one.rows().countBoth(phrase.rows()) > phrase.rows().count())
        .toList();
  }

  /** A value's plural needs a count other than 1, and its singular after the count needs 1. */
  List<Requirement> ofPlural(List<Symbol> symbols, int at) {
    Column column = symbols.get(at).columns().get(0);
    boolean plural = CountedNouns.isPlural(symbols.get(at));
    return counters.getOrDefault(column, Set.of()).stream()
        .filter(
            count ->
                plural
                    || (pluralised.contains(column) && at > 0 && symbols.get(at - 1).copies(count)))
        .map(
            count ->
                Requirement.listed(
                    count, plural ? Requirement.Kind.EXCEPT : Requirement.Kind.AMONG, List.of("1")))
        .toList();
  }

  /** The absence of each column that has this slot's place whenever it has a value. */
  List<Requirement> of(List<Symbol> symbols, int at) {
    Column column = symbols.get(at).columns().get(0);
    if (at < BEFORE
        || symbols.subList(at - BEFORE, at).stream().noneMatch(corpus.lexicon()::isContent)) {
      return List.of();
    }
    Map<Column, Rows> uses = places.getOrDefault(place(symbols, at), Map.of());
    Rows own = uses.getOrDefault(column, corpus.sheet().all());
    return uses.entrySet().stream()
        .filter(
            use ->
                use.getKey().isAttribute()
                    && use.getKey().type() == column.type()
                    && use.getKey().present().countBoth(own) == 0
                    && use.getValue().countBoth(column.present()) > 0)
        .map(use -> Requirement.absent(use.getKey(), corpus.sheet()))
        .toList();
  }
}
