package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Rejects the phrases that the corpus does not show to be true and plain. */
final class Vetting {
  static final String LOADED = "has words that a plainer wording does without";
  static final String ONE_TEXT = "has words that too few texts use for the same fact";

  static final String RARE_JOINT = "joins words that too few texts join";
  static final String RARE_WORDING = "is a wording that few of the texts for its facts use";

  /** A plainer wording counts as a rival if it has this share of the other's texts. */
  private static final double RIVAL = 0.25;

  /**
   * In a large corpus a wording needs one use for so many texts with its facts, up to {@link
   * #SAFE}.
   */
  private static final int TEXTS_PER_USE = 80;

  private static final int SAFE = 8;

  /** So few rows are written with care, and have no room to repeat each sentence. */
  private static final int TINY = 25;

  /** A sentence with no verb is the house style if one in this many texts for its facts has it. */
  private static final int VERBLESS = 6;

  private final AlignedCorpus corpus;
  private final Lexicon lexicon;
  private final Usage usage;
  private final WordCounts counts;
  private final PhraseConditions conditions;
  private final FrozenValues frozenValues;
  private final Wholeness wholeness;
  private final Map<String, Boolean> ofKind = new ConcurrentHashMap<>();
  private final PieceCutter cutter;

  Vetting(AlignedCorpus corpus, Usage usage, WordCounts counts, List<Sentence> sentences) {
    this.corpus = corpus;
    lexicon = corpus.lexicon();
    this.usage = usage;
    this.counts = counts;
    cutter = new PieceCutter(corpus, usage);
    frozenValues = new FrozenValues(corpus, usage, counts);
    wholeness = new Wholeness(corpus, usage, counts, frozenValues);

    conditions = new PhraseConditions(corpus, usage, counts, sentences);
  }

  void vet(List<CorpusPhrase> phrases) {
    phrases.parallelStream().forEach(phrase -> fault(phrase).ifPresent(phrase::reject));
    phrases.parallelStream()
        .filter(
            phrase ->
                phrase.fault() == null
                    || (Objects.requireNonNull(phrase.fault()).proposable()
                        && isWorthProposing(phrase)))
        .forEach(conditions::prove);
    if (!usage.isLarge()) {
      LoneOpeners.admit(corpus, usage, phrases);
    }
    SwappedRoles.rejectUnexplained(phrases);
    Map<String, List<CorpusPhrase>> rivals = new LinkedHashMap<>();
    Map<CorpusPhrase, List<Symbol>> extra = new HashMap<>();
    for (CorpusPhrase phrase : phrases) {
      if (phrase.fault() == null) {
        extra.put(phrase, extraWords(phrase));
        String role = phrase.role() == CorpusPhrase.Role.SUBJECT ? "subject" : "";
        topics(phrase)
            .forEach(
                topic -> rivals.computeIfAbsent(role + topic, t -> new ArrayList<>()).add(phrase));
      }
    }
    rivals
        .values()
        .forEach(some -> some.sort(Comparator.comparingInt(phrase -> -phrase.rows().count())));
    for (CorpusPhrase phrase : phrases) {
      List<Symbol> words = extra.getOrDefault(phrase, List.of());
      String role = phrase.role() == CorpusPhrase.Role.SUBJECT ? "subject" : "";
      if (isBareClaim(phrase, words)) {
        phrase.reject(
            new CorpusPhrase.Fault(
                "says something that is none of its record's facts", quote(words), true));
      } else if (!words.isEmpty()
          && topics(phrase).stream()
              .allMatch(
                  topic ->
                      hasPlainer(
                          phrase, rivals.getOrDefault(role + topic, List.of()), extra, topic))) {
        phrase.reject(new CorpusPhrase.Fault(LOADED, quote(words), true));
      } else if (extra.containsKey(phrase)
          && hasOthersVerb(phrase, rivals.getOrDefault(role + topics(phrase).get(0), List.of()))) {
        phrase.reject(
            new CorpusPhrase.Fault("has the verb of another column", phrase.verb(), true));
      } else if (words.stream().anyMatch(word -> isFlourish(word, phrase))) {
        phrase.reject(new CorpusPhrase.Fault(ONE_TEXT, quote(words), true));
      } else if (extra.containsKey(phrase)
          && hasCommonerVerb(
              phrase, rivals.getOrDefault(role + topics(phrase).get(0), List.of()), extra)) {
        phrase.reject(new CorpusPhrase.Fault(LOADED, quote(phrase.symbols().subList(0, 1)), true));
      }
    }
  }

