package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.align.ValueSpelling;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Evidence;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a phrase the conditions of all that it is made of: its facts, its words, the neighbours of
 * its slots, and the whole. Evidence is pooled, so a rare phrase inherits what is known of its
 * words.
 */
final class PhraseConditions {
  /** A content word is a claim, so less evidence is needed to doubt it than a turn of phrase. */
  private static final double FOR_WORDS = 1.5;

  /**
   * Texts copy a column as a rule from this share on; below it, each value needs its own evidence.
   */
  static final double COPIED = 0.85;

  /** With so few values, each may have words of its own. */
  static final int FEW_VALUES = 4;

  private final AlignedCorpus corpus;
  private final Sheet sheet;
  private final WordCounts counts;
  private final Usage usage;
  private final CueConditions cues;
  private final ValueFrames frames;
  private final SignConditions signs;
  private final NounPlaces nouns;
  private final VerbValues verbs;
  private final Qualifiers qualifiers;
  private final RivalColumns rivals;
  private final Neighbours neighbours;
  private final Map<List<Column>, Rows> together = new HashMap<>();
  private final Map<String, List<Requirement>> known = new ConcurrentHashMap<>();
  private final Map<Integer, List<Sentence>> sentences;

  PhraseConditions(AlignedCorpus corpus, Usage usage, WordCounts counts, List<Sentence> sentences) {
    frames = new ValueFrames(corpus, usage, sentences);
    this.corpus = corpus;
    sheet = corpus.sheet();
    this.counts = counts;
    this.usage = usage;
    cues = new CueConditions(corpus, counts);
    nouns = new NounPlaces(corpus, sentences);
    verbs = new VerbValues(corpus);
    neighbours = new Neighbours(corpus, sentences);
    qualifiers = new Qualifiers(corpus);
    rivals = new RivalColumns(corpus, sentences);
    this.sentences = sentences.stream().collect(Collectors.groupingBy(Sentence::row));
    signs = new SignConditions(corpus, counts, this.sentences);
    for (Sentence sentence : sentences) {
      List<Symbol> symbols = sentence.symbols();
      List<Column> copied =
          symbols.stream().filter(Symbol::isSlot).map(s -> s.columns().get(0)).toList();
      copied.forEach(
          a ->
              copied.forEach(
                  b ->
                      together
                          .computeIfAbsent(List.of(a, b), key -> sheet.none())
                          .add(sentence.row())));
    }
  }

  void prove(CorpusPhrase phrase) {
    List<Requirement> all = new ArrayList<>();
    List<Symbol> symbols = phrase.symbols();
    int usual = phrase.usualRow();
    List<String> topics = counts.topics(usual, symbols);
    for (int at = 0; at < symbols.size(); at++) {
      Symbol symbol = symbols.get(at);
      ValueSpelling slot = symbol.spelling();
      Symbol.Forms forms = symbol.forms();
      if (slot != null) {
        all.addAll(ofSlot(phrase, at, slot));
      } else if (corpus.lexicon().isContent(symbol)
          || corpus.lexicon().is(symbol.word(), Lexicon.WordClass.NEGATION)) {
        all.addAll(ofWord(symbol, phrase, topics));
      } else if (corpus.lexicon().is(symbol.word(), Lexicon.WordClass.PREPOSITION)) {
        all.addAll(ofPreposition(symbol.word(), phrase));
      } else if (!symbol.isMark()) {
        all.addAll(ofValueWord(symbol.word(), phrase));
      }
      if (forms != null && forms.guard() != null) {
        all.add(forms.guard());
      }
    }
    if (phrase.rows().count() > 1 && phrase.role() != CorpusPhrase.Role.SUBJECT) {
      Rows base = corpus.sameMode(phrase.rows());
      for (String topic : topics) {
        base = base.and(texts(topic, phrase));
      }
      all.addAll(
          corpus
              .proof()
              .conditions(
                  phrase.rows().and(base),
                  base,
                  own(phrase.facts()),
                  r -> isAboutValues(r, phrase.facts()) && isAboutOwn(r, phrase),
                  Proof.SIGNIFICANT));
    }
    all.removeIf(requirement -> isOnlyOutdone(phrase, requirement));
    Rows kinds = corpus.sameMode(phrase.rows());
    // What never varies within the phrase's kinds of text is a trait of those, and not its own.
    all.removeIf(r -> r.values().isEmpty() && kinds.isWithin(r.rows()));
    // What holds of a word in most of its places need not hold of it in this one.
    all.removeIf(
        r ->
            r.rows().countBoth(phrase.rows())
                < (phrase.facts().contains(r.column()) ? Evidence.SIGMA : COPIED)
                    * phrase.rows().count());
    all.replaceAll(requirement -> asSeen(requirement, phrase));
    all.removeIf(r -> r.column().equals(corpus.mode()) && isPlainCopy(phrase));
    all.addAll(neighbours.agreement(phrase));
    onlyValue(phrase).ifPresent(all::add);
    all.addAll(qualifiers.of(phrase));
    usage.ownNouns(symbols).ifPresent(all::add);
    all.addAll(rivals.ofNamed(phrase));
    all.addAll(rivals.ofSecond(phrase));
    all.addAll(rivals.ofFirst(phrase));
    all.addAll(rivals.ofFigures(phrase, usage));
    all.addAll(rivals.ofLastNoun(phrase, usage));
    all.addAll(rivals.ofFuture(phrase));
    signs.add(phrase, topics, all);
    IntStream.range(0, symbols.size())
        .filter(at -> symbols.get(at).isSlot())
        .forEach(at -> all.addAll(ofPlace(phrase, at)));
    all.addAll(cues.unheard(phrase, topics));
    symbols.stream()
        .flatMap(symbol -> symbol.cues().stream())
        .distinct()
        .forEach(column -> cues.tie(phrase, column, all));
    all.removeIf(
        requirement ->
            requirement.kind() == Requirement.Kind.PRESENT
                && phrase.facts().contains(requirement.column()));
    phrase.prove(all, sheet);
    if (2 * phrase.truth().countBoth(phrase.rows()) < phrase.rows().count()) {
      phrase.reject(
          new CorpusPhrase.Fault(
              "does not go with any one condition", Vetting.quote(symbols), false));
    }
  }

