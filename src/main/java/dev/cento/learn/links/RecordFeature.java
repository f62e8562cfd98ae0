package dev.cento.learn.links;

import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing about a record that may guide a choice, as seen from one member of its group.
 *
 * @param offset -1, 0 or 1: the previous member that holds the role, this member, or the next
 * @param value for {@link Kind#EQUALS}
 */
record RecordFeature(String role, int offset, Kind kind, String value) {
  /** What is asked of the role's value. */
  enum Kind {
    PRESENT,
    EQUALS,
    /** It is more than in the previous member. */
    RISES,
    FALLS,
    /** The link before says it. */
    BEFORE
  }

  /** A role, and the member in which it is looked at. */
  record View(String role, int offset) {}

  /** The features about these views that hold for a record. */
  static List<RecordFeature> holding(
      Collection<View> views, Example record, int member, Roles roles) {
    List<RecordFeature> features = new ArrayList<>();
    for (View view : views) {
      Value value = find(view.role, view.offset, record, member, roles);
      if (value == null) {
        continue;
      }
      features.add(new RecordFeature(view.role, view.offset, Kind.PRESENT, ""));
      Attribute.Type type = roles.types().get(view.role);
      // A copied number is too open for words to depend on its exact value.
      if (type == Attribute.Type.TEXT
          || (type == Attribute.Type.NUMBER && !roles.isCopied(view.role))) {
        features.add(new RecordFeature(view.role, view.offset, Kind.EQUALS, value.items().get(0)));
      }
      if (type == Attribute.Type.NUMBER && view.offset == 0 && roles.isGroup(view.role)) {
        Value before = find(view.role, -1, record, member, roles);
        int sign = before == null ? 0 : number(value).compareTo(number(before));
        if (sign != 0) {
          features.add(new RecordFeature(view.role, 0, sign > 0 ? Kind.RISES : Kind.FALLS, ""));
        }
      }
    }
    return features;
  }

  Condition condition(Roles roles) {
    Operand subject =
        switch (offset) {
          case -1 -> new Operand.Previous(role);
          case 1 -> new Operand.Next(role);
          default -> new Operand.Name(role);
        };
    return switch (kind) {
      case BEFORE -> new Condition.After(role);
      case PRESENT -> new Condition.Has(subject);
      case EQUALS -> equal(subject, value, roles.types().get(role) == Attribute.Type.NUMBER);
      case RISES ->
          new Condition.Compare(subject, Condition.Relation.MORE, new Operand.Previous(role));
      case FALLS ->
          new Condition.Compare(subject, Condition.Relation.LESS, new Operand.Previous(role));
    };
  }

  static Condition equal(Operand subject, String value, boolean number) {
    return new Condition.Compare(
        subject,
        Condition.Relation.EQUAL,
        number ? new Operand.Numeral(value) : new Operand.Quoted(value));
  }

  private static @Nullable Value find(
      String role, int offset, Example record, int member, Roles roles) {
    if (offset == 0) {
      return record.data().get(roles.attribute(role, member));
    }
    for (int other = member + offset; other >= 1 && other <= roles.members(); other += offset) {
      Value value = record.data().get(roles.attribute(role, other));
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  static BigDecimal number(Value value) {
    return new BigDecimal(value.items().get(0));
  }
}
