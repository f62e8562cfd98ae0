package dev.cento.learn.auto;

import dev.cento.learn.Learned;
import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.phrase.Sentence;
import dev.cento.learn.auto.phrase.Sighting;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Evidence;
import dev.cento.record.Example;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the user what became of each sentence. */
final class Reasons {
  private static final String NO_FACT =
      "says none of its record's facts, and most texts do without it";
  private static final String OUTDONE = "is sound, but other wordings serve more texts";

  private Reasons() {}

  /** Each sentence with a phrase that the rulebook lacks, and the first such phrase's fault. */
  static List<Learned.SetAside> of(Phrasebook phrasebook, Set<CorpusPhrase> used) {
    Map<Sentence, List<CorpusPhrase>> phrases = new HashMap<>();
    Set<Sentence> whole = new HashSet<>();
    phrasebook
        .trims()
        .forEach(
            trim ->
                phrases
                    .computeIfAbsent(trim.sentence(), s -> new ArrayList<>())
                    .add(trim.loaded()));
    for (Sighting sighting : phrasebook.sightings()) {
      List<CorpusPhrase> own = phrases.computeIfAbsent(sighting.sentence(), s -> new ArrayList<>());
      CorpusPhrase core = sighting.cores().get(0).phrase();
      boolean entire =
          sighting.subject() == null
              && core.symbols().size() == sighting.sentence().symbols().size();
      if (entire && used.contains(core)) {
        whole.add(sighting.sentence());
      } else if (!entire || own.isEmpty()) {
        sighting.phrases().forEach(own::add);
      }
    }
    List<Learned.SetAside> reasons = new ArrayList<>();
    for (Sentence sentence : phrasebook.sentences()) {
      Example example = phrasebook.corpus().sheet().example(sentence.row());
      List<CorpusPhrase> unused =
          phrases.getOrDefault(sentence, List.of()).stream()
              .filter(phrase -> !used.contains(phrase))
              .toList();
      List<Symbol> symbols = sentence.symbols();
      String text =
          example.text().substring(symbols.get(0).start(), symbols.get(symbols.size() - 1).end());
      if (!unused.isEmpty() && !whole.contains(sentence)) {
        reasons.add(
            symbols.stream().noneMatch(Symbol::isAnchor)
                ? new Learned.SetAside(example, NO_FACT, text)
                : unused.stream()
                    .map(CorpusPhrase::fault)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .map(
                        fault ->
                            new Learned.SetAside(example, fault.reason(), own(fault.words(), text)))
                    .orElseGet(() -> new Learned.SetAside(example, OUTDONE, text)));
      }
    }
    return reasons;
  }

  /** A phrase quotes one of its texts, which may have other values than this one. */
  private static String own(String words, String sentence) {
    String lower = sentence.toLowerCase(Locale.ROOT);
    return Stream.of(words.toLowerCase(Locale.ROOT).split(" … ")).allMatch(lower::contains)
        ? words
        : sentence;
  }

  static List<Learned.Alignment> alignments(AlignedCorpus corpus) {
    Sheet sheet = corpus.sheet();
    Map<String, Rows> uses = new HashMap<>();
    for (int row = 0; row < sheet.size(); row++) {
      for (Symbol symbol : corpus.text(row)) {
        uses.computeIfAbsent(symbol.key(), key -> sheet.none()).add(row);
      }
    }
    return IntStream.range(0, sheet.size())
        .mapToObj(
            row ->
                new Learned.Alignment(
                    sheet.example(row),
                    corpus.text(row).stream()
                        .filter(Symbol::isAnchor)
                        .map(s -> piece(s, Objects.requireNonNull(uses.get(s.key())), sheet))
                        .toList()))
        .toList();
  }

  private static Learned.Piece piece(Symbol symbol, Rows texts, Sheet sheet) {
    Rows holding = symbol.columns().get(0).present();
    int both = texts.countBoth(holding);
    return new Learned.Piece(
        symbol.start(),
        symbol.end(),
        symbol.columns().stream()
            .flatMap(c -> c.isAttribute() ? Stream.of(c) : c.sources().stream())
            .map(Column::name)
            .toList(),
        symbol.isSlot() || holding.count() == sheet.size()
            ? 1
            : Evidence.express(
                (double) both / texts.count(), (double) holding.count() / sheet.size()),
        Evidence.core(both, holding.count()));
  }
}
