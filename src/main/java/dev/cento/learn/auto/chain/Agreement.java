package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;

/**
 * How well a wording agrees with what people wrote for the same facts: the runs of one to four
 * words that it can expect to share with their texts, less a charge for each word.
 */
public final class Agreement {
  /** Longer runs are matched less often, so each match counts for more. */
  private static final double[] WORTH = {0.3, 0.4, 0.55, 0.75};

  /** What a word must earn. Lower, and texts grow longer than people's. */
  static final double PER_WORD = 0.65;

  /** A wording is held against this many texts: it need not please everyone. */
  private static final double READERS = 2;

  /** Enough texts to know a run's share to a few per cent. */
  public static final int SAMPLE = 300;

  /** The different runs, sorted, and how many uses those up to each have. */
  private final long[] runs;

  private final int[] ends;
  private final int texts;

  /** Each text is given as its symbols. */
  public Agreement(List<List<String>> all) {
    texts = all.size();
    long[] each =
        all.stream()
            .flatMap(symbols -> Arrays.stream(runs(symbols)))
            .flatMapToLong(Arrays::stream)
            .toArray();
    Arrays.sort(each);
    ends =
        IntStream.rangeClosed(1, each.length)
            .filter(at -> at == each.length || each[at] != each[at - 1])
            .toArray();
    runs = Arrays.stream(ends).mapToLong(end -> each[end - 1]).toArray();
  }

  /** The symbols of some phrases, with a stop after each sentence but the last. */
  public static List<String> symbols(List<List<Phrase>> sentences) {
    List<String> symbols = new ArrayList<>();
    for (List<Phrase> sentence : sentences) {
      if (!symbols.isEmpty()) {
        symbols.add(".");
      }
      sentence.forEach(phrase -> symbols.addAll(phrase.symbols()));
    }
    return symbols;
  }

  /** The gain of a whole wording. If it is one of the texts, that text is left out. */
  public double gain(List<String> symbols, boolean own) {
    int self = own && texts > 1 ? 1 : 0;
    return sum(symbols, run -> (double) Math.max(0, count(run) - self) / (texts - self));
  }

  /**
   * The gain of a phrase. A run counts in full where texts have it at the same fact, and in part
   * where they have it elsewhere, since another phrase may claim it too.
   */
  static double gain(List<String> symbols, Agreement atFact, Agreement inText) {
    return sum(symbols, run -> (atFact.share(run) + inText.share(run)) / 2);
  }

  private static double sum(List<String> symbols, LongToDoubleFunction share) {
    long[][] runs = runs(symbols);
    double gain = 0;
    for (int n = 0; n < runs.length; n++) {
      for (long run : runs[n]) {
        gain += WORTH[n] * (1 - StrictMath.pow(1 - share.applyAsDouble(run), READERS));
      }
    }
    return gain - PER_WORD * runs[0].length;
  }

  private double share(long run) {
    return (double) count(run) / texts;
  }

  private int count(long run) {
    int at = Arrays.binarySearch(runs, run);
    return at < 0 ? 0 : ends[at] - (at == 0 ? 0 : ends[at - 1]);
  }

  /**
   * The hashes of the runs of each length. A slot stands for two words, as values are often longer
   * than one, and a run that comes again gets another hash, so that it can be matched only once.
   */
  private static long[][] runs(List<String> symbols) {
    int[] words =
        symbols.stream()
            .flatMapToInt(
                s ->
                    Phrase.isSlot(s)
                        ? IntStream.of(s.hashCode(), ~s.hashCode())
                        : IntStream.of(s.hashCode()))
            .toArray();
    long[][] runs = new long[WORTH.length][];
    for (int n = 0; n < runs.length; n++) {
      long[] hashes = new long[Math.max(0, words.length - n)];
      for (int at = 0; at < hashes.length; at++) {
        long hash = n;
        for (int i = at; i <= at + n; i++) {
          hash = (hash + words[i]) * 0x9E3779B97F4A7C15L;
        }
        hashes[at] = hash >> 1;
      }
      Arrays.sort(hashes);
      for (int at = 1; at < hashes.length; at++) {
        hashes[at] = Math.max(hashes[at], hashes[at - 1] + 1);
      }
      runs[n] = hashes;
    }
    return runs;
  }
}
