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
import dev.cento.learn.text.Tally;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Keeps a value in the kind of noun phrase that texts put it in, where that depends on the value:
 * "in the Fens" but "in Kent", "a memoir" but "a crime novel".
 */
final class ValueFrames {
  /** With more values than this, a condition that lists them cannot be read. */
  private static final int MOST_VALUES = 16;

  /** A verb is rare if under one in this many texts for a column have it. */
  private static final int RARE = 4;

  /** Stands for a form of "be" in the place of a preposition. */
  private static final String PREDICATE = "=";

  /** Stands for any preposition, or none. */
  private static final String ANY = "*";

  private final AlignedCorpus corpus;
  private final Lexicon lexicon;
  private final Usage usage;
  private final Map<Column, Map<Frame, Rows>> frames = new HashMap<>();

  /** The columns whose values do not all take the same article, or the same noun. */
  private final Set<Column> uneven = new HashSet<>();

  private final Map<Column, Rows> afterDefinite = new HashMap<>();

  /** For each column, the codes of the values that texts write as a plural noun. */
  private final Map<Column, BitSet> plurals = new HashMap<>();

  /**
   * For a word and a column, the rows whose texts have the word just before its slot or article.
   */
  private final Map<List<Object>, Rows> leads = new HashMap<>();

  private enum Article {
    NONE,
    INDEFINITE,
    DEFINITE
  }

  /** A slot's noun phrase. The preposition before it and the noun after the slot may be empty. */
  private record Frame(String preposition, Article article, String noun) {
    /** Only whether the value must be a noun here. */
    Frame wordClass() {
      return new Frame(
          noun.isEmpty() && !preposition.equals(PREDICATE) && !isBare() ? "noun" : "other",
          Article.NONE,
          "");
    }

    boolean isBare() {
      return preposition.isEmpty() && article == Article.NONE && noun.isEmpty();
    }

    Frame anywhere() {
      return new Frame(ANY, article, noun);
    }

    /** Only whether there is a preposition, and which noun follows. */
    Frame place() {
      return new Frame(
          preposition.isEmpty() || preposition.equals(PREDICATE) ? "-" : "+", Article.NONE, noun);
    }
  }

  ValueFrames(AlignedCorpus corpus, Usage usage, List<Sentence> sentences) {
    this.corpus = corpus;
    lexicon = corpus.lexicon();
    this.usage = usage;
    for (Sentence sentence : sentences) {
      List<Symbol> symbols = sentence.symbols();
      for (int at = 0; at < symbols.size(); at++) {
        if (symbols.get(at).isSlot()
            && symbols.get(at).columns().get(0).type() == Column.Type.TEXT
            && !symbols.get(at).copies(corpus.subject())) {
          Map<Frame, Rows> own =
              frames.computeIfAbsent(symbols.get(at).columns().get(0), c -> new HashMap<>());
          if (isAfterDefinite(symbols, at)) {
            afterDefinite
                .computeIfAbsent(symbols.get(at).columns().get(0), c -> corpus.sheet().none())
                .add(sentence.row());
          }
          Column column = symbols.get(at).columns().get(0);
          for (Symbol lead : symbols.subList(Math.max(0, at - 2), at)) {
            leads
                .computeIfAbsent(List.of(lead.word(), column), key -> corpus.sheet().none())
                .add(sentence.row());
          }
          String text = symbols.get(at).text();
          if (lexicon.looksPlural(text)
              && Character.isLowerCase(column.text(column.code(sentence.row())).charAt(0))
              && usage.article(symbols, at) < 0) {
            plurals.computeIfAbsent(column, c -> new BitSet()).set(column.code(sentence.row()));
          }
          Frame frame = frame(symbols, at);
          Stream.of(frame, frame.anywhere(), frame.place(), frame.wordClass())
              .forEach(
                  each ->
                      own.computeIfAbsent(each, f -> corpus.sheet().none()).add(sentence.row()));
        }
      }
    }
    frames.forEach(
        (column, own) ->
            own.forEach(
                (frame, rows) -> {
                  if (recurs(column)
                      && frame.preposition().equals(ANY)
                      && dependsOnValue(column, rows)) {
                    uneven.add(column);
                  }
                }));
  }

