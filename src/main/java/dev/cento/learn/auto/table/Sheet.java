package dev.cento.learn.auto.table;

import dev.cento.learn.text.Tally;
import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Operand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The rows of a corpus as columns, in an order that depends only on their content. */
public final class Sheet {
  /** Comparisons grow with the square of the columns; past this, chance would supply most. */
  private static final int MOST_COMPARED = 12;

  /** More rows than this teach nothing new, unless they hold a scarce attribute or value. */
  private static final int SAMPLE = 8000;

  private static final int SCARCE = 50;

  /** A corpus of ten times this size can spare so many rows, on which its rulebook is tried. */
  private static final int HELD_OUT = 200;

  private final List<Example> examples;
  private final Rows all;
  private final Map<String, Column> byName = new HashMap<>();
  private final List<Column> attributes = new ArrayList<>();
  private final List<Column> columns = new ArrayList<>();

  /** A column for each attribute of these examples, typed as given or else by its values. */
  public Sheet(List<Example> examples, Map<String, Column.Type> types) {
    this.examples = examples;
    all = Rows.where(examples.size(), row -> true);
    Set<String> names =
        new TreeSet<>(String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder()));
    examples.forEach(example -> names.addAll(example.data().keySet()));
    for (String name : names) {
      add(Column.Definition.attribute(name, types.get(name)), row -> example(row).data().get(name));
    }
  }

  /** The examples in a fixed, shuffled order; of a large corpus, a sample. */
  public static List<Example> sample(List<Example> examples) {
    List<Example> sorted = new ArrayList<>(examples);
    sorted.sort(
        Comparator.comparingInt((Example e) -> e.text().hashCode() * 0x9E3779B1)
            .thenComparing(Example.ORDER));
    int size = Math.min(SAMPLE, sorted.size() - HELD_OUT);
    if (sorted.size() <= 10 * HELD_OUT) {
      return sorted;
    }
    Map<String, Tally<Value>> seen = new HashMap<>();
    List<Example> sample = new ArrayList<>();
    for (Example example : sorted) {
      if (sample.size() < size
          || example.data().entrySet().stream()
              .anyMatch(fact -> isScarce(seen.get(fact.getKey()), fact.getValue()))) {
        sample.add(example);
        example.data().forEach((k, v) -> seen.computeIfAbsent(k, n -> new Tally<>()).add(v));
      }
    }
    return sample;
  }

  private static boolean isScarce(@Nullable Tally<Value> seen, Value value) {
    return seen == null
        || seen.total() < SCARCE
        || (seen.keys().size() < SCARCE && seen.count(value) < SCARCE);
  }

  public Column add(Column.Definition definition, IntFunction<@Nullable Value> cell) {
    List<@Nullable Value> cells = new ArrayList<>();
    for (int row = 0; row < size(); row++) {
      cells.add(cell.apply(row));
    }
    Column column = new Column(columns.size(), definition, cells);
    columns.add(column);
    byName.putIfAbsent(column.name(), column);
    if (column.isAttribute()) {
      attributes.add(column);
    }
    return column;
  }

  /** Adds a comparison for each two columns of one scale, or with values in common. */
  public void addComparisons() {
    for (Column.Type type : List.of(Column.Type.NUMBER, Column.Type.TEXT)) {
      List<Column> some =
          attributes().stream()
              .filter(column -> column.type() == type)
              .sorted(Comparator.comparingInt(column -> -column.present().count()))
              .limit(MOST_COMPARED)
              .sorted(Comparator.comparingInt(Column::index))
              .toList();
      for (int i = 0; i < some.size(); i++) {
        for (Column right : some.subList(i + 1, some.size())) {
          if (compare(some.get(i), right)) {
            addComparison(some.get(i), right);
          }
        }
      }
    }
  }

  /** Adds the column that compares two others. */
  public Column addComparison(Column left, Column right) {
    Operand minus = new Operand.Binary(left.operand(), Operand.Operator.MINUS, right.operand());
    return add(
        new Column.Definition(
            left.name() + "_vs_" + right.name(),
            Column.Origin.COMPARISON,
            minus,
            List.of(left, right),
            Column.Type.NUMBER),
        row -> {
          int a = left.code(row);
          int b = right.code(row);
          if (a == Column.ABSENT || b == Column.ABSENT) {
            return null;
          }
          return new Value.Text(
              left.isNumber()
                  ? left.number(a).subtract(right.number(b)).stripTrailingZeros().toPlainString()
                  : left.text(a).equals(right.text(b)) ? "0" : "1");
        });
  }

  private static boolean compare(Column left, Column right) {
    Rows both = left.present().and(right.present());
    if (left.isNumber()) {
      int last = right.distinct() - 1;
      return both.count() > 1
          && left.number(0).compareTo(right.number(last)) <= 0
          && right.number(0).compareTo(left.number(left.distinct() - 1)) <= 0;
    }
    return both.stream()
            .filter(row -> left.text(left.code(row)).equals(right.text(right.code(row))))
            .filter(row -> !Column.isYesOrNo(left.text(left.code(row))))
            .count()
        > 1;
  }

  public int size() {
    return examples.size();
  }

  public Example example(int row) {
    return examples.get(row);
  }

  public List<Column> columns() {
    return Collections.unmodifiableList(columns);
  }

  public List<Column> attributes() {
    return Collections.unmodifiableList(attributes);
  }

  public Optional<Column> column(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  public Rows all() {
    return all;
  }

  public Rows none() {
    return new Rows(size());
  }
}
