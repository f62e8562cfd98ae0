package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.record.Value;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Operand;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds numbers that texts work out from their records: a difference, a percentage, another unit.
 */
public final class Derivations {
  /** Pairs grow with the square of the columns; past this, chance would supply most. */
  private static final int MOST_SOURCES = 10;

  private static final int SAMPLE = 200;

  /** Powers of ten, minutes, months, days, and the usual metric and imperial measures. */
  private static final List<String> FACTORS =
      List.of(
          "100",
          "1000",
          "1000000",
          "60",
          "12",
          "7",
          "2.54",
          "0.3048",
          "1.609344",
          "0.45359237",
          "28.349523",
          "1.852",
          "3.6",
          "0.09290304");

  private static final Operand ZERO = new Operand.Numeral("0");
  private static final Operand HUNDRED = new Operand.Numeral("100");

  private record Formula(
      String name, Operand operand, List<Column> sources, ToDoubleFunction<double[]> value) {}

  private Derivations() {}

  /** Whether it is a negative number without its sign. */
  public static boolean isSize(Column column) {
    return column.origin() == Column.Origin.DERIVED
        && column.operand() instanceof Operand.Binary formula
        && formula.left().equals(ZERO);
  }

  /** Whether it is a quotient or a product, which a text never gives in full. */
  static boolean needsRounding(Column column) {
    return Contents.of(column.operand()).all(Operand.Binary.class).stream()
        .anyMatch(
            b ->
                b.operator() == Operand.Operator.DIVIDED || b.operator() == Operand.Operator.TIMES);
  }

  /**
   * Adds a column for each formula that explains numbers which the texts do not copy.
   *
   * @param stray for each row, the numbers in its text that are no value of its record
   */
  static List<Column> add(Sheet sheet, List<List<BigDecimal>> stray) {
    List<Column> added = new ArrayList<>();
    List<Formula> formulas = formulas(sheet);
    int[] rows =
        IntStream.range(0, sheet.size())
            .filter(row -> !stray.get(row).isEmpty())
            .limit(SAMPLE)
            .toArray();
    while (rows.length > 0) {
      Formula best = null;
      double strongest = Proof.SIGNIFICANT + StrictMath.log(1.0 + formulas.size());
      for (Formula formula : formulas) {
        double surprise = surprise(formula, rows, stray);
        if (surprise > strongest) {
          strongest = surprise;
          best = formula;
        }
      }
      if (best == null) {
        break;
      }
      Formula chosen = best;
      formulas.remove(chosen);
      for (int row : rows) {
        stray.get(row).removeIf(number -> gives(chosen, row, number));
      }
      added.add(
          sheet.add(
              new Column.Definition(
                  chosen.name,
                  Column.Origin.DERIVED,
                  chosen.operand,
                  chosen.sources,
                  Column.Type.NUMBER),
              row -> cell(value(chosen, row))));
    }
    return added;
  }

