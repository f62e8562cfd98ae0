package dev.cento.emit;

import dev.cento.program.Expr;
import java.lang.reflect.Executable;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints expressions as Java, with what is the same for every record as constants. */
final class JavaExprs {
  /**
   * A longer object inside a constant is declared once, since it tends to recur. So is a list,
   * whose type javac is slow to infer.
   */
  private static final int LONGEST_INLINE = 60;

  /** The most entries that {@link Map#of} takes. */
  private static final int MOST_ENTRIES = 10;

  private final JavaMethods methods;
  private final IntFunction<String> slots;
  private final Map<List<String>, String> constants = new HashMap<>();

  /** Takes the expression for each slot's value. */
  JavaExprs(JavaMethods methods, IntFunction<String> slots) {
    this.methods = methods;
    this.slots = slots;
  }

  /** An expression that is computed once. */
  String constant(Expr expr) {
    return print(expr, Object.class);
  }

  /** The body of a lambda over {@code v}, the slots, or {@code given}, the host's value. */
  String body(Expr expr) {
    return argument(expr, Object.class, false);
  }

  private String argument(Expr expr, Type type, boolean inConstant) {
    String printed = print(expr, type);
    boolean declared =
        inConstant
            ? (expr instanceof Expr.Struct && printed.length() > LONGEST_INLINE)
                || (expr instanceof Expr.Items && type instanceof ParameterizedType)
            : expr.isConstant() && !(expr instanceof Expr.Literal);
    return declared
        ? declare(printed, expr instanceof Expr.Struct made ? made.owner() : type)
        : printed;
  }

  private String print(Expr expr, Type type) {
    if (expr instanceof Expr.Input) {
      return "given";
    } else if (expr instanceof Expr.Ref ref) {
      return slots.apply(ref.slot());
    } else if (expr instanceof Expr.Literal literal) {
      return literal.value() instanceof String text
          ? JavaSyntax.literal(text)
          : literal.value().toString();
    } else if (expr instanceof Expr.Call call) {
      return call.owner().getSimpleName() + "." + call.name() + arguments(call.method(), expr);
    } else if (expr instanceof Expr.Struct struct) {
      return "new "
          + struct.owner().getSimpleName()
          + arguments(struct.owner().getConstructors()[0], expr);
    }
    Type item = Object.class;
    if (type instanceof ParameterizedType generic) {
      item = generic.getActualTypeArguments()[generic.getActualTypeArguments().length - 1];
    }
    List<String> items = new ArrayList<>();
    for (Expr child : expr.children()) {
      items.add(argument(child, item, expr.isConstant()));
    }
    if (!(expr instanceof Expr.Entries map)) {
      return collection("List.of", "Literals.allItems", items, JavaRules.MOST_ARGUMENTS, type);
    }
    Iterator<String> keys = map.entries().keySet().iterator();
    items.replaceAll(value -> JavaSyntax.literal(keys.next()) + ", " + value);
    return collection("Map.of", "Literals.allEntries", items, MOST_ENTRIES, type);
  }

  /** One that is too long for a call is put together from constants. */
  private String collection(String maker, String joiner, List<String> items, int most, Type type) {
    if (items.size() <= most) {
      return maker + "(" + String.join(", ", items) + ")";
    }
    List<String> parts =
        Chunks.of(items, most).stream()
            .map(some -> declare(collection(maker, joiner, some, most, type), type))
            .toList();
    return parts.size() <= JavaRules.MOST_ARGUMENTS
        ? joiner + "(" + String.join(", ", parts) + ")"
        : collection(joiner, joiner, parts, JavaRules.MOST_ARGUMENTS, type);
  }

  private String arguments(Executable callee, Expr call) {
    Type[] types = callee.getGenericParameterTypes();
    List<Expr> given = call.children();
    boolean constant = call.isConstant();
    return IntStream.range(0, types.length)
        .mapToObj(i -> argument(given.get(i), types[i], constant))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private String declare(String value, Type type) {
    String simple = type.getTypeName().replaceAll("\\b[a-z]\\w*\\.", "");
    return constants.computeIfAbsent(
        List.of(simple, value),
        unseen -> {
          String stem = JavaSyntax.constant(simple.replaceFirst("<.*", ""), new HashSet<>());
          String name = stem + "_" + (constants.size() + 1);
          methods.field("static final " + simple + " " + name + " = " + value);
          return name;
        });
  }
}
