package dev.cento.evaluate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** BLEU-4 (Papineni et al. 2002) from 0 to 100, over the texts added. It ignores letter case. */
final class Bleu {
  private static final int ORDER = 4;

  /** Scripts written without spaces are scored by the character. */
  private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}";

  /** The marks that always stand alone in the tokenisation {@code 13a}, sacreBLEU's default. */
  private static final Pattern ALONE = Pattern.compile("([{-~\\[-`!-&(-+:-@/" + UNSPACED + "])");

  private static final Pattern STOP_AFTER_WORD = Pattern.compile("([^0-9])([.,])");
  private static final Pattern STOP_BEFORE_WORD = Pattern.compile("([.,])([^0-9])");
  private static final Pattern DASH_AFTER_DIGIT = Pattern.compile("([0-9])(-)");
  private static final Pattern TOKEN = Pattern.compile("[^\\s\\p{Z}]+");

  private final long[] matched = new long[ORDER];
  private final long[] total = new long[ORDER];
  private long referenceLength;

  /** The counts for one text, which needs at least one reference. */
  static Bleu of(String text, List<String> references) {
    Bleu bleu = new Bleu();
    List<String> words = tokens(text);
    List<List<String>> others = references.stream().map(Bleu::tokens).toList();
    bleu.referenceLength =
        others.stream()
            .map(List::size)
            .min(
                Comparator.comparingInt((Integer size) -> Math.abs(size - words.size()))
                    .thenComparing(Comparator.naturalOrder()))
            .orElseThrow();
    for (int n = 1; n <= ORDER; n++) {
      Map<List<String>, Integer> allowed = new HashMap<>();
      for (List<String> other : others) {
        grams(other, n).forEach((gram, count) -> allowed.merge(gram, count, Math::max));
      }
      for (Map.Entry<List<String>, Integer> gram : grams(words, n).entrySet()) {
        bleu.matched[n - 1] += Math.min(gram.getValue(), allowed.getOrDefault(gram.getKey(), 0));
        bleu.total[n - 1] += gram.getValue();
      }
    }
    return bleu;
  }

  void add(Bleu other) {
    referenceLength += other.referenceLength;
    for (int i = 0; i < ORDER; i++) {
      matched[i] += other.matched[i];
      total[i] += other.total[i];
    }
  }

  double score() {
    return score(0);
  }

  /** For ranking single texts, many of which match no four words: adds one to the longer counts. */
  double smoothed() {
    return score(1);
  }

  private double score(int added) {
    double logPrecision = 0;
    for (int i = 0; i < ORDER; i++) {
      double extra = i == 0 ? 0 : added;
      if (matched[i] + extra == 0) {
        return 0;
      }
      logPrecision += Math.log((matched[i] + extra) / (total[i] + extra)) / ORDER;
    }
    return 100 * Math.exp(Math.min(0, 1 - (double) referenceLength / total[0]) + logPrecision);
  }

  static List<String> tokens(String text) {
    String line =
        text.toLowerCase(Locale.ROOT)
            .replace("-\n", "")
            .replace("&quot;", "\"")
            .replace("&amp;", "&")
            .replace("&lt;", "<")
            .replace("&gt;", ">");
    line = ALONE.matcher(" " + line + " ").replaceAll(" $1 ");
    line = STOP_AFTER_WORD.matcher(line).replaceAll("$1 $2 ");
    line = STOP_BEFORE_WORD.matcher(line).replaceAll(" $1 $2");
    line = DASH_AFTER_DIGIT.matcher(line).replaceAll("$1 $2 ");
    return TOKEN.matcher(line).results().map(MatchResult::group).toList();
  }

  private static Map<List<String>, Integer> grams(List<String> words, int n) {
    Map<List<String>, Integer> grams = new HashMap<>();
    for (int i = 0; i + n <= words.size(); i++) {
      grams.merge(words.subList(i, i + n), 1, Integer::sum);
    }
    return grams;
  }
}
