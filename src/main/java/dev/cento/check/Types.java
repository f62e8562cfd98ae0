package dev.cento.check;

import dev.cento.language.Conventions;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.syntax.BookLimits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out what a value holds. Empty means that an error, reported elsewhere, hides it. */
final class Types implements Operand.Visitor<Optional<ValueType>> {
  private final Declarations declarations;
  private final Map<String, Optional<ValueType>> known = new HashMap<>();
  private final Conventions conventions;
  private int depth;

  Types(Declarations declarations, Conventions conventions) {
    this.declarations = declarations;
    this.conventions = conventions;
  }

  Conventions conventions() {
    return conventions;
  }

  Optional<ValueType> of(String name) {
    // The entry is made first, so that a definition that uses itself ends here.
    if (depth <= BookLimits.NESTING && known.putIfAbsent(name, Optional.empty()) == null) {
      depth++;
      known.put(name, declared(name));
      depth--;
    }
    return known.getOrDefault(name, Optional.empty());
  }

  Optional<ValueType> of(Operand operand) {
    return operand.accept(this);
  }

  private Optional<ValueType> declared(String name) {
    Statement declaration = declarations.find(Declarations.Space.VALUE, name);
    Table.Column column = declarations.column(name);
    if (declaration instanceof Attribute attribute) {
      return Optional.of(ValueType.of(attribute.type(), attribute.values(), attribute.orOther()));
    } else if (declaration instanceof Table table && column != null) {
      return of(table.attribute())
          .map(
              key ->
                  key.isList()
                      ? ValueType.LIST
                      : ValueType.of(column.type(), column.values(), false));
    } else if (declaration instanceof Statement.Define define) {
      return of(define.value());
    }
    return declaration instanceof Statement.Group
        ? Optional.of(ValueType.NUMBER)
        : Optional.empty();
  }

  @Override
  public Optional<ValueType> name(Operand.Name name) {
    return of(name.name());
  }

  @Override
  public Optional<ValueType> quoted(Operand.Quoted quoted) {
    return Optional.of(ValueType.TEXT);
  }

  @Override
  public Optional<ValueType> numeral(Operand.Numeral numeral) {
    return Optional.of(ValueType.NUMBER);
  }

  @Override
  public Optional<ValueType> previous(Operand.Previous previous) {
    return of(previous.name());
  }

  @Override
  public Optional<ValueType> next(Operand.Next next) {
    return of(next.name());
  }

  @Override
  public Optional<ValueType> binary(Operand.Binary binary) {
    boolean choice = binary.operator() == Operand.Operator.ELSE;
    boolean divides = false;
    List<Operand> others = new ArrayList<>();
    Operand first = binary;
    // A run of operators leans left; a loop spares the stack.
    while (first instanceof Operand.Binary inner
        && choice == (inner.operator() == Operand.Operator.ELSE)) {
      divides |= inner.operator() == Operand.Operator.DIVIDED;
      others.add(inner.right());
      first = inner.left();
    }
    Optional<ValueType> type = of(first);
    List<Optional<ValueType>> rest = others.stream().map(this::of).toList();
    if (!choice || type.filter(ValueType::isNumber).isPresent()) {
      return number(divides || isUnrounded(type) || rest.stream().anyMatch(Types::isUnrounded));
    }
    // Choices with different listed values make a plain text.
    return type.map(
        own -> own.isListed() && !rest.stream().allMatch(type::equals) ? ValueType.TEXT : own);
  }

  @Override
  public Optional<ValueType> call(Operand.Call call) {
    int skipped = call.function() == Operand.Function.NEAREST ? 1 : 0;
    return number(
        call.arguments().stream().skip(skipped).map(this::of).anyMatch(Types::isUnrounded));
  }

  @Override
  public Optional<ValueType> aggregate(Operand.Aggregate aggregate) {
    return number(aggregate.value() != null && isUnrounded(of(aggregate.value())));
  }

  private static boolean isUnrounded(Optional<ValueType> type) {
    return type.filter(ValueType::unrounded).isPresent();
  }

  private static Optional<ValueType> number(boolean unrounded) {
    return Optional.of(unrounded ? ValueType.QUOTIENT : ValueType.NUMBER);
  }
}
