package dev.cento.check;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.BookLimits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out what a value holds. Empty means that an error, reported elsewhere, hides it. */
final class Types {
  private final Declarations declarations;
  private final Map<String, Optional<ValueType>> defined = new HashMap<>();
  private final Map<String, ValueType> attributes = new HashMap<>();
  private int depth;

  Types(Declarations declarations) {
    this.declarations = declarations;
  }

  Optional<ValueType> of(@Nullable Statement declaration) {
    if (declaration instanceof Attribute attribute) {
      return Optional.of(of(attribute));
    } else if (declaration instanceof Statement.Group) {
      return Optional.of(ValueType.NUMBER);
    } else if (declaration instanceof Statement.Define define && depth <= BookLimits.NESTING) {
      // The entry is made first, so that a definition that uses itself ends here.
      if (defined.putIfAbsent(define.name(), Optional.empty()) == null) {
        depth++;
        defined.put(define.name(), of(define.value()));
        depth--;
      }
      return defined.getOrDefault(define.name(), Optional.empty());
    }
    return Optional.empty();
  }

  ValueType of(Attribute attribute) {
    return attributes.computeIfAbsent(
        attribute.name(),
        name ->
            new ValueType(
                attribute.type(),
                attribute.values(),
                attribute.values().stream().map(ValueType::folded).collect(Collectors.toSet())));
  }

  Optional<ValueType> of(Operand operand) {
    if (operand instanceof Operand.Quoted) {
      return Optional.of(ValueType.TEXT);
    } else if (operand instanceof Operand.Binary binary
        && binary.operator() == Operand.Operator.ELSE) {
      return ofFirstPresent(binary);
    }
    String name = nameIn(operand);
    return name == null
        ? Optional.of(ValueType.NUMBER)
        : of(declarations.find(Declarations.Space.VALUE, name));
  }

  /** That of the first choice, unless its listed values are not those of the others. */
  private Optional<ValueType> ofFirstPresent(Operand.Binary choices) {
    Set<Optional<ValueType>> others = new HashSet<>();
    Operand rest = choices;
    // A run of choices leans left; a loop spares the stack.
    while (rest instanceof Operand.Binary binary && binary.operator() == Operand.Operator.ELSE) {
      others.add(of(binary.right()));
      rest = binary.left();
    }
    return of(rest)
        .map(
            first ->
                first.isListed() && !others.equals(Set.of(Optional.of(first)))
                    ? ValueType.TEXT
                    : first);
  }

  /** The name that an operand looks up, if it is no more than that. */
  static @Nullable String nameIn(Operand operand) {
    if (operand instanceof Operand.Name name) {
      return name.name();
    } else if (operand instanceof Operand.Previous previous) {
      return previous.name();
    }
    return operand instanceof Operand.Next next ? next.name() : null;
  }
}
