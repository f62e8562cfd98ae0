package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A value can also be a general word, as "shop" may be. Texts then keep it for the records that
 * give no more exact one, and so must rules.
 */
final class GeneralWords {
  /** Texts that it takes to show a habit. */
  private static final int ENOUGH = 8;

  /** The share of the texts for records without the attribute that must have the word. */
  private static final double HABIT = 0.3;

  private final Map<String, Test> tests = new HashMap<>();

  GeneralWords(Aligned corpus, Tally<String> textsWithWord) {
    for (Stem stem : corpus.table().stems()) {
      stem.codes()
          .filter(code -> !stem.isNumeric() && !stem.isYesOrNo(code))
          .filter(code -> textsWithWord.count(stem.text(code)) > stem.count(code) + ENOUGH)
          .filter(code -> isGeneral(stem, code, corpus.texts()))
          .forEach(code -> tests.put(stem.text(code), Test.is(stem, Variable.ABSENT)));
    }
  }

  void restrict(Phrase phrase) {
    phrase.symbols().stream()
        .map(tests::get)
        .filter(Objects::nonNull)
        .filter(
            test -> phrase.facts().stream().noneMatch(fact -> fact.stem().equals(test.variable())))
        .forEach(phrase::require);
  }

  private static boolean isGeneral(Stem stem, int code, List<Text> texts) {
    List<Text> without =
        texts.stream().filter(text -> stem.code(text.row(), 1) == Variable.ABSENT).toList();
    List<Text> other =
        texts.stream()
            .filter(
                text ->
                    stem.code(text.row(), 1) != Variable.ABSENT && stem.code(text.row(), 1) != code)
            .toList();
    double habit = share(stem.text(code), without);
    return other.size() > ENOUGH
        && habit > HABIT
        && share(stem.text(code), other) < Evidence.SIGMA * habit;
  }

  private static double share(String word, List<Text> texts) {
    long using =
        texts.stream()
            .filter(
                text ->
                    IntStream.range(0, text.tokens().size())
                        .anyMatch(at -> text.word(at).equals(word) && text.isFree(at, at + 1)))
            .count();
    return (double) using / Math.max(1, texts.size());
  }
}
