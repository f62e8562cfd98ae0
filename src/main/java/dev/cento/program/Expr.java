package dev.cento.program;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A computation on a record's values, as calls of the runtime. The interpreter runs it and both
 * targets print it, so a new format or operator needs no code in either back end.
 */
public sealed interface Expr {
  /** What the host gave for an attribute. It stands in place of the slots. */
  record Input() implements Expr {}

  /** The value in a slot. */
  record Ref(int slot) implements Expr {}

  /** A text, an integer or a boolean. */
  record Literal(Object value) implements Expr {}

  /** A list. */
  record Items(List<Expr> items) implements Expr {}

  /** A map with texts for keys. */
  record Entries(Map<String, Expr> entries) implements Expr {}

  /** A static method of the runtime, and in FreeMarker the function {@code _name}. */
  record Call(Class<?> owner, String name, List<Expr> arguments) implements Expr {
    public Method method() {
      return Arrays.stream(owner.getMethods())
          .filter(method -> method.getName().equals(name))
          .findFirst()
          .orElseThrow(() -> new IllegalStateException(owner + " has no " + name));
    }
  }

  /** A runtime class's one public constructor, and in FreeMarker a hash of the fields. */
  record Struct(Class<?> owner, Map<String, Expr> fields) implements Expr {}

  static Expr input() {
    return new Input();
  }

  static Expr slot(int slot) {
    return new Ref(slot);
  }

  /** Takes an expression, what a {@link Literal} holds, or a list or map of these. */
  static Expr literal(Object value) {
    if (value instanceof Expr expr) {
      return expr;
    } else if (value instanceof List<?> items) {
      return new Items(items.stream().map(Expr::literal).toList());
    } else if (value instanceof Map<?, ?> entries) {
      return new Entries(literals(entries));
    }
    return new Literal(value);
  }

  static Expr call(Class<?> owner, String name, Object... arguments) {
    return new Call(owner, name, Arrays.stream(arguments).map(Expr::literal).toList());
  }

  /** Takes the fields in the order of the constructor's parameters. */
  static Expr struct(Class<?> owner, Map<String, ?> fields) {
    return new Struct(owner, literals(fields));
  }

  private static Map<String, Expr> literals(Map<?, ?> values) {
    Map<String, Expr> literals = new LinkedHashMap<>();
    values.forEach((key, value) -> literals.put(key.toString(), literal(value)));
    return Collections.unmodifiableMap(literals);
  }

  default List<Expr> children() {
    if (this instanceof Call call) {
      return call.arguments();
    } else if (this instanceof Items list) {
      return list.items();
    } else if (this instanceof Entries map) {
      return List.copyOf(map.entries().values());
    }
    return this instanceof Struct struct ? List.copyOf(struct.fields().values()) : List.of();
  }

  /** Whether it is the same for every record. */
  default boolean isConstant() {
    return !(this instanceof Input || this instanceof Ref)
        && children().stream().allMatch(Expr::isConstant);
  }

  /** A function of the slots; {@link Input} reads the first. */
  default Function<@Nullable Object[], @Nullable Object> compile() {
    return new Evaluator().compile(this);
  }
}
