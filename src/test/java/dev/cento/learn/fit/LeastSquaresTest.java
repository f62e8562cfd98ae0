package dev.cento.learn.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeastSquaresTest {
  /** Three one-hot attributes and an intercept, so the columns depend on each other. */
  private static List<int[]> oneHot(int count, int values, Random random) {
    List<int[]> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      rows.add(
          new int[] {
            0,
            1 + random.nextInt(values),
            1 + values + random.nextInt(values),
            1 + 2 * values + random.nextInt(values)
          });
    }
    return rows;
  }

  @ParameterizedTest(name = "{0} rows, {1} values an attribute")
  @CsvSource({"60, 5", "3000, 30", "40, 30", "40, 600"})
  void everySolverGivesThePseudoInverse(int count, int values) {
    Random random = new Random(1);
    List<int[]> rows = oneHot(count, values, random);
    int columns = 1 + 3 * values;
    RealMatrix k = new Array2DRowRealMatrix(count, columns);
    double[] target = new double[count];
    for (int row = 0; row < count; row++) {
      for (int column : rows.get(row)) {
        k.setEntry(row, column, 1);
      }
      target[row] = random.nextInt(2);
    }
    double[] oracle =
        new SingularValueDecomposition(k).getSolver().solve(new ArrayRealVector(target)).toArray();

    LeastSquares squares = LeastSquares.minimumNorm(rows, columns);

    assertThat(squares.fit(target)).containsExactly(oracle, within(1e-4));
    assertThat(squares.fitOnes(IntStream.range(0, count).filter(r -> target[r] == 1).toArray()))
        .containsExactly(oracle, within(1e-4));
  }

  @Test
  void aRidgeShrinksARareColumnMost() {
    List<int[]> rows = List.of(new int[] {0}, new int[] {1}, new int[] {1}, new int[] {1});
    assertThat(LeastSquares.ridge(rows, 2, 1).fit(new double[] {1, 1, 1, 1}))
        .containsExactly(new double[] {0.5, 0.75}, within(1e-9));
  }

  @Test
  void aSparseFitFindsTheColumnsThatMatter() {
    List<int[]> rows = oneHot(400, 5, new Random(2));
    double[] target =
        rows.stream()
            .mapToDouble(r -> 0.3 + (r[1] == 2 ? 0.5 : 0) - (r[3] == 12 ? 0.2 : 0))
            .toArray();

    SparseFit fit = SparseFit.of(rows, 16, target, 0.01, 5, 0.01);

    assertThat(fit.terms()).extracting(SparseFit.Term::column).containsExactly(2, 12);
    assertThat(fit.base()).isCloseTo(0.3, within(1e-3));
    assertThat(fit.predict(new int[] {0, 2, 6, 12})).isCloseTo(0.6, within(1e-3));
  }
}
