package dev.cento.lsp;

import dev.cento.check.Declarations;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Test;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The values that a rulebook shows an attribute to have. */
final class SuggestedValues {
  private SuggestedValues() {}

  /** The attribute or field of this name, or a table's column as if it were one. */
  static Optional<Attribute> attribute(String name, Declarations declarations) {
    return declarations.find(Declarations.Space.VALUE, name) instanceof Attribute attribute
        ? Optional.of(attribute)
        : Optional.ofNullable(declarations.column(name))
            .map(column -> Attribute.of(name, column.type()).withValues(column.values(), false));
  }

  /** The listed values, or else those in tests, in tables and in conditions. */
  static List<String> of(Attribute attribute, Rulebook book) {
    if (attribute.type() == Attribute.Type.LISTED) {
      return attribute.values();
    }
    String name = attribute.name();
    Operand operand = new Operand.Name(name);
    Contents contents = Contents.of(book);
    return Stream.of(
            book.all(Test.class).stream()
                .flatMap(test -> test.given().stream())
                .flatMap(given -> given(name, given.attribute(), given.value())),
            book.all(Table.class).stream()
                .filter(table -> table.attribute().equals(name))
                .flatMap(table -> table.rows().stream().map(row -> row.value().key())),
            contents.all(Condition.In.class).stream()
                .filter(in -> in.value().equals(operand))
                .flatMap(in -> in.values().stream()),
            contents.all(Condition.Contains.class).stream()
                .filter(contains -> contains.attribute().equals(name))
                .map(Condition.Contains::item),
            contents.all(Condition.Compare.class).stream()
                .filter(compare -> compare.left().equals(operand))
                .flatMap(compare -> Contents.of(compare.right()).all(Operand.Quoted.class).stream())
                .map(Operand.Quoted::text))
        .flatMap(values -> values)
        .filter(value -> !value.isBlank())
        .distinct()
        .toList();
  }

  private static Stream<String> given(String wanted, String name, Value value) {
    if (value instanceof Value.RecordList list) {
      return list.records().stream()
          .flatMap(member -> member.entrySet().stream())
          .flatMap(field -> given(wanted, field.getKey(), field.getValue()));
    }
    return name.equals(wanted) ? value.items().stream() : Stream.empty();
  }
}
