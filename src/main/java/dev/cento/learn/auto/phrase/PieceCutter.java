package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts the words of a clause before each preposition or the like that brings in another fact. */
final class PieceCutter {
  private final AlignedCorpus corpus;
  private final Lexicon lexicon;
  private final Usage usage;

  PieceCutter(AlignedCorpus corpus, Usage usage) {
    this.corpus = corpus;
    lexicon = corpus.lexicon();
    this.usage = usage;
  }

  boolean beginsPiece(Symbol symbol) {
    return symbol.is("(")
        || lexicon.is(
            symbol.word(),
            Lexicon.WordClass.PREPOSITION,
            Lexicon.WordClass.RELATIVE,
            Lexicon.WordClass.SUBORDINATOR)
        || usage.isParticiple(symbol);
  }

  /** The pieces of these words, of which the first is of this kind and shares so many symbols. */
  List<Clause.Piece> cut(List<Symbol> symbols, Clause.Kind kind, int shared, boolean or) {
    List<Clause.Piece> chunks = new ArrayList<>();
    int from = 0;
    int depth = 0;
    int verb = kind == Clause.Kind.CORE && shared == 0 ? lastVerb(symbols) : 0;
    for (int at = 1; at <= symbols.size(); at++) {
      depth += symbols.get(at - 1).is("(") ? 1 : symbols.get(at - 1).is(")") ? -1 : 0;
      if (at == symbols.size()
          || (at > Math.max(shared, verb)
              && depth <= 0
              && isBoundary(symbols, at)
              && !isVerbOf(symbols.subList(from, at + 1)))) {
        Symbol first = symbols.get(from);
        boolean attached = first.is("(");
        Clause.Kind own = from == 0 ? kind : attached ? Clause.Kind.ATTACHED : Clause.Kind.ADDED;
        chunks.add(
            new Clause.Piece(
                own,
                symbols.subList(from, at),
                from == 0 ? shared : 0,
                List.of(),
                or && from == 0));
        from = at;
      }
    }
    List<Clause.Piece> pieces = new ArrayList<>();
    Clause.Piece open = null;
    for (int i = 0; i < chunks.size(); i++) {
      Clause.Piece chunk = open == null ? chunks.get(i) : open.then(chunks.get(i));
      open = null;
      if (i + 1 < chunks.size()
          && !chunk.hasFact()
          && leadsOn(chunk, pieces.isEmpty(), chunks.subList(i + 1, chunks.size()))) {
        open = chunk;
      } else {
        append(pieces, List.of(chunk));
      }
    }
    return pieces;
  }

  /**
   * The last verb that no relative clause holds. With none known, a word after a name may be one.
   */
  private int lastVerb(List<Symbol> symbols) {
    if (IntStream.range(0, symbols.size()).anyMatch(at -> usage.isVerb(symbols, at))) {
      return IntStream.range(0, symbols.size())
          .takeWhile(
              at ->
                  !lexicon.is(
                      symbols.get(at).word(),
                      Lexicon.WordClass.RELATIVE,
                      Lexicon.WordClass.SUBORDINATOR))
          .filter(
              at ->
                  lexicon.is(
                      symbols.get(at).word(),
                      Lexicon.WordClass.COPULA,
                      Lexicon.WordClass.AUXILIARY))
          .max()
          .orElse(0);
    }
    return IntStream.range(1, symbols.size() - 1)
        .filter(
            at ->
                symbols.get(at - 1).isSlot()
                    && !symbols.get(at - 1).isNumber()
                    && symbols.get(at).spaced()
                    && lexicon.isContent(symbols.get(at))
                    && !symbols.get(at).isAnchor()
                    && !lexicon.is(symbols.get(at).word(), Lexicon.WordClass.LIGHT)
                    && (!usage.isParticiple(symbols.get(at))
                        || (lexicon.looksFinite(symbols.get(at).word())
                            && !beginsPiece(symbols.get(at + 1))))
                    && !usage.isNoun(symbols.get(at)))
        .max()
        .orElse(0);
  }

  /** Whether the last word is the verb that the first one calls for: "as {cause} lifted". */
  private boolean isVerbOf(List<Symbol> words) {
    int last = words.size() - 1;
    return lexicon.is(
            words.get(0).word(), Lexicon.WordClass.SUBORDINATOR, Lexicon.WordClass.RELATIVE)
        && lexicon.looksFinite(words.get(last).word())
        && usage.isParticiple(words.get(last))
        && IntStream.range(0, last).noneMatch(at -> usage.isVerb(words, at));
  }

