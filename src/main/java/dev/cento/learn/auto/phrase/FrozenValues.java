package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the words of a phrase that suit only the values of the rows that it came from. */
final class FrozenValues {
  private final AlignedCorpus corpus;
  private final Lexicon lexicon;
  private final Usage usage;
  private final WordCounts counts;
  private final Map<String, Column> openValues = new HashMap<>();

  FrozenValues(AlignedCorpus corpus, Usage usage, WordCounts counts) {
    this.corpus = corpus;
    lexicon = corpus.lexicon();
    this.usage = usage;
    this.counts = counts;
    for (Column column : corpus.sheet().attributes()) {
      for (int code = 0;
          code < column.distinct()
              && !column.isNumber()
              && !column.isConstant()
              && corpus.copyRate(column) > Evidence.SIGMA;
          code++) {
        if (!corpus.apart(column).get(code)) {
          column
              .value(code)
              .items()
              .forEach(
                  item ->
                      openValues.put(
                          Token.split(item).stream()
                              .map(Token::word)
                              .dropWhile(lexicon::isArticle)
                              .collect(Collectors.joining(" ")),
                          column));
        }
      }
    }
  }

  /** The numbers and names that would stay the same whatever the record. */
  List<Symbol> in(CorpusPhrase phrase, List<String> topics, Predicate<Symbol> unexplained) {
    List<Symbol> symbols = phrase.symbols();
    for (int from = 0; from < symbols.size(); from++) {
      Symbol first = symbols.get(from);
      if (!lexicon.isContent(first) || first.isAnchor()) {
        continue;
      }
      if ((first.isNumber()
              && !counts.isUsual(first.word(), topics)
              && unexplained.test(first)
              && !isOrdinalInName(first, phrase))
          || (unexplained.test(first)
              && (isNameOfOne(first)
                  || (from > 0
                      && symbols.get(from - 1).isSlot()
                      && completesValue(first, symbols.get(from - 1)))))) {
        return List.of(first);
      }
      StringBuilder words = new StringBuilder();
      for (int to = from;
          to < symbols.size() && to < from + 4 && !symbols.get(to).isAnchor();
          to++) {
        Column column =
            openValues.get(
                words
                    .append(to > from ? " " : "")
                    .append(symbols.get(to).word())
                    .toString()
                    .toLowerCase(Locale.ROOT));
        if (column != null && !isCommon(first, column) && unexplained.test(first)) {
          return symbols.subList(from, to + 1);
        }
      }
    }
    return List.of();
  }

  /**
   * Whether texts use a value as an ordinary word: in lower case, and often where no column has it.
   */
  private boolean isCommon(Symbol word, Column column) {
    Rows used = usage.texts(word.word());
    Rows lacking = corpus.sameMode(used).without(column.present());
    return word.text().equals(word.text().toLowerCase(Locale.ROOT))
        && (10 * used.countBoth(lacking) > lacking.count()
            || 2 * used.count() > corpus.sameMode(used).count());
  }

  /** Whether a name has "the" before it here, though texts have the same words as often without. */
  boolean hasIdleArticle(List<Symbol> symbols, int at) {
    Symbol slot = symbols.get(at);
    if (at == 1
        && slot.copies(corpus.subject())
        && symbols.get(0).is(lexicon.first(Lexicon.WordClass.DETERMINER))) {
      return !usage.isLarge()
          && usage.isNameOftenBare()
          && (symbols.size() == 2 || !usage.isNominal(symbols, 2));
    }
    if (at < 2
        || !slot.isSlot()
        || !Character.isUpperCase(slot.text().charAt(0))
        || !lexicon.is(symbols.get(at - 1).word(), Lexicon.WordClass.DETERMINER)) {
      return false;
    }
    boolean last =
        at + 1 == symbols.size()
            || !(symbols.get(at + 1).isSlot() || lexicon.isContent(symbols.get(at + 1)));
    return last
        && 2 * usage.count(symbols.get(at - 2), slot) >= usage.count(symbols.get(at - 1), slot);
  }

