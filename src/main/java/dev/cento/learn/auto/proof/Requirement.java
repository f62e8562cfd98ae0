package dev.cento.learn.auto.proof;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.rulebook.Condition;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One thing that a record must satisfy for a wording to be true.
 *
 * @param values the values listed, or the one bound
 * @param rows the rows of the corpus that satisfy it
 */
public record Requirement(Column column, Kind kind, List<String> values, Rows rows) {
  /** What is asked of the column. */
  public enum Kind {
    PRESENT,
    ABSENT,
    AMONG,
    /** Any other value will do, also one that the corpus never had. */
    EXCEPT,
    AT_LEAST,
    AT_MOST,
    ABOVE,
    BELOW
  }

  public static Requirement present(Column column) {
    return new Requirement(column, Kind.PRESENT, List.of(), column.present());
  }

  public static Requirement absent(Column column, Sheet sheet) {
    return new Requirement(column, Kind.ABSENT, List.of(), sheet.all().without(column.present()));
  }

  public static Requirement among(Column column, IntPredicate codes) {
    return listed(column, Kind.AMONG, texts(column, codes));
  }

  public static Requirement except(Column column, IntPredicate codes) {
    return listed(column, Kind.EXCEPT, texts(column, codes));
  }

  /** {@link Kind#AMONG} or {@link Kind#EXCEPT} these values. */
  public static Requirement listed(Column column, Kind kind, List<String> values) {
    Set<String> listed = Set.copyOf(values);
    return new Requirement(
        column,
        kind,
        values,
        column.rows(c -> listed.contains(column.text(c)) == (kind == Kind.AMONG)));
  }

  /** A bound on a number, of one of the last four kinds. */
  public static Requirement bound(Column column, Kind kind, BigDecimal bound) {
    Condition.Relation relation = relation(kind);
    return new Requirement(
        column,
        kind,
        List.of(bound.stripTrailingZeros().toPlainString()),
        column.rows(code -> relation.holds(column.number(code).compareTo(bound))));
  }

  /** The relation between the column and its bound or its one listed value. */
  public static Condition.Relation relation(Kind kind) {
    return switch (kind) {
      case AT_LEAST -> Condition.Relation.AT_LEAST;
      case AT_MOST -> Condition.Relation.AT_MOST;
      case ABOVE -> Condition.Relation.MORE;
      case BELOW -> Condition.Relation.LESS;
      case AMONG, PRESENT -> Condition.Relation.EQUAL;
      case EXCEPT, ABSENT -> Condition.Relation.UNEQUAL;
    };
  }

  /** Whether it is about this attribute, directly or through a comparison. */
  public boolean concerns(Column attribute) {
    return column.equals(attribute) || column.sources().contains(attribute);
  }

  public boolean isListed() {
    return kind == Kind.AMONG || kind == Kind.EXCEPT;
  }

  /** The same demands with those on one column merged, and without any that another implies. */
  public static List<Requirement> combined(Collection<Requirement> all) {
    Map<List<Object>, Requirement> merged = new LinkedHashMap<>();
    all.forEach(one -> merged.merge(List.of(one.column, one.side()), one, Requirement::and));
    return merged.values().stream()
        .filter(one -> merged.values().stream().noneMatch(other -> other.implies(one)))
        .sorted(
            Comparator.comparingInt((Requirement r) -> r.column.index()).thenComparing(r -> r.kind))
        .toList();
  }

  private boolean implies(Requirement other) {
    if (equals(other) || kind == Kind.ABSENT || kind == Kind.PRESENT) {
      return false;
    }
    return other.kind == Kind.PRESENT
        ? concerns(other.column)
        : column.equals(other.column) && kind == Kind.AMONG && rows.isWithin(other.rows);
  }

  private Kind side() {
    return switch (kind) {
      case EXCEPT -> Kind.AMONG;
      case ABOVE -> Kind.AT_LEAST;
      case BELOW -> Kind.AT_MOST;
      case PRESENT, ABSENT, AMONG, AT_LEAST, AT_MOST -> kind;
    };
  }

  private Requirement and(Requirement other) {
    if (!isListed()) {
      return rows.count() <= other.rows.count() ? this : other;
    }
    if (kind == Kind.EXCEPT && other.kind == Kind.EXCEPT) {
      List<String> both = Stream.concat(values.stream(), other.values.stream()).toList();
      return listed(column, kind, both.stream().distinct().sorted().toList());
    }
    Requirement listing = kind == Kind.AMONG ? this : other;
    Requirement second = kind == Kind.AMONG ? other : this;
    return listed(
        column,
        Kind.AMONG,
        listing.values.stream()
            .filter(v -> second.values.contains(v) == (second.kind == Kind.AMONG))
            .toList());
  }

  private static List<String> texts(Column column, IntPredicate codes) {
    return IntStream.range(0, column.distinct()).filter(codes).mapToObj(column::text).toList();
  }
}
