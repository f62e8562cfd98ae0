package dev.cento.runtime;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Exact arithmetic and comparisons. With an absent operand, a value is absent and a test false. */
public final class Operations {
  /** Format 1 rounds a product to this many decimals. */
  private static final int PRODUCT_DECIMALS = 12;

  private Operations() {}

  public static @Nullable Object absent() {
    return null;
  }

  public static @Nullable Object either(@Nullable Object first, @Nullable Object second) {
    return first != null ? first : second;
  }

  public static @Nullable String countOf(@Nullable Object list) {
    return list == null ? "0" : String.valueOf(((List<?>) list).size());
  }

  /** A table's cell for a key, or its cells for a list of keys if all have one. */
  public static @Nullable Object lookUp(@Nullable Object key, Map<String, String> cells) {
    if (!(key instanceof List)) {
      return key == null ? null : cells.get(key);
    }
    List<String> found = new ArrayList<>();
    for (Object item : (List<?>) key) {
      String cell = cells.get(item);
      if (cell == null) {
        return null;
      }
      found.add(cell);
    }
    return found;
  }

  public static @Nullable String plus(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null) {
      return null;
    }
    if (Uses.DIVISION) {
      if (Quotient.isQuotient(a) || Quotient.isQuotient(b)) {
        return new Quotient(a).added(new Quotient(b), 1);
      }
    }
    return Reading.shortest(decimal(a).add(decimal(b)));
  }

  public static @Nullable String minus(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null) {
      return null;
    }
    if (Uses.DIVISION) {
      if (Quotient.isQuotient(a) || Quotient.isQuotient(b)) {
        return new Quotient(a).added(new Quotient(b), -1);
      }
    }
    return Reading.shortest(decimal(a).subtract(decimal(b)));
  }

  public static @Nullable String times(@Nullable Object a, @Nullable Object b) {
    return a == null || b == null ? null : new Quotient(a).multipliedBy(new Quotient(b));
  }

  public static @Nullable String roundedTimes(@Nullable Object a, @Nullable Object b) {
    return a == null || b == null
        ? null
        : Reading.shortest(
            decimal(a).multiply(decimal(b)).setScale(PRODUCT_DECIMALS, RoundingMode.HALF_UP));
  }

  public static @Nullable String divided(@Nullable Object a, @Nullable Object b) {
    return a == null || b == null ? null : new Quotient(a).dividedBy(new Quotient(b));
  }

  /** It has the sign of the first number. */
  public static @Nullable String remainder(@Nullable Object a, @Nullable Object b) {
    return a == null || b == null ? null : new Quotient(a).remainderOf(new Quotient(b));
  }

  public static @Nullable String abs(@Nullable Object a) {
    return less(a, "0") ? minus("0", a) : plus("0", a);
  }

  public static boolean sameText(@Nullable Object a, @Nullable Object b) {
    return a instanceof String && a.equals(b);
  }

  public static boolean less(@Nullable Object a, @Nullable Object b) {
    return a != null && b != null && compareNumbers((String) a, (String) b) < 0;
  }

  public static boolean atMost(@Nullable Object a, @Nullable Object b) {
    return a != null && b != null && compareNumbers((String) a, (String) b) <= 0;
  }

  public static boolean equal(@Nullable Object a, @Nullable Object b) {
    return a != null && b != null && compareNumbers((String) a, (String) b) == 0;
  }

  public static boolean unequal(@Nullable Object a, @Nullable Object b) {
    return a != null && b != null && compareNumbers((String) a, (String) b) != 0;
  }

  private static int compareNumbers(String a, String b) {
    if (isCount(a) && isCount(b)) {
      return a.length() == b.length() ? a.compareTo(b) : a.length() - b.length();
    }
    if (Uses.DIVISION) {
      if (Quotient.isQuotient(a) || Quotient.isQuotient(b)) {
        return new Quotient(new Quotient(a).added(new Quotient(b), -1)).sign();
      }
    }
    return decimal(a).compareTo(decimal(b));
  }

  /** Whether a number is whole, and has no sign or leading zero. Those compare without parsing. */
  private static boolean isCount(String number) {
    return number.length() == 1
        || (number.charAt(0) > '0' && number.indexOf('.') < 0 && number.indexOf(' ') < 0);
  }

  private static BigDecimal decimal(Object number) {
    return new BigDecimal((String) number);
  }
}
