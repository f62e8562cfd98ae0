package dev.cento.corpus;

import java.text.DateFormatSymbols;
import java.text.Normalizer;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One language's words for the months and the days of the week. */
final class MonthNames {
  private static final Pattern MARKS = Pattern.compile("[\\u0300-\\u036F.]");
  private static final Map<String, MonthNames> BY_LANGUAGE = new ConcurrentHashMap<>();
  private static final List<TextStyle> STYLES =
      List.of(
          TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT, TextStyle.SHORT_STANDALONE);

  /** Any start of a month's name that is this long abbreviates it, as {@code Sept} does. */
  private static final int ABBREVIATION = 3;

  private final Map<String, Month> months = new HashMap<>();
  private final Set<String> weekdays = new HashSet<>();

  private MonthNames(String language) {
    Locale locale = Locale.forLanguageTag(language);
    for (TextStyle style : STYLES) {
      for (Month month : Month.values()) {
        months.put(fold(month.getDisplayName(style, locale)), month);
      }
      for (DayOfWeek day : DayOfWeek.values()) {
        weekdays.add(fold(day.getDisplayName(style, locale)));
      }
    }
  }

  /**
   * The languages in which each word is a month or a weekday.
   *
   * @param likely the language to take alone if it is one of them, as English is after it
   */
  static List<MonthNames> knowing(Collection<String> words, String likely) {
    for (String language : List.of(likely, "en")) {
      MonthNames names = BY_LANGUAGE.computeIfAbsent(language, MonthNames::new);
      if (names.knowsAll(words)) {
        return List.of(names);
      }
    }
    return Stream.of(DateFormatSymbols.getAvailableLocales())
        .map(Locale::getLanguage)
        .distinct()
        .map(language -> BY_LANGUAGE.computeIfAbsent(language, MonthNames::new))
        .filter(names -> names.knowsAll(words))
        .toList();
  }

  /** A word without its case, accents and points. */
  static String fold(String word) {
    String apart = Normalizer.normalize(word.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
    return Normalizer.normalize(MARKS.matcher(apart).replaceAll(""), Normalizer.Form.NFC);
  }

  /** The months that a folded word can name. */
  List<Month> months(String word) {
    Month named = months.get(word);
    if (named != null || word.length() < ABBREVIATION) {
      return Stream.ofNullable(named).toList();
    }
    return months.keySet().stream()
        .filter(name -> name.startsWith(word))
        .map(months::get)
        .distinct()
        .toList();
  }

  boolean isWeekday(String word) {
    return weekdays.contains(word)
        || (word.length() >= ABBREVIATION && weekdays.stream().anyMatch(d -> d.startsWith(word)));
  }

  private boolean knowsAll(Collection<String> words) {
    return words.stream().allMatch(word -> isWeekday(word) || !months(word).isEmpty());
  }
}
