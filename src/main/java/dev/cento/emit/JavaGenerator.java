package dev.cento.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Runs a generated class. */
final class JavaGenerator implements Generator {
  private final Object instance;

  JavaGenerator(JavaTarget target) {
    try {
      Class<?> generated = new JavaClasses(target).load();
      instance = generated.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot load the generated class", e);
    }
  }

  @Override
  public String text(@Nullable String part, Map<String, ?> record, OptionalLong seed) {
    try {
      List<Object> arguments = new ArrayList<>(List.of(record));
      List<Class<?>> types = new ArrayList<>(List.of(Map.class));
      if (part != null) {
        arguments.add(0, part);
        types.add(0, String.class);
      }
      if (seed.isPresent()) {
        arguments.add(seed.getAsLong());
        types.add(long.class);
      }
      return instance
          .getClass()
          .getMethod(part == null ? "generate" : "part", types.toArray(new Class<?>[0]))
          .invoke(instance, arguments.toArray())
          .toString();
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof IllegalArgumentException noText) {
        throw noText;
      }
      throw new IllegalStateException("the generated class failed", e);
    }
  }
}
