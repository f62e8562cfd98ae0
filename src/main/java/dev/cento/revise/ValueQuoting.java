package dev.cento.revise;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rulebook;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Puts quotes round the values of attributes that are listed in one version and not in another.
 * {@code size = large} means that value only while {@code size} lists it; the quoted form always
 * does.
 *
 * @param values by attribute
 */
record ValueQuoting(Map<String, Set<String>> values) {
  static ValueQuoting between(Rulebook... versions) {
    Map<String, Set<String>> listed = new HashMap<>();
    Set<String> open = new HashSet<>();
    for (Rulebook version : versions) {
      for (Attribute attribute : version.attributesAndFields()) {
        if (attribute.type() == Attribute.Type.LISTED) {
          listed.computeIfAbsent(attribute.name(), n -> new HashSet<>()).addAll(attribute.values());
        } else {
          open.add(attribute.name());
        }
      }
    }
    listed.keySet().retainAll(open);
    return new ValueQuoting(listed);
  }

  Rulebook apply(Rulebook book) {
    return values.isEmpty() ? book : Rewriter.ofConditions(this::apply).book(book);
  }

  private Condition apply(Condition condition) {
    if (condition instanceof Condition.Compare compare
        && compare.right() instanceof Operand.Name word) {
      return values.getOrDefault(attribute(compare.left()), Set.of()).stream()
          .filter(word.name()::equalsIgnoreCase)
          .findFirst()
          .<Condition>map(
              value ->
                  new Condition.Compare(
                      compare.left(), compare.relation(), new Operand.Quoted(value)))
          .orElse(condition);
    }
    return condition;
  }

  private static String attribute(Operand operand) {
    if (operand instanceof Operand.Previous previous) {
      return previous.name();
    } else if (operand instanceof Operand.Next next) {
      return next.name();
    }
    return operand instanceof Operand.Name name ? name.name() : "";
  }
}
