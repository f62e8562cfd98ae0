package dev.cento.corpus;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.format.CellFormat;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.jspecify.annotations.Nullable;

/** Shows a workbook's numbers by one number format, without the padding that lines columns up. */
final class CellDisplay {
  /** A quoted or escaped text, padding, a code in brackets, a date's field or a character. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?is)\"[^\"]*\"|[\\\\_*].|\\[[^\\]]*]|general|am/pm|a/p|e[+-]|(?<=s)\\.0+|([ymdhsaegb])\\1*|.");

  private static final Pattern CURRENCY = Pattern.compile("\\[\\$([^\\]-]*).*");
  private static final Pattern FIGURE = Pattern.compile("\\D*?(\\d[\\d,]*(\\.\\d+)?|\\.\\d+)\\D*");
  private static final Pattern SPACES = Pattern.compile(" {2,}");

  /** Spreadsheets keep 15 digits. */
  private static final MathContext PRECISION = new MathContext(15);

  /** A format's sections are for positive numbers, negative ones, zero and text. */
  private static final int ZERO_SECTION = 2;

  /** Stands for {@code General}, which POI does not know beside other text. XML cannot hold it. */
  private static final String ALL_DIGITS = "\0";

  static final CellDisplay GENERAL = new CellDisplay("General");

  private final String numberCode;
  private final @Nullable DateDisplay dates;

  /** A cell's text, and what stands behind it if the text does not say so plainly. */
  record Shown(String text, @Nullable SheetValue stored) {}

  private CellDisplay(String code) {
    List<String> tokens = TOKEN.matcher(code).results().map(MatchResult::group).toList();
    dates = DateDisplay.of(tokens.stream().takeWhile(token -> !token.equals(";")).toList());
    StringBuilder kept = new StringBuilder();
    int section = 0;
    for (String token : tokens) {
      section += token.equals(";") ? 1 : 0;
      // Accounting formats pad their dash for zero with question marks, where POI prints a digit.
      kept.append(section == ZERO_SECTION && token.equals("?") ? "" : forNumbers(token));
    }
    numberCode = kept.toString();
  }

  /**
   * A format by its number, and its code if the file gives one. Many built-in dates follow the
   * viewer's country, so the file does not say their form; those are shown in ISO form.
   */
  static CellDisplay of(int id, @Nullable String code) {
    if (id == 14 || id == 22) {
      return new CellDisplay(id == 14 ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm");
    } else if (code != null) {
      return new CellDisplay(code);
    } else if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81)) {
      return new CellDisplay(DateDisplay.ISO);
    }
    String builtIn = Objects.requireNonNullElse(BuiltinFormats.getBuiltinFormat(id), "reserved");
    return builtIn.startsWith("reserved") ? GENERAL : new CellDisplay(builtIn);
  }

  /** POI prints padding as spaces, and knows only some colours and currency codes. */
  private static String forNumbers(String token) {
    Matcher currency = CURRENCY.matcher(token);
    if (currency.matches()) {
      return currency.group(1).isEmpty() ? "" : '"' + currency.group(1) + '"';
    } else if (token.equalsIgnoreCase("General")) {
      return ALL_DIGITS;
    } else if (token.matches("(?s)[_*].|\\[[^<=>].*")) {
      return "";
    }
    return token.matches("[^\\p{ASCII}]") ? '"' + token + '"' : token;
  }

  Shown show(double number, boolean from1904) {
    BigDecimal value = new BigDecimal(Double.toString(number), PRECISION).stripTrailingZeros();
    if (dates != null && number >= 0) {
      return dates.show(number, from1904);
    } else if (dates != null || numberCode.matches("(" + ALL_DIGITS + "|@)?(;@)?")) {
      // A narrow column would round these or show an exponent.
      return number(value.toPlainString(), value.toPlainString());
    }
    String text;
    try {
      String digits = value.scale() > 0 ? "0." + "0".repeat(value.scale()) : "0";
      String code = numberCode.replace(ALL_DIGITS, digits);
      text = CellFormat.getInstance(Locale.US, code).apply(value.doubleValue()).text;
    } catch (RuntimeException unknownToPoi) {
      text = value.toPlainString();
    }
    text = SPACES.matcher(text).replaceAll(" ").strip();
    Matcher figure = FIGURE.matcher(text);
    BigDecimal shown = figure.matches() ? new BigDecimal(figure.group(1).replace(",", "")) : null;
    BigDecimal meant = text.contains("%") && isPercentage() ? value.movePointRight(2) : value;
    if (shown != null
        && meant.abs().setScale(shown.scale(), RoundingMode.HALF_UP).compareTo(shown) == 0) {
      meant = meant.signum() < 0 ? shown.negate() : shown;
    }
    String ungrouped = text.replace(",", "");
    if (TypedNumbers.isPlain(ungrouped)) {
      // A format can mark a negative number by its colour alone.
      String signed = meant.signum() < 0 && !text.startsWith("-") ? "-" + ungrouped : ungrouped;
      return number(signed, signed);
    }
    boolean unsigned = meant.signum() < 0 && text.matches("[^-−(\\p{L}▲△▼]+");
    return number(unsigned ? "-" + text : text, meant.toPlainString());
  }

  /** For a cell that holds its date or time in ISO form, and not as a count of days. */
  Shown showIso(String iso) {
    String local = iso.replaceFirst("^T", "").replaceFirst("Z$", "");
    LocalDateTime moment =
        local.contains("T")
            ? LocalDateTime.parse(local)
            : local.contains(":")
                ? DateDisplay.DAY_ZERO.atTime(LocalTime.parse(local))
                : LocalDate.parse(local).atStartOfDay();
    return Objects.requireNonNullElse(dates, DateDisplay.IN_ISO).show(moment);
  }

  private boolean isPercentage() {
    return TOKEN.matcher(numberCode).results().anyMatch(token -> token.group().equals("%"));
  }

  private static Shown number(String text, String plain) {
    return new Shown(
        text, text.equals(plain) ? null : new SheetValue(SheetValue.Kind.NUMBER, plain));
  }
}