  /** Whether a verb agrees with this list, though some records have one item and some several. */
  boolean hasAgreeingVerb(List<Symbol> symbols, int at) {
    Symbol slot = symbols.get(at);
    if (!slot.isSlot() || at > 1 || at + 1 == symbols.size() || !usage.isVerb(symbols, at + 1)) {
      return false;
    }
    Column column = slot.columns().get(0);
    return IntStream.range(0, column.distinct())
            .mapToObj(code -> column.value(code).items().size() > 1)
            .distinct()
            .count()
        > 1;
  }

  /**
   * Whether the subject is a noun that the verb agrees with, though new ones may have either
   * number.
   */
  boolean hasOpenSubject(CorpusPhrase phrase) {
    List<Symbol> symbols = phrase.symbols();
    if (!symbols.get(0).isSlot() || phrase.isPart()) {
      return false;
    }
    Column column = symbols.get(0).columns().get(0);
    long plural =
        IntStream.range(0, column.distinct())
            .filter(code -> isPluralNoun(column.text(code)))
            .count();
    return column.type() == Column.Type.TEXT
        && 2 * column.distinct() > column.present().count()
        && 10 * plural > column.distinct()
        && plural < column.distinct()
        && symbols.stream().map(Symbol::word).map(lexicon::agreeing).anyMatch(Optional::isPresent);
  }

  /** Whether it is in lower case, and its last word before any preposition looks plural. */
  private boolean isPluralNoun(String value) {
    return Character.isLowerCase(value.charAt(0))
        && Token.split(value).stream()
            .map(Token::word)
            .takeWhile(
                word -> !lexicon.is(word, Lexicon.WordClass.PREPOSITION, Lexicon.WordClass.OF))
            .reduce((first, second) -> second)
            .filter(lexicon::looksPlural)
            .isPresent();
  }

  /** Whether it has a pronoun of one sex, where texts have both and no column tells which. */
  boolean hasUnknownSex(Symbol symbol) {
    return corpus.gender() == null
        && lexicon.sexes().stream().anyMatch(words -> words.contains(symbol.word()))
        && lexicon.sexes().stream()
            .allMatch(words -> words.stream().anyMatch(word -> !usage.texts(word).isEmpty()));
  }

  /**
   * Whether a verb before this list was seen only with several items, though some records have one.
   */
  boolean hasPluralVerb(CorpusPhrase phrase, int at) {
    List<Symbol> symbols = phrase.symbols();
    if (at == 0
        || !symbols.get(at).isSlot()
        || lexicon
            .agreeing(symbols.get(at - 1).word())
            .filter(forms -> forms.get(1).equals(symbols.get(at - 1).word()))
            .isEmpty()
        || !lexicon.is(symbols.get(at - 1).word(), Lexicon.WordClass.COPULA)) {
      return false;
    }
    Column column = symbols.get(at).columns().get(0);
    Rows several = column.rows(code -> column.value(code).items().size() > 1);
    return phrase.rows().isWithin(several) && 2 * several.count() < column.present().count();
  }

  /** Whether texts have this word beside an open column's copy only for one of its values. */
  private boolean completesValue(Symbol word, Symbol slot) {
    Column column = slot.columns().get(0);
    Rows used = usage.texts(word, slot).and(column.present());
    int[] hits = column.histogram(used);
    int[] all = column.histogram(corpus.copied(column));
    return column.type() == Column.Type.TEXT
        && !column.isClosed()
        && !column.equals(corpus.subject())
        && IntStream.range(0, hits.length)
            .anyMatch(
                code ->
                    Chance.surprise(
                            hits[code], used.count(), all[code], corpus.copied(column).count())
                        > 2 * Proof.SIGNIFICANT + StrictMath.log(column.distinct()));
  }

  private static boolean isOrdinalInName(Symbol number, CorpusPhrase phrase) {
    return phrase.facts().stream()
        .anyMatch(fact -> fact.name().matches("\\D?_?" + Pattern.quote(number.word()) + "\\D.*"));
  }

  /** Whether it is a capitalised word that only the texts about one or two subjects have. */
  private boolean isNameOfOne(Symbol word) {
    Column subject = corpus.subject();
    return subject != null
        && usage.isLarge()
        && Character.isUpperCase(word.text().charAt(0))
        && usage.texts(word.word()).stream().map(subject::code).distinct().limit(3).count() < 3;
  }
}
