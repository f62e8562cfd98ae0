package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.table.Column;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells which pieces of a clause make sense only right after the piece before them. */
final class Attachment {
  private final AlignedCorpus corpus;
  private final Lexicon lexicon;
  private final Usage usage;
  private final Set<String> joints = new HashSet<>();

  Attachment(AlignedCorpus corpus, Usage usage) {
    this.corpus = corpus;
    lexicon = corpus.lexicon();
    this.usage = usage;
  }

  /** Notes the parts that come right after a core. */
  void count(Clause clause) {
    for (int i = 1; i < clause.pieces().size(); i++) {
      if (clause.pieces().get(i - 1).kind() == Clause.Kind.CORE) {
        joints.add(joint(clause.pieces().get(i - 1), clause.pieces().get(i)));
      }
    }
  }

  boolean isAttached(Clause.Piece piece, Clause.Piece before, Clause.Piece core) {
    return piece.kind() == Clause.Kind.ATTACHED
        || isOwned(piece, before)
        || (completes(piece, before) && !joints.contains(joint(core, piece)))
        || (before.kind() != Clause.Kind.CORE && isLabelled(piece, before));
  }

  /**
   * Whether the pieces after a core have a participle that may be its verb: the next word, or one
   * after a comma.
   */
  boolean leadsToParticiple(List<Clause.Piece> rest) {
    return rest.stream().limit(1).anyMatch(next -> isPast(next.symbols().get(0)))
        || rest.stream()
            .map(Clause.Piece::symbols)
            .anyMatch(
                later ->
                    later.size() > 1 && later.get(0).is(",") && usage.isParticiple(later.get(1)));
  }

  /**
   * The word after a value if it looks like a participle but has no object, as in "cabaret seating
   * for"; else an empty one.
   */
  String nounAfter(Symbol last, List<Symbol> sentence) {
    int next = last.isSlot() ? sentence.indexOf(last) + 1 : 0;
    return next > 0
            && next + 1 < sentence.size()
            && lexicon.looksLikeGerund(sentence.get(next).word())
            && lexicon.isContent(sentence.get(next))
            && Character.isLowerCase(last.text().charAt(0))
            && lexicon.is(sentence.get(next + 1).word(), Lexicon.WordClass.PREPOSITION)
        ? sentence.get(next).word()
        : "";
  }

  private boolean isPast(Symbol word) {
    return usage.isParticiple(word) && lexicon.looksFinite(word.word());
  }

  /**
   * Whether the piece may need the one before: either has a participle, or its number may be
   * relative to that one's: "at £5 for 50g".
   */
  private boolean completes(Clause.Piece piece, Clause.Piece before) {
    return piece.shared() == 0
        && (usage.isParticiple(piece.symbols().get(0))
            || (!usage.isLarge()
                && before.kind() != Clause.Kind.CORE
                && !piece.symbols().get(0).isMark()
                && before.symbols().stream().limit(2).anyMatch(this::isPast))
            || before.symbols().stream()
                .flatMap(symbol -> symbol.columns().stream())
                .anyMatch(
                    one ->
                        one.isNumber()
                            && piece.symbols().stream()
                                .flatMap(symbol -> symbol.columns().stream())
                                .anyMatch(
                                    other ->
                                        Pointers.areAkin(one, other)
                                            || (other.isNumber() && !usage.isLarge()))));
  }

  /** The last fact of a core, and how a part right after it begins. */
  private static String joint(Clause.Piece core, Clause.Piece part) {
    List<Column> facts =
        core.symbols().stream().flatMap(symbol -> symbol.columns().stream()).toList();
    return (facts.isEmpty() ? "" : facts.get(facts.size() - 1))
        + " "
        + part.symbols().stream()
            .filter(symbol -> !symbol.is(","))
            .limit(1)
            .map(Symbol::word)
            .toList()
        + part.symbols().stream().flatMap(symbol -> symbol.columns().stream()).limit(1).toList();
  }

  /** Whether the piece is about the thing that the one before it ends with. */
  private boolean isOwned(Clause.Piece piece, Clause.Piece before) {
    return piece.symbols().stream()
        .flatMap(symbol -> symbol.columns().stream())
        .limit(1)
        .anyMatch(column -> before.last().copies(corpus.owner(column)));
  }

  /** Whether only the piece before says what this one's number is: "on sales of 9, up 2%". */
  private static boolean isLabelled(Clause.Piece piece, Clause.Piece before) {
    return piece.shared() == 0
        && piece.symbols().stream()
            .filter(Symbol::isSlot)
            .limit(1)
            .map(slot -> slot.columns().get(0))
            .anyMatch(
                column -> column.isNumber() && names(before, column) && !names(piece, column));
  }

  private static boolean names(Clause.Piece piece, Column column) {
    return piece.symbols().stream()
        .anyMatch(symbol -> !symbol.isSlot() && Pointers.names(symbol.word(), column));
  }
}
