package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Rows;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A sentence that counts, denies or singles out things holds only with all that narrows them down.
 * "There is no other café. It is cheap" is false where there are dear ones.
 */
public final class Narrowing {
  private Narrowing() {}

  /** Whether these words count, deny or single out. */
  public static boolean isNarrow(List<Symbol> symbols, Lexicon lexicon) {
    boolean exists = false;
    for (int at = 0; at < symbols.size(); at++) {
      Symbol symbol = symbols.get(at);
      exists |= lexicon.is(symbol.word(), Lexicon.WordClass.EXISTENTIAL);
      if ((exists
              && ((symbol.isSlot() && symbol.isNumber())
                  || lexicon.is(symbol.word(), Lexicon.WordClass.NEGATION)))
          || (at > 0
              && lexicon.is(symbol.word(), Lexicon.WordClass.EXCLUSIVE)
              && lexicon.isArticle(symbols.get(at - 1).word()))) {
        return true;
      }
    }
    return false;
  }

  /**
   * The rarest value that it says with a superlative, which holds only among the things described.
   */
  public static Optional<Requirement> ranking(CorpusPhrase phrase, AlignedCorpus corpus) {
    return phrase.symbols().stream()
        .filter(symbol -> corpus.lexicon().looksSuperlative(symbol.word()))
        .flatMap(
            symbol ->
                phrase.requirements().stream()
                    .filter(
                        r ->
                            r.kind() == Requirement.Kind.AMONG
                                && symbol.cues().contains(r.column())))
        .min(Comparator.comparingInt(r -> r.rows().count()));
  }

  /** Whether that is what this kind of text is for, so that its facts must share one sentence. */
  public static boolean isNarrow(Rows kind, AlignedCorpus corpus) {
    return corpus.mode() != null
        && 2 * kind.stream().filter(row -> isNarrow(corpus.text(row), corpus.lexicon())).count()
            > kind.count();
  }
}
