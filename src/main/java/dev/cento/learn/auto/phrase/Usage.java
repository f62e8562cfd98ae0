package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the corpus shows of its words: which are verbs and nouns, and which stand side by side. */
final class Usage {
  static final String END = "";

  /** With more texts than this, sound runs of three words recur. */
  static final int LARGE = 300;

  /** Words that end a clause less than once in this many uses need what follows them. */
  private static final int RARELY = 12;

  private final Lexicon lexicon;
  private final Set<String> verbs = new HashSet<>();
  private final Tally<String> afterArticle = new Tally<>();
  private final Tally<String> afterSubject = new Tally<>();
  private final Tally<String> afterModal = new Tally<>();
  private final Tally<String> words = new Tally<>();
  private final Tally<String> pairs = new Tally<>();
  private final Map<String, Boolean> participles = new ConcurrentHashMap<>();
  private final Map<String, Rows> texts = new HashMap<>();
  private final Tally<String> endings = new Tally<>();
  private final Map<String, Set<String>> followers = new HashMap<>();
  private final Map<String, Rows> afterSlots = new HashMap<>();

  /** For each slot that comes after an article, whether a further noun follows it. */
  private final Map<String, Tally<Boolean>> beforeNoun = new HashMap<>();

  private final Set<String> afterName = new HashSet<>();
  private final Set<String> afterTheName = new HashSet<>();

  /** The forms of the verbs that follow a count and the thing counted. */
  private final Set<String> counted = new HashSet<>();

  /** For each sentence that begins with the name, whether an article comes first. */
  private final Tally<Boolean> nameArticles = new Tally<>();

  /** How often each column's name, at the start of a sentence, has a singular verb. */
  private final Tally<String> singulars = new Tally<>();

  private final boolean mixedNames;
  private final double verbless;

  private final Tally<String> triples = new Tally<>();
  private final Rows none;
  private final int enough;
  private final boolean large;

  Usage(AlignedCorpus corpus, List<Sentence> sentences) {
    lexicon = corpus.lexicon();
    enough = Math.min(2, corpus.sheet().size());
    none = corpus.sheet().none();
    large = corpus.sheet().size() > LARGE;
    for (Sentence sentence : sentences) {
      List<Symbol> symbols = sentence.symbols();
      for (int at = 0; at < symbols.size(); at++) {
        String word = symbols.get(at).word();
        words.add(word);
        Symbol.Forms forms = symbols.get(at).forms();
        if (forms != null
            && forms.column().isNumber()
            && at > 1
            && symbols.get(at - 1).isSlot()
            && symbols.get(at - 2).copies(forms.column())) {
          counted.addAll(forms.texts());
        }
        texts.computeIfAbsent(word, w -> corpus.sheet().none()).add(sentence.row());
        if (at > 0 && endsClause(symbols, at + 1)) {
          endings.add(symbols.get(at - 1).word() + " " + word);
        }
        if (at > 0 && symbols.get(at - 1).isSlot()) {
          afterSlots
              .computeIfAbsent(symbols.get(at - 1).key() + word, key -> corpus.sheet().none())
              .add(sentence.row());
        }
        if (at > 0) {
          followers.computeIfAbsent(symbols.get(at - 1).word(), w -> new HashSet<>()).add(word);
        }
        if (at > 1 && large) {
          triples.add(Symbol.key(symbols.subList(at - 2, at + 1)));
        }
        pairs.add(
            word
                + " "
                + (at + 1 < symbols.size() && !isPause(symbols.get(at + 1))
                    ? symbols.get(at + 1).word()
                    : END));
        noteNames(symbols, at, corpus.subject());
        if (at > 0
            && lexicon.isContent(symbols.get(at))
            && !lexicon.is(word, Lexicon.WordClass.ADVERB)) {
          note(symbols, at, corpus.subject(), sentence.isQuestion());
        }
      }
    }
    mixedNames =
        afterTheName.stream()
            .anyMatch(
                word ->
                    lexicon.singular(word).filter(afterTheName::contains).isPresent()
                        || lexicon.agreeing(word).filter(afterTheName::containsAll).isPresent());
    for (String word : words.keys()) {
      int nominal = afterArticle.count(word);
      if (lexicon.is(word, Lexicon.WordClass.COPULA, Lexicon.WordClass.AUXILIARY)
          || afterSubject.count(word) + afterModal.count(word) > nominal
          || (nominal == 0
              && lexicon.looksFinite(word)
              && !lexicon.isFunctionWord(word)
              && !lexicon.looksLikeParticiple(word))) {
        verbs.add(word);
      }
    }
    verbless =
        sentences.stream()
                .map(Sentence::symbols)
                .filter(all -> IntStream.range(0, all.size()).noneMatch(at -> isVerb(all, at)))
                .count()
            / Math.max(1.0, sentences.size());
    noteNouns(sentences, corpus.subject());
  }