  private static @Nullable Value cell(double value) {
    return value > 0 && Double.isFinite(value)
        ? new Value.Text(
            BigDecimal.valueOf(value)
                .setScale(9, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString())
        : null;
  }

  /** Against how often the formula gives a number of another row's text. */
  private static double surprise(Formula formula, int[] rows, List<List<BigDecimal>> stray) {
    int tried = 0;
    int byChance = 0;
    Set<Double> values = new HashSet<>();
    int hits = 0;
    for (int i = 0; i < rows.length; i++) {
      int row = rows[i];
      if (value(formula, row) > 0) {
        tried++;
        if (stray.get(row).stream().anyMatch(number -> gives(formula, row, number))) {
          hits++;
          values.add(value(formula, row));
        }
        byChance +=
            stray.get(rows[(i + 1) % rows.length]).stream().anyMatch(n -> gives(formula, row, n))
                ? 1
                : 0;
      }
    }
    if (values.size() < 3) {
      return 0;
    }
    // Texts may keep a unit for the sizes that suit it.
    double least = formula.sources.size() == 1 ? Collections.min(values) : 0;
    double most = formula.sources.size() == 1 ? Collections.max(values) : Double.MAX_VALUE;
    long suited =
        IntStream.of(rows)
            .mapToDouble(row -> value(formula, row))
            .filter(value -> value > 0 && value >= least && value <= most)
            .count();
    return 2L * hits < suited
        ? 0
        : Chance.surprise(hits, hits + byChance, tried, 2 * tried) + hits - 2.0 * byChance;
  }

  private static boolean gives(Formula formula, int row, BigDecimal number) {
    double value = value(formula, row);
    return value > 0
        && Math.abs(value - number.doubleValue()) <= 0.5 / StrictMath.pow(10, number.scale());
  }

  private static double value(Formula formula, int row) {
    double[] numbers = new double[formula.sources.size()];
    for (int i = 0; i < numbers.length; i++) {
      Column source = formula.sources.get(i);
      numbers[i] =
          source.code(row) == Column.ABSENT
              ? Double.NaN
              : source.number(source.code(row)).doubleValue();
    }
    return formula.value.applyAsDouble(numbers);
  }

  private static List<Formula> formulas(Sheet sheet) {
    List<Column> numbers =
        sheet.attributes().stream()
            .filter(Column::isNumber)
            .sorted(Comparator.comparingInt(column -> -column.present().count()))
            .limit(MOST_SOURCES)
            .toList();
    List<Formula> formulas = new ArrayList<>();
    for (Column a : numbers) {
      for (Column b : numbers) {
        if (!a.equals(b)) {
          pairs(a, b, formulas);
        }
      }
    }
    for (Column a : numbers) {
      List<Column> one = List.of(a);
      String name = a + "_converted";
      formulas.add(
          new Formula(a + "_size", of(ZERO, Operand.Operator.MINUS, a.operand()), one, x -> -x[0]));
      for (String factor : FACTORS) {
        double k = Double.parseDouble(factor);
        Operand numeral = new Operand.Numeral(factor);
        formulas.add(
            new Formula(
                name, of(a.operand(), Operand.Operator.DIVIDED, numeral), one, x -> x[0] / k));
        formulas.add(
            new Formula(
                name, of(a.operand(), Operand.Operator.TIMES, numeral), one, x -> x[0] * k));
      }
      Operand scaled = of(a.operand(), Operand.Operator.TIMES, new Operand.Numeral("1.8"));
      formulas.add(
          new Formula(
              name,
              of(scaled, Operand.Operator.PLUS, new Operand.Numeral("32")),
              one,
              x -> x[0] * 1.8 + 32));
    }
    return formulas;
  }

  private static void pairs(Column a, Column b, List<Formula> formulas) {
    List<Column> both = List.of(a, b);
    Operand minus = of(a.operand(), Operand.Operator.MINUS, b.operand());
    formulas.add(new Formula(a + "_less_" + b, minus, both, x -> x[0] - x[1]));
    formulas.add(
        new Formula(
            b + "_percent_below_" + a, percent(minus, a), both, x -> (x[0] - x[1]) / x[0] * 100));
    formulas.add(
        new Formula(
            a + "_percent_above_" + b, percent(minus, b), both, x -> (x[0] - x[1]) / x[1] * 100));
    formulas.add(
        new Formula(a + "_percent_of_" + b, percent(a.operand(), b), both, x -> x[0] / x[1] * 100));
    formulas.add(
        new Formula(
            a + "_per_" + b,
            of(a.operand(), Operand.Operator.DIVIDED, b.operand()),
            both,
            x -> x[0] / x[1]));
    if (a.index() < b.index()) {
      formulas.add(
          new Formula(
              a + "_plus_" + b,
              of(a.operand(), Operand.Operator.PLUS, b.operand()),
              both,
              x -> x[0] + x[1]));
      formulas.add(
          new Formula(
              a + "_times_" + b,
              of(a.operand(), Operand.Operator.TIMES, b.operand()),
              both,
              x -> x[0] * x[1]));
    }
  }

  private static Operand percent(Operand part, Column whole) {
    return of(of(part, Operand.Operator.DIVIDED, whole.operand()), Operand.Operator.TIMES, HUNDRED);
  }

  private static Operand of(Operand left, Operand.Operator operator, Operand right) {
    return new Operand.Binary(left, operator, right);
  }
}
