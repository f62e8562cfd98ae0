package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Table;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Splits the corpus by the attribute, if there is one, that sets what kind of text is wanted, such
 * as a dialogue act. No text copies it, and it governs whole sentences.
 */
public final class Modes {
  /** A mode is given on nearly every row, and has few values. */
  private static final double PRESENT = 0.95;

  private static final int MAX_VALUES = 40;

  /** Above this share of copies, an attribute is an ordinary fact. */
  private static final double COPIED = 0.3;

  /** Nats for each row that a mode tells about which other attributes there are. */
  private static final double TELLS_ATTRIBUTES = 0.3;

  /** Or it governs this many of a text's words, and this share of them. */
  private static final double OWN_WORDS = 2.5;

  private static final double OWN_SHARE = 0.35;

  /**
   * Two values are one mode if both have this many texts, and no word is this much commoner in one.
   */
  private static final int COMPARABLE = 50;

  private static final double TELLING_WORD = 0.2;

  private final @Nullable Stem stem;
  private final int[] modeOf;

  Modes(Table table, List<Text> texts) {
    Stem best = null;
    double bestScore = 1;
    for (Stem candidate : table.stems()) {
      if (isCandidate(candidate, texts)) {
        double score = Math.max(tellsAttributes(candidate, table), governsWords(candidate, texts));
        if (score > bestScore) {
          best = candidate;
          bestScore = score;
        }
      }
    }
    stem = best;
    modeOf = best == null ? new int[1] : merged(best, texts);
  }

  public Optional<Stem> stem() {
    return Optional.ofNullable(stem);
  }

  /** A row's mode: the code of the first value whose texts are like those of its own. */
  public int of(Row row) {
    return stem == null ? Variable.ABSENT : modeOf[stem.code(row, 1)];
  }

  /** The test that a record is in a mode, if there are modes. */
  public Optional<Test> test(int mode) {
    return stem()
        .map(by -> Test.of(by, IntStream.range(0, by.size()).filter(code -> modeOf[code] == mode)));
  }

  private static int[] merged(Stem stem, List<Text> texts) {
    List<Tally<String>> words = Stream.generate(Tally<String>::new).limit(stem.size()).toList();
    for (Text text : texts) {
      IntStream.range(0, text.tokens().size())
          .filter(at -> text.isFree(at, at + 1))
          .mapToObj(text::word)
          .distinct()
          .forEach(words.get(stem.code(text.row(), 1))::add);
    }
    int[] modeOf = IntStream.range(0, stem.size()).toArray();
    for (int code = Variable.FIRST; code < stem.size(); code++) {
      int own = code;
      modeOf[code] =
          IntStream.range(Variable.FIRST, code)
              .filter(
                  other ->
                      modeOf[other] == other
                          && Math.min(stem.count(own), stem.count(other)) >= COMPARABLE)
              .filter(
                  other ->
                      Stream.of(own, other)
                          .flatMap(c -> words.get(c).keys().stream())
                          .allMatch(
                              word ->
                                  Math.abs(
                                          (double) words.get(own).count(word) / stem.count(own)
                                              - (double) words.get(other).count(word)
                                                  / stem.count(other))
                                      < TELLING_WORD))
              .findFirst()
              .orElse(code);
    }
    return modeOf;
  }

  public int size() {
    return stem == null ? 1 : stem.size();
  }

  private static boolean isCandidate(Stem stem, List<Text> texts) {
    Column column = stem.columns().iterator().next();
    return stem.kind() == Stem.Kind.SINGLE
        && !stem.isNumeric()
        && !stem.isList()
        && stem.total() >= PRESENT * texts.size()
        && stem.distinct() > 1
        && stem.distinct() <= Math.min(MAX_VALUES, texts.size() / 2)
        && stem.codes().noneMatch(stem::isYesOrNo)
        && texts.stream().filter(text -> text.says(column)).count() < COPIED * texts.size();
  }

  /** Mutual information, less what chance gives, as a multiple of the threshold. */
  private static double tellsAttributes(Stem stem, Table table) {
    int rows = table.rows().size();
    double nats = 0;
    for (Column column : table.columns()) {
      int[] with = new int[stem.size()];
      table.rows().stream()
          .filter(row -> row.has(column))
          .forEach(row -> with[stem.code(row, 1)]++);
      double share = (double) Arrays.stream(with).sum() / rows;
      double told = 0;
      for (int code = Variable.FIRST; code < stem.size(); code++) {
        int n = stem.count(code);
        told +=
            Evidence.surprise(with[code], share * n, n)
                + Evidence.surprise(n - with[code], (1 - share) * n, n);
      }
      nats += Math.max(0, told - stem.distinct());
    }
    return nats / rows / TELLS_ATTRIBUTES;
  }

  /** How many of the uncopied words belong to one value, as a multiple of the thresholds. */
  private static double governsWords(Stem stem, List<Text> texts) {
    Map<String, Tally<Integer>> values = new HashMap<>();
    int words = 0;
    for (Text text : texts) {
      for (int at = 0; at < text.tokens().size(); at++) {
        if (text.isFree(at, at + 1)
            && text.tokens().get(at).isWord()
            && !text.tokens().get(at).isUnspacedScript()) {
          values.computeIfAbsent(text.word(at), k -> new Tally<>()).add(stem.code(text.row(), 1));
          words++;
        }
      }
    }
    double own = 0;
    for (Tally<Integer> tally : values.values()) {
      int code = tally.top().orElseThrow();
      double prior = (double) stem.count(code) / texts.size();
      double sure = Evidence.lowerBound(tally.count(code), tally.total());
      if (tally.total() > 1 && Evidence.express(sure, prior) >= Evidence.SIGMA) {
        own += tally.count(code);
      }
    }
    return Math.min(own / texts.size() / OWN_WORDS, own / Math.max(1, words) / OWN_SHARE);
  }
}