  /**
   * Whether these words are the name, perhaps with an article and other values: "the {brand}
   * {name}".
   */
  private boolean isName(List<Symbol> words, @Nullable Column subject) {
    return words.stream().anyMatch(word -> word.copies(subject))
        && words.stream().allMatch(word -> word.isSlot() || lexicon.isArticle(word.word()));
  }

  /** Notes the article before a name that begins a sentence, and the verb after it. */
  private void noteNames(List<Symbol> symbols, int at, @Nullable Column subject) {
    String word = symbols.get(at).word();
    if (symbols.get(at).copies(subject)
        && (at == 0 || (at == 1 && lexicon.isArticle(symbols.get(0).word())))) {
      nameArticles.add(at == 1);
    }
    if (at == 1
        && symbols.get(0).isSlot()
        && !symbols.get(1).isSlot()
        && lexicon
            .agreeing(word)
            .map(pair -> pair.get(0).equals(word))
            .orElseGet(() -> lexicon.looksPlural(word))) {
      singulars.add(symbols.get(0).key());
    }
    if (lexicon.agreeing(word).isPresent() && isName(symbols.subList(0, at), subject)) {
      afterTheName.add(word);
    }
  }

  private void noteNouns(List<Sentence> sentences, @Nullable Column subject) {
    for (Sentence sentence : sentences) {
      List<Symbol> symbols = sentence.symbols();
      for (int at = 1; at < symbols.size(); at++) {
        if (symbols.get(at).isSlot()
            && !symbols.get(at).copies(subject)
            && article(symbols, at) >= 0) {
          int next = at + (at + 1 < symbols.size() && symbols.get(at + 1).is("-") ? 2 : 1);
          boolean more =
              (next < symbols.size()
                      && isNominal(symbols, next)
                      && (!isParticiple(symbols.get(next)) || isBeforeNoun(symbols, next)))
                  || sharesNoun(symbols, at);
          for (String key : List.of(symbols.get(at).key(), withValue(symbols.get(at)))) {
            beforeNoun.computeIfAbsent(key, k -> new Tally<>()).add(more);
          }
        }
      }
    }
  }

  private static String withValue(Symbol slot) {
    return slot.key() + slot.text();
  }

  /** Whether the value is the first of two before one noun: "a permanent, hybrid role". */
  private boolean sharesNoun(List<Symbol> symbols, int at) {
    return at + 3 < symbols.size()
        && Character.isLowerCase(symbols.get(at).text().charAt(0))
        && symbols.get(at + 1).is(",")
        && symbols.get(at + 2).isSlot()
        && !symbols.get(at + 2).isNumber()
        && isNominal(symbols, at + 3)
        && !isParticiple(symbols.get(at + 3));
  }

  /**
   * Whether a participle stands between a value and a noun phrase: "a four-star rated town hotel".
   */
  private boolean isBeforeNoun(List<Symbol> symbols, int at) {
    return lexicon.looksFinite(symbols.get(at).word())
        && !lexicon.is(symbols.get(at).word(), Lexicon.WordClass.LIGHT)
        && at + 1 < symbols.size()
        && isNominal(symbols, at + 1);
  }

  boolean isNominal(List<Symbol> symbols, int at) {
    return symbols.get(at).isSlot() || (lexicon.isContent(symbols.get(at)) && !isVerb(symbols, at));
  }

  /** The place of the article that begins this symbol's noun phrase, or -1. */
  int article(List<Symbol> symbols, int at) {
    int from = at;
    while (from > 0 && (isNominal(symbols, from - 1) || symbols.get(from - 1).is("-"))) {
      from--;
    }
    return from > 0 && lexicon.isArticle(symbols.get(from - 1).word()) ? from - 1 : -1;
  }

