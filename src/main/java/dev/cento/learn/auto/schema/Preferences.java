package dev.cento.learn.auto.schema;

import dev.cento.learn.auto.chain.Agreement;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Table;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.fit.SparseFit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Fits, by least squares, the values for which people prefer one wording to another. */
final class Preferences {
  private static final int MAX_TERMS = 3;

  /** Rows' worth of shrinkage, so that a value with few rows gets no term. */
  private static final double RIDGE = 3;

  /** The squared error that a term must remove: about five rows' votes. */
  private static final double LEAST_GAIN = 5;

  /** Terms on attributes with more values, such as names, are noise. */
  private static final int CLOSED = 12;

  private Preferences() {}

  /** The values that turn the vote from the usual wording to the other one. */
  static List<Test> favouring(
      Table table, List<Contest.Entry> entries, Template usual, Template other) {
    Agreement first = new Agreement(List.of(usual.symbols()));
    Agreement second = new Agreement(List.of(other.symbols()));
    Map<Test, Integer> features = new LinkedHashMap<>();
    List<int[]> rows = new ArrayList<>();
    double[] votes = new double[entries.size()];
    for (Contest.Entry entry : entries) {
      List<String> text = entry.template().symbols();
      votes[rows.size()] = Math.signum(second.gain(text, false) - first.gain(text, false));
      rows.add(
          table.stems().stream()
              .filter(
                  stem ->
                      stem.kind() != Stem.Kind.GROUP
                          && stem.distinct() <= CLOSED
                          && stem.code(entry.row(), 1) != Variable.ABSENT
                          && !stem.isList())
              .mapToInt(
                  stem ->
                      features.computeIfAbsent(
                          Test.is(stem, stem.code(entry.row(), 1)), k -> features.size()))
              .toArray());
    }
    SparseFit fit = SparseFit.of(rows, features.size(), votes, RIDGE, MAX_TERMS, LEAST_GAIN);
    List<Test> tests = List.copyOf(features.keySet());
    return fit.terms().stream()
        .filter(term -> fit.base() < 0 && fit.base() + term.amount() > 0)
        .map(term -> tests.get(term.column()))
        .toList();
  }
}
