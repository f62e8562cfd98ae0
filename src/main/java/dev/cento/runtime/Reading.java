package dev.cento.runtime;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns what a host gives for an attribute into a text, a list of texts, or null if absent. */
@SuppressWarnings("PatternMatchingInstanceof") // Java 11 has none.
public final class Reading {
  private Reading() {}

  public static @Nullable String readText(@Nullable Object given, String name) {
    if (given instanceof String) {
      String text = ((String) given).trim();
      return text.isEmpty() ? null : text;
    }
    List<String> items = readList(given, name);
    if (items != null && items.size() > 1) {
      throw mustBe(name, "one value, but is a list");
    }
    return items == null ? null : items.get(0);
  }

  public static @Nullable String readNumber(@Nullable Object given, String name) {
    String text = readText(given, name);
    if (text != null && !isNumber(text)) {
      throw mustBe(name, "a number, but is \"" + text + "\"");
    }
    return text;
  }

  /** A listed value in its declared spelling, or any other value as it is. */
  public static @Nullable String readListedOrOther(
      @Nullable Object given, String name, Map<String, String> spellings) {
    String text = readText(given, name);
    String listed = text == null ? null : spelling(text, spellings);
    return listed == null ? text : listed;
  }

  /** A listed value in its declared spelling, given those by their spellings in lower case. */
  public static @Nullable String readListed(
      @Nullable Object given, String name, Map<String, String> spellings, String shown) {
    String text = readText(given, name);
    if (text == null) {
      return null;
    }
    String listed = spelling(text, spellings);
    if (listed == null) {
      throw mustBe(name, "one of " + shown + ", but is \"" + text + "\"");
    }
    return listed;
  }

  private static @Nullable String spelling(String text, Map<String, String> spellings) {
    String listed = spellings.get(text);
    return listed == null ? spellings.get(text.toLowerCase(Locale.ROOT)) : listed;
  }

  public static @Nullable List<String> readList(@Nullable Object given, String name) {
    if (given == null) {
      return null;
    }
    List<String> items = new ArrayList<>();
    if (given instanceof Collection) {
      ((Collection<?>) given).forEach(item -> addItem(items, item, name));
    } else if (given.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(given); i++) {
        addItem(items, Array.get(given, i), name);
      }
    } else {
      addItem(items, given, name);
    }
    return items.isEmpty() ? null : items;
  }

  private static void addItem(List<String> items, @Nullable Object item, String name) {
    if (item == null) {
      return;
    } else if (item instanceof Map || item instanceof Collection || item.getClass().isArray()) {
      throw mustBe(name, "a text, a number or a list of these");
    }
    String text = item instanceof Date ? isoMoment((Date) item) : item.toString().trim();
    if (item instanceof Number && !(item instanceof Integer) && !text.matches("NaN|-?Infinity")) {
      text = shortest(new BigDecimal(text));
    }
    if (!text.isEmpty()) {
      items.add(text);
    }
  }

  /** Names no class of java.sql, which the host's JDK may leave out. */
  @SuppressWarnings("JavaUtilDate") // The host chose the type.
  private static String isoMoment(Date moment) {
    String own = moment.toString();
    return own.matches("[\\d-]+|[\\d:]+")
        ? own
        : LocalDateTime.ofInstant(Instant.ofEpochMilli(moment.getTime()), ZoneId.systemDefault())
            .withNano(0)
            .format(DateTimeFormatter.ISO_LOCAL_DATE_TIME);
  }

  /** Whether a text is digits, with an optional sign and decimal point. */
  public static boolean isNumber(String text) {
    int point = text.indexOf('.');
    int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    for (int i = start; i < text.length(); i++) {
      if (i != point && (text.charAt(i) < '0' || text.charAt(i) > '9')) {
        return false;
      }
    }
    return start < text.length() && point < text.length() - 1;
  }

  static String shortest(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  static IllegalArgumentException mustBe(String name, String what) {
    return new IllegalArgumentException("`" + name + "` must be " + what);
  }
}