  /** A function word that is a value in each of its rows may be that value: "both", "can". */
  private List<Requirement> ofValueWord(String word, CorpusPhrase phrase) {
    return sheet.attributes().stream()
        .filter(
            column ->
                column.type() == Column.Type.TEXT
                    && !column.isConstant()
                    && phrase.rows().isWithin(column.present())
                    && column.text(column.code(phrase.usualRow())).equalsIgnoreCase(word)
                    && word.length() > 1)
        .map(column -> Requirement.among(column, code -> column.text(code).equalsIgnoreCase(word)))
        .filter(value -> phrase.rows().isWithin(value.rows()))
        .toList();
  }

  /** Whether its only claim is a value, under its column's own verb: true in any kind of text. */
  private boolean isPlainCopy(CorpusPhrase phrase) {
    return phrase.role() == CorpusPhrase.Role.VERB
        && phrase.facts().size() == 1
        && phrase.copies(phrase.facts().get(0))
        && Pointers.names(phrase.verb(), phrase.facts().get(0))
        && phrase.symbols().stream().filter(corpus.lexicon()::isContent).count() == 1;
  }

  /** What the words round a slot ask of its value, and of the columns that could stand there. */
  private List<Requirement> ofPlace(CorpusPhrase phrase, int at) {
    List<Symbol> symbols = phrase.symbols();
    List<Requirement> all = new ArrayList<>(frames.of(phrase, at));
    frames.number(symbols, at).ifPresent(all::add);
    all.addAll(rivals.of(symbols, at));
    nouns.of(symbols, at).ifPresent(all::add);
    frames
        .ofRareVerb(symbols, at)
        .ifPresent(
            seen -> {
              all.add(seen);
              if (!seen.column().isClosed()) {
                phrase.reject(
                    new CorpusPhrase.Fault(
                        "has a verb that may suit only some values", Vetting.quote(symbols), true));
              }
            });
    frames.preposition(symbols, at).ifPresent(all::add);
    verbs.of(phrase, at).ifPresent(all::add);
    frames.ofSort(phrase, at).ifPresent(all::add);
    all.addAll(rivals.ofArticle(phrase, at));
    all.addAll(rivals.ofPlural(symbols, at));
    return all;
  }

