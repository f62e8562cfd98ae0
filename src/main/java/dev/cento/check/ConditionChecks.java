package dev.cento.check;

import dev.cento.diagnostic.Suggestion;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Operand;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;

/** Checks the names and types in one statement's conditions and values. */
record ConditionChecks(Types types, NameLookup lookup)
    implements Condition.Visitor<Void>, Operand.Visitor<Void> {
  /** More of an attribute's values than this would bury the message. */
  private static final int SHOWN_VALUES = 12;

  private static final String QUOTE_IT = "; if it is a text, put it in quotes";

  Errors errors() {
    return lookup.errors();
  }

  Declarations declarations() {
    return lookup.declarations();
  }

  ConditionChecks within(String list, boolean inTurn) {
    return new ConditionChecks(types, lookup.within(list, inTurn));
  }

  void condition(Condition condition) {
    condition.accept(this);
  }

  Optional<ValueType> value(Operand operand) {
    operand.accept(this);
    return types.of(operand);
  }

  private Optional<ValueType> value(Operand operand, String advice) {
    return operand instanceof Operand.Name word ? named(word, word.name(), advice) : value(operand);
  }

  Optional<ValueType> named(Node node, String name, String advice) {
    lookup.value(node, name, advice);
    return types.of(name);
  }

  @Override
  public Void all(Condition.All all) {
    all.conditions().forEach(this::condition);
    return null;
  }

  @Override
  public Void any(Condition.Any any) {
    any.conditions().forEach(this::condition);
    return null;
  }

  @Override
  public Void not(Condition.Not not) {
    condition(not.condition());
    return null;
  }

  @Override
  public Void has(Condition.Has has) {
    value(has.value());
    return null;
  }

  @Override
  public Void named(Condition.Named named) {
    lookup.condition(named, named.name());
    return null;
  }

  @Override
  public Void after(Condition.After after) {
    errors()
        .add(after, "here `after` can only be the whole condition of a term in a link's weight");
    return null;
  }

  @Override
  public Void contains(Condition.Contains contains) {
    String name = contains.attribute();
    if (declarations().column(name) != null
        ? lookup.value(new Written(name), name, "") != null
        : lookup.attribute(name) != null) {
      types
          .of(name)
          .filter(type -> type.kind() != Attribute.Type.LIST)
          .ifPresent(
              type ->
                  errors()
                      .add(
                          contains,
                          type.isList()
                              ? "`%s` is a list of records; write `count(%1$s where …) > 0`"
                                  .formatted(name)
                              : "`contains` looks in a list, and `%s` is not one; compare it with `=`"
                                  .formatted(name)));
    }
    return null;
  }

  @Override
  public Void in(Condition.In in) {
    errors().require(!in.values().isEmpty(), in, "`in` needs at least one value");
    Optional<ValueType> type = value(in.value());
    if (type.isPresent() && single(in.value(), type.get())) {
      in.values()
          .forEach(value -> literal(new Written(value), cite(in.value()), type.get(), value));
    }
    return null;
  }

  @Override
  public Void compare(Condition.Compare compare) {
    Optional<ValueType> left = value(compare.left());
    boolean ordered =
        compare.relation() != Condition.Relation.EQUAL
            && compare.relation() != Condition.Relation.UNEQUAL;
    if (ordered && left.filter(ValueType::isDateOrTime).isEmpty()) {
      needs(Attribute.Type.NUMBER, compare.relation().symbol(), compare.left(), left);
      if (left.isPresent() || !(compare.right() instanceof Operand.Quoted)) {
        number(compare.right(), compare.relation().symbol());
      }
    } else if (left.isPresent() && single(compare.left(), left.get())) {
      rightSide(compare, left.get());
    } else if (!(compare.right() instanceof Operand.Name)) {
      // A bare word may be a listed value of whatever the left side was meant to be.
      value(compare.right());
    }
    return null;
  }

  @Override
  public Void name(Operand.Name name) {
    lookup.value(name, name.name(), "");
    return null;
  }

  @Override
  public Void quoted(Operand.Quoted quoted) {

    return null;
  }

  @Override
  public Void numeral(Operand.Numeral numeral) {
    errors()
        .require(
            Spelling.isNumber(numeral.digits()),
            numeral,
            Spelling.cite(numeral.digits()) + " is not a number");
    return null;
  }

  @Override
  public Void previous(Operand.Previous previous) {
    neighbour(previous, previous.name());
    return null;
  }

  @Override
  public Void next(Operand.Next next) {
    neighbour(next, next.name());
    return null;
  }

  @Override
  public Void binary(Operand.Binary binary) {
    errors().newer(binary.operator() == Operand.Operator.DIVIDED, binary, "division");
    if (binary.operator() != Operand.Operator.ELSE) {
      number(binary.left(), binary.operator().symbol());
      number(binary.right(), binary.operator().symbol());
      return null;
    }
    ValueType left = value(binary.left()).orElse(null);
    ValueType right = value(binary.right(), QUOTE_IT).orElse(null);
    if (left != null && right != null && left.family() != right.family()) {
      mismatch(binary, binary.left(), left, binary.right(), right);
    } else if (left != null && left.kind() == Attribute.Type.RECORDS) {
      errors().add(binary, "`else` cannot choose between lists of records");
    }
    return null;
  }

  @Override
  public Void call(Operand.Call call) {
    String word = Spelling.word(call.function());
    Attribute.Type takes = call.function().takes();
    errors().newer(true, call, Spelling.cite(word));
    errors()
        .require(
            call.arguments().size() == call.function().arity(),
            call,
            "`%s` has the wrong number of values".formatted(word));
    for (Operand argument : call.arguments()) {
      if (argument instanceof Operand.Quoted quoted && takes != Attribute.Type.NUMBER) {
        literal(
            argument,
            "a value of " + Spelling.cite(word),
            ValueType.of(takes, List.of(), false),
            quoted.text());
      } else {
        needs(takes, word, argument, value(argument));
      }
    }
    return null;
  }

  @Override
  public Void aggregate(Operand.Aggregate aggregate) {
    String word = Spelling.word(aggregate.total());
    errors().newer(true, aggregate, Spelling.cite(word));
    boolean wholeCount = aggregate.value() == null && aggregate.where().equals(Condition.ALWAYS);
    if (wholeCount) {
      named(new Written(aggregate.list()), aggregate.list(), "")
          .filter(type -> !type.isList())
          .ifPresent(
              type ->
                  needs(
                      Attribute.Type.LIST,
                      word,
                      new Operand.Name(aggregate.list()),
                      Optional.of(type)));
    } else if (records(
        aggregate.list(), aggregate.value() == null ? "`where`" : Spelling.cite(word))) {
      ConditionChecks inner = within(aggregate.list(), false);
      inner.condition(aggregate.where());
      if (aggregate.value() != null) {
        inner.number(aggregate.value(), word);
      }
    }
    return null;
  }

  /** Checks that the name is a list of records, which {@code what} needs. */
  boolean records(String name, String what) {
    Attribute list = lookup.attribute(name);
    if (list != null && list.type() != Attribute.Type.RECORDS) {
      errors()
          .add(
              name,
              "%s needs a list of records, and `%s` is %s"
                  .formatted(what, name, ValueType.described(list.type())));
    }
    return list != null && list.type() == Attribute.Type.RECORDS;
  }

  /** In a book with fields, {@link FieldScopes} knows which other names have neighbours. */
  private void neighbour(Operand operand, String name) {
    if (lookup.value(operand, name, "") != null
        && declarations().groupOf(name) == null
        && !(declarations().hasFields() && declarations().isExact(Declarations.Space.VALUE, name))
        && !errors().mayBeUnread("group")) {
      errors().add(operand, noNeighbours(name));
    }
  }

  static String noNeighbours(String name) {
    return "`previous` and `next` need a field, or a name that ends in a group's letter, and `%s` is neither"
        .formatted(name);
  }

  private void rightSide(Condition.Compare compare, ValueType type) {
    Operand left = compare.left();
    Operand right = compare.right();
    if (right instanceof Operand.Quoted quoted) {
      literal(right, cite(left), type, quoted.text());
    } else if (right instanceof Operand.Numeral numeral) {
      literal(right, cite(left), type, numeral.digits());
    } else if (type.isDateOrTime() && DslPrinter.print(right).matches("\\d+ - \\d+ - \\d+")) {
      errors().add(right, "a date stands in quotes, as in `\"2027-03-05\"`");
    } else if (right instanceof Operand.Name word && isListedValue(type, word.name())) {
      literal(right, cite(left), type, word.name());
    } else {
      value(right, type.family() == Attribute.Type.TEXT ? QUOTE_IT : "")
          .filter(other -> single(right, other) && other.family() != type.family())
          .ifPresent(other -> mismatch(compare, left, type, right, other));
    }
  }

  private boolean isListedValue(ValueType type, String word) {
    return type.isListed()
        && (type.lists(word)
            || (declarations().find(Declarations.Space.VALUE, word) == null
                && !errors().mayBeUnread(word)));
  }

  /** Checks that a value as typed is one that the owner can hold, or lists. */
  void literal(Node node, String owner, ValueType type, String value) {
    if (type.isNumber() && !Spelling.isNumber(value.strip())) {
      errors().add(node, owner + " is a number, and " + Spelling.cite(value) + " is not");
    } else if (type.isDateOrTime() && !isIso(type.kind(), value.strip())) {
      String example = type.kind() == Attribute.Type.DATE ? "2027-03-05" : "15:42";
      errors()
          .add(
              node,
              "%s is %s, and %s is not; write it as in `\"%s\"`"
                  .formatted(owner, type.described(), Spelling.cite(value), example));
    } else if (type.isListed() && !type.lists(value)) {
      List<String> values = type.values();
      String hint =
          values.size() > SHOWN_VALUES
              ? Suggestion.didYouMean(value, values)
              : Spelling.hint(value, values);
      errors().add(node, Spelling.cite(value) + " is not a value of " + owner + hint);
    }
  }

  private static boolean isIso(Attribute.Type kind, String value) {
    try {
      return kind == Attribute.Type.DATE
          ? LocalDate.parse(value).getYear() > 0 && value.length() == 10
          : LocalTime.parse(value).toString().length() <= "15:42:07".length();
    } catch (DateTimeParseException e) {
      return false;
    }
  }

  private void number(Operand operand, String word) {
    needs(Attribute.Type.NUMBER, word, operand, value(operand));
  }

  private void needs(Attribute.Type kind, String word, Operand operand, Optional<ValueType> type) {
    if (type.isPresent() && type.get().kind() != kind) {
      String advice =
          word.equals("-") && type.get().kind() == Attribute.Type.DATE
              ? "; write `days(earlier, later)`"
              : "";
      errors()
          .add(
              operand,
              "`%s` needs %s, and %s is %s%s"
                  .formatted(
                      word, ValueType.plural(kind), cite(operand), type.get().described(), advice));
    }
  }

  private boolean single(Operand operand, ValueType type) {
    if (type.isList()) {
      errors()
          .add(
              operand,
              cite(operand)
                  + " is a list; look in it with "
                  + (type.kind() == Attribute.Type.LIST ? "`contains`" : "`count`"));
    }
    return !type.isList();
  }

  private void mismatch(Node node, Operand left, ValueType one, Operand right, ValueType other) {
    errors()
        .add(
            node,
            "%s is %s, but %s is %s"
                .formatted(cite(left), one.described(), cite(right), other.described()));
  }

  private static String cite(Operand operand) {
    return Spelling.cite(DslPrinter.print(operand));
  }
}