  /** Adds pieces to a clause. One with no fact of its own joins the piece before it. */
  void append(List<Clause.Piece> pieces, List<Clause.Piece> more) {
    for (Clause.Piece piece : more) {
      int last = pieces.size() - 1;
      if (last >= 0
          && (!piece.hasFact()
              || sharesCue(pieces.get(last), piece)
              || arePaired(pieces.get(last), piece)
              || isNamedAfter(pieces.get(last).last(), piece)
              || !canEnd(pieces.get(last)))) {
        pieces.set(last, pieces.get(last).then(piece));
      } else {
        pieces.add(piece);
      }
    }
  }

  private boolean canEnd(Clause.Piece piece) {
    List<Symbol> symbols = piece.symbols();
    if (piece.kind() == Clause.Kind.CORE
        && symbols.size() < 3
        && symbols.stream().allMatch(s -> s.isSlot() || lexicon.isArticle(s.word()))
        && piece.shared() == 0) {
      // A value alone is no clause, so the words after it must hold its verb.
      return false;
    }
    if (usage.lacksNoun(symbols)) {
      return false;
    }
    Symbol last = piece.last();
    if (piece.kind() == Clause.Kind.CORE
        && lexicon.isContent(last)
        && !usage.everJoins(last, Usage.END)
        && !isWhole(symbols)
        && ((symbols.size() == 1 && !usage.isLarge() && !usage.isVerb(symbols, 0))
            || (usage.isParticiple(last) && !usage.goesOnDifferently(last))
            || (!last.isAnchor()
                && symbols.stream()
                    .allMatch(s -> s.columns().stream().allMatch(corpus::isRepeatable))))) {
      // Nor can it stop at a word that no clause ends at, if that may be its verb.
      return false;
    }
    return (!lexicon.isVerbLast() || usage.everJoins(piece.last(), Usage.END))
        && (piece.kind() != Clause.Kind.CORE
            || usage.canEnd(piece.symbols())
            || isThing(piece.last()));
  }

  /** Whether it is the noun of a core, which many different parts follow. */
  boolean isThing(Symbol symbol) {
    return usage.isNoun(symbol)
        && usage.joins(symbol, Usage.END)
        && symbol.columns().stream()
            .allMatch(
                column ->
                    (corpus.isRepeatable(column) || column.isConstant())
                        ? !column.equals(corpus.subject())
                        : symbol.isSlot() && column.isClosed() && usage.isAfterArticle(symbol));
  }

  private boolean arePaired(Clause.Piece one, Clause.Piece other) {
    return one.symbols().stream()
        .filter(Symbol::isSlot)
        .anyMatch(
            a ->
                other.symbols().stream()
                    .filter(Symbol::isSlot)
                    .anyMatch(b -> corpus.arePaired(a.columns().get(0), b.columns().get(0))));
  }

  /**
   * Whether only the piece tells what the number before it is: "second" for a class_place, before
   * "in {class}".
   */
  private static boolean isNamedAfter(Symbol number, Clause.Piece piece) {
    return number.isSlot()
        && number.columns().get(0).isNumber()
        && piece.symbols().stream()
            .filter(Symbol::isSlot)
            .limit(1)
            .map(slot -> slot.columns().get(0))
            .anyMatch(
                other ->
                    !other.isNumber()
                        && number.columns().get(0).nameParts().containsAll(other.nameParts()));
  }

  private static boolean sharesCue(Clause.Piece one, Clause.Piece other) {
    return one.symbols().stream()
        .flatMap(s -> s.cues().stream())
        .anyMatch(c -> other.symbols().stream().anyMatch(s -> s.cues().contains(c)));
  }

  /** Whether words with no fact belong with the fact after them, and not with the one before. */
  private boolean leadsOn(Clause.Piece chunk, boolean first, List<Clause.Piece> rest) {
    if (rest.stream().noneMatch(Clause.Piece::hasFact)) {
      return false;
    }
    if (first) {
      return chunk.kind() != Clause.Kind.CORE || !isWhole(chunk.symbols());
    }
    return !lexicon.is(chunk.symbols().get(0).word(), Lexicon.WordClass.PREPOSITION)
        || !usage.joins(chunk.last(), Usage.END)
        || rest.get(0).symbols().stream()
            .filter(Symbol::isSlot)
            .limit(1)
            .map(slot -> slot.columns().get(0))
            .anyMatch(column -> isLabelOf(chunk.last(), column) || isHalf(rest.get(0), column));
  }

