package dev.cento.lint;

import dev.cento.check.Declarations;
import dev.cento.diagnostic.Position;
import dev.cento.inspect.SourceMap;
import dev.cento.language.Conventions;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.syntax.Books;
import dev.cento.syntax.Spelling;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts the records' values that a table has no row for. */
public final class MissingRows {
  /** Keeps memory bounded where a table is given an attribute with endless values. */
  private static final int MOST_VALUES = 10_000;

  private final Table table;
  private final Position position;
  private final Declarations declarations;
  private final Attribute attribute;
  private final Map<String, String> spellings;
  private final Set<String> keys;
  private final Map<String, Long> missing = new LinkedHashMap<>();

  MissingRows(Table table, SourceMap book, Declarations declarations) {
    this.table = table;
    this.declarations = declarations;
    position = book.position(table);
    attribute =
        (Attribute)
            Objects.requireNonNull(declarations.find(Declarations.Space.VALUE, table.attribute()));
    spellings = Conventions.of(book.checked().book()).spellings(attribute.values());
    keys = table.rows().stream().map(row -> key(row.value().key())).collect(Collectors.toSet());
  }

  public Table table() {
    return table;
  }

  /** Each value with the number of records that hold it, in the order met. */
  public Map<String, Long> values() {
    return Collections.unmodifiableMap(missing);
  }

  /** A row for each value, with empty cells, in the notation of the file that it belongs in. */
  public List<String> rows() {
    List<String> empty = Collections.nCopies(table.columns().size(), "");
    if (table.file() != null) {
      return missing.keySet().stream()
          .map(value -> '"' + value.replace("\"", "\"\"") + '"' + ",".repeat(empty.size()))
          .toList();
    }
    return missing.keySet().stream()
        .flatMap(value -> Books.print(table, new Table.Row(value, empty), position.file()).lines())
        .toList();
  }

  public Finding finding() {
    String message =
        "the table of `%s` has no row for %s"
            .formatted(
                table.attribute(), missing.size() == 1 ? "1 value" : missing.size() + " values");
    return Finding.of(Finding.Kind.NO_ROW, position, message);
  }

  void add(Map<?, ?> record) {
    held(record)
        .map(this::key)
        .filter(value -> !value.isEmpty() && !keys.contains(value))
        .distinct()
        .filter(value -> missing.size() < MOST_VALUES || missing.containsKey(value))
        .forEach(value -> missing.merge(value, 1L, Long::sum));
  }

  /** The attribute's values in a record, its group's members and its lists' members. */
  private Stream<String> held(Map<?, ?> record) {
    Attribute list = declarations.listOf(attribute.name());
    return record.entrySet().stream()
        .flatMap(
            entry -> {
              Stream<?> items =
                  entry.getValue() instanceof List<?> many
                      ? many.stream()
                      : Stream.of(entry.getValue());
              Statement owner =
                  declarations.find(Declarations.Space.VALUE, entry.getKey().toString());
              if (list != null && list.equals(owner)) {
                return items.flatMap(
                    item -> item instanceof Map<?, ?> member ? held(member) : Stream.empty());
              }
              return attribute.equals(owner) ? items.map(String::valueOf) : Stream.empty();
            });
  }

  private String key(String typed) {
    String value = typed.strip();
    return attribute.type() == Attribute.Type.NUMBER && Spelling.isNumber(value)
        ? new BigDecimal(value).stripTrailingZeros().toPlainString()
        : spellings.getOrDefault(value.toLowerCase(Locale.ROOT), value);
  }
}
