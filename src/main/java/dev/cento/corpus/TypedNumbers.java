package dev.cento.corpus;

import dev.cento.corpus.ReadOptions.DecimalMark;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the ways that spreadsheets write a number into the one way that a rulebook takes. */
final class TypedNumbers {
  /** Longer than any quantity, and short enough that no pattern below can run deep. */
  private static final int LONGEST = 64;

  private static final Pattern PLAIN = Pattern.compile("[+-]?\\d+(\\.\\d+)?");
  private static final Pattern POINT =
      Pattern.compile(
          "[+-]?((\\d+|[1-9]\\d{0,2}([, '’]\\d{3})+|[1-9]\\d?(,\\d\\d)+,\\d{3})(\\.\\d+)?|\\.\\d+)");
  private static final Pattern COMMA =
      Pattern.compile("[+-]?(\\d+|[1-9]\\d{0,2}([. '’]\\d{3})+)(,\\d+)?");
  private static final Pattern GROUPING = Pattern.compile("[ '’]");
  private static final Pattern EXPONENT = Pattern.compile("[+-]?\\d+([.,]\\d+)?[eE][+-]?\\d{1,2}");

  private TypedNumbers() {}

  static boolean isPlain(String cell) {
    return PLAIN.matcher(cell).matches();
  }

  /** Whether the cell is a number by either decimal mark. */
  static boolean isNumber(String cell) {
    return read(cell, DecimalMark.POINT) != null || read(cell, DecimalMark.COMMA) != null;
  }

  static String ambiguity(String header, String cell, List<String> readings) {
    return "`%s` holds %s, which can mean %s or %s; give the file's decimal mark with %s"
        .formatted(
            header,
            Cells.quote(cell),
            readings.get(0),
            readings.get(1),
            "--decimal point or --decimal comma");
  }

  /** {@code 4.5e2} as {@code 450}. Any other text stays as it is. */
  static String withoutExponent(String cell) {
    return cell.length() <= LONGEST && EXPONENT.matcher(cell).matches()
        ? new BigDecimal(cell.replace(',', '.')).stripTrailingZeros().toPlainString()
        : cell;
  }

  /** The plain number that the cell is by this mark, if it is one. */
  static @Nullable String read(String cell, DecimalMark mark) {
    if (cell.length() > LONGEST) {
      return null;
    }
    // Only digits and spaces are narrowed: NFKC would also read a power as a digit.
    StringBuilder narrow = new StringBuilder();
    for (int i = 0; i < cell.length(); i++) {
      char c = cell.charAt(i);
      boolean wide = Character.isSpaceChar(c) || (c >= '！' && c <= '～');
      narrow.append(wide ? Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC) : c);
    }
    String text = narrow.toString().replace('−', '-');
    if (EXPONENT.matcher(text).matches()) {
      return withoutExponent(text);
    } else if (!(mark == DecimalMark.POINT ? POINT : COMMA).matcher(text).matches()) {
      return null;
    }
    text = GROUPING.matcher(text).replaceAll("");
    return mark == DecimalMark.POINT
        ? text.replace(",", "").replaceFirst("^([+-]?)\\.", "$10.")
        : text.replace(".", "").replace(',', '.');
  }
}