  private boolean hasTable(Column column) {
    return corpus.sheet().columns().stream()
        .anyMatch(
            table ->
                table.origin() == Column.Origin.LOOKUP
                    && !CountedNouns.isTable(table)
                    && table.sources().contains(column));
  }

  private boolean recurs(Column column) {
    return column.distinct() <= MOST_VALUES
        && 2 * column.distinct() < corpus.copied(column).count();
  }

  private Frame frame(List<Symbol> symbols, int at) {
    if (at + 1 < symbols.size() && symbols.get(at + 1).word().startsWith("'")) {
      return new Frame("", Article.NONE, symbols.get(at + 1).word());
    }
    // After a sentence's first value, a word may be a verb that is not known.
    boolean head =
        at + 1 == symbols.size()
            || (at == 0 && !Pointers.names(symbols.get(1).word(), symbols.get(0).columns().get(0)))
            || !usage.isNominal(symbols, at + 1)
            || usage.isParticiple(symbols.get(at + 1));
    if (!head) {
      return new Frame("", Article.NONE, symbols.get(at + 1).word());
    }
    int article = usage.article(symbols, at);
    int before = (article < 0 ? at : article) - 1;
    while (article < 0
        && before > 0
        && symbols.get(before).isSlot()
        && !symbols.get(before).isNumber()) {
      before--;
    }
    String word = before < 0 ? "" : symbols.get(before).word();
    return new Frame(
        lexicon.is(word, Lexicon.WordClass.PREPOSITION, Lexicon.WordClass.OF)
            ? word
            : article < 0 && lexicon.is(word, Lexicon.WordClass.COPULA)
                ? predicate(symbols, before)
                : "",
        article < 0
            ? Article.NONE
            : lexicon.is(symbols.get(article).word(), Lexicon.WordClass.INDEFINITE)
                ? Article.INDEFINITE
                : Article.DEFINITE,
        "");
  }

  /** "There is" takes a noun, where another subject's "is" mostly takes an adjective. */
  private String predicate(List<Symbol> symbols, int verb) {
    return verb > 0 && lexicon.is(symbols.get(verb - 1).word(), Lexicon.WordClass.EXISTENTIAL)
        ? symbols.get(verb - 1).word()
        : PREDICATE;
  }

  private boolean isExistential(Frame frame) {
    return lexicon.is(frame.preposition(), Lexicon.WordClass.EXISTENTIAL);
  }

  private boolean dependsOnValue(Column column, Rows rows) {
    return Chance.byValue(column.histogram(rows), column.histogram(corpus.copied(column)))
        > (corpus.copied(column).count() > 4 * MOST_VALUES ? Proof.SIGNIFICANT : 1);
  }

  /** The few common values that texts keep out of a place where the others often stand. */
  private Optional<Requirement> exceptions(Column column, Rows seen) {
    int[] hits = column.histogram(seen);
    int[] all = column.histogram(corpus.copied(column));
    int total = corpus.copied(column).count();
    Requirement rest =
        Requirement.except(
            column,
            code ->
                Chance.surprise(seen.count() - hits[code], seen.count(), total - all[code], total)
                    > Proof.SIGNIFICANT + StrictMath.log(column.distinct()));
    return rest.values().isEmpty() || 2 * rest.values().size() > MOST_VALUES
        ? Optional.empty()
        : Optional.of(rest);
  }

