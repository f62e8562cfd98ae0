package dev.cento.program;

import dev.cento.runtime.Words;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns an object of the runtime into the expression that makes it. Its class's own fields, but for
 * static and transient ones, must be the parameters of its constructor.
 */
final class RuntimeLiterals {
  private RuntimeLiterals() {}

  /** Also takes texts, integers and booleans, and lists and maps of any of these. */
  static Expr of(Object value) {
    if (value instanceof List<?> items) {
      return Expr.literal(items.stream().map(RuntimeLiterals::of).toList());
    }
    Map<String, Expr> fields = new LinkedHashMap<>();
    if (value instanceof Map<?, ?> entries) {
      entries.forEach((key, entry) -> fields.put(key.toString(), of(entry)));
      return Expr.literal(fields);
    } else if (!value.getClass().getPackage().equals(Words.class.getPackage())) {
      return Expr.literal(value);
    }
    for (Field field : value.getClass().getDeclaredFields()) {
      if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
        fields.put(field.getName(), of(read(field, value)));
      }
    }
    return Expr.struct(value.getClass(), fields);
  }

  private static Object read(Field field, Object owner) {
    try {
      field.setAccessible(true);
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