  /** Whether the words stop at "a {value}", where most texts go on to a noun. */
  boolean lacksNoun(List<Symbol> symbols) {
    int last = symbols.size() - 1;
    if (last > 1
        && symbols.get(last).forms() != null
        && symbols.get(last - 1).isNumber()
        && lexicon.is(symbols.get(last - 2).word(), Lexicon.WordClass.INDEFINITE)
        && !large) {
      return true;
    }
    return mostlyLacksNoun(symbols) && !isOwnNoun(withValue(symbols.get(last)));
  }

  private boolean mostlyLacksNoun(List<Symbol> symbols) {
    int last = symbols.size() - 1;
    return beforeNoun.getOrDefault(symbols.get(last).key(), new Tally<>()).share(true)
            > Evidence.SIGMA
        && article(symbols, last) >= 0;
  }

  private boolean isOwnNoun(String value) {
    Tally<Boolean> uses = beforeNoun.getOrDefault(value, new Tally<>());
    return !large && uses.count(false) > 2 && uses.count(true) == 0;
  }

  /** The few values that can end these words, being nouns: "a hybrid", but "a road bike". */
  Optional<Requirement> ownNouns(List<Symbol> symbols) {
    Symbol last = symbols.get(symbols.size() - 1);
    return Optional.of(last)
        .filter(slot -> mostlyLacksNoun(symbols) && isOwnNoun(withValue(slot)))
        .map(slot -> slot.columns().get(0))
        .map(
            column -> Requirement.among(column, code -> isOwnNoun(last.key() + column.text(code))));
  }

  /** The rows whose texts have the word right after the slot. */
  Rows texts(Symbol word, Symbol slot) {
    return afterSlots.getOrDefault(slot.key() + word.word(), none);
  }

  private boolean endsClause(List<Symbol> symbols, int at) {
    int next = at < symbols.size() && symbols.get(at).is(",") ? at + 1 : at;
    return next == symbols.size()
        || symbols.get(next).is(";")
        || lexicon.is(symbols.get(next).word(), Lexicon.WordClass.AND, Lexicon.WordClass.BUT);
  }

  /** Whether a clause can stop after these words, as far as a large corpus shows. */
  boolean canEnd(List<Symbol> symbols) {
    int size = symbols.size();
    String last = size < 2 ? "" : symbols.get(size - 2).word() + " " + symbols.get(size - 1).word();
    return !large || size < 2 || RARELY * endings.count(last) >= pairs.count(last);
  }

  /** Whether texts have it right after an article, as a noun and not as a name or a label. */
  boolean isAfterArticle(Symbol symbol) {
    return 5 * pairs.count(lexicon.first(Lexicon.WordClass.INDEFINITE) + " " + symbol.word())
        > words.count(symbol.word());
  }

  /** How often texts have these two side by side. */
  int count(Symbol first, Symbol second) {
    return pairs.count(first.word() + " " + second.word());
  }

  /** Whether names begin sentences with no article at least half as often as with one. */
  boolean isNameOftenBare() {
    return 2 * nameArticles.count(false) >= nameArticles.count(true);
  }

  boolean isLarge() {
    return large;
  }

  /** The rows whose texts have the word. */
  Rows texts(String word) {
    return texts.getOrDefault(word, none);
  }

  private boolean isPause(Symbol symbol) {
    return symbol.is(",")
        || symbol.is(";")
        || lexicon.is(symbol.word(), Lexicon.WordClass.AND, Lexicon.WordClass.BUT);
  }

