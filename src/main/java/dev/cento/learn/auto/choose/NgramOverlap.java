package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.phrase.Sentence;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scores a text by the runs of one to four symbols that it shares with people's texts for records
 * with the same facts. A run that only one text of the corpus has counts for nothing, since a
 * rulebook learned without that text could not have it: each row is in effect held out.
 */
final class NgramOverlap {
  private static final int LONGEST = 4;

  /** How many texts for the same facts are compared, and how many of them a run needs to be in. */
  private static final int MOST_TEXTS = 30;

  private static final int PANEL = 3;

  /** The share of a kind of text that a word must be in to mark it. */
  private static final double MARKING = 0.35;

  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final List<int[]> texts = new ArrayList<>();
  private final RunTable everywhere = new RunTable();
  private final Set<Integer> slots = new HashSet<>();
  private final int enough;

  /** The chance that each run is in a reference, and the references' mean length. */
  record References(RunTable runs, double length) {}

  NgramOverlap(Phrasebook phrasebook) {
    int rows = phrasebook.corpus().sheet().size();
    enough = Math.min(2, rows);
    List<List<Integer>> symbols =
        Stream.<List<Integer>>generate(ArrayList::new).limit(rows).toList();
    for (Sentence sentence : phrasebook.sentences()) {
      sentence.symbols().forEach(symbol -> symbols.get(sentence.row()).add(id(symbol)));
      symbols.get(sentence.row()).add(id(sentence.stop()));
      sentence.symbols().stream().filter(Symbol::isAnchor).forEach(symbol -> slots.add(id(symbol)));
    }
    for (List<Integer> text : symbols) {
      texts.add(text.stream().mapToInt(Integer::intValue).toArray());
      for (long run : runs(texts.get(texts.size() - 1))) {
        everywhere.add(run, 1);
      }
    }
  }

  static int id(Symbol symbol) {
    return symbol.word().hashCode();
  }

  static int id(String stop) {
    return (Sentence.isQuestion(stop) ? "?" : ".").hashCode();
  }

  /** The symbols that many texts of this kind have and few others do. */
  Set<Integer> marks(Rows kind) {
    Tally<Integer> inside = new Tally<>();
    Tally<Integer> outside = new Tally<>();
    for (int row = 0; row < texts.size(); row++) {
      IntStream.of(texts.get(row)).distinct().forEach((kind.has(row) ? inside : outside)::add);
    }
    double own = kind.count();
    double others = texts.size() - own;
    return inside.keys().stream()
        .filter(
            id ->
                own < others
                    && !slots.contains(id)
                    && inside.count(id) > MARKING * own
                    && inside.count(id) / own > outside.count(id) / others / (MARKING / 2))
        .collect(Collectors.toSet());
  }

  References references(List<Integer> rows) {
    List<Integer> some = rows.subList(0, Math.min(MOST_TEXTS, rows.size()));
    RunTable runs = new RunTable();
    for (int row : some) {
      for (long run : runs(texts.get(row))) {
        if (everywhere.get(run) >= enough) {
          runs.add(run, 1f / some.size());
        }
      }
    }
    int panel = Math.min(PANEL, some.size());
    runs.replaceAll(share -> 1 - StrictMath.pow(Math.max(0, 1 - share), panel));
    return new References(
        runs, some.stream().mapToInt(row -> texts.get(row).length).average().orElse(0));
  }

  /** From 0 to 1. A text shorter than the references is scored as if it were as long. */
  static double score(int[] text, References references) {
    double shared = 0;
    long[] runs = runs(text);
    int next = 0;
    for (int from = 0; from < text.length; from++) {
      // As in BLEU's geometric mean, a longer run is rarer and so worth more.
      for (int length = 1; length <= Math.min(LONGEST, text.length - from); length++) {
        shared += references.runs.get(runs[next++]) * 2 * length / (LONGEST + 1);
      }
    }
    return shared / (LONGEST * Math.max(text.length, references.length));
  }

  /** A hash of each run. A run's second use in a text hashes apart from its first. */
  private static long[] runs(int[] text) {
    long[] runs = new long[LONGEST * text.length];
    long[] seen = new long[Integer.highestOneBit(runs.length + 1) * 4];
    int count = 0;
    for (int from = 0; from < text.length; from++) {
      long hash = 0;
      for (int at = from; at < Math.min(text.length, from + LONGEST); at++) {
        hash = (hash + text[at] + 1) * MIX;
        long run = hash;
        int place = (int) (run >>> Integer.SIZE) & (seen.length - 1);
        for (; seen[place] != 0; place = (place + 1) & (seen.length - 1)) {
          run = seen[place] == run ? (run + 1) * MIX : run;
        }
        seen[place] = run;
        runs[count++] = run;
      }
    }
    return Arrays.copyOf(runs, count);
  }
}