  /**
   * Whether the piece has one end of a range, so that words for the other come before it: "from
   * noon".
   */
  private boolean isHalf(Clause.Piece piece, Column column) {
    return corpus.isPaired(column) && piece.symbols().stream().filter(Symbol::isSlot).count() == 1;
  }

  private boolean isLabelOf(Symbol word, Column column) {
    Rows texts = usage.texts(word.word());
    Rows copied = corpus.copied(column);
    return Pointers.names(word.word(), column)
        || Chance.surprise(
                texts.countBoth(copied), texts.count(), copied.count(), corpus.sheet().size())
            > 2 * Proof.SIGNIFICANT;
  }

  /** Whether a verb and these words need no more: "is a café", or a noun that texts end at. */
  private boolean isWhole(List<Symbol> core) {
    Symbol last = core.get(core.size() - 1);
    return core.size() > 1
        && lexicon.isContent(last)
        && ((core.size() > 2
                && lexicon.is(core.get(0).word(), Lexicon.WordClass.COPULA)
                && lexicon.is(core.get(1).word(), Lexicon.WordClass.INDEFINITE))
            || (usage.isNoun(last)
                && usage.joins(last, Usage.END)
                && !lexicon.is(core.get(0).word(), Lexicon.WordClass.AUXILIARY)));
  }

  private boolean isBoundary(List<Symbol> symbols, int at) {
    Symbol before = symbols.get(at - 1);
    Symbol symbol = symbols.get(at);
    if (!beginsPiece(symbol)
        || completesVerb(symbols, at)
        || (!symbol.spaced() && !symbol.is("("))
        || at + 1 == symbols.size()
        || symbols.get(at + 1).is("-")) {
      return false;
    }
    if (before.isSlot() || before.is(")")) {
      // "{price} priced" and "{length} long" complete their value.
      return !usage.isParticiple(symbol)
          || !(usage.joins(symbol, Usage.END) || isLabel(symbol, before));
    }
    return lexicon.isContent(before)
        && !usage.isVerb(symbols, at - 1)
        && (!usage.isParticiple(before) || (!usage.isLarge() && before.isAnchor()))
        && !lexicon.is(before.word(), Lexicon.WordClass.ADVERB, Lexicon.WordClass.LIGHT)
        && !(usage.isParticiple(symbol)
            && !symbol.cues().isEmpty()
            && symbol.cues().equals(before.cues()));
  }

  /** Whether a verb has a name and then "to" here: "we expect {carrier} to deliver". */
  private boolean completesVerb(List<Symbol> symbols, int at) {
    return !usage.isLarge()
        && at > 1
        && at + 1 < symbols.size()
        && lexicon.is(symbols.get(at).word(), Lexicon.WordClass.INFINITIVE)
        && lexicon.isContent(symbols.get(at + 1))
        && symbols.get(at - 1).isSlot()
        && Character.isUpperCase(symbols.get(at - 1).text().charAt(0))
        && usage.isVerb(symbols, at - 2);
  }

  private static boolean isLabel(Symbol word, Symbol slot) {
    return slot.columns().stream().anyMatch(column -> Pointers.names(word.word(), column));
  }

  /** How many of a piece's first symbols could be shared by a list: all before its noun phrase. */
  int head(List<Symbol> symbols) {
    int at = 0;
    while (at < symbols.size()
        && (!symbols.get(at).isAnchor()
            || lexicon.is(symbols.get(at).word(), Lexicon.WordClass.LIGHT))) {
      at++;
    }
    if (at == symbols.size()) {
      return 0;
    }
    while (at > 0 && isInNounPhrase(symbols, at - 1)) {
      at--;
    }
    return at;
  }

  private boolean isInNounPhrase(List<Symbol> symbols, int at) {
    Symbol symbol = symbols.get(at);
    if (lexicon.is(symbol.word(), Lexicon.WordClass.OF)) {
      return at > 1 && usage.isNoun(symbols.get(at - 1));
    }
    return symbol.is("-")
        || lexicon.isArticle(symbol.word())
        || (at > 0
            && lexicon.isContent(symbol)
            && !usage.isVerb(symbols, at)
            && !usage.isParticiple(symbol)
            && !lexicon.is(symbol.word(), Lexicon.WordClass.ADVERB));
  }
}
