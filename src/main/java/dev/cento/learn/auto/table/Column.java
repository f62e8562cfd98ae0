package dev.cento.learn.auto.table;

import dev.cento.record.Value;
import dev.cento.rulebook.Operand;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An attribute, or something worked out from attributes, with its value in each row. */
public final class Column {
  /** The code of a row that has no value. */
  public static final int ABSENT = -1;

  private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");
  private static final Pattern NAME_BREAK = Pattern.compile("[_\\d]+|(?<=\\p{Ll})(?=\\p{Lu})");

  /** More values than this would not be read as a list, however often each comes. */
  private static final int MOST_LISTED = 24;

  /** From this many digits on, numbers of one width are identifiers, such as phone numbers. */
  private static final int IDENTIFIER_DIGITS = 5;

  /** What a column holds. */
  public enum Type {
    TEXT,
    NUMBER,
    LIST,
    DATE,
    TIME
  }

  /** Where a column's values come from. */
  public enum Origin {
    ATTRIBUTE,
    /** A value that conditions may test and that is no fact, such as a member's number. */
    CONTEXT,
    /** A number that texts work out from its sources, and copy. */
    DERIVED,
    /** The first source minus the second; for texts, 0 where they are equal and 1 where not. */
    COMPARISON,
    /** A value that a table gives for each value of the source. */
    LOOKUP
  }

  private final int index;
  private final String name;
  private final Origin origin;
  private final Operand operand;
  private final List<Column> sources;
  private final Type type;
  private final List<Value> values;
  private final List<BigDecimal> numbers;
  private final int[] codes;
  private final int[] counts;
  private final Rows present;
  private final List<String> nameParts;
  private final boolean closed;
  private final Map<BitSet, Rows> selections = new ConcurrentHashMap<>();

  Column(int index, Definition definition, List<@Nullable Value> cells) {
    this.index = index;
    name = definition.name();
    origin = definition.origin();
    operand = definition.operand();
    sources = definition.sources();
    List<Value> seen = cells.stream().filter(Objects::nonNull).distinct().toList();
    type = Objects.requireNonNullElseGet(definition.type(), () -> typeOf(seen));
    Comparator<Value> byText = Comparator.comparing(Column::text);
    Comparator<Value> bySize = Comparator.comparing(value -> new BigDecimal(text(value)));
    values = seen.stream().sorted(isNumber() ? bySize.thenComparing(byText) : byText).toList();
    numbers = isNumber() ? values.stream().map(v -> new BigDecimal(text(v))).toList() : List.of();
    Map<Value, Integer> known = new HashMap<>();
    values.forEach(value -> known.put(value, known.size()));
    codes = cells.stream().mapToInt(cell -> known.getOrDefault(cell, ABSENT)).toArray();
    present = Rows.where(codes.length, row -> codes[row] != ABSENT);
    counts = histogram(present);
    nameParts = NAME_BREAK.splitAsStream(name).map(p -> p.toLowerCase(Locale.ROOT)).toList();
    closed = hasFewValues();
  }

  /**
   * What a column is, apart from its values.
   *
   * @param operand how a rulebook names it or works it out
   * @param type null to tell it from the values
   */
  public record Definition(
      String name, Origin origin, Operand operand, List<Column> sources, @Nullable Type type) {
    public static Definition attribute(String name, @Nullable Type type) {
      return new Definition(name, Origin.ATTRIBUTE, new Operand.Name(name), List.of(), type);
    }
  }

  public int index() {
    return index;
  }

  public String name() {
    return name;
  }

  /** The words of its name, in lower case. */
  public List<String> nameParts() {
    return nameParts;
  }

  public Origin origin() {
    return origin;
  }

  public boolean isAttribute() {
    return origin == Origin.ATTRIBUTE;
  }

  public Operand operand() {
    return operand;
  }

  public List<Column> sources() {
    return sources;
  }

  public Type type() {
    return type;
  }

  public boolean isNumber() {
    return type == Type.NUMBER;
  }

  /** Whether it has a few values that each come often, so that words can be learned for each. */
  public boolean isClosed() {
    return closed;
  }

  private boolean hasFewValues() {
    int kinds = values.size();
    return (type == Type.TEXT || type == Type.NUMBER)
        && origin != Origin.COMPARISON
        && kinds <= (isNumber() ? MOST_LISTED / 2 : MOST_LISTED)
        && (origin == Origin.LOOKUP
            || values.stream().allMatch(value -> isYesOrNo(text(value)))
            || (kinds < present.count() && kinds * kinds <= 2 * present.count()));
  }

  /** Whether several rows hold it, all with one value. */
  public boolean isConstant() {
    return values.size() == 1 && counts[0] > 1;
  }

  /** How many values it has. Their codes count from 0, and those of numbers rise with them. */
  public int distinct() {
    return values.size();
  }

  public int code(int row) {
    return codes[row];
  }

  public int count(int code) {
    return counts[code];
  }

  public Value value(int code) {
    return values.get(code);
  }

  public String text(int code) {
    return text(values.get(code));
  }

  private static String text(Value value) {
    return value instanceof Value.Text one ? one.text() : String.join(", ", value.items());
  }

  public BigDecimal number(int code) {
    return numbers.get(code);
  }

  public Rows present() {
    return present;
  }

  /** The rows with a value whose code passes. */
  public Rows rows(IntPredicate passes) {
    BitSet passing = new BitSet();
    IntStream.range(0, values.size()).filter(passes).forEach(passing::set);
    return selections.computeIfAbsent(
        passing,
        key -> Rows.where(codes.length, row -> codes[row] != ABSENT && key.get(codes[row])));
  }

  /** How many of these rows have each code. */
  public int[] histogram(Rows rows) {
    int[] histogram = new int[values.size()];
    for (int row = rows.next(0); row >= 0; row = rows.next(row + 1)) {
      if (codes[row] != ABSENT) {
        histogram[codes[row]]++;
      }
    }
    return histogram;
  }

  public static boolean isYesOrNo(String value) {
    return value.equalsIgnoreCase("yes") || value.equalsIgnoreCase("no");
  }

  private static Type typeOf(List<Value> seen) {
    if (seen.stream().anyMatch(Value.Items.class::isInstance)) {
      return Type.LIST;
    }
    List<String> texts = seen.stream().map(Column::text).toList();
    int width = texts.isEmpty() ? 0 : texts.get(0).length();
    boolean identifiers =
        width >= IDENTIFIER_DIGITS
            && texts.size() > IDENTIFIER_DIGITS
            && texts.stream().allMatch(t -> t.length() == width && t.matches("\\d+"))
            && texts.stream().anyMatch(t -> !t.endsWith("0"));
    return !identifiers && texts.stream().allMatch(NUMBER.asMatchPredicate())
        ? Type.NUMBER
        : Type.TEXT;
  }

  @Override
  public int hashCode() {
    return index;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Column column && index == column.index && name.equals(column.name);
  }

  @Override
  public String toString() {
    return name;
  }
}
