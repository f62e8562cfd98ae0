package dev.cento.evaluate;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.record.Corpus;
import dev.cento.rulebook.Checked;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Scores each record of a corpus by a rulebook that was learned without it. */
public final class CrossValidation {
  /** Any fixed seed would do: the folds must only be the same on every run. */
  private static final long SEED = 1;

  private CrossValidation() {}

  /**
   * One evaluation for each fold. All rows of one record fall in one fold, whatever their order.
   */
  public static List<Evaluation> run(Corpus corpus, int folds, Function<Corpus, Checked> learn) {
    List<TestCase> cases =
        new ArrayList<>(
            TestCase.merged(
                corpus.examples().stream()
                    .map(row -> new TestCase(row.position(), row.plain(), List.of(row.text())))
                    .toList()));
    if (cases.size() < folds) {
      throw new InputException(
          Position.of(corpus.file()),
          "%s folds need as many different records, and this corpus has %s"
              .formatted(folds, cases.size()));
    }
    cases.sort(Comparator.comparing(test -> new TreeMap<>(test.values()).toString()));
    Collections.shuffle(cases, new Random(SEED));
    List<Evaluation> evaluations = new ArrayList<>();
    for (int fold = 0; fold < folds; fold++) {
      List<TestCase> held =
          IntStream.iterate(fold, i -> i < cases.size(), i -> i + folds)
              .mapToObj(cases::get)
              .toList();
      Set<Map<String, Object>> hidden =
          held.stream().map(TestCase::values).collect(Collectors.toSet());
      Corpus rest =
          corpus.with(corpus.examples().stream().filter(e -> !hidden.contains(e.plain())).toList());
      evaluations.add(Evaluation.of(learn.apply(rest), held));
    }
    return evaluations;
  }
}
