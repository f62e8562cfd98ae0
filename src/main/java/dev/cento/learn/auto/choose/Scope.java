package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.table.Rows;
import java.util.List;

/**
 * A sentence that counts, denies or singles out things holds only with all that narrows them down.
 * "There is no other café. It is cheap" is false where there are dear ones.
 */
public final class Scope {
  private Scope() {}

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

  /** Whether that is what this kind of text is for, so that its facts must share one sentence. */
  public static boolean isNarrow(Rows kind, AlignedCorpus corpus) {
    return corpus.mode() != null
        && 2 * kind.stream().filter(row -> isNarrow(corpus.text(row), corpus.lexicon())).count()
            > kind.count();
  }
}
