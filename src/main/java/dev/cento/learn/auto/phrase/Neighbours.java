package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Which texts have each two symbols side by side, and so which genders the two suit. */
final class Neighbours {
  private final AlignedCorpus corpus;
  private final Map<String, Rows> pairs = new HashMap<>();

  Neighbours(AlignedCorpus corpus, List<Sentence> sentences) {
    this.corpus = corpus;
    for (Sentence sentence : sentences) {
      for (int at = 1; at < sentence.symbols().size(); at++) {
        pairs
            .computeIfAbsent(pair(sentence.symbols(), at), key -> corpus.sheet().none())
            .add(sentence.row());
      }
    }
  }

  static String pair(List<Symbol> symbols, int at) {
    return symbols.get(at - 1).key() + " " + symbols.get(at).key();
  }

  /** The rows whose texts have this symbol after the one before it; the others if none has. */
  Rows rows(List<Symbol> symbols, int at, Rows otherwise) {
    return pairs.getOrDefault(pair(symbols, at), otherwise);
  }

  /** Each two neighbours stay with the genders that they were seen with, unless one has forms. */
  List<Requirement> agreement(CorpusPhrase phrase) {
    Column gender = corpus.gender();
    List<Symbol> symbols = phrase.symbols();
    if (gender == null) {
      return List.of();
    }
    List<Requirement> found = new ArrayList<>();
    for (int at = 0; at < symbols.size(); at++) {
      Symbol symbol = symbols.get(at);
      if (!symbol.isSlot() && symbol.forms() == null && canAgree(symbol)) {
        Rows seen =
            at == 0 && (phrase.role() != CorpusPhrase.Role.CLAUSE || symbols.size() == 1)
                ? uses(phrase)
                : rows(symbols, Math.min(at + 1, symbols.size() - 1), phrase.rows());
        int[] hits = gender.histogram(seen);
        if (IntStream.of(hits).anyMatch(count -> count == 0)
            && !(phrase.sites().count(CorpusPhrase.NAME) == phrase.sites().total()
                && at == 0
                && phrase.role() == CorpusPhrase.Role.VERB)) {
          found.add(Requirement.among(gender, code -> hits[code] > 0));
        }
      }
    }
    return found;
  }

  private Rows uses(CorpusPhrase phrase) {
    return phrase.symbols().size() < 2 ? phrase.rows() : rows(phrase.symbols(), 1, phrase.rows());
  }

  private boolean canAgree(Symbol symbol) {
    Lexicon lexicon = corpus.lexicon();
    String word = symbol.word();
    return !symbol.isMark()
        && !symbol.isNumber()
        && !lexicon.is(
            word,
            Lexicon.WordClass.PREPOSITION,
            Lexicon.WordClass.OF,
            Lexicon.WordClass.AND,
            Lexicon.WordClass.OR,
            Lexicon.WordClass.SPEAKER);
  }
}
