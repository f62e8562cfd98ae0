package dev.cento.runtime;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates and times, which are held as {@code 2027-03-05}, {@code 15:42} and {@code 15:42:10}. */
public final class Dates {
  private static final String CLOCK =
      "([01]?\\d|2[0-3]):([0-5]\\d)(?::([0-5]\\d)(?:[.,]\\d+)?)?"
          + "(?:Z|[+-]\\d\\d(?::?\\d\\d)?)?(?:\\[.+\\])?";
  private static final Pattern ISO_DATE =
      Pattern.compile("(\\d{4})-(0[1-9]|1[0-2])-(\\d\\d)(?:[T ]" + CLOCK + ")?");
  private static final Pattern ISO_TIME = Pattern.compile("(?:\\d{4}-\\d\\d-\\d\\d[T ])?" + CLOCK);

  private Dates() {}

  public static @Nullable String readDate(@Nullable Object given, String name) {
    String text = Reading.readText(given, name);
    String date = text == null ? null : isoDate(text);
    if (text != null && date == null) {
      throw Reading.mustBe(name, "a date such as 2027-03-05, but is \"" + text + "\"");
    }
    return date;
  }

  public static @Nullable String readTime(@Nullable Object given, String name) {
    String text = Reading.readText(given, name);
    String time = text == null ? null : isoTime(text);
    if (text != null && time == null) {
      throw Reading.mustBe(name, "a time such as 15:42, but is \"" + text + "\"");
    }
    return time;
  }

  /** The date that an ISO date or date and time gives, whatever its zone; otherwise null. */
  public static @Nullable String isoDate(String text) {
    return ISO_DATE.matcher(text).matches()
            && YearMonth.of(digitsAt(text, 0, 4), digitsAt(text, 5, 7))
                .isValidDay(digitsAt(text, 8, 10))
        ? text.substring(0, 10)
        : null;
  }

  /** The time that an ISO time or date and time gives, whatever its zone; otherwise null. */
  public static @Nullable String isoTime(String text) {
    Matcher time = ISO_TIME.matcher(text);
    if (!time.matches()) {
      return null;
    }
    String seconds = time.group(3) == null || time.group(3).equals("00") ? "" : ":" + time.group(3);
    return (time.group(1).length() == 1 ? "0" : "") + time.group(1) + ":" + time.group(2) + seconds;
  }

  /** The year, month, day, weekday from 1 for Monday, hour, minute or second. */
  public static @Nullable String partOf(@Nullable Object value, String unit) {
    return value == null ? null : String.valueOf(numberOf((String) value, unit));
  }

  /** The second date minus the first. */
  public static @Nullable String daysBetween(@Nullable Object from, @Nullable Object to) {
    return from == null || to == null
        ? null
        : String.valueOf(dayOf((String) to).toEpochDay() - dayOf((String) from).toEpochDay());
  }

  /** A number that is greater for a later date, or for a later time. */
  public static @Nullable String sortable(@Nullable Object value) {
    String text = (String) value;
    return text == null
        ? null
        : "1" + text.replace("-", "").replace(":", "") + (text.length() == 5 ? "00" : "");
  }

  @SuppressWarnings("StatementSwitchToExpressionSwitch") // Java 11 has none.
  static int numberOf(String value, String unit) {
    switch (unit) {
      case "year":
        return digitsAt(value, 0, 4);
      case "shortYear":
        return digitsAt(value, 2, 4);
      case "month":
        return digitsAt(value, 5, 7);
      case "day":
        return digitsAt(value, 8, 10);
      case "weekday":
        return dayOf(value).getDayOfWeek().getValue();
      case "hour":
        return digitsAt(value, 0, 2);
      case "minute":
        return digitsAt(value, 3, 5);
      case "second":
        return value.length() > 5 ? digitsAt(value, 6, 8) : 0;
      default:
        throw new IllegalStateException("a date has no " + unit);
    }
  }

  private static LocalDate dayOf(String date) {
    return LocalDate.of(digitsAt(date, 0, 4), digitsAt(date, 5, 7), digitsAt(date, 8, 10));
  }

  private static int digitsAt(String text, int start, int end) {
    return Integer.parseInt(text, start, end, 10);
  }
}