  private void note(List<Symbol> symbols, int at, @Nullable Column subject, boolean question) {
    int back =
        at > 1 && lexicon.is(symbols.get(at - 1).word(), Lexicon.WordClass.ADVERB)
            ? at - 2
            : at - 1;
    Symbol before = symbols.get(back);
    String word = symbols.get(at).word();
    boolean startsClause =
        back == 0
            || isPause(symbols.get(back - 1))
            || (back == 1 && lexicon.isArticle(symbols.get(0).word()));
    boolean inverted =
        back > 0 && lexicon.is(symbols.get(back - 1).word(), Lexicon.WordClass.COPULA);
    int modal =
        lexicon.is(before.word(), Lexicon.WordClass.NEGATION, Lexicon.WordClass.SPEAKER) && back > 0
            ? back - 1
            : back;
    if (lexicon.is(symbols.get(modal).word(), Lexicon.WordClass.MODAL)) {
      afterModal.add(word);
    } else if (lexicon.is(
        before.word(),
        Lexicon.WordClass.PRONOUN,
        Lexicon.WordClass.RELATIVE,
        Lexicon.WordClass.SPEAKER)) {
      // "Wipe it clean" has a pronoun too, but not at the start of a clause.
      boolean finite =
          lexicon.looksFinite(word)
              || (startsClause
                  && !question
                  && !lexicon.is(before.word(), Lexicon.WordClass.RELATIVE));
      afterSubject.add(word, finite && !inverted ? 1 : 0);
      if (lexicon.is(before.word(), Lexicon.WordClass.PRONOUN)) {
        afterName.add(word);
      }
    } else if (before.copies(subject) && startsClause) {
      afterTheName.add(word);
      afterSubject.add(
          word, lexicon.looksFinite(word) && !lexicon.is(word, Lexicon.WordClass.LIGHT) ? 1 : 0);
    } else if (before.isSlot()
        && !before.isNumber()
        && startsClause
        && lexicon.looksFinite(word)
        && !lexicon.looksPlural(word)
        && !lexicon.is(word, Lexicon.WordClass.LIGHT)
        && at + 1 < symbols.size()
        && lexicon.isArticle(symbols.get(at + 1).word())) {
      afterSubject.add(word);
    } else if (lexicon.isArticle(before.word())
        || before.isNumber()
        || before.is("-")
        || lexicon.is(
            before.word(),
            Lexicon.WordClass.PREPOSITION,
            Lexicon.WordClass.OF,
            Lexicon.WordClass.NEGATION,
            Lexicon.WordClass.OBJECT)) {
      afterArticle.add(word, before.isNumber() && lexicon.isVerbLast() && at == 1 ? 0 : 1);
    }
  }

  /** Whether the symbol at this place is a finite verb. */
  boolean isVerb(List<Symbol> symbols, int at) {
    Symbol symbol = symbols.get(at);
    if (symbol.isSlot() || !verbs.contains(symbol.word())) {
      return !symbol.isSlot() && isPastAfterName(symbols, at);
    }
    if (at == 0 || lexicon.isFunctionWord(symbol.word())) {
      return true;
    }
    Symbol before = symbols.get(at - 1);
    if (at > 1
        && before.isSlot()
        && !before.isNumber()
        && lexicon.isArticle(symbols.get(at - 2).word())
        && Pointers.names(symbol.word(), before.columns().get(0))) {
      // "Its blue flowers" ends in its column's noun.
      return false;
    }
    // A verb that texts have only after "you" or "can" is none after a single value.
    if (before.isSlot()
        && before.columns().get(0).type() != Column.Type.LIST
        && !lexicon.looksFinite(symbol.word())
        && !afterName.contains(symbol.word())) {
      return false;
    }
    return !before.is("-")
        && !(at + 1 < symbols.size() && symbols.get(at + 1).is("-"))
        && !lexicon.isArticle(before.word())
        && !lexicon.is(
            before.word(),
            Lexicon.WordClass.PREPOSITION,
            Lexicon.WordClass.OF,
            Lexicon.WordClass.COPULA);
  }

  /**
   * Whether a past form follows the value that begins a clause, and nothing else can be its verb.
   */
  private boolean isPastAfterName(List<Symbol> symbols, int at) {
    String word = symbols.get(at).word();
    return !large
        && at > 0
        && (isAfterName(symbols, at)
            || (at == 2 && symbols.get(0).isNumber() && symbols.get(1).forms() != null))
        && isParticiple(symbols.get(at))
        && lexicon.looksFinite(word)
        && !lexicon.is(word, Lexicon.WordClass.LIGHT)
        && IntStream.range(0, symbols.size())
            .takeWhile(other -> other < at || !isPause(symbols.get(other)))
            .noneMatch(other -> verbs.contains(symbols.get(other).word()));
  }

  private boolean isAfterName(List<Symbol> symbols, int at) {
    return symbols.get(at - 1).isSlot()
        && Character.isUpperCase(symbols.get(at - 1).text().charAt(0))
        && (at == 1 || symbols.get(at - 2).is(",") || endsSubject(symbols, at));
  }

