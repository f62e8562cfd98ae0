package dev.cento.check;

import dev.cento.diagnostic.Suggestion;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.util.List;
import java.util.Optional;

/** Checks the names and types in one statement's conditions and values. */
record ConditionChecks(Declarations declarations, Types types, Uses uses, Errors errors) {
  /** More of an attribute's values than this would bury the message. */
  private static final int SHOWN_VALUES = 12;

  void condition(Condition condition) {
    if (condition instanceof Condition.All all) {
      all.conditions().forEach(this::condition);
    } else if (condition instanceof Condition.Any any) {
      any.conditions().forEach(this::condition);
    } else if (condition instanceof Condition.Not not) {
      condition(not.condition());
    } else if (condition instanceof Condition.Has has) {
      value(has.value());
    } else if (condition instanceof Condition.Compare compare) {
      compare(compare);
    } else if (condition instanceof Condition.In in) {
      in(in);
    } else if (condition instanceof Condition.Contains contains) {
      Attribute list = uses.attribute(contains.attribute(), contains.attribute());
      if (list != null && list.type() != Attribute.Type.LIST) {
        errors.add(
            contains,
            "`contains` looks in a list, and `%s` is not one; compare it with `=`"
                .formatted(contains.attribute()));
      }
    } else if (condition instanceof Condition.Named named) {
      uses.condition(named, named.name());
    } else {
      errors.add(
          condition, "here `after` can only be the whole condition of a term in a link's weight");
    }
  }

  private void in(Condition.In in) {
    if (in.values().isEmpty()) {
      errors.add(in, "`in` needs at least one value");
    }
    Optional<ValueType> type = value(in.value());
    if (type.isPresent() && single(in.value(), type.get())) {
      in.values().forEach(value -> literal(value, cite(in.value()), type.get(), value));
    }
  }

  private void compare(Condition.Compare compare) {
    Operand left = compare.left();
    Operand right = compare.right();
    if (compare.relation() != Condition.Relation.EQUAL
        && compare.relation() != Condition.Relation.UNEQUAL) {
      number(left, compare.relation().symbol());
      number(right, compare.relation().symbol());
      return;
    }
    Optional<ValueType> known = value(left);
    if (known.isEmpty() || !single(left, known.get())) {
      // A bare word may be a listed value of whatever the left side was meant to be.
      if (!(right instanceof Operand.Name)) {
        value(right);
      }
    } else if (right instanceof Operand.Quoted quoted) {
      literal(right, cite(left), known.get(), quoted.text());
    } else if (right instanceof Operand.Numeral numeral) {
      literal(right, cite(left), known.get(), numeral.digits());
    } else if (right instanceof Operand.Name word && isListedValue(known.get(), word.name())) {
      literal(right, cite(left), known.get(), word.name());
    } else {
      String advice = known.get().isNumber() ? "" : "; if it is a text, put it in quotes";
      value(right, advice)
          .filter(other -> single(right, other) && other.isNumber() != known.get().isNumber())
          .ifPresent(other -> mismatch(compare, left, known.get(), right, other));
    }
  }

  private boolean isListedValue(ValueType type, String word) {
    return type.isListed()
        && (type.lists(word)
            || (declarations.find(Declarations.Space.VALUE, word) == null
                && !errors.mayBeUnread(word)));
  }

  /** Checks that a value as typed is one that the owner can hold. */
  void literal(Object node, String owner, ValueType type, String value) {
    if (type.isNumber() && !Spelling.isNumber(value.strip())) {
      errors.add(node, owner + " is a number, and " + Spelling.cite(value) + " is not");
    } else if (type.isListed() && !type.lists(value)) {
      List<String> values = type.values();
      String hint =
          values.size() > SHOWN_VALUES
              ? Suggestion.didYouMean(value, values)
              : Spelling.hint(value, values);
      errors.add(node, Spelling.cite(value) + " is not a value of " + owner + hint);
    }
  }

  Optional<ValueType> value(Operand operand) {
    return value(operand, "");
  }

  private Optional<ValueType> value(Operand operand, String advice) {
    if (operand instanceof Operand.Binary binary) {
      binary(binary);
    } else if (operand instanceof Operand.Numeral numeral && !Spelling.isNumber(numeral.digits())) {
      errors.add(operand, Spelling.cite(numeral.digits()) + " is not a number");
    }
    String name = Types.nameIn(operand);
    if (name != null
        && uses.value(operand, name, advice) != null
        && !(operand instanceof Operand.Name)
        && declarations.groupOf(name) == null
        && !errors.mayBeUnread("group")) {
      errors.add(
          operand,
          "`previous` and `next` need a name that ends in a group's letter, and `%s` does not"
              .formatted(name));
    }
    return types.of(operand);
  }

  private void binary(Operand.Binary binary) {
    if (binary.operator() != Operand.Operator.ELSE) {
      number(binary.left(), binary.operator().symbol());
      number(binary.right(), binary.operator().symbol());
      return;
    }
    ValueType left = value(binary.left()).orElse(null);
    ValueType right = value(binary.right(), "; if it is a text, put it in quotes").orElse(null);
    if (left != null
        && right != null
        && (left.isNumber() != right.isNumber() || left.isList() != right.isList())) {
      mismatch(binary, binary.left(), left, binary.right(), right);
    }
  }

  private void number(Operand operand, String symbol) {
    value(operand)
        .filter(type -> !type.isNumber())
        .ifPresent(
            type ->
                errors.add(
                    operand,
                    "`%s` needs numbers, and %s is %s"
                        .formatted(symbol, cite(operand), type.described())));
  }

  private boolean single(Operand operand, ValueType type) {
    if (type.isList()) {
      errors.add(operand, cite(operand) + " is a list; look in it with `contains`");
    }
    return !type.isList();
  }

  private void mismatch(Object node, Operand left, ValueType one, Operand right, ValueType other) {
    errors.add(
        node,
        "%s is %s, but %s is %s"
            .formatted(cite(left), one.described(), cite(right), other.described()));
  }

  private static String cite(Operand operand) {
    return Spelling.cite(DslPrinter.print(operand));
  }
}
