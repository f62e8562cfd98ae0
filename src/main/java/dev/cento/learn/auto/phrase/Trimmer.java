package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.table.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes flourishes out of a piece, and parts the words before its noun from the rest. */
final class Trimmer {
  private static final int LONGEST_RUN = 4;

  private final AlignedCorpus corpus;
  private final Lexicon lexicon;
  private final Usage usage;
  private final WordCounts counts;

  /**
   * A core without the facts before its noun.
   *
   * @param noun the noun's place in what is left
   */
  record Bare(List<Symbol> core, int noun, List<List<Symbol>> before) {}

  Trimmer(AlignedCorpus corpus, Usage usage, WordCounts counts) {
    this.corpus = corpus;
    lexicon = corpus.lexicon();
    this.usage = usage;
    this.counts = counts;
  }

  /** The piece without the words that texts do without: each new joint is one that a text has. */
  List<Symbol> trim(int row, List<Symbol> symbols, List<Integer> tails) {
    List<String> topics = counts.topics(row, symbols);
    List<Symbol> kept = symbols;
    // Only the words round a number that is worked out tell what it is: "£2 off", "£2 short".
    boolean workedOut =
        symbols.stream()
            .filter(Symbol::isSlot)
            .anyMatch(slot -> slot.columns().get(0).origin() == Column.Origin.DERIVED);
    for (int tail : tails) {
      Symbol last = symbols.get(tail - 1);
      // A preposition and a pronoun complete the verb: "has nine months behind it".
      boolean completes =
          tail + 1 < symbols.size()
              && lexicon.is(symbols.get(0).word(), Lexicon.WordClass.AUXILIARY)
              && lexicon.is(
                  symbols.get(tail + 1).word(),
                  Lexicon.WordClass.PRONOUN,
                  Lexicon.WordClass.OBJECT);
      if (!workedOut
          && !completes
          && canDrop(symbols.subList(tail, symbols.size()), symbols, topics)
          && usage.canEnd(symbols.subList(0, tail))
          && !usage.lacksNoun(symbols.subList(0, tail))
          && (usage.everJoins(last, Usage.END)
              || (!lexicon.isVerbLast() && last.isSlot() && !last.isNumber()))) {
        kept = symbols.subList(0, tail);
        break;
      }
    }
    kept = new ArrayList<>(kept);
    for (int at = 0; at < kept.size(); at++) {
      int end = droppable(kept, at, topics);
      if (end > at) {
        kept.subList(at, end).clear();
        at--;
      }
    }
    return kept;
  }

  /** The end of the longest run of adjectives or adverbs from here that can go. */
  private int droppable(List<Symbol> symbols, int from, List<String> topics) {
    Symbol first = symbols.get(from);
    if (lexicon.is(first.word(), Lexicon.WordClass.ADVERB) && symbols.size() > 1) {
      boolean drops =
          lexicon.is(first.word(), Lexicon.WordClass.BACK)
              ? !counts.isUsual(first.word(), topics)
              : canDrop(List.of(first), symbols, topics);
      return drops
              && !first.isAnchor()
              && !singlesOut(symbols, from)
              && (from == 0
                  || !lexicon.is(symbols.get(from - 1).word(), Lexicon.WordClass.NEGATION))
          ? from + 1
          : from;
    }
    int best = from;
    if (from == 0 || !first.spaced() || first.isMark()) {
      return best;
    }
    Symbol before = symbols.get(from - 1);
    for (int to = from + 1; to < symbols.size() && to <= from + LONGEST_RUN; to++) {
      Symbol word = symbols.get(to - 1);
      if (!word.is("-")
          && (singlesOut(symbols, to - 1)
              || !lexicon.isContent(word)
              || word.isAnchor()
              || usage.isVerb(symbols, to - 1)
              || lexicon.is(word.word(), Lexicon.WordClass.LIGHT))) {
        break;
      }
      Symbol next = symbols.get(to);
      if (next.spaced()
          && (next.isSlot() || lexicon.isContent(next))
          && !(usage.isParticiple(word) && !lexicon.isArticle(before.word()))
          && usage.everJoins(before, next.word())
          && (lexicon.isArticle(before.word())
              || (before.isSlot() && !next.isSlot() && !before.copies(corpus.subject()))
              || lexicon.is(before.word(), Lexicon.WordClass.PREPOSITION, Lexicon.WordClass.OF))
          && (next.isAnchor() || usage.isNoun(next))
          && !lexicon.is(before.word(), Lexicon.WordClass.INFINITIVE)
          && canDrop(symbols.subList(from, to), symbols, topics)) {
        best = to;
      }
    }
    return best;
  }

