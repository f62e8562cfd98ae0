package dev.cento.learn.auto.table;

import dev.cento.learn.text.Tally;
import dev.cento.record.Value;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An attribute together with its numbered repeats, which share values and wordings. */
public final class Stem implements Variable {
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");

  /** From this many digits on, numbers of one width are identifiers, such as phone numbers. */
  private static final int IDENTIFIER_DIGITS = 5;

  /** How a stem's columns relate. */
  public enum Kind {
    SINGLE,
    /** {@code x}, {@code x_2}: now and then there is a second one. */
    REPEATED,
    /** {@code x_1}, {@code x_2}: texts go through the members in turn. */
    GROUP
  }

  private final String name;
  private final Kind kind;
  private final TreeMap<Integer, Column> columns = new TreeMap<>();
  private int[] columnIndex = new int[0];
  private final List<Value> values;
  private final List<BigDecimal> numbers;
  private final Map<Value, Integer> codes = new HashMap<>();
  private final int[] counts;
  private final int total;
  private final boolean list;
  private final boolean quantity;

  Stem(String name, Kind kind, Tally<Value> seen) {
    this.name = name;
    this.kind = kind;
    boolean numeric = seen.keys().stream().allMatch(Stem::isNumber);
    Comparator<Value> byText = Comparator.comparing(value -> value.items().toString());
    Comparator<Value> bySize = Comparator.comparing(Stem::parse);
    values = seen.keys().stream().sorted(numeric ? bySize.thenComparing(byText) : byText).toList();
    numbers = numeric ? values.stream().map(Stem::parse).toList() : List.of();
    counts = new int[size()];
    for (int code = FIRST; code < size(); code++) {
      codes.put(value(code), code);
      counts[code] = seen.count(value(code));
    }
    total = seen.total();
    list = values.stream().anyMatch(Value.Items.class::isInstance);
    quantity =
        numeric
            && !codes()
                .allMatch(code -> text(code).length() == text(FIRST).length() && isLong(code));
  }

  void add(Column column) {
    columns.put(column.member(), column);
    columnIndex = new int[columns.lastKey() + 1];
    Arrays.fill(columnIndex, -1);
    columns.forEach((member, each) -> columnIndex[member] = each.index());
  }

  public String name() {
    return name;
  }

  public Kind kind() {
    return kind;
  }

  public Collection<Column> columns() {
    return columns.values();
  }

  /** The index of a member's column, or -1 if it has none. */
  public int columnIndex(int member) {
    int at = kind == Kind.SINGLE ? 1 : member;
    return at < columnIndex.length ? columnIndex[at] : -1;
  }

  @Override
  public int code(Row row, int member) {
    int index = columnIndex(member);
    return index < 0 ? ABSENT : row.code(index);
  }

  int code(Value value) {
    return codes.getOrDefault(value, UNSEEN);
  }

  @Override
  public int size() {
    return FIRST + values.size();
  }

  public Value value(int code) {
    return values.get(code - FIRST);
  }

  public String text(int code) {
    return value(code) instanceof Value.Text one
        ? one.text()
        : String.join(", ", value(code).items());
  }

  public BigDecimal number(int code) {
    return numbers.get(code - FIRST);
  }

  /** How many facts of the corpus have this value. */
  public int count(int code) {
    return counts[code];
  }

  public int total() {
    return total;
  }

  public int distinct() {
    return values.size();
  }

  public IntStream codes() {
    return IntStream.range(FIRST, size());
  }

  /** Whether all values are numbers; their codes then rise with them. */
  public boolean isNumeric() {
    return !numbers.isEmpty();
  }

  /** Whether it counts or measures something, so that a word in its place is a mistake. */
  public boolean isQuantity() {
    return quantity;
  }

  /** Whether the other's median lies within this one's range, or near it, so that they compare. */
  boolean spansMiddleOf(Stem other) {
    double middle = other.numbers.get(other.numbers.size() / 2).doubleValue();
    double low = numbers.get(0).doubleValue();
    double high = numbers.get(numbers.size() - 1).doubleValue();
    return low - (high - low) <= middle && middle <= high + (high - low);
  }

  public boolean isList() {
    return list;
  }

  public boolean isYesOrNo(int code) {
    return text(code).equals("yes") || text(code).equals("no");
  }

  private boolean isLong(int code) {
    return text(code).length() >= IDENTIFIER_DIGITS && !text(code).contains(".");
  }

  private static boolean isNumber(Value value) {
    return value instanceof Value.Text text && NUMBER.matcher(text.text()).matches();
  }

  private static BigDecimal parse(Value value) {
    return new BigDecimal(value.items().get(0));
  }

  @Override
  public String toString() {
    return name;
  }
}
