package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Derivations;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.text.Evidence;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the phrases that would not read rightly on their own, or with another record's values. */
final class Wholeness {
  private final AlignedCorpus corpus;
  private final Lexicon lexicon;
  private final Usage usage;
  private final WordCounts counts;
  private final FrozenValues frozenValues;

  Wholeness(AlignedCorpus corpus, Usage usage, WordCounts counts, FrozenValues frozenValues) {
    this.corpus = corpus;
    lexicon = corpus.lexicon();
    this.usage = usage;
    this.counts = counts;
    this.frozenValues = frozenValues;
  }

  Optional<CorpusPhrase.Fault> faultOf(CorpusPhrase phrase) {
    return misfit(phrase).or(() -> brokenOff(phrase)).or(() -> lacksWords(phrase));
  }

  /** Words that do not suit every record that could fill the phrase. */
  private Optional<CorpusPhrase.Fault> misfit(CorpusPhrase phrase) {
    List<Symbol> symbols = phrase.symbols();
    Set<Column> copied = new HashSet<>();
    for (Symbol symbol : symbols) {
      if (symbol.isSlot()
          && !copied.add(symbol.columns().get(0))
          && (symbol.copies(corpus.subject()) || !corpus.isRepeatable(symbol.columns().get(0)))) {
        return Vetting.fault("says a fact twice", List.of(symbol), false);
      }
      if (lexicon.is(symbol.key(), Lexicon.WordClass.ELIDED)
          && symbols.indexOf(symbol) + 1 < symbols.size()
          && symbols.get(symbols.indexOf(symbol) + 1).isSlot()) {
        return Vetting.fault("has an article whose gender is not known", List.of(symbol), false);
      }
    }
    if (symbols.stream().filter(s -> s.is("(")).count()
            != symbols.stream().filter(s -> s.is(")")).count()
        || symbols.stream().filter(s -> s.is("\"")).count() % 2 > 0) {
      return Vetting.fault("has a bracket or a quotation mark that is not closed", symbols, false);
    }
    for (Column fact : phrase.facts()) {
      Column owner = corpus.owner(fact);
      boolean follows =
          phrase.role() == CorpusPhrase.Role.ATTACHED
              && owner != null
              && List.of("{" + owner + "}", "{" + owner + " name}")
                  .contains(phrase.sites().top().orElse(""));
      if (owner != null && !phrase.copies(owner) && (!follows || corpus.isRepeatable(owner))) {
        return Vetting.fault(
            "is about another thing than the subject, and does not name it", symbols, false);
      }
    }
    for (Symbol symbol : symbols) {

      if (frozenValues.hasUnknownSex(symbol)) {
        return Vetting.fault(
            "has a pronoun for one sex, and no column tells the sex", List.of(symbol), false);
      }
      if (frozenValues.hasIdleArticle(symbols, symbols.indexOf(symbol))) {
        return Vetting.fault(
            "has an article that most of the column's values do without",
            List.of(symbols.get(symbols.indexOf(symbol) - 1), symbol),
            true);
      }
      if (frozenValues.hasAgreeingVerb(symbols, symbols.indexOf(symbol))
          || frozenValues.hasPluralVerb(phrase, symbols.indexOf(symbol))) {
        return Vetting.fault("has a verb that agrees with the length of a list", symbols, false);
      }
    }
    return Optional.empty();
  }

  /** Words that need others of their sentence. */
  private Optional<CorpusPhrase.Fault> brokenOff(CorpusPhrase phrase) {
    List<Symbol> symbols = phrase.symbols();
    if (phrase.isPart()
        && symbols.stream().allMatch(s -> s.isMark() || s.copies(corpus.subject()))) {
      return Vetting.fault("adds the name with no word to join it on", symbols, false);
    }
    int verb = symbols.size() > 1 && symbols.get(0).copies(corpus.subject()) ? 1 : 0;
    boolean plural = phrase.role() == CorpusPhrase.Role.CLAUSE && usage.hasPluralName(symbols);
    if (plural
        || (phrase.role() == (verb == 0 ? CorpusPhrase.Role.VERB : CorpusPhrase.Role.CLAUSE)
            && usage.isPluralVerb(symbols.get(verb)))) {
      return Vetting.fault(
          "has a verb for a plural name, and no column tells which names are plural",
          List.of(symbols.get(plural ? 1 : verb)),
          true);
    }
    if (symbols.stream().anyMatch(slot -> losesSign(slot, symbols))) {
      return Vetting.fault("has no word for the sign of its number", symbols, false);
    }
    if (phrase.isPart()
        && symbols.get(0).is(",")
        && symbols.stream()
            .skip(1)
            .allMatch(
                s ->
                    lexicon.isArticle(s.word())
                        || (s.isSlot() && s.columns().get(0).type() == Column.Type.LIST))) {
      return Vetting.fault("ends a list only where it has several items", symbols, false);
    }
    if (phrase.role() == CorpusPhrase.Role.CLAUSE
        && verb == 1
        && symbols.size() > 2
        && symbols.get(1).is(",")
        && usage.isParticiple(symbols.get(2))
        && usage.verbless() < Evidence.SIGMA
        && IntStream.range(3, symbols.size()).noneMatch(at -> usage.isVerb(symbols, at))) {
      return Vetting.fault("has an aside after the name, and no verb", symbols, false);
    }
    if (phrase.isPart()
        && lexicon.is(phrase.firstWord(), Lexicon.WordClass.RELATIVE)
        && IntStream.range(0, symbols.size())
            .noneMatch(
                at ->
                    usage.isVerb(symbols, at)
                        || (lexicon.isContent(symbols.get(at)) && !symbols.get(at).isAnchor()))) {
      return Vetting.fault("begins a clause that has no verb", symbols, false);
    }
    return Optional.empty();
  }