  /**
   * Whether more texts have the same words after another verb: "edged" may claim more than "beat".
   */
  private boolean hasCommonerVerb(
      CorpusPhrase phrase, List<CorpusPhrase> rivals, Map<CorpusPhrase, List<Symbol>> extra) {
    List<Symbol> symbols = phrase.symbols();
    return !usage.isLarge()
        && phrase.role() == CorpusPhrase.Role.VERB
        && !symbols.get(0).isAnchor()
        && needsEvidence(symbols.get(0), phrase)
        && rivals.stream()
            .anyMatch(
                rival ->
                    rival.fault() == null
                        && rival.role() == phrase.role()
                        && rival.facts().equals(phrase.facts())
                        && extra.getOrDefault(rival, List.of()).isEmpty()
                        && usage.texts(rival.firstWord()).count()
                            > usage.texts(phrase.firstWord()).count()
                        && rival.rows().count() >= phrase.rows().count()
                        && phrase.rows().isWithin(rival.truth()));
  }

  /**
   * Whether its verb names another column, where a commoner names its own: "released by" a
   * developer.
   */
  private boolean hasOthersVerb(CorpusPhrase phrase, List<CorpusPhrase> rivals) {
    return lexicon.looksLikeParticiple(phrase.verb())
        && phrase.facts().stream().noneMatch(fact -> Pointers.names(phrase.verb(), fact))
        && corpus.sheet().attributes().stream()
            .anyMatch(other -> Pointers.names(phrase.verb(), other))
        && rivals.stream()
            .anyMatch(
                rival ->
                    rival.facts().equals(phrase.facts())
                        && rival.rows().count() > phrase.rows().count()
                        && rival.facts().stream()
                            .anyMatch(fact -> Pointers.names(rival.verb(), fact)));
  }

  /** Few texts cannot show when a word is true, so it must be a common one for its fact. */
  private boolean isFlourish(Symbol word, CorpusPhrase phrase) {
    List<String> topics = topics(phrase);
    // An adjective that agrees with its noun describes that noun, whatever condition fits its rows.
    Symbol.Forms forms = word.forms();
    Rows judged =
        forms != null && forms.column().equals(corpus.gender())
            ? corpus.sheet().all()
            : phrase.truth();
    return !topics.get(0).startsWith("#")
        && corpus.mode() == null
        && !usage.isLarge()
        && topics.stream()
            .allMatch(
                topic ->
                    counts.uses(word.word(), topic).count()
                        < RIVAL * counts.texts(topic).countBoth(judged));
  }

  /** A phrase that one text has is no use where a fact has many texts, and so better wordings. */
  private boolean isWorthProposing(CorpusPhrase phrase) {
    return phrase.rows().count() > 2
        || topics(phrase).stream()
            .anyMatch(topic -> counts.needed(counts.texts(topic).count()) <= 2);
  }

  /** Whether wordings with fewer extra words can say the fact wherever this one does. */
  private boolean hasPlainer(
      CorpusPhrase phrase,
      List<CorpusPhrase> rivals,
      Map<CorpusPhrase, List<Symbol>> extra,
      String topic) {
    int load = extra.getOrDefault(phrase, List.of()).size();
    Rows served = corpus.sheet().none();
    for (CorpusPhrase rival : rivals) {
      if (rival.rows().count() < Math.max(counts.needed(0), RIVAL * phrase.rows().count())) {
        break;
      }
      if (extra.getOrDefault(rival, List.of()).size() < load
          && (!topic.startsWith("#")
              || (rival.role() == phrase.role() && rival.facts().equals(phrase.facts())))
          && (phrase.isPart() || !rival.isPart() || rival.facts().size() < phrase.facts().size())) {
        served = served.or(rival.truth());
      }
    }
    return 2 * served.countBoth(phrase.rows()) > phrase.rows().count();
  }