  /**
   * In a small corpus, words round one of a few values stay with it if they have no other: "must
   * be".
   */
  private Optional<Requirement> onlyValue(CorpusPhrase phrase) {
    return phrase.facts().stream()
        .filter(
            column ->
                phrase.facts().size() == 1
                    && sheet.size() <= Usage.LARGE
                    && phrase.copies(column)
                    && column.isClosed()
                    && column.type() == Column.Type.TEXT
                    && !column.isConstant()
                    && column.distinct() <= FEW_VALUES
                    && phrase.rows().count() > 2)
        .map(
            column -> Requirement.among(column, code -> code == column.code(phrase.rows().next(0))))
        .filter(value -> phrase.rows().isWithin(value.rows()))
        .findFirst();
  }

  /**
   * A word's values are only those that this phrase was seen with: its other words may narrow it.
   */
  private Requirement asSeen(Requirement requirement, CorpusPhrase phrase) {
    Column column = requirement.column();
    if (requirement.kind() != Requirement.Kind.AMONG
        || !column.isAttribute()
        || phrase.copies(column)
        || column.equals(corpus.mode())) {
      return requirement;
    }
    int[] hits = column.histogram(phrase.rows().and(requirement.rows()));
    return Requirement.among(column, code -> hits[code] > 0);
  }

  /** "Before" and "after" tell a value too, where another column says which of them holds. */
  private List<Requirement> ofPreposition(String word, CorpusPhrase phrase) {
    return phrase.facts().stream()
        .filter(fact -> counts.uses(word, fact.name()).count() > 1)
        .flatMap(
            fact ->
                explain(
                    "preposition " + word + " " + fact,
                    List.of(),
                    () -> counts.uses(word, fact.name()),
                    () -> counts.texts(fact.name()),
                    r ->
                        r.kind() == Requirement.Kind.AMONG
                            && r.column().isAttribute()
                            && !r.column().equals(fact)
                            && !r.column().equals(corpus.mode()),
                    2 * Proof.SIGNIFICANT)
                    .stream())
        .toList();
  }

  /** Whether the other facts are there changes how people phrase things, unless two are akin. */
  private boolean isAboutValues(Requirement requirement, List<Column> facts) {
    return (requirement.kind() != Requirement.Kind.PRESENT
            && requirement.kind() != Requirement.Kind.ABSENT)
        || facts.stream().anyMatch(fact -> areAkin(fact, requirement.column()));
  }

  private boolean areAkin(Column one, Column other) {
    return corpus.arePaired(one, other)
        || (one.type() == other.type()
            && !one.equals(other)
            && other.nameParts().size() > one.nameParts().size()
            && other.nameParts().containsAll(one.nameParts())
            && corpus.owner(other) == null);
  }

  /**
   * A turn of phrase can depend on a value or a comparison, and not on the size of other numbers.
   */
  private static boolean isAboutOwn(Requirement requirement, CorpusPhrase phrase) {
    return !requirement.column().isNumber()
        || requirement.column().origin() != Column.Origin.ATTRIBUTE
        || phrase.facts().contains(requirement.column());
  }

  /**
   * Whether the texts that break a condition hold the whole phrase all the same, with more words
   * inside it. They then say more than it does, and not something else.
   */
  private boolean isOnlyOutdone(CorpusPhrase phrase, Requirement requirement) {
    Rows outside = corpus.sameMode(phrase.rows()).without(requirement.rows());
    for (Column fact : phrase.facts()) {
      outside = outside.and(corpus.copied(fact));
    }
    int[] rows = outside.stream().limit(20).toArray();
    return rows.length > 1
        && !requirement.values().isEmpty()
        && phrase.symbols().stream().anyMatch(Symbol::isSlot)
        && phrase.symbols().size() > 2
        && IntStream.of(rows)
            .allMatch(
                row ->
                    sentences.getOrDefault(row, List.of()).stream()
                        .anyMatch(sentence -> holds(sentence.symbols(), phrase.symbols())));
  }

  private boolean holds(List<Symbol> sentence, List<Symbol> phrase) {
    int found = 0;

    boolean item = false;
    for (int at = 0; at < sentence.size() && found < phrase.size(); at++) {
      Symbol symbol = sentence.get(at);
      if (symbol.key().equals(phrase.get(found).key())) {
        // Other facts may stand inside it only as earlier items of a list.
        if (item
            && !sentence.get(at - 1).is(",")
            && !corpus.lexicon().is(sentence.get(at - 1).word(), Lexicon.WordClass.AND)) {
          return false;
        }
        item = false;
        found++;
      } else if (found > 0
          && corpus
              .lexicon()
              .is(symbol.word(), Lexicon.WordClass.NEGATION, Lexicon.WordClass.ADVERB)) {
        return false;
      } else {

        item |= found > 0 && symbol.isAnchor();
      }
    }
    return found == phrase.size();
  }

