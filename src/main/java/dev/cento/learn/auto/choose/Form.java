package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import java.util.List;
import java.util.function.Function;

/**
 * A sentence plan laid out as the rulebook will have it: words, choices, optional parts, series.
 */
public sealed interface Form {
  /** Symbols that several phrases share. */
  record Shared(List<Symbol> symbols) implements Form {}

  /** One phrase of a set, without the symbols that a {@link Shared} before it has. */
  record Pick(PhraseSet set, Cut cut) implements Form {
    public List<Symbol> symbols(CorpusPhrase phrase) {
      int from =
          switch (cut) {
            case WHOLE -> 0;
            case ITEM -> phrase.head();
            case NOUN -> phrase.noun();
          };
      return phrase.symbols().subList(from, phrase.symbols().size());
    }
  }

  /** Forms in turn, all of them needed unless the whole is optional. */
  record Run(List<Form> forms, boolean optional) implements Form {}

  /** Each member that can be filled, joined as a list. */
  record Series(List<Form> members, boolean or) implements Form {}

  /** Where a picked phrase begins. */
  enum Cut {
    WHOLE,
    ITEM,
    NOUN
  }

  /** Does one of four things, by the kind of form. */
  default <R> R match(
      Function<Shared, R> shared,
      Function<Pick, R> pick,
      Function<Run, R> run,
      Function<Series, R> series) {
    if (this instanceof Shared words) {
      return shared.apply(words);
    } else if (this instanceof Pick one) {
      return pick.apply(one);
    }
    return this instanceof Run all ? run.apply(all) : series.apply((Series) this);
  }
}
