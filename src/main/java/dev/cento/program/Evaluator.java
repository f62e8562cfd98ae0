package dev.cento.program;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes expressions runnable. Equal constants are computed once, and shared. */
final class Evaluator {
  private static final Map<List<Object>, Method> METHODS = new ConcurrentHashMap<>();

  private final Map<Expr, Object> constants = new HashMap<>();

  private interface Operation {
    @Nullable Object apply(@Nullable Object[] arguments) throws ReflectiveOperationException;
  }

  Function<@Nullable Object[], @Nullable Object> compile(Expr expr) {
    if (expr instanceof Expr.Input) {
      return slots -> slots[0];
    } else if (expr instanceof Expr.Ref ref) {
      return slots -> slots[ref.slot()];
    } else if (expr.isConstant()) {
      Object value = constant(expr);
      return slots -> value;
    }
    Operation operation = operation(expr);
    List<Function<@Nullable Object[], @Nullable Object>> children =
        expr.children().stream().map(this::compile).toList();
    return slots -> {
      @Nullable Object[] arguments = new Object[children.size()];
      for (int i = 0; i < arguments.length; i++) {
        arguments[i] = children.get(i).apply(slots);
      }
      return run(operation, arguments);
    };
  }

  @Nullable Object constant(Expr expr) {
    if (expr instanceof Expr.Literal literal) {
      return literal.value();
    }
    Object value = constants.get(expr);
    if (value == null) {
      value = run(operation(expr), expr.children().stream().map(this::constant).toArray());
      constants.put(expr, value);
    }
    return value;
  }

  private static Operation operation(Expr expr) {
    if (expr instanceof Expr.Call call) {
      Method method =
          METHODS.computeIfAbsent(List.of(call.owner(), call.name()), k -> call.method());
      return arguments -> method.invoke(null, arguments);
    } else if (expr instanceof Expr.Struct struct) {
      Constructor<?> constructor = struct.owner().getConstructors()[0];
      return constructor::newInstance;
    } else if (expr instanceof Expr.Entries map) {
      return values -> {
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        map.entries().keySet().forEach(key -> entries.put(key, values[entries.size()]));
        return entries;
      };
    }
    return Arrays::asList;
  }

  private static @Nullable Object run(Operation operation, @Nullable Object[] arguments) {
    try {
      return operation.apply(arguments);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof RuntimeException badValue) {
        throw badValue;
      }
      throw new IllegalStateException(Objects.requireNonNullElse(e.getCause(), e));
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      throw new IllegalStateException("the runtime cannot be called so", e);
    }
  }
}