  /** Whether only a noun phrase comes before this word, and no preposition after it. */
  private boolean endsSubject(List<Symbol> symbols, int at) {
    return at + 1 < symbols.size()
        && !lexicon.is(symbols.get(at + 1).word(), Lexicon.WordClass.PREPOSITION)
        && symbols.subList(0, at).stream().allMatch(s -> s.isSlot() || lexicon.isContent(s));
  }

  /** The share of the sentences that have no known verb. */
  double verbless() {
    return verbless;
  }

  /** Whether it has one form here, though elsewhere it agrees with a number. */
  boolean lacksForms(Symbol verb) {
    return !large
        && verb.forms() == null
        && counted.contains(verb.word())
        && lexicon.is(verb.word(), Lexicon.WordClass.COPULA);
  }

  /** Whether it may be a plural, where texts have both "{name} plays" and "{name} play". */
  boolean isPluralVerb(Symbol verb) {
    return mixedNames
        && !large
        && verb.forms() == null
        && (lexicon.isContent(verb)
            ? !lexicon.looksFinite(verb.word())
            : lexicon
                .agreeing(verb.word())
                .filter(forms -> forms.get(1).equals(verb.word()))
                .isPresent());
  }

  /** Whether a plural verb follows a name, where other names of its column have singular ones. */
  boolean hasPluralName(List<Symbol> symbols) {
    Symbol name = symbols.get(0);
    return !large
        && symbols.size() > 1
        && name.isSlot()
        && name.columns().get(0).type() == Column.Type.TEXT
        && !name.columns().get(0).isClosed()
        && singulars.count(name.key()) > 1
        && symbols.get(1).forms() == null
        && lexicon
            .agreeing(symbols.get(1).word())
            .map(pair -> pair.get(1).equals(symbols.get(1).word()))
            .orElseGet(() -> isBareVerb(symbols, 1));
  }

  /** Whether it has no ending, and no later word can be the verb: "bring their". */
  private boolean isBareVerb(List<Symbol> symbols, int at) {
    Symbol word = symbols.get(at);
    return lexicon.isContent(word)
        && !word.isAnchor()
        && !lexicon.looksFinite(word.word())
        && (!lexicon.looksLikeParticiple(word.word())
            || (at + 1 < symbols.size()
                && lexicon.is(symbols.get(at + 1).word(), Lexicon.WordClass.DETERMINER)))
        && !lexicon.is(word.word(), Lexicon.WordClass.ADVERB)
        && IntStream.range(at + 1, symbols.size()).noneMatch(later -> isVerb(symbols, later));
  }

  /** Whether it is known to follow a subject, and not only to look like a verb. */
  boolean isSeenAsVerb(String word) {
    return afterSubject.count(word) > 0
        || lexicon.is(word, Lexicon.WordClass.COPULA, Lexicon.WordClass.AUXILIARY);
  }

  /** Whether it looks like a participle and is not mostly used as a noun or an adjective. */
  boolean isParticiple(Symbol symbol) {
    return !symbol.isSlot()
        && participles.computeIfAbsent(
            symbol.word(),
            word ->
                lexicon.looksLikeParticiple(word)
                    && !lexicon.isFunctionWord(word)
                    && 4 * afterArticle.count(word) <= words.count(word));
  }

  boolean isNoun(Symbol symbol) {
    return symbol.isSlot()
        || (afterArticle.count(symbol.word()) > 0
            && !verbs.contains(symbol.word())
            && !isParticiple(symbol));
  }

  /**
   * Whether enough texts have these two side by side; {@link #END} stands for a pause or a stop.
   */
  boolean joins(Symbol first, String second) {
    return pairs.count(first.word() + " " + second)
        >= Math.max(enough, words.count(first.word()) / 100);
  }

  /** Whether enough texts have these three in a row, if the corpus is large enough to tell. */
  boolean joins(List<Symbol> three) {
    return !large || triples.count(Symbol.key(three)) >= enough;
  }

  /** Whether texts go on from this word in several ways, so that it needs none of them. */
  boolean goesOnDifferently(Symbol word) {
    return followers.getOrDefault(word.word(), Set.of()).size() > 2;
  }

  /** Whether any text has these two side by side. */
  boolean everJoins(Symbol first, String second) {
    return pairs.count(first.word() + " " + second) > words.count(first.word()) / 100;
  }
}
