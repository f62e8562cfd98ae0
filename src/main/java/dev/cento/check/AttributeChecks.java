package dev.cento.check;

import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Test;
import dev.cento.syntax.Spelling;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Checks attributes, their fields, their tables, and the values that tests give them. */
record AttributeChecks(ConditionChecks values) {
  private static final Set<Attribute.Type> IN_COLUMNS =
      Set.of(Attribute.Type.TEXT, Attribute.Type.NUMBER, Attribute.Type.LISTED);

  private Errors errors() {
    return values.errors();
  }

  void attribute(Attribute attribute) {
    Attribute.Type type = attribute.type();
    errors()
        .newer(
            type == Attribute.Type.DATE
                || type == Attribute.Type.TIME
                || type == Attribute.Type.RECORDS,
            attribute,
            ValueType.described(type));
    errors().newer(attribute.orOther(), attribute, "`or other`");
    listed(attribute, type, attribute.values());
    Statement.Group group = values.declarations().groupOf(attribute.name());
    if (group != null && attribute.from() != null) {
      errors()
          .require(
              attribute.from().endsWith(group.letter()),
              attribute,
              "the key must end in `"
                  + group.letter()
                  + "`, which stands for each member's number");
    }
    values.condition(attribute.needWhen());
    if (type == Attribute.Type.RECORDS) {
      errors().require(group == null, attribute, "a list of records cannot be in a numbered group");
      errors().require(!attribute.fields().isEmpty(), attribute, "a list of records needs a field");
      AttributeChecks inner = new AttributeChecks(values.within(attribute.name(), false));
      attribute.fields().forEach(field -> inner.field(field.value()));
    }
  }

  private void field(Attribute field) {
    errors()
        .require(
            field.type() != Attribute.Type.RECORDS,
            field,
            "a field cannot hold records of its own");
    errors()
        .require(
            values.declarations().groupOf(field.name()) == null,
            field,
            "a field cannot be in a numbered group");
    errors()
        .require(
            !field.subject() && field.importance() == null,
            field,
            "`subject` and `importance` go on the list, and not on a field");
    attribute(field);
  }

  private void listed(Node owner, Attribute.Type type, List<String> listed) {
    Set<String> seen = new HashSet<>();
    for (String value : listed) {
      errors().require(!value.isBlank(), value, "a blank value means absent, and cannot be listed");
      errors()
          .require(
              value.isBlank()
                  || value.equals(value.trim())
                  || values.types().conventions().isFormatOne(),
              value,
              "values are trimmed, so a listed one cannot begin or end with a space");
      if (!seen.add(ValueType.folded(value))) {
        errors().add(value, Spelling.cite(value) + " is listed twice; letter case does not count");
      }
    }
    errors()
        .require(
            type != Attribute.Type.LISTED || !seen.isEmpty(), owner, "list at least one value");
  }

  void table(Table table) {
    String name = table.attribute();
    errors().newer(true, table, "a table");
    errors().require(!table.columns().isEmpty(), table, "a table needs a column");
    Statement.Group group = values.declarations().groupOf(name);
    for (Table.Column column : table.columns()) {
      listed(column, column.type(), column.values());
      errors()
          .require(
              IN_COLUMNS.contains(column.type()),
              column,
              "a column holds texts, numbers or listed values");
      errors()
          .require(
              Objects.equals(values.declarations().groupOf(column.name()), group),
              column,
              "a column's name ends in a group's letter just where its attribute's does");
    }
    ValueType key =
        values.lookup().attributeOfAnyGroup(name) == null
            ? null
            : values.types().of(name).orElse(null);
    if (key != null && (key.isDateOrTime() || key.kind() == Attribute.Type.RECORDS)) {
      errors()
          .add(name, "a table cannot look up `%s`, which is %s".formatted(name, key.described()));
    } else if (key != null) {
      rows(table, key);
    }
  }

  private void rows(Table table, ValueType key) {
    List<ValueType> types =
        table.columns().stream()
            .map(column -> ValueType.of(column.type(), column.values(), false))
            .toList();
    Set<String> seen = new HashSet<>();
    for (Commented<Table.Row> item : table.rows()) {
      Table.Row row = item.value();
      if (row.key().isBlank()) {
        errors().add(row, "a row needs a value of " + Spelling.cite(table.attribute()));
      } else if (!key.orOther()) {
        values.literal(row, Spelling.cite(table.attribute()), key, row.key());
      }
      errors()
          .require(
              seen.add(identity(key, row.key().strip())),
              row,
              Spelling.cite(row.key()) + " already has a row");
      if (row.cells().size() != types.size()) {
        errors()
            .add(
                row,
                "this row needs one value for each column: %s; write `\"\"` where there is none"
                    .formatted(
                        String.join(
                            ", ", table.columns().stream().map(Table.Column::name).toList())));
        continue;
      }
      for (int i = 0; i < types.size(); i++) {
        if (!row.cells().get(i).isBlank()) {
          values.literal(
              row, Spelling.cite(table.columns().get(i).name()), types.get(i), row.cells().get(i));
        }
      }
    }
  }

  /** The same text for all ways to write one value. */
  private static String identity(ValueType type, String value) {
    if (type.isNumber() && Spelling.isNumber(value)) {
      return new BigDecimal(value).stripTrailingZeros().toPlainString();
    }
    return type.lists(value) ? ValueType.folded(value) : value;
  }

  void given(Test.Given given) {
    String name = given.attribute();
    if (values.lookup().outer(name) == null) {
      return;
    }
    if (values.declarations().groupOf(name) != null) {
      String first = name.substring(0, name.lastIndexOf('_')) + "_1";
      errors().add(name, "a record holds a group's members by number, as in `" + first + "`");
    } else {
      values.types().of(name).ifPresent(type -> held(given, name, type, given.value()));
    }
  }

  private void held(Test.Given given, String name, ValueType type, Value value) {
    boolean records = type.kind() == Attribute.Type.RECORDS;
    if (value instanceof Value.RecordList list) {
      errors()
          .require(
              records,
              given,
              "`%s` is %s, not a list of records".formatted(name, type.described()));
      if (records) {
        list.records()
            .forEach(member -> member.forEach((field, held) -> member(given, name, field, held)));
      }
    } else if (records) {
      errors()
          .require(
              value.items().stream().allMatch(String::isBlank),
              given,
              "`%s` is a list of records, as in `[{ a = 1 }, { a = 2 }]`".formatted(name));
    } else if (value instanceof Value.Text one) {
      // Engines also take a date with its time, and name what they cannot read.
      if (!one.text().isBlank() && !type.orOther() && !type.isDateOrTime()) {
        values.literal(new Written(one.text()), Spelling.cite(name), type, one.text());
      }
    } else if (!value.items().isEmpty()) {
      errors()
          .require(type.isList(), given, "`" + name + "` is " + type.described() + ", not a list");
    }
  }

  private void member(Test.Given given, String list, String field, Value value) {
    Attribute owner = values.declarations().listOf(field);
    if (owner != null && owner.name().equals(list)) {
      values.types().of(field).ifPresent(type -> held(given, field, type, value));
    } else if (values.declarations().find(Declarations.Space.VALUE, list)
        instanceof Attribute declared) {
      errors()
          .unknown(
              new Written(field),
              "field",
              field,
              () -> declared.fields().stream().map(item -> item.value().name()).toList());
    }
  }
}
