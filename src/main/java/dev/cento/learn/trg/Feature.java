package dev.cento.learn.trg;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import java.util.Comparator;

/**
 * An attribute with one value, such as {@code size = large}.
 *
 * @param item whether the attribute is a list, and the value one of its items
 */
record Feature(String attribute, String value, boolean item) {
  static final Comparator<Feature> ORDER =
      Comparator.comparing(Feature::attribute).thenComparing(Feature::value);

  Condition condition() {
    return item
        ? new Condition.Contains(attribute, value)
        : new Condition.Compare(
            new Operand.Name(attribute), Condition.Relation.EQUAL, new Operand.Quoted(value));
  }
}
