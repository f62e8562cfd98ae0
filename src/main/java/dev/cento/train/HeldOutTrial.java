package dev.cento.train;

import dev.cento.check.Checker;
import dev.cento.learn.Learner;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Tally;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.Result;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** How far a rulebook can be trusted: what becomes of rows that its rules were not learned from. */
public final class HeldOutTrial {
  private static final int FOLDS = 5;

  /** Folds are tried until there are this many rows, which give a share to within a tenth. */
  private static final int ENOUGH = 25;

  private static final int MOST = 1000;

  private final Map<String, Tally<String>> unsaid = new LinkedHashMap<>();
  private int rows;
  private int complete;
  private int textless;

  private HeldOutTrial() {}

  /**
   * Tries the rulebook on the rows that the default method left out of a large corpus. A smaller
   * one is learned again without some of its rows, in turn.
   */
  public static HeldOutTrial of(
      Corpus corpus, Rulebook book, Learner learner, Learner.Options options) {
    HeldOutTrial trial = new HeldOutTrial();
    List<Example> sample = Sheet.sample(corpus.examples());
    if (sample.size() < corpus.examples().size()) {
      Set<Example> learned = new HashSet<>(sample);
      trial.add(
          book,
          corpus.examples().stream().filter(row -> !learned.contains(row)).limit(MOST).toList());
    }
    for (int fold = 0; fold < FOLDS && trial.rows < ENOUGH && sample.size() >= 2 * FOLDS; fold++) {
      List<List<Example>> sides = List.of(new ArrayList<>(), new ArrayList<>());
      int own = fold;
      IntStream.range(0, sample.size())
          .forEach(i -> sides.get(i % FOLDS == own ? 1 : 0).add(sample.get(i)));
      trial.add(learner.learn(corpus.with(sides.get(0)), options).book(), sides.get(1));
    }
    return trial;
  }

  /** The same figures for rows that the rulebook has seen. */
  public static HeldOutTrial onOwnRows(Corpus corpus, Rulebook book) {
    HeldOutTrial trial = new HeldOutTrial();
    trial.add(book, corpus.examples().stream().limit(MOST).toList());
    return trial;
  }

  private void add(Rulebook book, List<Example> examples) {
    Interpreter interpreter = new Interpreter(Lowering.lower(Checker.check("", book)));
    for (Example example : examples) {
      rows++;
      try {
        Result result = interpreter.generate(example.plain());
        complete += result.unsaid().isEmpty() ? 1 : 0;
        for (String fact : result.unsaid()) {
          Value value = example.data().get(fact);
          unsaid
              .computeIfAbsent(fact, name -> new Tally<>())
              .add(value instanceof Value.Text text ? text.text() : "");
        }
      } catch (IllegalArgumentException noText) {
        textless++;
      }
    }
  }

  public int rows() {
    return rows;
  }

  /** How many rows got a text with every fact that is not silent. */
  public int complete() {
    return complete;
  }

  /** How many rows got no text. */
  public int textless() {
    return textless;
  }

  /** For each attribute that a text left out, how often it did so with each value. */
  public Map<String, Tally<String>> unsaid() {
    return unsaid;
  }
}
