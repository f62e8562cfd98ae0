package dev.cento.check;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.syntax.Spelling;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds names that are ill-formed or declared twice, and record keys that are claimed twice. */
final class Duplicates {
  private final Declarations declarations;
  private final Errors errors;
  private final Map<Object, Statement> seen = new HashMap<>();
  private final Set<Statement> fields = Collections.newSetFromMap(new IdentityHashMap<>());

  Duplicates(Declarations declarations, Errors errors) {
    this.declarations = declarations;
    this.errors = errors;
  }

  void check(Rulebook book) {
    book.all(Attribute.class)
        .forEach(list -> list.fields().forEach(field -> fields.add(field.value())));
    for (Commented<Statement> item : book.items()) {
      Statement statement = item.value();
      errors.enter(statement);
      Declarations.allDeclaredBy(statement).forEach(declared -> name(statement, declared));
      if (statement instanceof Attribute attribute) {
        key(attribute);
        fields(attribute);
      } else if (statement instanceof Test test) {
        Statement first = seen.putIfAbsent(List.of(errors.fileOf(test), test.name()), test);
        if (first != null) {
          errors.add(test, "there is already a test of this name" + errors.place(first));
        }
      }
    }
  }

  private void name(Statement statement, Declarations.Declared declared) {
    String name = declared.name();
    Statement first = seen.putIfAbsent(declared, statement);
    if (first == null) {
      first = declarations.findGrouped(declared.space(), name);
    }
    if (!Spelling.isName(name)) {
      errors.add(name, Spelling.notAName(name));
    } else if (first != null) {
      String advice =
          fields.contains(statement) || fields.contains(first)
              ? "; give the field another name, with `from \"%s\"`".formatted(name)
              : "";
      errors.add(name, Spelling.cite(name) + " is already declared" + errors.place(first) + advice);
    }
  }

  private void key(Attribute attribute) {
    String key = attribute.from();
    if (key == null) {
      return;
    }
    Statement other = seen.putIfAbsent(key, attribute);
    if (other == null && !key.equals(attribute.name()) && declarations.listOf(key) == null) {
      other = declarations.find(Declarations.Space.VALUE, key);
    }
    if (other instanceof Attribute rival) {
      claimed(attribute, key, rival);
    }
  }

  /** A member is a record of its own, so its keys may be those of the outer record too. */
  private void fields(Attribute list) {
    Map<String, Attribute> keys = new HashMap<>();
    list.fields().forEach(field -> keys.put(field.value().name(), field.value()));
    for (Commented<Attribute> item : list.fields()) {
      Attribute field = item.value();
      name(field, new Declarations.Declared(Declarations.Space.VALUE, field.name()));
      if (field.from() != null && !field.from().equals(field.name())) {
        Attribute rival = keys.putIfAbsent(field.from(), field);
        if (rival != null) {
          claimed(field, field.from(), rival);
        }
      }
    }
  }

  private void claimed(Attribute attribute, String key, Attribute rival) {
    errors.add(
        attribute,
        "the key %s already belongs to %s%s"
            .formatted(Spelling.cite(key), Spelling.cite(rival.name()), errors.place(rival)));
  }
}
