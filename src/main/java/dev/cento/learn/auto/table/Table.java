package dev.cento.learn.auto.table;

import dev.cento.learn.text.Tally;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A corpus with its attributes typed, and its rows in an order that depends only on their content.
 */
public final class Table {
  private static final Pattern NUMBERED = Pattern.compile("(.+)_([1-9][0-9]?)");

  /** Comparisons grow with the square of the numbers; past this, chance would supply most. */
  private static final int MAX_COMPARED = 12;

  private final List<Example> examples;
  private final List<Stem> stems = new ArrayList<>();
  private final List<Column> columns = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();

  /** Reads the corpus; with {@code groups}, attributes numbered from 1 form a group. */
  public Table(Corpus corpus, boolean groups) {
    examples = sorted(corpus.examples());
    Set<String> names =
        new TreeSet<>(String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder()));
    examples.forEach(example -> names.addAll(example.data().keySet()));
    Map<String, List<String>> byStem = new LinkedHashMap<>();
    names.forEach(
        name ->
            byStem.computeIfAbsent(stemOf(name, names, groups), k -> new ArrayList<>()).add(name));
    byStem.forEach(this::addStem);
    for (Example example : examples) {
      int[] codes = new int[columns.size()];
      for (Column column : columns) {
        Value value = example.data().get(column.name());
        codes[column.index()] = value == null ? Variable.ABSENT : column.stem().code(value);
      }
      rows.add(new Row(codes));
    }
  }

  public List<Example> examples() {
    return examples;
  }

  /** The records, in the order of {@link #examples}. */
  public List<Row> rows() {
    return rows;
  }

  public List<Stem> stems() {
    return stems;
  }

  public List<Column> columns() {
    return columns;
  }

  /** The highest member of the numbered group, or 0 if there is no group. */
  public int members() {
    return columns.stream()
        .filter(column -> column.stem().kind() == Stem.Kind.GROUP)
        .mapToInt(Column::member)
        .max()
        .orElse(0);
  }

  /** All that words may depend on: values, comparisons, margins and a member's number. */
  public List<Variable> variables() {
    List<Variable> variables = new ArrayList<>(stems);
    List<Stem> numbers = stems.stream().filter(Stem::isQuantity).toList();
    for (int i = 0; i < numbers.size(); i++) {
      Stem left = numbers.get(i);
      if (left.kind() == Stem.Kind.GROUP) {
        variables.add(new Variable.Comparison(left, left));
      }
      for (int j = i + 1; j < numbers.size() && numbers.size() <= MAX_COMPARED; j++) {
        if (left.spansMiddleOf(numbers.get(j)) && numbers.get(j).spansMiddleOf(left)) {
          variables.add(new Variable.Comparison(left, numbers.get(j)));
          if (left.kind() == Stem.Kind.SINGLE && numbers.get(j).kind() == Stem.Kind.SINGLE) {
            variables.add(Variable.Margin.of(left, numbers.get(j), rows));
          }
        }
      }
    }
    if (members() > 0) {
      variables.add(new Variable.Member(members()));
    }
    return variables;
  }

  private void addStem(String name, List<String> members) {
    Tally<Value> seen = new Tally<>();
    for (Example example : examples) {
      members.stream().map(example.data()::get).filter(Objects::nonNull).forEach(seen::add);
    }
    Stem.Kind kind =
        !members.contains(name)
            ? Stem.Kind.GROUP
            : members.size() > 1 ? Stem.Kind.REPEATED : Stem.Kind.SINGLE;
    Stem stem = new Stem(name, kind, seen);
    stems.add(stem);
    for (String member : members) {
      int number = member.equals(name) ? 1 : Integer.parseInt(member.substring(name.length() + 1));
      Column column = new Column(columns.size(), member, stem, number);
      columns.add(column);
      stem.add(column);
    }
  }

  private static String stemOf(String name, Set<String> names, boolean groups) {
    Matcher numbered = NUMBERED.matcher(name);
    if (!numbered.matches() || NUMBERED.matcher(numbered.group(1)).matches()) {
      return name;
    }
    String stem = numbered.group(1);
    boolean related = names.contains(stem) ? !names.contains(stem + "_1") : groups;
    return related ? stem : name;
  }

  /** By a hash of the text first, so that any stretch of the rows is a fair sample. */
  private static List<Example> sorted(List<Example> examples) {
    return examples.stream()
        .sorted(
            Comparator.comparingInt((Example example) -> scramble(example))
                .thenComparing(Example::text)
                .thenComparing(example -> new TreeMap<>(example.data()).toString()))
        .toList();
  }

  private static int scramble(Example example) {
    return example.text().hashCode() * 0x9E3779B1;
  }
}