  /**
   * Words that go with no fact can only say what kind of thing the subject is, as many texts do.
   */
  private boolean isBareClaim(CorpusPhrase phrase, List<Symbol> extra) {
    List<String> topics = topics(phrase);
    Symbol last = phrase.symbols().get(phrase.symbols().size() - 1);
    boolean kind =
        extra.equals(List.of(last))
            && phrase.noun() >= 0
            && counts.share(last.word(), topics) >= RIVAL / 2;
    return !extra.isEmpty()
        && topics.get(0).startsWith("#")
        && !kind
        && phrase.requirements().stream()
            .allMatch(
                r ->
                    r.column().equals(corpus.mode())
                        || phrase.role() != CorpusPhrase.Role.CLAUSE
                        || !phrase.facts().isEmpty());
  }

  private List<String> topics(CorpusPhrase phrase) {
    return counts.topics(phrase.usualRow(), phrase.symbols());
  }

  /** The content words that neither say nor name a fact, beyond the one verb that it may need. */
  private List<Symbol> extraWords(CorpusPhrase phrase) {
    List<String> topics = withKind(phrase);
    List<Symbol> extra = new ArrayList<>();
    boolean verb = false;
    List<Symbol> symbols = phrase.symbols();
    for (int at = 0; at < symbols.size(); at++) {
      Symbol symbol = symbols.get(at);
      // "Serves all meals" claims more than "for any meal".
      if (lexicon.is(symbol.word(), Lexicon.WordClass.UNIVERSAL)
          && symbols.stream().noneMatch(Symbol::isSlot)
          && phrase.facts().stream().noneMatch(fact -> Column.isYesOrNo(fact.text(0)))) {
        extra.add(symbol);
      } else if (needsEvidence(symbol, phrase)
          && !symbol.isAnchor()
          && !counts.isUsual(symbol.word(), topics)
          && !isOfKind(symbol, phrase)
          && !namesKind(symbol)) {
        boolean free =
            !verb
                && (usage.isVerb(symbols, at)
                    || usage.isParticiple(symbol)
                    || (at == 0 && phrase.role() == CorpusPhrase.Role.CLAUSE));
        verb |= free;
        if (!free) {
          extra.add(symbol);
        }
      }
    }
    return extra;
  }

  /** Whether the word belongs to a kind of text, as "sorry" does to a refusal. */
  private boolean isOfKind(Symbol symbol, CorpusPhrase phrase) {
    return corpus.mode() != null
        && (phrase.role() == CorpusPhrase.Role.CLAUSE
            || lexicon.is(symbol.word(), Lexicon.WordClass.EXCLUSIVE))
        && ofKind.computeIfAbsent(
            symbol.word() + counts.kindOfText(phrase.rows().next(0)),
            key -> {
              Rows used = usage.texts(symbol.word());
              Rows kind = counts.texts(counts.kindOfText(phrase.rows().next(0)));
              return !kind.equals(corpus.modes().get(0))
                  && (long) used.countBoth(kind) * corpus.sheet().size()
                      > 2L * used.count() * kind.count();
            });
  }

  /**
   * Whether it is the word for what every record describes, as a column that never varies has it.
   */
  private boolean namesKind(Symbol symbol) {
    return corpus.sheet().attributes().stream()
        .anyMatch(
            column ->
                column.isConstant()
                    && column.type() == Column.Type.TEXT
                    && Pointers.shows(symbol.word(), column.text(0)));
  }

