package dev.cento.runtime;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A number as a fraction. Until it is rounded, its text is such as {@code 1 ÷ 3}. */
final class Quotient {
  private static final String OVER = " ÷ ";

  private final BigDecimal top;

  /** Always above zero. */
  private final BigDecimal bottom;

  Quotient(Object number) {
    String text = (String) number;
    int over = text.indexOf(OVER);
    top = new BigDecimal(over < 0 ? text : text.substring(0, over));
    bottom = over < 0 ? BigDecimal.ONE : new BigDecimal(text.substring(over + OVER.length()));
  }

  static boolean isQuotient(Object number) {
    return ((String) number).contains(OVER);
  }

  int sign() {
    return top.signum();
  }

  String added(Quotient other, int sign) {
    BigDecimal addend = sign < 0 ? other.top.negate() : other.top;
    return bottom.compareTo(other.bottom) == 0
        ? written(top.add(addend), bottom)
        : written(
            top.multiply(other.bottom).add(addend.multiply(bottom)), bottom.multiply(other.bottom));
  }

  String multipliedBy(Quotient other) {
    return written(top.multiply(other.top), bottom.multiply(other.bottom));
  }

  @Nullable String dividedBy(Quotient other) {
    BigDecimal product = top.multiply(other.bottom);
    return other.sign() == 0
        ? null
        : written(other.sign() < 0 ? product.negate() : product, bottom.multiply(other.top.abs()));
  }

  @Nullable String remainderOf(Quotient other) {
    return other.sign() == 0
        ? null
        : written(
            top.multiply(other.bottom).remainder(other.top.multiply(bottom)),
            bottom.multiply(other.bottom));
  }

  /** The nearest multiple of a step, with as many decimals as it has. Halves go away from zero. */
  String roundedTo(BigDecimal step) {
    return top.divide(bottom.multiply(step), 0, RoundingMode.HALF_UP)
        .multiply(step)
        .toPlainString();
  }

  private static String written(BigDecimal top, BigDecimal bottom) {
    return bottom.compareTo(BigDecimal.ONE) == 0
        ? Reading.shortest(top)
        : Reading.shortest(top) + OVER + Reading.shortest(bottom);
  }
}