  /** Where only words with one ending follow "the", those stay there: "the best", but "a good". */
  private Optional<Requirement> byEnding(List<Symbol> symbols, int at) {
    Column column = symbols.get(at).columns().get(0);
    Rows definite = afterDefinite.getOrDefault(column, corpus.sheet().none());
    Tally<String> endings = new Tally<>();
    definite.stream()
        .map(column::code)
        .distinct()
        .forEach(code -> endings.add(ending(column.text(code))));
    Requirement alike =
        Requirement.among(
            column, code -> endings.top().filter(ending(column.text(code))::equals).isPresent());
    Rows copied = corpus.copied(column);
    if (alike.values().size() < 3
        || Chance.surprise(
                definite.countBoth(alike.rows()),
                definite.count(),
                copied.countBoth(alike.rows()),
                copied.count())
            < 2 * Proof.SIGNIFICANT + StrictMath.log(column.distinct())) {
      return Optional.empty();
    }
    return Optional.of(
        isAfterDefinite(symbols, at)
            ? alike
            : Requirement.listed(column, Requirement.Kind.EXCEPT, alike.values()));
  }

  private static String ending(String value) {
    return value.substring(Math.max(0, value.length() - 2));
  }

  private boolean isAfterDefinite(List<Symbol> symbols, int at) {
    return at > 0 && symbols.get(at - 1).is(lexicon.first(Lexicon.WordClass.DETERMINER));
  }

  /**
   * The values that agree with an "a" before this slot, or a verb after it: "fog is", "gales are".
   */
  Optional<Requirement> number(List<Symbol> symbols, int at) {
    Column column = symbols.get(at).columns().get(0);
    if (at > 0
        && plurals.containsKey(column)
        && !usage.isLarge()
        && frame(symbols, at).article() == Article.INDEFINITE) {
      return Optional.of(Requirement.except(column, plurals.get(column)::get));
    }
    boolean exists = at == 2 && lexicon.is(symbols.get(0).word(), Lexicon.WordClass.EXISTENTIAL);
    if ((at > 0 && !exists)
        || symbols.size() < 2
        || !frames.containsKey(column)
        || !(recurs(column) || hasTable(column))) {
      return Optional.empty();
    }

    // A place may stand between: "repairs in {town} begin".
    int place =
        lexicon.is(symbols.get(1).word(), Lexicon.WordClass.PREPOSITION)
            ? IntStream.range(2, symbols.size())
                .filter(next -> usage.isVerb(symbols, next))
                .findFirst()
                .orElse(1)
            : 1;
    String verb = symbols.get(place).word();
    Optional<Boolean> plural =
        lexicon
            .agreeing(verb)
            .map(forms -> forms.get(1).equals(verb))
            .or(
                () ->
                    Optional.of(false)
                        .filter(one -> usage.isVerb(symbols, place) && lexicon.looksPlural(verb)));
    return plural
        .map(
            several ->
                Requirement.except(
                    column,
                    code ->
                        Character.isLowerCase(column.text(code).charAt(0))
                            && lexicon.looksPlural(column.text(code)) != several))
        .filter(rest -> !rest.values().isEmpty());
  }

  /**
   * The values seen after a verb that few of a column's texts have, since it may suit only those:
   * "plays chess", but not "plays cooking".
   */
  Optional<Requirement> ofRareVerb(List<Symbol> symbols, int at) {
    Column column = symbols.get(at).columns().get(0);
    int verb =
        at > 1
                && lexicon.isArticle(symbols.get(at - 1).word())
                && lexicon.isContent(symbols.get(at - 2))
            ? at - 2
            : at - 1;
    if (usage.isLarge()
        || at == 0
        || !frames.containsKey(column)
        || !Character.isLowerCase(symbols.get(at).text().charAt(0))
        || !(frame(symbols, at).noun().isEmpty() || column.isClosed())) {
      return Optional.empty();
    }
    Symbol word = symbols.get(verb);
    boolean owned = word.word().startsWith("'");
    boolean selects =
        owned
            || (lexicon.isContent(word)
                ? usage.isVerb(symbols, verb)
                    && !lexicon.is(word.word(), Lexicon.WordClass.LIGHT)
                    && !Pointers.names(word.word(), column)
                : lexicon.is(word.word(), Lexicon.WordClass.DETERMINER)
                    && !isAfterDefinite(symbols, at)
                    && verb > 0);
    Rows seen = leads.getOrDefault(List.of(word.word(), column), corpus.sheet().none());
    int[] hits = column.histogram(seen);
    return selects
            && RARE * seen.count() < (owned ? column.present() : corpus.copied(column)).count()
        ? Optional.of(Requirement.among(column, code -> hits[code] > 0))
        : Optional.empty();
  }

