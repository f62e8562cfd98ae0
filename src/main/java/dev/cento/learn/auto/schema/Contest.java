package dev.cento.learn.auto.schema;

import dev.cento.learn.auto.chain.Agreement;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Picks the best wordings among the texts, or sentences, that say the same facts. */
final class Contest {
  /** Wordings tried, the most frequent first, and texts that judge them. */
  private static final int ENTRANTS = 60;

  /** Schemas for the same facts under different conditions. */
  private static final int MAX_WINNERS = 4;

  /** What a gain is marked down by when one text vouches for it; it shrinks as more do. */
  static final double DOUBT = 4;

  private final Phrased corpus;
  private final List<Entry> entries;
  private final Tally<Template> written = new Tally<>();
  private final List<Template> entrants;

  /** One text or sentence; {@code sound} if it can be a schema itself. */
  record Entry(Row row, Template template, boolean sound) {}

  /** A wording, the entries that it suits, and how well it agrees with them. */
  record Winner(
      Template template, List<Entry> served, Agreement judges, double gain, int written) {}

  /** A wording enters if {@code least} texts have it. */
  Contest(Phrased corpus, List<Entry> entries, int least) {
    this.corpus = corpus;
    this.entries = entries;
    entries.stream().filter(Entry::sound).forEach(entry -> written.add(entry.template));
    entrants =
        written.ranked().stream().filter(t -> written.count(t) >= least).limit(ENTRANTS).toList();
  }

  List<Entry> entries() {
    return entries;
  }

  /** The best wording, then the best for the records that it does not suit, and so on. */
  List<Winner> winners() {
    List<Winner> winners = new ArrayList<>();
    List<Entry> left = entries;
    while (!left.isEmpty() && winners.size() < MAX_WINNERS) {
      Winner next = ranked(left).stream().findFirst().orElse(null);
      if (next == null) {
        break;
      }
      winners.add(next);
      left = left.stream().filter(entry -> !next.template.suits(corpus, entry.row)).toList();
    }
    return winners;
  }

  /** The wordings that suit any of the entries, best first. */
  List<Winner> ranked(List<Entry> among) {
    Map<BitSet, Agreement> judges = new HashMap<>();
    List<Winner> ranked = new ArrayList<>();
    List<Entry> sample = among.subList(0, Math.min(among.size(), Agreement.SAMPLE));
    for (Template template : entrants) {
      BitSet suited = new BitSet();
      IntStream.range(0, sample.size())
          .filter(i -> template.suits(corpus, sample.get(i).row))
          .forEach(suited::set);
      List<Entry> served = suited.stream().mapToObj(sample::get).toList();
      if (!served.isEmpty()) {
        Agreement panel =
            judges.computeIfAbsent(
                suited,
                k ->
                    new Agreement(served.stream().map(entry -> entry.template.symbols()).toList()));
        boolean own = served.stream().anyMatch(entry -> entry.template.equals(template));
        double gain = served.size() == 1 && own ? 0 : panel.gain(template.symbols(), own);
        ranked.add(new Winner(template, served, panel, gain, written.count(template)));
      }
    }
    ranked.sort(
        Comparator.comparingDouble(
            winner -> DOUBT / Math.sqrt(winner.served.size()) - winner.gain));
    return ranked;
  }
}
