package dev.cento.program;

import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Wording;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a value into the text that is copied. */
public final class Formats {
  private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d)(?=(?:\\d{3})+$)");

  private Formats() {}

  /** The same formats, with those that read a number before the one that changes its marks. */
  static List<Wording.Format> arrange(List<Wording.Format> formats) {
    boolean grouped = formats.contains(Wording.Format.GROUPED);
    return formats.stream()
        .filter(format -> !grouped || !format.equals(Wording.Format.LOCAL))
        .distinct()
        .sorted(
            Comparator.comparing(
                f -> f.equals(Wording.Format.GROUPED) || f.equals(Wording.Format.LOCAL)))
        .toList();
  }

  static String print(Object value, List<Wording.Format> formats, Style style) {
    if (value instanceof List<?> items) {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < items.size(); i++) {
        if (i > 0) {
          text.append(i == items.size() - 1 ? style.lists().beforeLast() : style.lists().between());
        }
        text.append(print(items.get(i), formats, style));
      }
      return text.toString();
    }
    String text = value.toString();
    for (Wording.Format format : formats) {
      text = apply(format, text, style.numbers());
    }
    return text;
  }

  static String capital(String text) {
    return text.isEmpty()
        ? text
        : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }

  static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  public static String apply(Wording.Format format, String text, Setting.Numbers marks) {
    return switch (format.kind()) {
      case LOWER -> text.toLowerCase(Locale.ROOT);
      case UPPER -> text.toUpperCase(Locale.ROOT);
      case TITLE ->
          Arrays.stream(text.split(" ", -1)).map(Formats::capital).collect(Collectors.joining(" "));
      case SPACED -> text.replace('_', ' ');
      case PLAIN -> Values.isNumber(text) ? plain(new BigDecimal(text)) : text;
      case CENTS -> Values.isNumber(text) ? cents(text) : text;
      case LOCAL -> Values.isNumber(text) ? text.replace(".", marks.decimals()) : text;
      case GROUPED -> Values.isNumber(text) ? grouped(text, marks) : text;
      default -> throw new IllegalArgumentException("cannot print " + format);
    };
  }

  private static String cents(String number) {
    int point = number.indexOf('.');
    return point < 0 ? number + ".00" : point == number.length() - 2 ? number + "0" : number;
  }

  private static String grouped(String number, Setting.Numbers marks) {
    int point = number.indexOf('.');
    String whole = point < 0 ? number : number.substring(0, point);
    return String.join(marks.thousands(), THOUSANDS.split(whole, -1))
        + (point < 0 ? "" : marks.decimals() + number.substring(point + 1));
  }
}
