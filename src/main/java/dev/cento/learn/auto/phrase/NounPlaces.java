package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.align.ValueSpelling;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a table gives some of a column's values an article, the others may be nouns or adjectives.
 * Each stays after the words that take its class: "suffered a fall" and "suffered cramp", but
 * "became stuck".
 */
final class NounPlaces {
  private final AlignedCorpus corpus;

  /** For each table, the rows whose texts have its slot after each word. */
  private final Map<Column, Map<String, Rows>> places = new HashMap<>();

  NounPlaces(AlignedCorpus corpus, List<Sentence> sentences) {
    this.corpus = corpus;
    for (Sentence sentence : sentences) {
      List<Symbol> symbols = sentence.symbols();
      for (int at = 1; at < symbols.size(); at++) {
        if (hasTable(symbols.get(at))
            && !symbols.get(at - 1).isMark()
            && !symbols.get(at - 1).isSlot()
            && !corpus.lexicon().is(symbols.get(at - 1).word(), Lexicon.WordClass.AND)) {
          places
              .computeIfAbsent(symbols.get(at).columns().get(0), key -> new HashMap<>())
              .computeIfAbsent(symbols.get(at - 1).word(), key -> corpus.sheet().none())
              .add(sentence.row());
        }
      }
    }
  }

  private static boolean hasTable(Symbol symbol) {
    return symbol.isSlot()
        && table(symbol).isPresent()
        && symbol.columns().get(0).type() == Column.Type.TEXT;
  }

  private static Optional<Column> table(Symbol slot) {
    return Optional.ofNullable(slot.spelling())
        .map(ValueSpelling::guard)
        .map(Requirement::column)
        .filter(column -> column.origin() == Column.Origin.LOOKUP);
  }

  /** The values that the word before this slot can take, unless it can take all. */
  Optional<Requirement> of(List<Symbol> symbols, int at) {
    if (at == 0 || !hasTable(symbols.get(at))) {
      return Optional.empty();
    }
    Column column = symbols.get(at).columns().get(0);
    Column table = table(symbols.get(at)).orElseThrow();
    Map<String, Rows> own = places.getOrDefault(column, Map.of());
    Rows here = own.get(symbols.get(at - 1).word());
    Rows counted =
        table.rows(code -> corpus.lexicon().isArticle(table.text(code).split(" ", 2)[0]));
    Rows nouns =
        own.values().stream().filter(rows -> rows.countBoth(counted) > 0).reduce(counted, Rows::or);
    Rows others =
        own.values().stream()
            .filter(rows -> rows.countBoth(counted) == 0 && rows.count() > 1)
            .reduce(corpus.sheet().none(), Rows::or);
    int[] asNoun = column.histogram(nouns);
    int[] otherwise = column.histogram(others);
    if (here == null
        || IntStream.range(0, asNoun.length)
            .noneMatch(code -> asNoun[code] == 0 && otherwise[code] > 0)) {
      return Optional.empty();
    }
    int[] fitting = here.countBoth(counted) > 0 ? asNoun : column.histogram(here);
    return Optional.of(Requirement.among(column, code -> fitting[code] > 0));
  }
}
