package dev.cento.corpus;

import dev.cento.corpus.CellDisplay.Shown;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.util.LocaleID;
import org.jspecify.annotations.Nullable;

/**
 * Shows a workbook's dates and times by one format, in the language that the format names. POI's
 * own formatters keep the quotes round a literal, and know only one language.
 */
final class DateDisplay {
  /** Stands for any format of another calendar, or that the file does not spell out. */
  static final String ISO = "e";

  /** Spreadsheets count days from here, apart from a leap day that they wrongly give to 1900. */
  static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);

  private static final int FALSE_LEAP_DAY = 60;
  private static final LocalDate DAY_ZERO_1904 = LocalDate.of(1904, 1, 1);
  private static final Pattern FIELD = Pattern.compile("([ymdhsegb])\\1*|a{3,}|\\[[hms]+]");
  private static final Pattern LANGUAGE =
      Pattern.compile(
          "\\[\\$[^-]*-(?:\\p{XDigit}*?(\\p{XDigit}{1,4})|([a-z]{2,3}(-\\w\\w)?)\\b.*)]");

  static final DateDisplay IN_ISO = new DateDisplay(List.of(ISO));

  private final List<String> written;

  /** The tokens in lower case, but {@code n} for {@code m} where it means minutes. */
  private final List<String> tokens = new ArrayList<>();

  private final Map<String, Boolean> found = new ConcurrentHashMap<>();
  private Locale locale = Locale.US;

  private DateDisplay(List<String> written) {
    this.written = written;
    written.forEach(token -> tokens.add(token.toLowerCase(Locale.ROOT)));
    int last = -1;
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      Matcher language = LANGUAGE.matcher(token);
      if (language.matches()) {
        locale = locale(language);
      } else if (FIELD.matcher(token).matches()) {
        String before = last < 0 ? "" : tokens.get(last);
        if (token.matches("mm?") && before.contains("h")) {
          tokens.set(i, token.replace('m', 'n'));
        } else if (token.startsWith("s") && before.matches("mm?")) {
          tokens.set(last, before.replace('m', 'n'));
        }
        last = i;
      }
    }
  }

  /** Null unless these tokens of a format have a date's or a time's field. */
  static @Nullable DateDisplay of(List<String> tokens) {
    DateDisplay display = new DateDisplay(tokens);
    return display.has(FIELD.pattern())
            && !display.has("[#?]|general")
            && !(display.has("0") && !display.has("[yds]+"))
        ? display
        : null;
  }

  private static Locale locale(Matcher language) {
    if (language.group(1) == null) {
      return Locale.forLanguageTag(language.group(2));
    }
    LocaleID id = LocaleID.lookupByLcid(Integer.parseInt(language.group(1), 16));
    Locale named = id == null ? Locale.ROOT : Locale.forLanguageTag(id.getLanguageTag());
    return named.getLanguage().matches("[a-z]{2,3}") ? named : Locale.US;
  }

  Shown show(double days, boolean from1904) {
    boolean early = !from1904 && days >= 1 && days < FALSE_LEAP_DAY && !has("\\[[hms]+]");
    LocalDate zero = from1904 && days >= 1 && !has("\\[[hms]+]") ? DAY_ZERO_1904 : DAY_ZERO;
    long milliseconds = Math.round(days * Duration.ofDays(1).toMillis());
    return show(zero.plusDays(early ? 1 : 0).atStartOfDay().plus(Duration.ofMillis(milliseconds)));
  }

  Shown show(LocalDateTime exact) {
    LocalDateTime moment =
        has("\\.0+") ? exact : exact.plus(Duration.ofMillis(500)).truncatedTo(ChronoUnit.SECONDS);
    LocalTime time =
        moment.toLocalTime().truncatedTo(has("s+") ? ChronoUnit.SECONDS : ChronoUnit.MINUTES);
    boolean foreign = has("[egb]+");
    boolean hasDate = foreign ? !moment.toLocalDate().equals(DAY_ZERO) : has("[ymd]+|a{3,}");
    boolean hasTime = foreign ? !hasDate || time.toSecondOfDay() > 0 : has("h+");
    String iso =
        (hasDate ? moment.toLocalDate().toString() : "")
            + (hasDate && hasTime ? " " : "")
            + (hasTime ? time : "");
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < tokens.size() && !foreign; i++) {
      text.append(field(tokens.get(i), written.get(i), moment));
    }
    return new Shown(
        foreign ? iso : text.toString().strip(),
        iso.isEmpty() ? null : new SheetValue(SheetValue.Kind.MOMENT, iso));
  }

  private String field(String token, String asWritten, LocalDateTime moment) {
    Duration elapsed = Duration.between(DAY_ZERO.atStartOfDay(), moment);
    int length = token.length();
    return switch (token.charAt(0)) {
      case '"' -> asWritten.replace("\"", "");
      case '\\' -> asWritten.substring(1);
      case '_', '*' -> "";
      case 'y' -> print(length > 2 ? "uuuu" : "uu", moment);
      case 'm' -> print("M".repeat(Math.min(length, 5)), moment);
      case 'd' -> print((length > 2 ? "E" : "d").repeat(Math.min(length, 4)), moment);
      case 'h' -> print((has("am/pm|a/p") ? "h" : "H").repeat(Math.min(length, 2)), moment);
      case 'n' -> token.equalsIgnoreCase(asWritten) ? asWritten : print("m".repeat(length), moment);
      case 's' -> print("s".repeat(Math.min(length, 2)), moment);
      case '.' -> "." + print("S".repeat(Math.min(length - 1, 3)), moment);
      case 'a' ->
          switch (token) {
            case "am/pm" -> moment.getHour() < 12 ? "AM" : "PM";
            case "a/p" -> asWritten.substring(moment.getHour() < 12 ? 0 : 2).substring(0, 1);
            default -> length > 2 ? print("E".repeat(Math.min(length, 4)), moment) : asWritten;
          };
      case '[' -> {
        long count =
            token.contains("h")
                ? elapsed.toHours()
                : token.contains("m") ? elapsed.toMinutes() : elapsed.toSeconds();
        yield token.matches("\\[[hms]+]")
            ? String.format(Locale.ROOT, "%0" + (length - 2) + "d", count)
            : "";
      }
      default -> asWritten;
    };
  }

  private String print(String pattern, LocalDateTime moment) {
    return DateTimeFormatter.ofPattern(pattern, locale).format(moment);
  }

  private boolean has(String token) {
    return found.computeIfAbsent(token, t -> tokens.stream().anyMatch(each -> each.matches(t)));
  }
}
