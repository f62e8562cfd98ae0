package dev.cento.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One test of a CLDR plural rule, such as {@code i % 10 = 2..4}. */
public final class PluralTest {
  /** More digits than any rule looks at. */
  private static final int MOST_DIGITS = 8;

  /**
   * As in CLDR: n is the number, i its whole part, v the count of its decimals, f these as a
   * number, and t likewise without final zeros.
   */
  private final String operand;

  /** Zero for none. */
  private final int modulus;

  private final boolean negated;

  /** Each is its lowest and its highest value. */
  private final List<List<Integer>> ranges;

  public PluralTest(String operand, int modulus, boolean negated, List<List<Integer>> ranges) {
    this.operand = operand;
    this.modulus = modulus;
    this.negated = negated;
    this.ranges = ranges;
  }

  /**
   * The place of a number's category, or that of a list's length.
   *
   * @param rules for each category but the last, its alternatives, each with the tests that it
   *     needs
   */
  public static @Nullable String category(
      @Nullable Object value, List<List<List<PluralTest>>> rules) {
    if (value == null) {
      return null;
    }
    String number = String.valueOf(value instanceof List ? ((List<?>) value).size() : value);
    return String.valueOf(categoryOf(number, rules));
  }

  static int categoryOf(String number, List<List<List<PluralTest>>> rules) {
    int point = number.indexOf('.');
    String whole = point < 0 ? number : number.substring(0, point);
    String fraction = point < 0 ? "" : number.substring(point + 1);
    for (int category = 0; category < rules.size(); category++) {
      for (List<PluralTest> tests : rules.get(category)) {
        boolean passed = true;
        for (int i = 0; passed && i < tests.size(); i++) {
          passed = tests.get(i).passes(whole, fraction);
        }
        if (passed) {
          return category;
        }
      }
    }
    return rules.size();
  }

  private boolean passes(String whole, String fraction) {
    int value = lastDigits(operand.equals("i") || operand.equals("n") ? whole : fraction);
    if (operand.equals("v")) {
      value = fraction.length();
    } else if (operand.equals("t")) {
      value = lastDigits(fraction.replaceFirst("0+$", ""));
    } else if (operand.equals("n") && lastDigits(fraction) > 0) {
      return negated;
    }
    int tested = modulus > 0 ? value % modulus : value;
    for (List<Integer> range : ranges) {
      if (tested >= range.get(0) && tested <= range.get(1)) {
        return !negated;
      }
    }
    return negated;
  }

  /** The last digits as a number, with a 1 in front if any before them is above zero. */
  private static int lastDigits(String digits) {
    int value = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = Math.max(0, digits.charAt(i) - '0');
      value = i < digits.length() - MOST_DIGITS ? Math.min(1, value + digit) : value * 10 + digit;
    }
    return value;
  }
}
