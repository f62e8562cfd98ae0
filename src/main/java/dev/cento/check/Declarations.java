package dev.cento.check;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each name in a rulebook stands for. Where a name is declared twice, the first counts. */
public final class Declarations {
  /** The kinds of name. One word can be a name of each kind. */
  public enum Space {
    /** Attributes, fields, definitions, tables' columns and groups' letters. */
    VALUE,
    SET,
    /** Schemas and links. */
    RULE,
    ORDER,
    PART;

    boolean canBeGrouped() {
      return this == VALUE || this == SET;
    }
  }

  /** The name that a statement declares. */
  public record Declared(Space space, String name) {}

  private final Map<Declared, Statement> statements = new LinkedHashMap<>();
  private final Map<String, Statement.Group> groups = new HashMap<>();
  private final Map<String, Rule.Link> labels = new LinkedHashMap<>();

  private final Map<String, Attribute> listsByField = new HashMap<>();

  /** The grouped declarations, by their name up to the letter: {@code speed_}. */
  private final Map<Declared, List<String>> stems = new HashMap<>();

  public Declarations(Rulebook book) {
    book.all(Statement.Group.class).forEach(group -> groups.putIfAbsent(group.letter(), group));
    for (Commented<Statement> item : book.items()) {
      allDeclaredBy(item.value()).forEach(declared -> add(declared, item.value()));
      if (item.value() instanceof Attribute list) {
        for (Commented<Attribute> field : list.fields()) {
          if (add(new Declared(Space.VALUE, field.value().name()), field.value())) {
            listsByField.put(field.value().name(), list);
          }
        }
      }
      if (item.value() instanceof Rule.Link link && link.label() != null) {
        labels.putIfAbsent(link.label(), link);
      }
    }
  }

  private boolean add(Declared declared, Statement statement) {
    boolean first = statements.putIfAbsent(declared, statement) == null;
    if (first && groupOf(declared.name()) != null) {
      stems
          .computeIfAbsent(
              new Declared(declared.space(), stem(declared.name())), key -> new ArrayList<>())
          .add(declared.name());
    }
    return first;
  }

  /** A table's columns, or the one name of another statement. */
  static List<Declared> allDeclaredBy(Statement statement) {
    return statement instanceof Table table
        ? table.columns().stream().map(column -> new Declared(Space.VALUE, column.name())).toList()
        : Stream.ofNullable(declaredBy(statement)).toList();
  }

  /** Null for a statement that declares no name. A table goes by its first column. */
  public static @Nullable Declared declaredBy(Statement statement) {
    if (statement instanceof Attribute attribute) {
      return new Declared(Space.VALUE, attribute.name());
    } else if (statement instanceof Statement.Define define) {
      return new Declared(Space.VALUE, define.name());
    } else if (statement instanceof Statement.DefineCondition define) {
      return new Declared(Space.VALUE, define.name());
    } else if (statement instanceof Statement.Group group) {
      return new Declared(Space.VALUE, group.letter());
    } else if (statement instanceof FragmentSet set) {
      return new Declared(Space.SET, set.name());
    } else if (statement instanceof Table table && !table.columns().isEmpty()) {
      return new Declared(Space.VALUE, table.columns().get(0).name());
    } else if (statement instanceof Statement.TextPart part) {
      return new Declared(Space.PART, part.name());
    } else if (statement instanceof Rule rule) {
      return new Declared(Space.RULE, rule.name());
    }
    return statement instanceof Statement.Order order
        ? new Declared(Space.ORDER, order.name())
        : null;
  }

  /** The statement that declares the name; for {@code speed_2}, that of {@code speed_n}. */
  public @Nullable Statement find(Space space, String name) {
    Statement statement = statements.get(new Declared(space, name));
    return statement != null ? statement : findGrouped(space, name);
  }

  /** The grouped statement of which the name is one member. */
  @Nullable Statement findGrouped(Space space, String name) {
    String number = name.substring(stem(name).length());
    if (!space.canBeGrouped()) {
      return null;
    }
    for (String grouped : stems.getOrDefault(new Declared(space, stem(name)), List.of())) {
      Statement.Group group = groupOf(grouped);
      if (group != null
          && number.matches("[1-9][0-9]{0,8}")
          && Integer.parseInt(number) <= group.size()) {
        return statements.get(new Declared(space, grouped));
      }
    }
    return null;
  }

  /** The list of records that has this field. */
  public @Nullable Attribute listOf(String field) {
    return listsByField.get(field);
  }

  /** The column that the name stands for; for {@code word_2}, that is {@code word_n}. */
  public Table.@Nullable Column column(String name) {
    if (!(find(Space.VALUE, name) instanceof Table table)) {
      return null;
    }
    return Stream.concat(
            table.columns().stream().filter(column -> column.name().equals(name)),
            table.columns().stream().filter(column -> stem(column.name()).equals(stem(name))))
        .findFirst()
        .orElse(null);
  }

  /** Whether the name is declared as it stands, and is not one member of a grouped name. */
  boolean isExact(Space space, String name) {
    return statements.containsKey(new Declared(space, name));
  }

  boolean hasFields() {
    return !listsByField.isEmpty();
  }

  /** The first link with this label. */
  public Rule.@Nullable Link labelled(String label) {
    return labels.get(label);
  }

  public List<String> labels() {
    return List.copyOf(labels.keySet());
  }

  int groups() {
    return groups.size();
  }

  /** The group whose letter ends the name. */
  public Statement.@Nullable Group groupOf(String name) {
    String stem = stem(name);
    return stem.isEmpty() ? null : groups.get(name.substring(stem.length()));
  }

  /** The names that statements of these kinds declare, in file order. */
  public List<String> names(Class<?>... kinds) {
    List<String> names = new ArrayList<>();
    statements.forEach(
        (declared, statement) -> {
          if (List.of(kinds).contains(statement.getClass())) {
            names.add(declared.name());
          }
        });
    return names;
  }

  private static String stem(String name) {
    return name.substring(0, name.lastIndexOf('_') + 1);
  }
}
