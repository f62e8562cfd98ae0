package dev.cento.corpus;

import java.text.Normalizer;
import java.time.LocalTime;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads times of day as people type them. */
final class TypedTimes {
  /** {@code a.m.} or {@code PM}, with its letter as a group. */
  static final String HALF_DAY = "([ap])\\.? ?m\\b\\.?";

  private static final String ZONE = "(?: ?(?:z|utc|gmt|[+-]\\d\\d(?::?\\d\\d)?))";

  /** A time with a colon at the end of a cell, with what joins it to a date. */
  static final Pattern AFTER_A_DATE =
      Pattern.compile(
          "(?:(?<=\\d)t|,? (?:at |um |à )?)(\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?: ?"
              + HALF_DAY
              + ")?)"
              + ZONE
              + "?$");

  private static final Pattern TIME =
      Pattern.compile(
          "(\\d\\d?)(?: ?([:.h時时시]) ?(?:(\\d\\d)(?:[分분]|:(\\d\\d)(?:\\.\\d+)?)?)?)? ?(?:"
              + HALF_DAY
              + "|(uhr|uur|h|hrs))?");

  private TypedTimes() {}

  /** The cell in lower case, with plain digits and spaces. */
  static String narrow(String cell) {
    return Normalizer.normalize(cell, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }

  /**
   * The time in a cell, alone or after a date.
   *
   * @param declared whether the cell is known to hold a time, so that {@code 9.30} and {@code 9h}
   *     are not a number and a duration
   */
  static @Nullable LocalTime read(String cell, boolean declared) {
    String text = narrow(cell);
    Matcher dated = AFTER_A_DATE.matcher(text);
    if (declared && (text.equals("noon") || text.equals("midnight"))) {
      return text.equals("noon") ? LocalTime.NOON : LocalTime.MIDNIGHT;
    }
    Matcher time = TIME.matcher(declared && dated.find() ? dated.group(1) : text);
    if (!time.matches()) {
      return null;
    }
    String mark = time.group(2) == null ? "" : time.group(2);
    String half = time.group(5);
    boolean hasMinutes = time.group(3) != null;
    boolean named = half != null || "uhr".equals(time.group(6));
    boolean whole = hasMinutes || !(mark.equals(":") || mark.equals("."));
    boolean marked = declared ? !mark.isEmpty() : hasMinutes && !mark.equals(".");
    int hour = Integer.parseInt(time.group(1));
    int minute = hasMinutes ? Integer.parseInt(time.group(3)) : 0;
    int second = time.group(4) == null ? 0 : Integer.parseInt(time.group(4));
    if (!whole || !(named || marked) || hour > (half == null ? 23 : 12)) {
      return null;
    } else if (half != null) {
      hour = hour % 12 + (half.equals("p") ? 12 : 0);
    }
    return minute < 60 && second < 60 ? LocalTime.of(hour, minute, second) : null;
  }
}
