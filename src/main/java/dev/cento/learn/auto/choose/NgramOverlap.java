package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.phrase.Sentence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final List<int[]> texts = new ArrayList<>();
  private final Map<Long, Integer> everywhere = new HashMap<>();
  private final int enough;

  /** The chance that each run is in a reference, and the references' mean length. */
  record References(Map<Long, Float> runs, double length) {}

  NgramOverlap(Phrasebook phrasebook) {
    int rows = phrasebook.corpus().sheet().size();
    enough = Math.min(2, rows);
    List<List<Integer>> symbols =
        Stream.<List<Integer>>generate(ArrayList::new).limit(rows).toList();
    for (Sentence sentence : phrasebook.sentences()) {
      sentence.symbols().forEach(symbol -> symbols.get(sentence.row()).add(id(symbol)));
      symbols.get(sentence.row()).add(id(sentence.stop()));
    }
    for (List<Integer> text : symbols) {
      texts.add(text.stream().mapToInt(Integer::intValue).toArray());
      for (long run : runs(texts.get(texts.size() - 1))) {
        everywhere.merge(run, 1, Integer::sum);
      }
    }
  }

  static int id(Symbol symbol) {
    return symbol.word().hashCode();
  }

  static int id(String stop) {
    return (Sentence.isQuestion(stop) ? "?" : ".").hashCode();
  }

  References references(List<Integer> rows) {
    List<Integer> some = rows.subList(0, Math.min(MOST_TEXTS, rows.size()));
    Map<Long, Float> runs = new HashMap<>();
    for (int row : some) {
      for (long run : runs(texts.get(row))) {
        if (everywhere.getOrDefault(run, 0) >= enough) {
          runs.merge(run, 1f / some.size(), Float::sum);
        }
      }
    }
    int panel = Math.min(PANEL, some.size());
    runs.replaceAll((run, share) -> (float) (1 - StrictMath.pow(Math.max(0, 1 - share), panel)));
    return new References(
        runs, some.stream().mapToInt(row -> texts.get(row).length).average().orElse(0));
  }

  /** From 0 to 1. A text shorter than the references is scored as if it were as long. */
  static double score(int[] text, References references) {
    double shared = 0;
    for (long run : runs(text)) {
      Float chance = references.runs.get(run);
      shared += chance == null ? 0 : chance;
    }
    return shared / (LONGEST * Math.max(text.length, references.length));
  }

  /** A hash of each run. A run's second use in a text hashes apart from its first. */
  private static long[] runs(int[] text) {
    long[] runs = new long[LONGEST * text.length];
    int count = 0;
    for (int from = 0; from < text.length; from++) {
      long hash = 0;
      for (int at = from; at < Math.min(text.length, from + LONGEST); at++) {
        hash = (hash + text[at]) * MIX + 1;
        runs[count++] = hash;
      }
    }
    runs = Arrays.copyOf(runs, count);
    Arrays.sort(runs);
    for (int i = count - 1; i > 0; i--) {
      for (int j = i - 1; j >= 0 && runs[j] == runs[i]; j--) {
        if (j == 0 || runs[j - 1] != runs[i]) {
          runs[i] += (i - j) * MIX;
          break;
        }
      }
    }
    return runs;
  }
}
