package dev.cento.emit;

import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints values as FreeMarker literals. */
final class Ftl {
  private final StringJoiner entries = new StringJoiner(", ", "{", "}");

  /** Starts a hash. */
  Ftl() {}

  /** A string in which nothing is interpolated, under any syntax that a host can choose. */
  static String string(String text) {
    StringBuilder literal = new StringBuilder("\"");
    int previous = ' ';
    for (int c : text.codePoints().toArray()) {
      if (c == '"' || c == '\\' || (c == '{' && (previous == '$' || previous == '#'))) {
        literal.append('\\').appendCodePoint(c);
      } else if (Character.isISOControl(c)
          || Character.getType(c) == Character.SURROGATE
          || (c == '=' && previous == '[')) {
        literal.append(String.format(Locale.ROOT, "\\x%04X", c));
      } else {
        literal.appendCodePoint(c);
      }
      previous = c;
    }
    return literal.append('"').toString();
  }

  static String list(Stream<?> items) {
    return items.map(String::valueOf).collect(Collectors.joining(", ", "[", "]"));
  }

  static String strings(Stream<String> texts) {
    return list(texts.map(Ftl::string));
  }

  /** A hash of values that are already expressions. */
  static String hash(Map<String, ?> values) {
    Ftl hash = new Ftl();
    values.forEach(hash::put);
    return hash.toString();
  }

  Ftl put(String key, Object expression) {
    entries.add(string(key) + ": " + expression);
    return this;
  }

  Ftl putIf(boolean wanted, String key, Object expression) {
    return wanted ? put(key, expression) : this;
  }

  Ftl text(String key, String text) {
    return put(key, string(text));
  }

  /** A key that is there only where it is true. */
  Ftl flag(String key, boolean holds) {
    return putIf(holds, key, true);
  }

  @Override
  public String toString() {
    return entries.toString();
  }
}
