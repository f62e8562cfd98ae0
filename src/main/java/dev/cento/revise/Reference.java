package dev.cento.revise;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Something that a statement needs the rest of its rulebook to declare.
 *
 * @param detail the value or the fragment's wording, for the kinds that have one
 */
record Reference(Kind kind, String name, String detail) {
  /** What the name must stand for. */
  enum Kind {
    /** An attribute, a definition or a group. */
    VALUE,
    /** An attribute or a definition that is a number. */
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
    FOLLOWED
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
    Finder finder = new Finder();
    finder.statement(statement);
    return finder.found;
  }

  static Set<Reference> in(Fragment fragment) {
    Finder finder = new Finder();
    finder.fragment(fragment);
    return finder.found;
  }

  static Set<Reference> in(Condition condition) {
    Finder finder = new Finder();
    finder.condition(condition);
    return finder.found;
  }

  private static final class Finder {
    private final Set<Reference> found = new LinkedHashSet<>();

    void statement(Statement statement) {
      if (statement instanceof Rule rule) {
        wording(rule.wording());
        choice(rule.says(), rule.when(), rule.weight());
        if (rule instanceof Rule.Link link) {
          link.after().forEach(name -> found.add(to(Kind.FOLLOWED, name)));
        }
      } else if (statement instanceof FragmentSet set) {
        values(set.says());
        set.fragments().forEach(fragment -> fragment(fragment.value()));
      } else if (statement instanceof Statement.Order order) {
        choice(order.attributes(), order.when(), order.weight());
      } else if (statement instanceof Attribute attribute) {
        condition(attribute.needWhen());
      } else if (statement instanceof Statement.Define define) {
        operand(define.value(), Kind.VALUE);
      } else if (statement instanceof Statement.DefineCondition define) {
        condition(define.condition());
      } else if (statement instanceof Control control) {
        control(control);
      } else if (statement instanceof Test test) {
        for (Test.Given given : test.given()) {
          allowed(given.attribute(), given.value().items());
        }
      }
    }

    void fragment(Fragment fragment) {
      wording(fragment.wording());
      choice(fragment.says(), fragment.when(), fragment.weight());
    }

    void condition(Condition condition) {
      if (condition instanceof Condition.All all) {
        all.conditions().forEach(this::condition);
      } else if (condition instanceof Condition.Any any) {
        any.conditions().forEach(this::condition);
      } else if (condition instanceof Condition.Not not) {
        condition(not.condition());
      } else if (condition instanceof Condition.Has has) {
        operand(has.value(), Kind.VALUE);
      } else if (condition instanceof Condition.Compare compare) {
        comparison(compare);
      } else if (condition instanceof Condition.In in) {
        operand(in.value(), Kind.VALUE);
        if (in.value() instanceof Operand.Name left) {
          allowed(left.name(), in.values());
        }
      } else if (condition instanceof Condition.Contains contains) {
        found.add(to(Kind.VALUE, contains.attribute()));
      } else if (condition instanceof Condition.Named named) {
        found.add(to(Kind.VALUE, named.name()));
      } else if (condition instanceof Condition.After after) {
        found.add(to(Kind.FOLLOWED, after.name()));
      }
    }

    private void comparison(Condition.Compare compare) {
      boolean ordered = compare.relation().holds(1) != compare.relation().holds(-1);
      operand(compare.left(), ordered ? Kind.NUMBER : Kind.VALUE);
      operand(compare.right(), ordered ? Kind.NUMBER : Kind.VALUE);
      if (!ordered && compare.left() instanceof Operand.Name left) {
        if (compare.right() instanceof Operand.Name right) {
          found.add(new Reference(Kind.LISTED, left.name(), right.name()));
        } else if (compare.right() instanceof Operand.Quoted right) {
          allowed(left.name(), List.of(right.text()));
        }
      }
    }

    private void control(Control control) {
      condition(control.when());
      if (control instanceof Control.AlwaysUse use) {
        used(use.name(), use.fragment());
      } else if (control instanceof Control.NeverUse use) {
        used(use.name(), use.fragment());
      } else if (control instanceof Control.AlwaysSay say) {
        values(say.attributes());
      } else if (control instanceof Control.AlwaysAdd add) {
        wording(add.wording());
      }
    }

    private void used(String name, @Nullable Wording fragment) {
      found.add(
          fragment == null
              ? to(Kind.RULE, name)
              : new Reference(Kind.FRAGMENT, name, DslPrinter.print(fragment)));
    }

    private void choice(List<String> attributes, Condition when, Weight weight) {
      values(attributes);
      condition(when);
      weight.terms().forEach(term -> condition(term.condition()));
    }

    private void values(List<String> names) {
      names.forEach(name -> found.add(to(Kind.VALUE, name)));
    }

    private void allowed(String attribute, List<String> values) {
      values.forEach(value -> found.add(new Reference(Kind.ALLOWED, attribute, value)));
    }

    private void wording(Wording wording) {
      for (Wording.Part part : wording.leaves().toList()) {
        if (part instanceof Wording.Copy copy) {
          found.add(to(Kind.VALUE, copy.name()));
        } else if (part instanceof Wording.Choice plural) {
          found.add(to(Kind.NUMBER, plural.name()));
        } else if (part instanceof Wording.Pick pick) {
          found.add(to(Kind.SET, pick.set()));
        }
      }
    }

    private void operand(Operand operand, Kind kind) {
      if (operand instanceof Operand.Name name) {
        found.add(to(kind, name.name()));
      } else if (operand instanceof Operand.Previous previous) {
        found.add(to(kind, previous.name()));
      } else if (operand instanceof Operand.Next next) {
        found.add(to(kind, next.name()));
      } else if (operand instanceof Operand.Binary binary) {
        Kind inner = binary.operator() == Operand.Operator.ELSE ? kind : Kind.NUMBER;
        operand(binary.left(), inner);
        operand(binary.right(), inner);
      }
    }
  }
}
