package dev.cento.emit;

import java.util.Map;
import java.util.OptionalLong;

/** A program at work in one engine. It is thread-safe. */
public interface Generator {
  /**
   * The text for a record.
   *
   * @throws IllegalArgumentException naming the cause, for a bad value or a record with no text
   */
  String text(Map<String, ?> record, OptionalLong seed);
}
