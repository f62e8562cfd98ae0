package dev.cento.revise;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.List;
import java.util.function.UnaryOperator;

/** Copies of statements with one field changed. */
final class Rewrite {
  private Rewrite() {}

  static <T> Commented<T> withValue(Commented<T> item, T value) {
    return new Commented<>(item.above(), value, item.beside());
  }

  static Control withCondition(Control control, Condition when) {
    if (control instanceof Control.AlwaysUse use) {
      return new Control.AlwaysUse(use.name(), use.fragment(), when);
    } else if (control instanceof Control.NeverUse use) {
      return new Control.NeverUse(use.name(), use.fragment(), when);
    } else if (control instanceof Control.AlwaysSay say) {
      return new Control.AlwaysSay(say.attributes(), when);
    } else if (control instanceof Control.NeverSay say) {
      return new Control.NeverSay(say.phrases(), when);
    }
    return new Control.AlwaysAdd(((Control.AlwaysAdd) control).wording(), when);
  }

  static Rule with(Rule rule, String name, Wording wording, Condition when, Weight weight) {
    return rule instanceof Rule.Link link
        ? new Rule.Link(
            name,
            wording,
            link.opens(),
            link.continues(),
            link.after(),
            link.label(),
            link.ends(),
            link.says(),
            when,
            weight)
        : new Rule.Schema(name, wording, rule.opens(), rule.continues(), rule.says(), when, weight);
  }

  static Rule withWeight(Rule rule, Weight weight) {
    return with(rule, rule.name(), rule.wording(), rule.when(), weight);
  }

  static Rule.Link withAfter(Rule.Link link, List<String> after) {
    return new Rule.Link(
        link.name(),
        link.wording(),
        link.opens(),
        link.continues(),
        after,
        link.label(),
        link.ends(),
        link.says(),
        link.when(),
        link.weight());
  }

  /** The statement with each of its conditions changed, those of its weights included. */
  static Statement conditions(Statement statement, UnaryOperator<Condition> change) {
    if (statement instanceof Rule r) {
      return with(r, r.name(), r.wording(), change.apply(r.when()), terms(r.weight(), change));
    } else if (statement instanceof FragmentSet set) {
      return withFragments(
          set,
          set.fragments().stream().map(f -> withValue(f, conditions(f.value(), change))).toList());
    } else if (statement instanceof Statement.Order o) {
      return new Statement.Order(
          o.name(), o.attributes(), change.apply(o.when()), terms(o.weight(), change));
    } else if (statement instanceof Control control) {
      return withCondition(control, change.apply(control.when()));
    } else if (statement instanceof Statement.DefineCondition define) {
      return new Statement.DefineCondition(define.name(), change.apply(define.condition()));
    } else if (statement instanceof Attribute a) {
      return with(a, a.values(), change.apply(a.needWhen()));
    }
    return statement;
  }

  private static Fragment conditions(Fragment f, UnaryOperator<Condition> change) {
    return new Fragment(f.wording(), f.says(), change.apply(f.when()), terms(f.weight(), change));
  }

  static Weight terms(Weight weight, UnaryOperator<Condition> change) {
    return new Weight(
        weight.base(),
        weight.terms().stream()
            .map(term -> new Weight.Term(term.amount(), change.apply(term.condition())))
            .toList());
  }

  static Attribute with(Attribute a, List<String> values, Condition needWhen) {
    return new Attribute(
        a.name(), a.type(), values, a.from(), a.subject(), a.importance(), a.need(), needWhen);
  }

  static Rulebook statements(Rulebook book, UnaryOperator<Statement> change) {
    return new Rulebook(
        book.items().stream().map(item -> withValue(item, change.apply(item.value()))).toList());
  }

  static FragmentSet withFragments(FragmentSet set, List<Commented<Fragment>> fragments) {
    return new FragmentSet(set.name(), set.says(), fragments, set.closing());
  }
}
