package dev.cento.check;

import dev.cento.check.Declarations.Space;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.Spelling;
import org.jspecify.annotations.Nullable;

/** Looks up the names that one statement uses, and holds the statement to one group. */
final class Uses {
  private final Declarations declarations;
  private final Errors errors;

  /** The statement's name if other statements use it by that name, which then shows its group. */
  private final @Nullable String owner;

  private Statement.@Nullable Group group;

  Uses(Declarations declarations, Errors errors, Statement statement) {
    this.declarations = declarations;
    this.errors = errors;
    Declarations.Declared declared = Declarations.declaredBy(statement);
    boolean used =
        declared != null && (declared.space() == Space.VALUE || declared.space() == Space.SET);
    owner = declared != null && used ? declared.name() : null;
    group = owner == null ? null : declarations.groupOf(owner);
  }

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
    join(node, name, found instanceof Statement.Group own ? own : declarations.groupOf(name));
    return found;
  }

  @Nullable Attribute attribute(Object node, String name) {
    Attribute attribute = attributeOfAnyGroup(node, name);
    if (attribute != null) {
      join(node, name, declarations.groupOf(name));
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
      join(node, name, declarations.groupOf(name));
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
      join(node, name, declarations.groupOf(name));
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

  private void join(Object node, String name, Statement.@Nullable Group used) {
    if (used == null || used.equals(group)) {
      return;
    }
    if (group != null) {
      errors.add(
          node,
          "a statement can use one group only, and this uses `%s` and `%s`"
              .formatted(group.letter(), used.letter()));
      return;
    }
    if (owner != null) {
      errors.add(
          node,
          "`%s` differs from member to member, so `%s` must be named `%2$s_%s`"
              .formatted(name, owner, used.letter()));
    }
    group = used;
  }
}
