package dev.cento.learn.fit;

import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.ConjugateGradient;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealLinearOperator;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/**
 * Solves {@code K · p = s} for a matrix of zeros and ones, and for any number of targets {@code s}.
 * A row is the list of its distinct columns that hold a one. There is no intercept: give every row
 * one shared column for that. One-hot columns depend on each other, which QR does not survive, so
 * all the solvers here work on {@code KᵀK + ridge}.
 */
public final class LeastSquares {
  /** Up to this many columns an SVD is instant, and gives the exact minimum norm. */
  private static final int SVD_COLUMNS = 40;

  /** Past this many columns a dense inverse costs more than iterating for each target. */
  private static final int DENSE_COLUMNS = 1500;

  /** Moves a weight by less than a rulebook prints, and still keeps the factor stable. */
  private static final double LEAST_RIDGE = 1e-5;

  /** The residual, relative to the target, at which iterating stops. */
  private static final double TOLERANCE = 1e-9;

  private final List<int[]> rows;
  private final int columns;
  private final UnaryOperator<double[]> solver;

  private LeastSquares(List<int[]> rows, int columns, double ridge) {
    this.rows = List.copyOf(rows);
    this.columns = columns;
    if (columns == 0) {
      solver = UnaryOperator.identity();
    } else if (columns <= DENSE_COLUMNS) {
      double[][] inverse = inverse(this.rows, columns, ridge);
      solver = sums -> multiply(inverse, sums);
    } else {
      RealLinearOperator normal = new Normal(this.rows, columns, Math.max(ridge, LEAST_RIDGE));
      solver =
          sums ->
              new ConjugateGradient(Integer.MAX_VALUE, TOLERANCE, false)
                  .solve(normal, new ArrayRealVector(sums, false))
                  .toArray();
    }
  }

  /** The fit {@code pinv(K) · s}: of all the best weights, the smallest. */
  public static LeastSquares minimumNorm(List<int[]> rows, int columns) {
    return new LeastSquares(rows, columns, 0);
  }

  /** The fit that also pays {@code ridge} for each squared weight. */
  public static LeastSquares ridge(List<int[]> rows, int columns, double ridge) {
    return new LeastSquares(rows, columns, ridge);
  }

  /** A weight for each column, given a target for each row. */
  public double[] fit(double[] target) {
    double[] sums = new double[columns];
    for (int row = 0; row < target.length; row++) {
      for (int column : rows.get(row)) {
        sums[column] += target[row];
      }
    }
    return solver.apply(sums);
  }

  /** The same for a target that is one on these rows and zero on the rest. */
  public double[] fitOnes(int[] chosenRows) {
    double[] sums = new double[columns];
    for (int row : chosenRows) {
      for (int column : rows.get(row)) {
        sums[column]++;
      }
    }
    return solver.apply(sums);
  }

  /** The product {@code k · p} for one row. */
  public static double predict(double[] weights, int[] row) {
    double sum = 0;
    for (int column : row) {
      sum += weights[column];
    }
    return sum;
  }

  private static double[][] inverse(List<int[]> rows, int columns, double ridge) {
    boolean small = columns <= SVD_COLUMNS;
    double[][] gram = new double[columns][columns];
    for (int[] row : rows) {
      for (int a : row) {
        for (int b : row) {
          gram[a][b]++;
        }
      }
    }
    for (int column = 0; column < columns; column++) {
      gram[column][column] += small ? ridge : Math.max(ridge, LEAST_RIDGE);
    }
    RealMatrix matrix = new Array2DRowRealMatrix(gram, false);
    return small
        ? new SingularValueDecomposition(matrix).getSolver().getInverse().getData()
        : new CholeskyDecomposition(matrix)
            .getSolver()
            .solve(MatrixUtils.createRealIdentityMatrix(columns))
            .getData();
  }

  /** The matrix is symmetric and the vector mostly zeros, so whole rows are added or skipped. */
  private static double[] multiply(double[][] matrix, double[] vector) {
    double[] product = new double[vector.length];
    for (int i = 0; i < vector.length; i++) {
      if (vector[i] != 0) {
        for (int j = 0; j < product.length; j++) {
          product[j] += matrix[i][j] * vector[i];
        }
      }
    }
    return product;
  }

  /** {@code KᵀK + ridge}, never written out. */
  private static final class Normal extends RealLinearOperator {
    private final List<int[]> rows;
    private final int columns;
    private final double ridge;

    Normal(List<int[]> rows, int columns, double ridge) {
      this.rows = rows;
      this.columns = columns;
      this.ridge = ridge;
    }

    @Override
    public int getRowDimension() {
      return columns;
    }

    @Override
    public int getColumnDimension() {
      return columns;
    }

    @Override
    public RealVector operate(RealVector vector) {
      double[] weights = vector.toArray();
      double[] product = vector.mapMultiply(ridge).toArray();
      for (int[] row : rows) {
        double predicted = predict(weights, row);
        for (int column : row) {
          product[column] += predicted;
        }
      }
      return new ArrayRealVector(product, false);
    }
  }
}