  private List<String> withKind(CorpusPhrase phrase) {
    List<String> topics = new ArrayList<>(topics(phrase));
    if (!phrase.isPart()) {
      topics.add(counts.kindOfText(phrase.rows().next(0)));
    }
    return topics;
  }

  private boolean needsEvidence(Symbol symbol, CorpusPhrase phrase) {
    return lexicon.isContent(symbol)
        && !lexicon.is(symbol.word(), Lexicon.WordClass.LIGHT)
        && (symbol.isAnchor()
            || phrase.facts().stream()
                .noneMatch(
                    fact -> !fact.equals(corpus.subject()) && Pointers.names(symbol.word(), fact)));
  }

  private Optional<CorpusPhrase.Fault> fault(CorpusPhrase phrase) {
    return wholeness.faultOf(phrase).or(() -> unproven(phrase));
  }

  /** Words that too few texts support. */
  private Optional<CorpusPhrase.Fault> unproven(CorpusPhrase phrase) {
    List<Symbol> symbols = phrase.symbols();
    List<String> topics = withKind(phrase);
    List<Symbol> frozen = frozenValues.in(phrase, topics, word -> needsEvidence(word, phrase));
    if (!frozen.isEmpty()) {
      return fault(
          frozen.get(0).isNumber()
              ? "has a number that is not a value of its record"
              : "names a thing that is not a value of its record",
          frozen,
          false);
    }
    List<Symbol> rare =
        symbols.stream()
            .filter(
                s ->
                    (needsEvidence(s, phrase) || lexicon.is(s.word(), Lexicon.WordClass.NEGATION))
                        && !counts.isSupported(s.word(), topics))
            .toList();
    if (!rare.isEmpty()) {
      return fault(ONE_TEXT, rare, true);
    }
    if (topics(phrase).stream().anyMatch(topic -> counts.texts(topic).count() < counts.needed(0))) {
      return fault(ONE_TEXT, symbols, true);
    }
    return unusualJoint(phrase)
        .flatMap(words -> fault(RARE_JOINT, words, true))
        .or(() -> unusualWhole(phrase));
  }

  /** The more texts say a fact, the more of them must word it so; and a sentence needs its verb. */
  private Optional<CorpusPhrase.Fault> unusualWhole(CorpusPhrase phrase) {
    List<Symbol> symbols = phrase.symbols();
    Symbol last = symbols.get(symbols.size() - 1);
    int uses = phrase.rows().count();
    Rows rivals =
        corpus.modes().stream()
            .filter(kind -> kind.countBoth(phrase.rows()) >= Math.min(2, uses))
            .max(
                Comparator.comparingDouble(
                    kind -> (double) kind.countBoth(phrase.rows()) / kind.count()))
            .orElse(corpus.sheet().all());
    for (String topic : topics(phrase)) {
      rivals = rivals.and(counts.texts(topic));
    }
    boolean verbless =
        phrase.role() == CorpusPhrase.Role.CLAUSE
            && !lexicon.isEmpty()
            && !Sentence.isQuestion(phrase.stop())
            && IntStream.range(0, symbols.size()).noneMatch(at -> usage.isVerb(symbols, at));
    // A word between the subject and a value is taken for a verb that is not known.
    int verb =
        !symbols.get(0).copies(corpus.subject())
            ? 0
            : symbols.size() > 4 && lexicon.is(symbols.get(1).word(), Lexicon.WordClass.AND)
                ? 3
                : Math.min(1, symbols.size() - 1);
    Symbol first = symbols.get(verb);
    boolean command = !first.isSlot() && lexicon.isContent(first);
    if (verbless && phrase.verb().isEmpty() && phrase.leadsToParticiple()) {
      return fault("stops before the word that may be its verb", symbols, false);
    }
    if (verbless
        && (uses < counts.needed(0)
            || (!command
                && ((VERBLESS * uses < rivals.count()
                        && (usage.isLarge()
                            || VERBLESS * usage.verbless() < 1
                            || !phrase.copies(corpus.subject())))
                    || (usage.isLarge() && symbols.get(0).isSlot() && uses < SAFE))))) {
      return fault("has no verb that is known, and few texts are like it", symbols, command);
    }
    if (!phrase.isPart()
        && phrase.role() != CorpusPhrase.Role.SUBJECT
        && !usage.canEnd(symbols)
        && !cutter.isThing(last)) {
      return fault(
          "stops where texts go on", symbols.subList(symbols.size() - 2, symbols.size()), false);
    }
    // One text may be wrong about its record, which only a lone copy can survive.
    boolean plain =
        symbols.stream().allMatch(s -> s.cues().isEmpty())
            && ((topics(phrase).size() == 1
                    && (phrase.role() != CorpusPhrase.Role.CLAUSE
                        || counts.texts(topics(phrase).get(0)).count() < Usage.LARGE))
                || (!usage.isLarge()
                    && (corpus.sheet().size() <= TINY
                        || phrase.facts().stream().allMatch(Column::isNumber))));
    return !topics(phrase).get(0).startsWith("#")
            && uses
                < Math.min(
                    SAFE,
                    Math.max(
                        plain || speaksForItself(phrase) ? 1 : counts.needed(0),
                        1 + rivals.count() / TEXTS_PER_USE))
        ? fault(RARE_WORDING, symbols, true)
        : Optional.empty();
  }

