package dev.cento.runtime;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses one line of JSON. Numbers stay as typed. */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
final class JsonLine {
  private static final int DEEPEST = 32;
  private static final Pattern BARE =
      Pattern.compile("true|false|null|-?\\d+(\\.\\d+)?([eE][+-]?\\d{1,3})?");

  private final String line;
  private int at;

  JsonLine(String line) {
    this.line = line;
  }

  /** The line's one object. A comma may follow it, as in a line copied from an array. */
  Map<String, ?> whole() {
    Map<String, ?> object = object(0);
    takes(',');
    if (!line.substring(at).isBlank()) {
      throw malformed();
    }
    return object;
  }

  /** {@code 4.5e2} as {@code 450}. Any other text stays as it is. */
  static String withoutExponent(String text) {
    return text.matches("[+-]?\\d{1,30}(\\.\\d{1,30})?[eE][+-]?\\d{1,2}")
        ? new BigDecimal(text).stripTrailingZeros().toPlainString()
        : text;
  }

  private Map<String, @Nullable Object> object(int depth) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    expect('{');
    for (boolean first = true; !takes('}'); first = false) {
      if (!first) {
        expect(',');
      }
      String key = string();
      expect(':');
      if (object.containsKey(key)) {
        throw new IllegalArgumentException(
            "duplicate key: `" + key + "` stands twice in this record");
      }
      object.put(key, value(depth + 1));
    }
    return object;
  }

  private @Nullable Object value(int depth) {
    if (depth > DEEPEST) {
      throw malformed();
    } else if (sees('{')) {
      return object(depth);
    } else if (sees('"')) {
      return string();
    } else if (takes('[')) {
      List<@Nullable Object> items = new ArrayList<>();
      while (!takes(']')) {
        if (!items.isEmpty()) {
          expect(',');
        }
        items.add(value(depth + 1));
      }
      return items;
    }
    Matcher bare = BARE.matcher(line).region(at, line.length());
    if (!bare.lookingAt()) {
      throw malformed();
    }
    at = bare.end();
    return bare.group().equals("null") ? null : withoutExponent(bare.group());
  }

  private String string() {
    StringBuilder text = new StringBuilder();
    expect('"');
    for (char c = next(); c != '"'; c = next()) {
      text.append(c == '\\' ? escaped(next()) : c);
    }
    return text.toString();
  }

  private char escaped(char letter) {
    int simple = "\"\\/bfnrt".indexOf(letter);
    if (simple >= 0) {
      return "\"\\/\b\f\n\r\t".charAt(simple);
    }
    String hex = "" + next() + next() + next() + next();
    if (letter != 'u' || !hex.matches("\\p{XDigit}+")) {
      throw malformed();
    }
    return (char) Integer.parseInt(hex, 16);
  }

  private char next() {
    if (at == line.length()) {
      throw malformed();
    }
    return line.charAt(at++);
  }

  private boolean sees(char wanted) {
    while (at < line.length() && line.charAt(at) <= ' ') {
      at++;
    }
    return at < line.length() && line.charAt(at) == wanted;
  }

  private boolean takes(char wanted) {
    return sees(wanted) && next() == wanted;
  }

  private void expect(char wanted) {
    if (!takes(wanted)) {
      throw malformed();
    }
  }

  private IllegalArgumentException malformed() {
    return new IllegalArgumentException(
        "expected one JSON object on each line; this stops being one at column " + (at + 1));
  }
}
