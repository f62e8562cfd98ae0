package dev.cento.check;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.BookLimits;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out what a value holds. Empty means that an error, reported elsewhere, hides it. */
final class Types {
  /** What a value holds, with its possible values if they are listed. */
  record Type(Attribute.Type kind, List<String> values) {
    static final Type NUMBER = new Type(Attribute.Type.NUMBER, List.of());
    static final Type TEXT = new Type(Attribute.Type.TEXT, List.of());

    boolean isNumber() {
      return kind == Attribute.Type.NUMBER;
    }

    boolean isList() {
      return kind == Attribute.Type.LIST;
    }

    boolean isListed() {
      return kind == Attribute.Type.LISTED;
    }

    /** Whether a record could give the value so. */
    boolean lists(String value) {
      String typed = folded(value);
      String meant = typed.equals("true") ? "yes" : typed.equals("false") ? "no" : typed;
      return values.stream().map(Type::folded).anyMatch(v -> v.equals(typed) || v.equals(meant));
    }

    static String folded(String value) {
      return value.strip().toLowerCase(Locale.ROOT);
    }

    String described() {
      return switch (kind) {
        case TEXT -> "a text";
        case NUMBER -> "a number";
        case LIST -> "a list";
        case LISTED -> "one of the listed values";
      };
    }
  }

  private final Declarations declarations;
  private final Map<String, Optional<Type>> defined = new HashMap<>();
  private int depth;

  Types(Declarations declarations) {
    this.declarations = declarations;
  }

  Optional<Type> of(@Nullable Statement declaration) {
    if (declaration instanceof Attribute attribute) {
      return Optional.of(new Type(attribute.type(), attribute.values()));
    } else if (declaration instanceof Statement.Group) {
      return Optional.of(Type.NUMBER);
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

  Optional<Type> of(Operand operand) {
    if (operand instanceof Operand.Quoted) {
      return Optional.of(Type.TEXT);
    } else if (operand instanceof Operand.Binary binary
        && binary.operator() == Operand.Operator.ELSE) {
      Optional<Type> right = of(binary.right());
      return of(binary.left())
          .map(left -> left.isListed() && !right.equals(Optional.of(left)) ? Type.TEXT : left);
    }
    String name = nameIn(operand);
    return name == null
        ? Optional.of(Type.NUMBER)
        : of(declarations.find(Declarations.Space.VALUE, name));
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
