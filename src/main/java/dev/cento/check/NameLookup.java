package dev.cento.check;

import dev.cento.check.Declarations.Space;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.syntax.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * Looks up the names that one statement uses.
 *
 * @param scope the list whose members are at hand in this piece of the statement
 */
record NameLookup(
    Declarations declarations,
    Errors errors,
    Groups groups,
    FieldScopes fields,
    Statement user,
    FieldScopes.@Nullable Scope scope) {
  NameLookup within(String list, boolean inTurn) {
    return new NameLookup(
        declarations, errors, groups, fields, user, new FieldScopes.Scope(list, inTurn));
  }

  private void note(Node node, Space space, String name, Statement target) {
    // One member's name brings in no group.
    if (declarations.isExact(space, name)) {
      groups.note(user, node, target);
    }
    fields.note(user, node, name, target, scope);
  }

  /** An attribute, a defined value, a column or a group's letter; null after an error. */
  @Nullable Statement value(Node node, String name, String advice) {
    Statement found = declarations.find(Space.VALUE, name);
    if (found == null) {
      boolean set = declarations.find(Space.SET, name) != null;
      errors.unknown(
          node,
          "attribute",
          name,
          () -> declarations.names(Attribute.class, Statement.Define.class, Table.class),
          set ? "; a wording picks from the fragment set with `<" + name + ">`" : advice);
      return null;
    }
    if (found instanceof Statement.DefineCondition) {
      errors.add(node, Spelling.cite(name) + " is a condition, and has no value");
      return null;
    }
    note(node, Space.VALUE, name, found);
    return found;
  }

  @Nullable Attribute attribute(String name) {
    Attribute attribute = attributeOfAnyGroup(name);
    if (attribute != null) {
      note(new Written(name), Space.VALUE, name, attribute);
    }
    return attribute;
  }

  @Nullable Attribute attributeOfAnyGroup(String name) {
    Node node = new Written(name);
    Statement found = declarations.find(Space.VALUE, name);
    if (found == null) {
      errors.unknown(node, "attribute", name, () -> declarations.names(Attribute.class));
    } else if (!(found instanceof Attribute)) {
      errors.add(node, "an attribute must stand here, and " + Spelling.cite(name) + " is not one");
    }
    return found instanceof Attribute attribute ? attribute : null;
  }

  /** An attribute of the record itself, and not a field of a list's members. */
  @Nullable Attribute outer(String name) {
    Node node = new Written(name);
    Attribute list = declarations.listOf(name);
    if (list != null) {
      errors.add(
          node,
          "`%s` is a field of `%s`; only the whole list can stand here"
              .formatted(name, list.name()));
      return null;
    }
    return attributeOfAnyGroup(name);
  }

  void part(@Nullable String name) {
    if (name != null && declarations.find(Space.PART, name) == null) {
      errors.unknown(
          new Written(name),
          "part",
          name,
          () -> declarations.names(Statement.TextPart.class),
          "; declare it with `part " + name + "`");
    }
  }

  /** The same look-ups for a house rule that names a set, and so needs no member at hand. */
  NameLookup withoutFields() {
    return new NameLookup(
        declarations, errors, groups, new FieldScopes(declarations, errors), user, null);
  }

  @Nullable FragmentSet set(Node node, String name) {
    if (declarations.find(Space.SET, name) instanceof FragmentSet set) {
      note(node, Space.SET, name, set);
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

  void condition(Node node, String name) {
    Statement found = declarations.find(Space.VALUE, name);
    if (found instanceof Statement.DefineCondition) {
      note(node, Space.VALUE, name, found);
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
