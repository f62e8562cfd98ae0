package dev.cento.emit;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Runs a generated class. */
final class JavaGenerator implements Generator {
  private final Object instance;
  private final Method plain;
  private final Method seeded;

  JavaGenerator(JavaTarget target) {
    try {
      Class<?> generated = new JavaClasses(target).load();
      instance = generated.getConstructor().newInstance();
      plain = generated.getMethod("apply", Map.class);
      seeded = generated.getMethod("generate", Map.class, long.class);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot load the generated class", e);
    }
  }

  @Override
  public String text(@Nullable String part, Map<String, ?> record, OptionalLong seed) {
    try {
      return (seed.isPresent()
              ? seeded.invoke(instance, record, seed.getAsLong())
              : plain.invoke(instance, record))
          .toString();
    } catch (IllegalAccessException | InvocationTargetException e) {
      if (e.getCause() instanceof IllegalArgumentException noText) {
        throw noText;
      }
      throw new IllegalStateException("the generated class failed", e);
    }
  }
}
