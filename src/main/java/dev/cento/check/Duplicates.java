package dev.cento.check;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.syntax.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds names that are ill-formed or declared twice, and record keys that are claimed twice. */
final class Duplicates {
  private final Declarations declarations;
  private final Errors errors;
  private final Map<Object, Statement> seen = new HashMap<>();

  Duplicates(Declarations declarations, Errors errors) {
    this.declarations = declarations;
    this.errors = errors;
  }

  void check(Rulebook book) {
    for (Commented<Statement> item : book.items()) {
      Statement statement = item.value();
      errors.enter(statement);
      Declarations.Declared declared = Declarations.declaredBy(statement);
      if (declared != null) {
        name(statement, declared);
      }
      if (statement instanceof Attribute attribute && attribute.from() != null) {
        key(attribute, attribute.from());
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
      errors.add(name, Spelling.cite(name) + " is already declared" + errors.place(first));
    }
  }

  private void key(Attribute attribute, String key) {
    Statement other = seen.putIfAbsent(key, attribute);
    if (other == null && !key.equals(attribute.name())) {
      other = declarations.find(Declarations.Space.VALUE, key);
    }
    if (other instanceof Attribute rival) {
      errors.add(
          attribute,
          "the key %s already belongs to %s%s"
              .formatted(Spelling.cite(key), Spelling.cite(rival.name()), errors.place(rival)));
    }
  }
}