  /** Words that stop short, or lack a form that they need. */
  private Optional<CorpusPhrase.Fault> lacksWords(CorpusPhrase phrase) {
    List<Symbol> symbols = phrase.symbols();
    if (lacksPlural(symbols)) {
      return Vetting.fault("has no plural after a word that needs one", symbols, false);
    }
    if (frozenValues.hasOpenSubject(phrase)) {
      return Vetting.fault(
          "has a verb that suits only some of its subject's values", symbols, true);
    }
    if (phrase.role() == CorpusPhrase.Role.CLAUSE
        && !usage.isLarge()
        && lexicon.is(phrase.firstWord(), Lexicon.WordClass.SUBORDINATOR)
        && symbols.stream().noneMatch(s -> s.is(","))
        && symbols.stream()
            .skip(2)
            .noneMatch(
                s -> lexicon.is(s.word(), Lexicon.WordClass.PRONOUN, Lexicon.WordClass.SPEAKER))) {
      return Vetting.fault("is a condition without its main clause", symbols, false);
    }
    if (phrase.isAlwaysShortened() || endsInPreposition(phrase)) {
      return Vetting.fault("stops where texts go on", symbols, false);
    }
    if (phrase.role() == CorpusPhrase.Role.VERB && usage.lacksForms(symbols.get(0))) {
      return Vetting.fault(
          "has one form of a verb that agrees with a number", symbols.subList(0, 1), false);
    }
    if (isElliptical(phrase)) {
      return Vetting.fault("leaves out words that an earlier clause has", symbols, false);
    }
    if (phrase.role() != CorpusPhrase.Role.BEFORE
        && IntStream.rangeClosed(1, symbols.size())
            .filter(
                end ->
                    end == symbols.size()
                        || (symbols.get(end).is(",")
                            && end + 1 < symbols.size()
                            && symbols.get(end + 1).copies(corpus.subject())))
            .anyMatch(end -> usage.lacksNoun(symbols.subList(0, end)))) {
      return Vetting.fault("stops before the noun that texts put after the value", symbols, false);
    }
    return Optional.empty();
  }

  /** Whether one text paused after a preposition, as in "a game about, yes, witches". */
  private boolean endsInPreposition(CorpusPhrase phrase) {
    List<Symbol> symbols = phrase.symbols();
    Symbol last = symbols.get(symbols.size() - 1);
    return !usage.isLarge()
        && !lexicon.isVerbLast()
        && lexicon.is(last.word(), Lexicon.WordClass.PREPOSITION, Lexicon.WordClass.OF)
        && !usage.joins(last, Usage.END);
  }

  /**
   * Whether it ends in "all" and a column's name in the singular: a slip that many writers share.
   */
  private boolean lacksPlural(List<Symbol> symbols) {
    int at = symbols.size() - 1;
    Symbol last = symbols.get(at);
    while (at > 0 && lexicon.isContent(symbols.get(at))) {
      at--;
    }
    return lexicon.is(symbols.get(at).word(), Lexicon.WordClass.SEVERAL)
        && lexicon.isContent(last)
        && !lexicon.looksPlural(last.word())
        && last.cues().stream()
            .anyMatch(
                column -> Pointers.names(last.word(), column) && !Column.isYesOrNo(column.text(0)));
  }

  /**
   * Whether it gives a negative number's size in words that texts all use for positive ones too.
   */
  private boolean losesSign(Symbol slot, List<Symbol> symbols) {
    return slot.isSlot()
        && Derivations.isSize(slot.columns().get(0))
        && symbols.stream()
            .allMatch(
                s ->
                    s.isAnchor()
                        || s.isMark()
                        || !counts
                            .uses(s.word(), slot.columns().get(0).sources().get(0).name())
                            .isEmpty());
  }

  /** Whether it stops at its auxiliary, as "cats are not" does after "dogs are welcome". */
  private boolean isElliptical(CorpusPhrase phrase) {
    List<Symbol> symbols = phrase.symbols();
    int last = symbols.size() - 1;
    while (last > 0
        && lexicon.is(
            symbols.get(last).word(), Lexicon.WordClass.NEGATION, Lexicon.WordClass.BACK)) {
      last--;
    }
    return !phrase.isPart()
        && !lexicon.isVerbLast()
        && !Sentence.isQuestion(phrase.stop())
        && lexicon.is(symbols.get(last).word(), Lexicon.WordClass.COPULA, Lexicon.WordClass.MODAL);
  }
}
