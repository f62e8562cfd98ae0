package dev.cento.lsp;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Test;
import java.util.List;
import java.util.stream.Stream;

/** The values that a rulebook shows an attribute to have. */
final class KnownValues {
  private KnownValues() {}

  /** The listed values, or else those in the tests and then those in conditions. */
  static List<String> of(Attribute attribute, Rulebook book) {
    if (attribute.type() == Attribute.Type.LISTED) {
      return attribute.values();
    }
    Stream<String> given =
        book.all(Test.class).stream()
            .flatMap(test -> test.given().stream())
            .filter(one -> one.attribute().equals(attribute.name()))
            .flatMap(one -> one.value().items().stream());
    Stream<String> compared =
        Stream.of(
                book.all(Rule.class).stream().map(Rule::when),
                book.all(Control.class).stream().map(Control::when),
                book.all(FragmentSet.class).stream()
                    .flatMap(set -> set.fragments().stream().map(f -> f.value().when())))
            .flatMap(conditions -> conditions)
            .flatMap(condition -> in(condition, new Operand.Name(attribute.name())));
    return Stream.concat(given, compared).filter(value -> !value.isBlank()).distinct().toList();
  }

  private static Stream<String> in(Condition condition, Operand.Name name) {
    if (condition instanceof Condition.All all) {
      return all.conditions().stream().flatMap(part -> in(part, name));
    } else if (condition instanceof Condition.Any any) {
      return any.conditions().stream().flatMap(part -> in(part, name));
    } else if (condition instanceof Condition.Not not) {
      return in(not.condition(), name);
    } else if (condition instanceof Condition.In in && in.value().equals(name)) {
      return in.values().stream();
    } else if (condition instanceof Condition.Contains has && has.attribute().equals(name.name())) {
      return Stream.of(has.item());
    }
    return condition instanceof Condition.Compare compare
            && compare.left().equals(name)
            && compare.right() instanceof Operand.Quoted quoted
        ? Stream.of(quoted.text())
        : Stream.empty();
  }
}
