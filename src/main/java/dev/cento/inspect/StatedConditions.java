package dev.cento.inspect;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.List;

/** Finds the conditions that a rulebook states. */
public final class StatedConditions {
  private StatedConditions() {}

  /** A condition, with the statement or fragment that it stands in. */
  public record Stated(Condition condition, Object owner) {}

  /** Those after {@code when} and {@code if}, in file order, but for {@code if after}. */
  public static List<Stated> in(Rulebook book) {
    List<Stated> found = new ArrayList<>();
    for (Commented<Statement> item : book.items()) {
      Statement statement = item.value();
      if (statement instanceof Rule rule) {
        add(rule, rule.when(), rule.weight(), found);
      } else if (statement instanceof FragmentSet set) {
        set.fragments().forEach(f -> add(f.value(), f.value().when(), f.value().weight(), found));
      } else if (statement instanceof Statement.Order order) {
        add(order, order.when(), order.weight(), found);
      } else if (statement instanceof Control control) {
        add(control, control.when(), Weight.ONE, found);
      } else if (statement instanceof Statement.DefineCondition define) {
        add(define, define.condition(), Weight.ONE, found);
      } else if (statement instanceof Attribute attribute) {
        add(attribute, attribute.needWhen(), Weight.ONE, found);
      }
    }
    return found;
  }

  /** The conditions that {@code and} joins, or else the one. */
  public static List<Condition> parts(Condition condition) {
    return condition instanceof Condition.All all ? all.conditions() : List.of(condition);
  }

  private static void add(Object owner, Condition when, Weight weight, List<Stated> found) {
    found.add(new Stated(when, owner));
    for (Weight.Term term : weight.terms()) {
      if (!(term.condition() instanceof Condition.After)) {
        found.add(new Stated(term.condition(), owner));
      }
    }
  }
}
