package dev.cento.corpus;

import dev.cento.corpus.ReadOptions.DateOrder;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one column's dates as people type them. A time after a date is passed over. */
final class TypedDates {
  /** Longer than any date with its weekday and time. */
  private static final int LONGEST = 64;

  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4}) ?[-/.年년] ?(\\d\\d?) ?[-/.月월] ?(\\d\\d?) ?[.日일]?");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(\\d\\d?)([-/.]) ?(\\d\\d?)\\2 ?(\\d{4})\\.?");
  private static final Pattern SHORT_YEAR =
      Pattern.compile("\\d\\d?([-/. ])(\\d\\d?|\\p{L}{3,})\\1\\d\\d");
  private static final Pattern DAY_COUNT = Pattern.compile("\\d{5}");
  private static final Pattern WORDED = Pattern.compile("[\\p{L}\\p{M}\\d ,./-]+");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}]*");

  /** Ordinals' endings, and the words that join a date's parts. */
  private static final Set<String> FILLERS =
      Set.of(
          "st", "nd", "rd", "th", "er", "o", "of", "the", "de", "del", "le", "den", "feira", "r",
          "roku", "г", "года");

  private final @Nullable DateOrder order;
  private final String language;
  private final Set<String> words = new HashSet<>();
  private @Nullable List<MonthNames> languages;

  /**
   * @param chosen the user's order, which outranks the one that the cells show
   * @param language the one that the months are most likely in
   */
  TypedDates(@Nullable DateOrder chosen, String language, Collection<String> cells) {
    this.language = language;
    Set<DateOrder> shown = EnumSet.noneOf(DateOrder.class);
    for (String cell : cells) {
      String text = bare(cell);
      Matcher digits = YEAR_LAST.matcher(text);
      if (digits.matches()) {
        List<DateOrder> possible =
            Stream.of(DateOrder.values()).filter(o -> !inOrder(digits, o).isEmpty()).toList();
        shown.addAll(possible.size() == 1 ? possible : List.of());
      } else if (dayAndYear(text).size() == 2) {
        words.addAll(words(text));
      }
    }
    order = chosen == null && shown.size() == 1 ? shown.iterator().next() : chosen;
  }

  /** The dates that a cell can mean: none, one, or two where day and month could be swapped. */
  List<LocalDate> readings(String cell) {
    String text = bare(cell);
    Matcher yearFirst = YEAR_FIRST.matcher(text);
    Matcher yearLast = YEAR_LAST.matcher(text);
    if (yearFirst.matches()) {
      return date(number(yearFirst, 1), number(yearFirst, 2), number(yearFirst, 3));
    } else if (!yearLast.matches()) {
      return worded(text);
    } else if (order != null) {
      return inOrder(yearLast, order);
    }
    List<LocalDate> both =
        Stream.of(DateOrder.values())
            .flatMap(each -> inOrder(yearLast, each).stream())
            .distinct()
            .toList();
    // No country puts the month first between points.
    return both.size() > 1 && yearLast.group(2).equals(".") ? both.subList(0, 1) : both;
  }

  /** Why a cell that is meant as a date has no one reading, where there is a mend to name. */
  @Nullable String doubt(String header, String cell) {
    List<LocalDate> readings = readings(cell);
    String holds = "`%s` holds %s, ".formatted(header, Cells.quote(cell));
    if (readings.size() > 1) {
      String mend =
          isInDigits(cell)
              ? "give the order of day and month with --date-order dmy or --date-order mdy"
              : "write the month as a number";
      return holds + "which can mean %s or %s; ".formatted(readings.get(0), readings.get(1)) + mend;
    } else if (readings.isEmpty() && SHORT_YEAR.matcher(bare(cell)).matches()) {
      return holds + "which does not show its century; write the year with four digits";
    } else if (asCountOfDays(cell) != null) {
      return holds
          + "which looks like a spreadsheet's number for %s; format the column as dates"
              .formatted(asCountOfDays(cell));
    } else if (readings.isEmpty() && order != null && isInDigits(cell)) {
      String first = order == DateOrder.DMY ? "day" : "month";
      return holds + "which is not a date with the " + first + " first, as the others are read";
    }
    return null;
  }

  /** The date that a spreadsheet shows as this number once the cell has lost its format. */
  static @Nullable LocalDate asCountOfDays(String cell) {
    return DAY_COUNT.matcher(cell).matches()
        ? DateDisplay.DAY_ZERO.plusDays(Integer.parseInt(cell))
        : null;
  }

  /** Whether the cell has the form of {@code 5/3/2027}. */
  static boolean isInDigits(String cell) {
    return YEAR_LAST.matcher(bare(cell)).matches();
  }

  private List<LocalDate> worded(String text) {
    List<Integer> dayAndYear = dayAndYear(text);
    List<String> own = words(text);
    if (dayAndYear.size() != 2 || own.isEmpty() || own.size() > 2) {
      return List.of();
    }
    if (languages == null) {
      languages = MonthNames.knowing(words, language);
    }
    List<Month> months = months(own, languages);
    return (months.isEmpty() ? months(own, MonthNames.knowing(own, language)) : months)
        .stream()
            .flatMap(month -> date(dayAndYear.get(1), month.getValue(), dayAndYear.get(0)).stream())
            .toList();
  }

  /** What the last word names, where nothing but a weekday stands before it. */
  private static List<Month> months(List<String> words, List<MonthNames> languages) {
    return languages.stream()
        .filter(names -> words.size() == 1 || names.isWeekday(words.get(0)))
        .flatMap(names -> names.months(words.get(words.size() - 1)).stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** Empty unless the text is words round a day's number and a year of four digits. */
  private static List<Integer> dayAndYear(String text) {
    List<String> numbers = new ArrayList<>(matches(NUMBER, text));
    numbers.sort((a, b) -> a.length() - b.length());
    return WORDED.matcher(text).matches()
            && numbers.size() == 2
            && numbers.get(0).length() <= 2
            && numbers.get(1).length() == 4
        ? numbers.stream().map(Integer::valueOf).toList()
        : List.of();
  }

  private static List<String> words(String text) {
    return matches(WORD, text).stream()
        .map(MonthNames::fold)
        .filter(word -> !FILLERS.contains(word))
        .toList();
  }

  private static List<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group).toList();
  }

  private static String bare(String cell) {
    return cell.length() > LONGEST
        ? ""
        : TypedTimes.AFTER_A_DATE.matcher(TypedTimes.narrow(cell)).replaceFirst("");
  }

  private static List<LocalDate> inOrder(Matcher digits, DateOrder order) {
    boolean dayFirst = order == DateOrder.DMY;
    return date(
        number(digits, 4), number(digits, dayFirst ? 3 : 1), number(digits, dayFirst ? 1 : 3));
  }

  private static int number(Matcher digits, int group) {
    return Integer.parseInt(digits.group(group));
  }

  private static List<LocalDate> date(int year, int month, int day) {
    return month >= 1 && month <= 12 && YearMonth.of(year, month).isValidDay(day)
        ? List.of(LocalDate.of(year, month, day))
        : List.of();
  }
}