  /** The values that can follow the preposition before this slot: not "from home". */
  Optional<Requirement> preposition(List<Symbol> symbols, int at) {
    Column column = symbols.get(at).columns().get(0);
    return Optional.of(column)
        .filter(
            own ->
                at > 0
                    && own.type() == Column.Type.TEXT
                    && lexicon.is(symbols.get(at - 1).word(), Lexicon.WordClass.PREPOSITION))
        .map(
            own ->
                Requirement.except(
                    own,
                    code ->
                        own.text(code).contains(" ")
                            && lexicon.is(
                                own.text(code).toLowerCase(Locale.ROOT).split(" ", 2)[0],
                                Lexicon.WordClass.PREPOSITION)
                            && own.rows(c -> c == code)
                                    .countBoth(
                                        frames
                                            .getOrDefault(own, Map.of())
                                            .getOrDefault(
                                                new Frame("+", Article.NONE, ""),
                                                corpus.sheet().none()))
                                == 0))
        .filter(rest -> !rest.values().isEmpty() && 2 * rest.values().size() < column.distinct());
  }

  /**
   * The rows whose values stand as this one does, if few do, or few of its many plurals: not "a
   * birds tree", nor "on multi-storey".
   */
  private Optional<Rows> ofRarePlace(Column column, Frame frame, Map<Frame, Rows> own) {
    Optional<Rows> alike =
        frame.noun().isEmpty()
            ? Optional.ofNullable(own.get(frame))
                .filter(
                    rows ->
                        recurs(column)
                            && frame.article() == Article.NONE
                            && lexicon.is(frame.preposition(), Lexicon.WordClass.PREPOSITION))
            : own.entrySet().stream()
                .filter(
                    e -> !e.getKey().noun().isEmpty() || e.getKey().preposition().equals(PREDICATE))
                .map(Map.Entry::getValue)
                .reduce(Rows::or);
    Rows plural =
        column.rows(
            code ->
                lexicon.looksPlural(column.text(code))
                    && Character.isLowerCase(column.text(code).charAt(0)));
    return alike.filter(
        rows ->
            RARE * rows.count() < corpus.copied(column).count()
                || (!frame.noun().isEmpty()
                    && RARE * rows.countBoth(plural) < plural.count()
                    && RARE * plural.count() > column.present().count()));
  }

  /**
   * In a column of amounts with a few words among them, the values of the sort seen here: not "at
   * free an hour".
   */
  Optional<Requirement> ofSort(CorpusPhrase phrase, int at) {
    List<Symbol> symbols = phrase.symbols();
    Column column = symbols.get(at).columns().get(0);
    if (usage.isLarge() || !frames.containsKey(column)) {
      return Optional.empty();
    }
    IntPredicate isWord = code -> Character.isLetter(column.text(code).charAt(0));
    Rows words = column.rows(isWord);
    if (words.isEmpty() || 2 * words.count() > column.present().count()) {
      return Optional.empty();
    }
    if (phrase.rows().isWithin(words)) {
      return Optional.of(Requirement.among(column, isWord));
    }
    boolean alone = at + 1 == symbols.size() && frame(symbols, at).preposition().equals(PREDICATE);
    return Optional.of(Requirement.except(column, isWord))
        .filter(
            amounts ->
                !alone
                    && phrase.rows().countBoth(words) == 0
                    && amounts.values().size() <= MOST_VALUES / 2);
  }

