package dev.cento.emit;

import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A program at work in one engine. It is thread-safe. */
public interface Generator {
  /**
   * A named part's text for a record, or with null the main text.
   *
   * @throws IllegalArgumentException naming the cause, for a bad value or a record with no text
   */
  String text(@Nullable String part, Map<String, ?> record, OptionalLong seed);

  /** The main text. */
  default String text(Map<String, ?> record, OptionalLong seed) {
    return text(null, record, seed);
  }
}