  private boolean singlesOut(List<Symbol> symbols, int at) {
    return at > 0
        && lexicon.is(symbols.get(at).word(), Lexicon.WordClass.EXCLUSIVE)
        && lexicon.isArticle(symbols.get(at - 1).word());
  }

  /** Whether the meaning stands without these words. */
  boolean canDrop(List<Symbol> words, List<Symbol> whole, List<String> topics) {
    return words.stream()
        .noneMatch(
            word ->
                word.isAnchor()
                    || (lexicon.isContent(word)
                        && (counts.isEssential(word.word(), topics)
                            || whole.stream()
                                .flatMap(s -> s.columns().stream())
                                .anyMatch(
                                    c ->
                                        !c.equals(corpus.subject())
                                            && Pointers.names(word.word(), c)))));
  }

  /** The core with the facts before its last noun taken out, if texts have the noun alone too. */
  Optional<Bare> bare(int row, List<Symbol> core) {
    int noun = core.size() - 1;
    Symbol head = core.get(noun);
    if (noun == 0 || !head.spaced() || !isThing(row, core)) {
      return Optional.empty();
    }
    int from = noun;
    while (from > 1 && isModifier(core, from - 1)) {
      from--;
    }
    while (from < noun
        && !(usage.everJoins(core.get(from - 1), head.word()) && core.get(from).spaced())) {
      from++;
    }
    List<List<Symbol>> before = new ArrayList<>();
    List<Column> last = List.of();
    for (Symbol symbol : core.subList(from, noun)) {
      if (before.isEmpty()
          || (symbol.isAnchor() && !last.isEmpty() && !symbol.columns().equals(last))) {
        before.add(new ArrayList<>());
      }
      last = symbol.isAnchor() ? symbol.columns() : last;
      if (!symbol.is(",")) {
        before.get(before.size() - 1).add(symbol);
      }
    }
    Symbol article = core.get(from - 1);
    if ((from < noun && last.isEmpty())
        || !(lexicon.isFunctionWord(article.word())
            || article.isNumber()
            || singlesOut(core, from - 1))
        || (from == noun && !lexicon.isArticle(article.word()) && head.isSlot())) {
      return Optional.empty();
    }
    List<Symbol> bare = new ArrayList<>(core.subList(0, from));
    bare.add(head);
    return Optional.of(new Bare(bare, from, before));
  }

  /** Whether the last word names the thing described, and is no fact's label. */
  private boolean isThing(int row, List<Symbol> core) {
    Symbol head = core.get(core.size() - 1);
    if (head.isSlot()) {
      Column column = head.columns().get(0);
      return column.type() == Column.Type.TEXT && !column.equals(corpus.subject());
    }
    return lexicon.isContent(head)
        && usage.isNoun(head)
        && head.cues().stream().allMatch(Column::isConstant)
        && corpus.sheet().attributes().stream()
            .noneMatch(
                column ->
                    Pointers.names(head.word(), column)
                        && column.present().has(row)
                        && core.stream().anyMatch(s -> s.columns().contains(column)))
        && (head.isAnchor() || counts.isSupported(head.word(), List.of(counts.kindOfText(row))));
  }

  private boolean isModifier(List<Symbol> core, int at) {
    Symbol symbol = core.get(at);
    if (singlesOut(core, at)) {
      return false;
    }
    if (symbol.isSlot()) {
      return !symbol.copies(corpus.subject());
    }
    if (!usage.isLarge()
        && lexicon.looksLikeGerund(symbol.word())
        && symbol.spaced()
        && core.get(at + 1).isSlot()
        && usage.isNominal(core, at - 1)) {
      // In "clay facing {aspect}", the value is the verb's object.
      return false;
    }
    boolean prefix =
        lexicon.is(symbol.word(), Lexicon.WordClass.NEGATION)
            && lexicon.isArticle(core.get(at - 1).word());
    return symbol.is("-") || prefix || (lexicon.isContent(symbol) && !usage.isVerb(core, at));
  }
}
