package dev.cento.runtime;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An attribute, one member of a numbered attribute, or a field of a list of records. */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
public final class Field {
  static final int[] NO_BITS = {};

  final String name;
  final Function<@Nullable Object, @Nullable Object> reader;

  /** The shape's bits for each value that a rule asks about. */
  final Map<String, int[]> bits = new HashMap<>();

  @Nullable String from;
  boolean subject;
  int importance;

  /** The list of records that it is a field of, or -1. */
  int list = -1;

  /** Whether it is a list of records. Its value is then their number. */
  boolean records;

  // The checks under which leaving it unsaid counts against a text, is reported, and is an error.
  int required = Book.ALWAYS;
  int reported = Book.ALWAYS;
  int insisted = Book.NEVER;

  /** The check that it holds a value which the rulebook does not list. */
  int unlisted = Book.NEVER;

  Field(String name, Function<@Nullable Object, @Nullable Object> reader) {
    this.name = name;
    this.reader = reader;
  }

  public Field from(@Nullable String key) {
    from = key;
    return this;
  }

  public Field subject() {
    subject = true;
    return this;
  }

  public Field importance(int rank) {
    importance = rank;
    return this;
  }

  public Field fieldOf(int owner) {
    list = owner;
    return this;
  }

  public Field need(int requiredWhen, int reportedWhen, int insistedWhen) {
    required = requiredWhen;
    reported = reportedWhen;
    insisted = insistedWhen;
    return this;
  }

  public Field unlistedWhen(int check) {
    unlisted = check;
    return this;
  }

  @Nullable Object read(Map<?, ?> record) {
    return read(record.get(name), record);
  }

  /** The same, given what the record holds under its name. */
  @Nullable Object read(@Nullable Object given, Map<?, ?> record) {
    Object value = given == null ? null : reader.apply(given);
    if (Uses.OTHER_KEYS) {
      if (value == null && from != null && record.get(from) != null) {
        return reader.apply(record.get(from));
      }
    }
    return value;
  }

  /** Sets the bits for a value, or for a list's items. */
  void mark(Object value, long[] shape) {
    if (value instanceof String) {
      for (int bit : bits.getOrDefault(value, NO_BITS)) {
        shape[bit / Long.SIZE] |= 1L << bit;
      }
    } else {
      ((List<?>) value).forEach(item -> mark(item, shape));
    }
  }
}
