package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Token;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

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
          || (unexplained.test(first) && isNameOfOne(first))) {
        return List.of(first);
      }
      StringBuilder words = new StringBuilder();
      for (int to = from;
          to < symbols.size() && to < from + 4 && !symbols.get(to).isAnchor();
          to++) {
        Column column =
            openValues.get(
                words.append(to > from ? " " : "").append(symbols.get(to).word()).toString());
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
    return word.text().equals(word.word())
        && (10 * used.countBoth(lacking) > lacking.count()
            || 2 * used.count() > corpus.sameMode(used).count());
  }

  /** Whether a name has "the" before it here, though texts have the same words as often without. */
  boolean hasIdleArticle(List<Symbol> symbols, int at) {
    Symbol slot = symbols.get(at);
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

  /**
   * The lists that, after the same word and before no noun, have an article only with some items.
   */
  Set<Column> unevenLists(List<Sentence> sentences) {
    Map<Column, Map<String, Set<Boolean>>> articles = new HashMap<>();
    for (Sentence sentence : sentences) {
      List<Symbol> symbols = sentence.symbols();
      for (int at = 2; at < symbols.size() && !usage.isLarge(); at++) {
        Symbol symbol = symbols.get(at);
        boolean last =
            at + 1 == symbols.size()
                || !(symbols.get(at + 1).isSlot() || lexicon.isContent(symbols.get(at + 1)));
        if (symbol.isSlot() && symbol.columns().get(0).type() == Column.Type.LIST && last) {
          boolean article = lexicon.is(symbols.get(at - 1).word(), Lexicon.WordClass.INDEFINITE);
          articles
              .computeIfAbsent(symbol.columns().get(0), c -> new HashMap<>())
              .computeIfAbsent(symbols.get(article ? at - 2 : at - 1).word(), w -> new HashSet<>())
              .add(article);
        }
      }
    }
    articles
        .values()
        .removeIf(places -> places.values().stream().allMatch(seen -> seen.size() < 2));
    return articles.keySet();
  }
}
