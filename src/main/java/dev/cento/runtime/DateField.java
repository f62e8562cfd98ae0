package dev.cento.runtime;

import java.util.List;

/** One piece of a pattern for dates or times. */
public final class DateField {
  /** A part of the value; empty for fixed words, which are the one name. */
  private final String unit;

  /** The least number of digits, where there are no names. */
  private final int width;

  /** One for each value of the part, from its first. */
  private final List<String> names;

  public DateField(String unit, int width, List<String> names) {
    this.unit = unit;
    this.width = width;
    this.names = names;
  }

  static String fillFields(String value, List<DateField> fields) {
    StringBuilder text = new StringBuilder();
    for (DateField field : fields) {
      int number = field.unit.isEmpty() ? 1 : Dates.numberOf(value, field.unit);
      if (field.names.isEmpty()) {
        String digits = String.valueOf(number);
        text.append("0".repeat(Math.max(0, field.width - digits.length()))).append(digits);
      } else {
        text.append(field.names.get(field.unit.equals("hour") ? number : number - 1));
      }
    }
    return text.toString();
  }
}