  /** Whether it names one yes-or-no column, and has a "not" exactly where the value is no. */
  private boolean speaksForItself(CorpusPhrase phrase) {
    List<Column> facts =
        phrase.facts().stream().filter(fact -> !corpus.isRepeatable(fact)).toList();
    if (facts.size() != 1 || usage.isLarge()) {
      return false;
    }
    Column fact = facts.get(0);
    String value = fact.text(fact.code(phrase.rows().next(0)));
    long negations =
        phrase.symbols().stream()
            .filter(s -> lexicon.is(s.word(), Lexicon.WordClass.NEGATION))
            .count();
    return Column.isYesOrNo(value)
        && negations == (value.equalsIgnoreCase("yes") ? 0 : 1)
        && phrase.symbols().stream().anyMatch(s -> s.isAnchor() && Pointers.names(s.word(), fact));
  }

  /**
   * Two neighbours that texts hardly ever put side by side: a slip, or a cut in the wrong place.
   */
  private Optional<List<Symbol>> unusualJoint(CorpusPhrase phrase) {
    List<Symbol> symbols = phrase.symbols();
    for (int at = 1; at < symbols.size() && phrase.rows().count() < counts.needed(0); at++) {
      if (!usage.joins(symbols.get(at - 1), symbols.get(at).word())
          && !symbols.get(at).isMark()
          && !lexicon.is(symbols.get(at).word(), Lexicon.WordClass.AND, Lexicon.WordClass.BUT)) {
        return Optional.of(symbols.subList(at - 1, at + 1));
      }
      if (at > 1
          && topics(phrase).stream()
              .allMatch(topic -> counts.texts(topic).count() > SAFE * TEXTS_PER_USE / 3)
          && !usage.joins(symbols.subList(at - 2, at + 1))) {
        return Optional.of(symbols.subList(at - 2, at + 1));
      }
    }
    return Optional.empty();
  }

  static Optional<CorpusPhrase.Fault> fault(String reason, List<Symbol> words, boolean proposable) {
    return Optional.of(new CorpusPhrase.Fault(reason, quote(words), proposable));
  }

  /** The words as a text had them, with a gap wherever others stood between. */
  static String quote(List<Symbol> words) {
    StringBuilder quoted = new StringBuilder();
    for (int i = 0; i < words.size(); i++) {
      int gap = i == 0 ? 0 : words.get(i).start() - words.get(i - 1).end();
      quoted
          .append(gap > 1 ? " … " : i > 0 && words.get(i).spaced() ? " " : "")
          .append(words.get(i).text());
    }
    return quoted.toString();
  }
}
