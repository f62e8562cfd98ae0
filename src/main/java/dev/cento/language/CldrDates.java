package dev.cento.language;

import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.SimpleDateFormat;
import com.ibm.icu.util.TimeZone;
import dev.cento.runtime.DateField;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns a CLDR pattern for dates or times into fields that hold every name they can need. */
final class CldrDates {
  /** Quoted words, the ordinal day, a run of one letter, or other words. */
  private static final Pattern PIECE =
      Pattern.compile("''|'(?:[^']|'')+'|do|([a-zA-Z])\\1*|[^a-zA-Z']+|'");

  private static final Map<String, Integer> STYLES =
      Map.of(
          "full", DateFormat.FULL,
          "long", DateFormat.LONG,
          "medium", DateFormat.MEDIUM,
          "short", DateFormat.SHORT);

  /** A Monday, in the first month. Half past, since ICU has words of its own for noon. */
  private static final LocalDateTime FIRST = LocalDateTime.of(2024, 1, 1, 0, 30);

  private final Cldr cldr;
  private final Supplier<IntFunction<String>> ordinalDays;

  CldrDates(Cldr cldr, Supplier<IntFunction<String>> ordinalDays) {
    this.cldr = cldr;
    this.ordinalDays = ordinalDays;
  }

  /**
   * The fields of a pattern, of a style such as {@code short}, or of the default for none.
   *
   * @throws IllegalArgumentException for a letter that dates, or times, do not have
   */
  List<DateField> fields(String argument, boolean time) {
    Integer style = STYLES.get(argument.isEmpty() ? time ? "short" : "long" : argument);
    String pattern = style == null ? argument : pattern(style, time);
    return PIECE.matcher(pattern).results().map(piece -> field(piece.group(), time)).toList();
  }

  private String pattern(int style, boolean time) {
    // The longer styles of a time only add a zone, which a time here does not have.
    DateFormat format =
        time
            ? DateFormat.getTimeInstance(Math.max(style, DateFormat.MEDIUM), cldr.locale())
            : DateFormat.getDateInstance(style, cldr.locale());
    return ((SimpleDateFormat) format).toPattern();
  }

  private DateField field(String piece, boolean time) {
    char letter = piece.charAt(0);
    int width = piece.length();
    if (piece.equals("'")) {
      throw new IllegalArgumentException("a ' in the pattern is not closed; write '' for the mark");
    } else if (letter == '\'') {
      return words(piece.equals("''") ? "'" : piece.substring(1, width - 1).replace("''", "'"));
    } else if (letter > 'z' || !Character.isLetter(letter)) {
      return words(piece);
    }
    String letters = time ? "HhKkmsaB" : "yMLdEceQqG";
    if (letters.indexOf(letter) < 0) {
      throw new IllegalArgumentException(
          "a %s pattern has no `%s`; its letters are %s, and other words go in 'single quotes'"
              .formatted(time ? "time" : "date", piece, String.join(" ", letters.split(""))));
    }
    return switch (letter) {
      case 'y' -> digits(width == 2 ? "shortYear" : "year", width);
      case 'd' -> piece.equals("do") ? names("day", 31, ordinalDays.get()) : digits("day", width);
      case 'H' -> digits("hour", width);
      case 'm' -> digits("minute", width);
      case 's' -> digits("second", width);
      case 'G' -> words(printer(piece).apply(FIRST));
      case 'E', 'c', 'e' -> printed("weekday", 7, piece, FIRST::plusDays);
      case 'M', 'L', 'Q', 'q' ->
          width <= 2 && (letter == 'M' || letter == 'L')
              ? digits("month", width)
              : printed("month", 12, piece, FIRST::plusMonths);
      default -> printed("hour", 24, piece, FIRST::plusHours);
    };
  }

  private static DateField words(String text) {
    return new DateField("", 0, List.of(text));
  }

  private static DateField digits(String unit, int width) {
    return new DateField(unit, width, List.of());
  }

  private static DateField names(String unit, int count, IntFunction<String> name) {
    return new DateField(unit, 0, IntStream.rangeClosed(1, count).mapToObj(name).toList());
  }

  private DateField printed(
      String unit, int count, String pattern, IntFunction<LocalDateTime> moment) {
    Function<LocalDateTime, String> printer = printer(pattern);
    return names(unit, count, number -> printer.apply(moment.apply(number - 1)));
  }

  private Function<LocalDateTime, String> printer(String pattern) {
    SimpleDateFormat format = new SimpleDateFormat(pattern, cldr.locale());
    format.setTimeZone(TimeZone.GMT_ZONE);
    return moment -> format.format(Date.from(moment.toInstant(ZoneOffset.UTC)));
  }
}
