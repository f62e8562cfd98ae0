package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps a slot that is a part of its verb to the values that can be: "has been restored". */
final class VerbValues {
  private final AlignedCorpus corpus;
  private final Lexicon lexicon;

  VerbValues(AlignedCorpus corpus) {
    this.corpus = corpus;
    lexicon = corpus.lexicon();
  }

  Optional<Requirement> of(CorpusPhrase phrase, int at) {
    List<Symbol> symbols = phrase.symbols();
    Column column = symbols.get(at).columns().get(0);
    if (at == 0
        || column.type() != Column.Type.TEXT
        || !lexicon.is(
            symbols.get(at - 1).word(), Lexicon.WordClass.COPULA, Lexicon.WordClass.AUXILIARY)) {
      return Optional.empty();
    }
    if (isOneVerb(symbols.get(at).text())
        && at + 1 < symbols.size()
        && beginsObject(symbols.get(at + 1))) {
      return Optional.of(Requirement.among(column, code -> isOneVerb(column.text(code))));
    }
    if (at < 2 || !lexicon.is(symbols.get(at - 2).word(), Lexicon.WordClass.AUXILIARY)) {
      return Optional.empty();
    }
    return Optional.of(
            Requirement.among(
                column,
                code ->
                    Stream.of(column.text(code).split(" ")).anyMatch(lexicon::looksLikeParticiple)))
        .filter(
            alike ->
                phrase.rows().isWithin(alike.rows()) && alike.values().size() < column.distinct());
  }

  private boolean isOneVerb(String value) {
    return !value.contains(" ") && lexicon.looksLikeParticiple(value);
  }

  private boolean beginsObject(Symbol symbol) {
    return symbol.copies(corpus.subject())
        || lexicon.isArticle(symbol.word())
        || (symbol.isSlot() && Character.isUpperCase(symbol.text().charAt(0)));
  }
}
