package dev.cento.check;

import dev.cento.check.Declarations.Space;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.Spelling;
import org.jspecify.annotations.Nullable;

/** Looks up the names that one statement uses. */
record Uses(Declarations declarations, Errors errors, Groups groups, Statement user) {
  /** An attribute, a defined value or a group's letter; null after an error. */
  @Nullable Statement value(Object node, String name, String advice) {
    Statement found = declarations.find(Space.VALUE, name);
    if (found == null) {
      boolean set = declarations.find(Space.SET, name) != null;
      errors.unknown(
          node,
          "attribute",
          name,
          () -> declarations.names(Attribute.class, Statement.Define.class),
          set ? "; a wording picks from the fragment set with `<" + name + ">`" : advice);
      return null;
    }
    if (found instanceof Statement.DefineCondition) {
      errors.add(node, Spelling.cite(name) + " is a condition, and has no value");
      return null;
    }
    groups.note(user, node, name, found);
    return found;
  }

  @Nullable Attribute attribute(Object node, String name) {
    Attribute attribute = attributeOfAnyGroup(node, name);
    if (attribute != null) {
      groups.note(user, node, name, attribute);
    }
    return attribute;
  }

  @Nullable Attribute attributeOfAnyGroup(Object node, String name) {
    Statement found = declarations.find(Space.VALUE, name);
    if (found == null) {
      errors.unknown(node, "attribute", name, () -> declarations.names(Attribute.class));
    } else if (!(found instanceof Attribute)) {
      errors.add(node, "an attribute must stand here, and " + Spelling.cite(name) + " is not one");
    }
    return found instanceof Attribute attribute ? attribute : null;
  }

  @Nullable FragmentSet set(Object node, String name) {
    if (declarations.find(Space.SET, name) instanceof FragmentSet set) {
      groups.note(user, node, name, set);
      return set;
    }
    if (declarations.find(Space.VALUE, name) != null && !errors.mayBeUnread(name)) {
      errors.add(
          node, "there is no fragment set `%s`; to copy the value, write `{%1$s}`".formatted(name));
    } else {
      errors.unknown(node, "fragment set", name, () -> declarations.names(FragmentSet.class));
    }
    return null;
  }

  void condition(Object node, String name) {
    Statement found = declarations.find(Space.VALUE, name);
    if (found instanceof Statement.DefineCondition) {
      groups.note(user, node, name, found);
    } else if (found == null) {
      errors.unknown(
          node, "condition", name, () -> declarations.names(Statement.DefineCondition.class));
    } else {
      String value =
          found instanceof Attribute attribute && !attribute.values().isEmpty()
              ? attribute.values().get(0)
              : "…";
      errors.add(
          node,
          "`%s` alone is not a condition; write `has %1$s` or `%1$s = %s`".formatted(name, value));
    }
  }
}