  /** After "a", the rows whose values take it, if several others follow prepositions alone. */
  private Optional<Rows> counted(Column column, Frame frame, Map<Frame, Rows> own) {
    if (frame.article() != Article.INDEFINITE || hasTable(column)) {
      return Optional.empty();
    }
    Rows bare =
        own.entrySet().stream()
            .filter(
                e ->
                    e.getKey().article() == Article.NONE
                        && lexicon.is(
                            e.getKey().preposition(),
                            Lexicon.WordClass.PREPOSITION,
                            Lexicon.WordClass.OF))
            .map(Map.Entry::getValue)
            .reduce(corpus.sheet().none(), Rows::or);
    Rows counted = own.getOrDefault(frame.anywhere(), corpus.sheet().none());
    int[] hits = column.histogram(counted);
    return Optional.of(counted)
        .filter(
            rows ->
                2 * bare.count() >= rows.count()
                    && bare.stream()
                            .map(column::code)
                            .filter(code -> hits[code] == 0)
                            .distinct()
                            .count()
                        > 1);
  }

  /**
   * The values that texts put in the same kind of noun phrase as this slot's, unless all can be.
   */
  List<Requirement> of(CorpusPhrase phrase, int at) {
    List<Symbol> symbols = phrase.symbols();
    Column column = symbols.get(at).columns().get(0);
    Map<Frame, Rows> own = frames.get(column);
    if (own == null) {
      return List.of();
    }
    boolean before = phrase.role() == CorpusPhrase.Role.BEFORE && at + 1 == symbols.size();
    Frame frame =
        before ? new Frame("", Article.NONE, phrase.sites().top().orElse("")) : frame(symbols, at);
    Optional<Requirement> form = recurs(column) ? Optional.empty() : byEnding(symbols, at);
    if (form.isPresent()) {
      return List.of(form.get());
    }
    Optional<Rows> only =
        usage.isLarge() || !Character.isLowerCase(symbols.get(at).text().charAt(0))
            ? Optional.empty()
            : ofRarePlace(column, frame, own).or(() -> counted(column, frame, own));
    if (only.isPresent()) {
      int[] hits = column.histogram(only.get());
      return List.of(Requirement.among(column, code -> hits[code] > 0));
    }
    if (before || !recurs(column)) {
      return Stream.of(
              frame.place(),
              frame.article() == Article.INDEFINITE ? frame.anywhere() : frame.place())
          .flatMap(
              place -> exceptions(column, own.getOrDefault(place, corpus.sheet().none())).stream())
          .toList();
    }
    Rows seen = own.getOrDefault(frame, corpus.sheet().none());
    if (frame.isBare()
        && seen.stream()
            .anyMatch(row -> Character.isUpperCase(column.text(column.code(row)).charAt(0)))) {
      // Where one name can stand alone, so can any that takes no article.
      seen = own.getOrDefault(frame.anywhere(), seen);
    }
    // Some values are nouns that can be counted and some are not: "is waterproof", "has a stylus".
    boolean mixed =
        !usage.isLarge()
            && (frame.preposition().equals(PREDICATE)
                ? hasTable(column)
                    || own.keySet().stream()
                        .anyMatch(
                            other -> other.article() == Article.INDEFINITE || isExistential(other))
                : (frame.article() == Article.INDEFINITE && hasTable(column))
                    || (isExistential(frame)
                        && own.keySet().stream()
                            .anyMatch(other -> other.preposition().equals(PREDICATE))));
    Rows alike = own.getOrDefault(frame.wordClass(), seen);
    if (!mixed
        && !dependsOnValue(column, seen)
        && !frame.isBare()
        && frame.noun().isEmpty()
        && !Character.isUpperCase(column.text(0).charAt(0))
        && dependsOnValue(column, alike)) {
      seen = alike;
    } else if (!mixed && !dependsOnValue(column, seen)) {
      if (!frame.noun().isEmpty() || !uneven.contains(column)) {
        return List.of();
      }
      seen = own.getOrDefault(frame.anywhere(), seen);
    }
    int[] hits = column.histogram(seen);
    int[] all = column.histogram(corpus.copied(column));
    return IntStream.range(0, all.length).anyMatch(code -> all[code] > 0 && hits[code] == 0)
        ? List.of(Requirement.among(column, code -> hits[code] > 0))
        : List.of();
  }
}
