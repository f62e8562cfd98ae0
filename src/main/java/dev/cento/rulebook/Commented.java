package dev.cento.rulebook;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A statement or fragment with its comments, which are held without the {@code #} and one space.
 *
 * @param above the comment lines directly above it
 * @param beside the comment at the end of its line
 */
public record Commented<T>(List<String> above, T value, @Nullable String beside) {
  public Commented {
    above = List.copyOf(above);
  }

  public static <T> Commented<T> bare(T value) {
    return new Commented<>(List.of(), value, null);
  }

  public static <T> Commented<T> beside(T value, String comment) {
    return new Commented<>(List.of(), value, comment);
  }

  /** The changed value, with the same comments. */
  public <U> Commented<U> map(Function<? super T, ? extends U> change) {
    return new Commented<>(above, change.apply(value), beside);
  }
}
