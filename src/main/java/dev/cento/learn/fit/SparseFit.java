package dev.cento.learn.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A base and the few columns that explain a target best: a weight short enough to read.
 *
 * @param terms the most telling first
 */
public record SparseFit(double base, List<Term> terms) {
  /** What a column adds where it holds. */
  public record Term(int column, double amount) {}

  /**
   * Adds the column that cuts the squared error most and fits again, until there are enough.
   *
   * @param rows for each row, its distinct columns that hold
   * @param ridge shrinks the terms, and not the base, as that many rows without an effect would
   * @param leastGain a column that cuts the summed squared error by no more than this stays out
   */
  public static SparseFit of(
      List<int[]> rows,
      int columns,
      double[] target,
      double ridge,
      int mostTerms,
      double leastGain) {
    double mean = Arrays.stream(target).average().orElse(0);
    SparseFit fit = new SparseFit(mean, List.of());
    List<Integer> chosen = new ArrayList<>();
    while (chosen.size() < mostTerms) {
      int next = fit.mostTelling(rows, columns, target, ridge, leastGain);
      if (next < 0) {
        break;
      }
      chosen.add(next);
      fit = refit(rows, columns, chosen, target, ridge);
    }
    return fit;
  }

  /** The fitted value of one row. */
  public double predict(int[] row) {
    double sum = base;
    for (Term term : terms) {
      for (int column : row) {
        sum += column == term.column ? term.amount : 0;
      }
    }
    return sum;
  }

  private int mostTelling(
      List<int[]> rows, int columns, double[] target, double ridge, double leastGain) {
    double[] amounts = new double[columns];
    terms.forEach(term -> amounts[term.column] = term.amount);
    double[] residual = new double[columns];
    int[] count = new int[columns];
    for (int row = 0; row < target.length; row++) {
      double error = target[row] - base - LeastSquares.predict(amounts, rows.get(row));
      for (int column : rows.get(row)) {
        residual[column] += error;
        count[column]++;
      }
    }
    terms.forEach(term -> count[term.column] = 0);
    int best = -1;
    double bestGain = leastGain;
    for (int column = 0; column < columns; column++) {
      double spread = count[column] * (1 - (double) count[column] / target.length);
      double gain = spread > 0 ? residual[column] * residual[column] / (spread + ridge) : 0;
      if (gain > bestGain) {
        best = column;
        bestGain = gain;
      }
    }
    return best;
  }

  /** The base stays free because it is profiled out: the target less what a constant explains. */
  private static SparseFit refit(
      List<int[]> rows, int columns, List<Integer> chosen, double[] target, double ridge) {
    int[] place = new int[columns];
    Arrays.fill(place, -1);
    for (int i = 0; i < chosen.size(); i++) {
      place[chosen.get(i)] = i;
    }
    List<int[]> narrow = new ArrayList<>();
    for (int[] row : rows) {
      narrow.add(Arrays.stream(row).map(column -> place[column]).filter(i -> i >= 0).toArray());
    }
    LeastSquares squares = LeastSquares.ridge(narrow, chosen.size(), ridge);
    double[] ones = new double[target.length];
    Arrays.fill(ones, 1);
    double[] ofTarget = squares.fit(target);
    double[] ofOnes = squares.fit(ones);
    double targetLeft = 0;
    double onesLeft = 0;
    for (int row = 0; row < target.length; row++) {
      targetLeft += target[row] - LeastSquares.predict(ofTarget, narrow.get(row));
      onesLeft += 1 - LeastSquares.predict(ofOnes, narrow.get(row));
    }
    // Without a ridge, columns that cover every row once can stand in for the base.
    double base = onesLeft > 1e-9 ? targetLeft / onesLeft : 0;
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < chosen.size(); i++) {
      terms.add(new Term(chosen.get(i), ofTarget[i] - base * ofOnes[i]));
    }
    return new SparseFit(base, List.copyOf(terms));
  }
}
