package dev.cento.runtime;

import java.math.BigDecimal;

/** How a language writes amounts of a currency. */
public final class MoneyPattern {
  /** In both patterns, # stands for the digits and ¤ for the currency as the record gives it. */
  private final String positive;

  private final String negative;

  /** The smallest amount, such as 0.01. */
  private final String unit;

  private final NumberMarks marks;

  public MoneyPattern(String positive, String negative, String unit, NumberMarks marks) {
    this.positive = positive;
    this.negative = negative;
    this.unit = unit;
    this.marks = marks;
  }

  String amountOf(String number, String currency, boolean zeros) {
    String rounded = new Quotient(number).roundedTo(new BigDecimal(unit));
    String digits = rounded.replace("-", "");
    int point = digits.indexOf('.');
    if (!zeros && point >= 0 && digits.chars().skip(point + 1L).allMatch(c -> c == '0')) {
      digits = digits.substring(0, point);
    }
    return (rounded.startsWith("-") ? negative : positive)
        .replace("#", marks.marked(digits, true))
        .replace("¤", currency);
  }
}
