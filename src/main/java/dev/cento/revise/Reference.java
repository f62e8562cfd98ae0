package dev.cento.revise;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.NameUse.Role;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.syntax.DslPrinter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Something that a statement needs the rest of its rulebook to declare.
 *
 * @param detail the value or the fragment's wording, for the kinds that have one
 */
record Reference(Kind kind, String name, String detail) {
  /** What the name must stand for. */
  enum Kind {
    /** An attribute, a field, a definition, a table's column or a group. */
    VALUE,
    /** A value that can be ordered or counted with: a number, a date or a time. */
    NUMBER,
    /** An attribute that lists this value, which is written without quotes. */
    LISTED,
    /** An attribute that can hold this value. */
    ALLOWED,
    SET,
    FRAGMENT,
    /** A schema, link, order or set. */
    RULE,
    /** A link, a label or an attribute. */
    FOLLOWED,
    PART;

    static Kind of(Role role) {
      return switch (role) {
        case VALUE, CONDITION -> VALUE;
        case SET -> SET;
        case RULE -> RULE;
        case LABEL -> FOLLOWED;
        case PART -> PART;
      };
    }
  }

  static Reference to(Kind kind, String name) {
    return new Reference(kind, name, "");
  }

  /** For a message. */
  String describe() {
    return detail.isEmpty() ? "`" + name + "`" : "`" + detail + "` of `" + name + "`";
  }

  /** All that the statement may need. A bare word that can be read in two ways gives both. */
  static Set<Reference> in(Statement statement) {
    Set<Reference> found = in(Contents.of(statement));
    if (statement instanceof Test test) {
      for (Test.Given given : test.given()) {
        allowed(given.attribute(), given.value().items()).forEach(found::add);
      }
    } else if (statement instanceof Control.AlwaysUse use && use.fragment() != null) {
      found.add(new Reference(Kind.FRAGMENT, use.name(), DslPrinter.print(use.fragment())));
    } else if (statement instanceof Control.NeverUse use && use.fragment() != null) {
      found.add(new Reference(Kind.FRAGMENT, use.name(), DslPrinter.print(use.fragment())));
    }
    return found;
  }

  static Set<Reference> in(Contents contents) {
    Set<Reference> found = new LinkedHashSet<>();
    contents.names().stream()
        .filter(use -> !use.declares())
        .forEach(use -> found.add(to(Kind.of(use.role()), use.name())));
    contents.all(Condition.Compare.class).stream().flatMap(Reference::compared).forEach(found::add);
    for (Condition.In in : contents.all(Condition.In.class)) {
      if (in.value() instanceof Operand.Name left) {
        allowed(left.name(), in.values()).forEach(found::add);
      }
    }
    for (Operand.Binary sum : contents.all(Operand.Binary.class)) {
      if (sum.operator() != Operand.Operator.ELSE) {
        numbers(sum.left(), sum.right()).forEach(found::add);
      }
    }
    return found;
  }

  private static Stream<Reference> compared(Condition.Compare compare) {
    if (compare.relation().holds(1) != compare.relation().holds(-1)) {
      return numbers(compare.left(), compare.right());
    } else if (compare.left() instanceof Operand.Name left) {
      if (compare.right() instanceof Operand.Name right) {
        return Stream.of(new Reference(Kind.LISTED, left.name(), right.name()));
      } else if (compare.right() instanceof Operand.Quoted right) {
        return allowed(left.name(), List.of(right.text()));
      }
    }
    return Stream.empty();
  }

  private static Stream<Reference> numbers(Operand... operands) {
    return Stream.of(operands)
        .flatMap(
            o ->
                o instanceof Operand.Name n
                    ? Stream.of(to(Kind.NUMBER, n.name()))
                    : Stream.empty());
  }

  private static Stream<Reference> allowed(String attribute, List<String> values) {
    return values.stream().map(value -> new Reference(Kind.ALLOWED, attribute, value));
  }
}