  private List<Requirement> explain(
      String key,
      List<Column> about,
      Supplier<Rows> used,
      Supplier<Rows> base,
      Predicate<Requirement> allowed,
      double least) {
    List<Requirement> found = known.get(key);
    if (found == null) {
      found = corpus.proof().conditions(used.get(), base.get(), own(about), allowed, least);
      known.put(key, found);
    }
    return found;
  }

  /** The texts that say a topic as the phrase does: by a copy, or in other words. */
  private Rows texts(String topic, CorpusPhrase phrase) {
    return sheet
        .column(topic)
        .filter(phrase::copies)
        .map(corpus::copied)
        .orElseGet(() -> counts.texts(topic));
  }

  private List<Column> own(List<Column> facts) {
    return Stream.concat(facts.stream(), Stream.ofNullable(corpus.mode())).toList();
  }

  private List<Requirement> ofWord(Symbol symbol, CorpusPhrase phrase, List<String> topics) {
    String word = symbol.word();
    List<Requirement> found = new ArrayList<>();
    String topic =
        Stream.concat(topics.stream(), Stream.of(counts.kindOfText(phrase.rows().next(0))))
            .max(Comparator.comparingInt(t -> counts.uses(word, t).countBoth(phrase.rows())))
            .orElseThrow();
    if (counts.uses(word, topic).count() > 1
        && !corpus.lexicon().is(word, Lexicon.WordClass.LIGHT)) {
      boolean plain =
          !corpus.lexicon().isContent(symbol) || (topic.startsWith("#") && corpus.mode() != null);
      found.addAll(
          explain(
              "word " + word + " " + topic + sheet.column(topic).filter(phrase::copies).isPresent(),
              sheet.column(topic.replaceFirst("=.*", "")).stream().toList(),
              () -> counts.uses(word, topic).and(texts(topic, phrase)),
              () -> texts(topic, phrase),
              r -> !plain || isAboutValues(r, List.of()),
              counts.isUsual(word, List.of(topic)) || !symbol.isAnchor()
                  ? FOR_WORDS
                  : Proof.SIGNIFICANT));
    }
    for (Column column : sheet.attributes()) {
      formOfValue(symbol, phrase, column).ifPresent(found::add);
      if (column.isConstant()
          && corpus.copied(column).isEmpty()
          && (Pointers.names(word, column) || Pointers.shows(word, column.text(0)))) {
        found.add(Requirement.among(column, code -> true));
      } else if (column.isClosed()
          && !symbol.isAnchor()
          && !column.equals(corpus.mode())
          && !column.isConstant()) {
        int code =
            IntStream.range(0, column.distinct())
                .filter(c -> column.text(c).equalsIgnoreCase(word))
                .findFirst()
                .orElse(-1);
        if (code >= 0 && phrase.facts().stream().noneMatch(fact -> Pointers.names(word, fact))) {
          // It is one of the column's values, so it must not stand beside another.
          found.add(Requirement.absent(column, sheet));
        }
      }
    }
    return found;
  }

  /** A capitalised form of its rows' value stays with that value: "Colombian" with Colombia. */
  private Optional<Requirement> formOfValue(Symbol word, CorpusPhrase phrase, Column column) {
    if (column.type() != Column.Type.TEXT
        || column.isConstant()
        || phrase.facts().contains(column)
        || !Character.isUpperCase(word.text().charAt(0))) {
      return Optional.empty();
    }
    return Optional.of(
            Requirement.among(column, code -> Pointers.shows(word.word(), column.text(code))))
        .filter(values -> phrase.rows().isWithin(values.rows()));
  }

  private List<Requirement> ofSlot(CorpusPhrase phrase, int at, ValueSpelling slot) {
    Column column = slot.column();
    Rows copied = corpus.copied(column);
    List<Requirement> found = new ArrayList<>();
    if (slot.guard() != null) {
      found.add(slot.guard());
    }
    if (column.origin() == Column.Origin.DERIVED) {
      found.add(Requirement.bound(column, Requirement.Kind.ABOVE, BigDecimal.ZERO));
    }
    BitSet apart = corpus.apart(column);
    if (!apart.isEmpty()) {
      found.add(Requirement.except(column, apart::get));
    }
    if (column.equals(corpus.subject())
        && sheet.columns().stream().noneMatch(c -> c.sources().contains(column))) {
      return found;
    }
    Rows ordinary = column.rows(code -> !apart.get(code));
    found.addAll(
        explain(
            "copy " + column,
            List.of(column),
            () -> copied,
            () -> ordinary.and(corpus.sameMode(copied)),
            r -> !r.column().equals(column) || column.isNumber(),
            Proof.SIGNIFICANT));
    Rows seen = copied;
    for (int side = Math.max(1, at);
        side <= Math.min(at + 1, phrase.symbols().size() - 1);
        side++) {
      Rows rows = neighbours.rows(phrase.symbols(), side, copied);
      seen = seen.and(rows);
      found.addAll(
          explain(
              "pair " + column + Neighbours.pair(phrase.symbols(), side),
              List.of(column),
              () -> rows,
              () -> copied,
              r ->
                  isAboutValues(r, List.of(column))
                      && (!r.column().isNumber()
                          || r.concerns(column)
                          || !r.column().isAttribute()),
              Proof.SIGNIFICANT));
    }
    found.addAll(ofAkinColumns(phrase, column));
    ownValues(
        column,
        slot.guard(),
        phrase.symbols().size() == 1 || corpus.copyRate(column) < Evidence.SIGMA
            ? phrase.rows()
            : seen.or(phrase.rows()),
        found);
    return found;
  }

  /** A copy needs an akin column to be absent if texts never give it alone, and a twin to agree. */
  private List<Requirement> ofAkinColumns(CorpusPhrase phrase, Column column) {
    Rows copied = corpus.copied(column);
    List<Requirement> found = new ArrayList<>();
    for (Column other : sheet.attributes()) {
      if (areAkin(column, other)
          && !phrase.facts().contains(other)
          && other.present().countBoth(phrase.rows()) == 0) {
        Rows alone = copied.without(together.getOrDefault(List.of(column, other), sheet.none()));
        found.addAll(
            explain(
                "without " + column + " " + other,
                List.of(other),
                () -> alone,
                () -> copied,
                r -> r.column().equals(other) && r.kind() == Requirement.Kind.ABSENT,
                FOR_WORDS));
      }
    }
    for (Column twin : sheet.columns()) {
      if (twin.origin() == Column.Origin.COMPARISON
          && twin.sources().contains(column)
          && twin.isConstant()
          && twin.number(0).signum() == 0) {
        found.add(Requirement.among(twin, code -> true));
      }
    }
    return found;
  }

  /** A closed column's copy stays with the values that it was seen with, unless it suits most. */
  private void ownValues(
      Column column, @Nullable Requirement guard, Rows seen, List<Requirement> found) {
    if (!column.isClosed() || column.isNumber() || column.distinct() == 1) {
      return;
    }
    int[] hits =
        IntStream.range(0, column.distinct())
            .map(code -> column.rows(c -> c == code).countBoth(seen))
            .toArray();
    boolean asRule = corpus.copyRate(column) >= COPIED;
    long kinds = IntStream.of(hits).filter(count -> count > 0).count();
    if (!asRule
        && (corpus.copyRate(column) < Evidence.SIGMA
            || 3 * kinds < 2L * (column.distinct() - corpus.apart(column).cardinality()))) {
      found.add(Requirement.among(column, code -> hits[code] > 0));
    } else if (!asRule) {
      double rate = (double) seen.count() / column.present().count();
      IntPredicate shunned =
          code -> hits[code] == 0 && (rate * column.count(code) > 2 || sheet.size() < Usage.LARGE);
      found.addAll(
          IntStream.range(0, hits.length).anyMatch(shunned)
              ? List.of(Requirement.except(column, shunned))
              : List.of());
    }
    // A wording that most values take is left open to new ones.
    found.replaceAll(
        r ->
            r.column().equals(column)
                    && r.kind() == Requirement.Kind.AMONG
                    && r.values().size() < column.distinct()
                    && !r.equals(guard)
                    && corpus.copyRate(column) > Evidence.SIGMA
                    && 2 * r.values().size()
                        > column.distinct() - corpus.apart(column).cardinality()
                    && r.values().size() > 2
                ? Requirement.except(column, code -> !r.values().contains(column.text(code)))
                : r);
  }
}
