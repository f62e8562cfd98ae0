package dev.cento.language;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.Precision;
import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.cento.runtime.NumberMarks;
import dev.cento.runtime.PluralTest;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** CLDR's data for one locale. ICU4J is slow to start, so it is loaded only when asked. */
public final class Cldr {
  private static final List<String> CATEGORIES = List.of("zero", "one", "two", "few", "many");

  private final ULocale locale;

  /** For a language that CLDR lacks, it gives English data, and never the host's. */
  Cldr(String tag) {
    locale =
        ULocale.forLanguageTag(knows(tag) ? tag.replace('_', '-') : "en")
            .setKeywordValue("numbers", "latn")
            .setKeywordValue("calendar", "gregorian");
  }

  /** Whether CLDR has data for a tag's language. */
  public static boolean knows(String tag) {
    String language = ULocale.forLanguageTag(tag.replace('_', '-')).getLanguage();
    return !language.isEmpty()
        && ULocale.class.getResource("/com/ibm/icu/impl/data/icudata/" + language + ".res") != null;
  }

  ULocale locale() {
    return locale;
  }

  /** The words between two items, between more, and before the last of more. */
  List<String> joiners(boolean or) {
    ListFormatter lists =
        ListFormatter.getInstance(
            locale, or ? ListFormatter.Type.OR : ListFormatter.Type.AND, ListFormatter.Width.WIDE);
    // A Hebrew letter for an item, since ICU itself changes that language's joiner before others.
    String[] two = lists.format("ת", "ת").split("ת", -1);
    String[] four = lists.format("ת", "ת", "ת", "ת").split("ת", -1);
    return List.of(two[1], four[2], four[3]);
  }

  /** The marks of plain numbers; a rule for numbers in words groups four digits in any language. */
  NumberMarks marks(boolean always) {
    LocalizedNumberFormatter numbers = NumberFormatter.withLocale(locale);
    String negative = numbers.format(-1).toString();
    return marksOf(
        always ? numbers.grouping(NumberFormatter.GroupingStrategy.ON_ALIGNED) : numbers,
        negative.substring(0, negative.indexOf('1')));
  }

  /** Reads the marks off samples, which is the one way that holds for currencies too. */
  static NumberMarks marksOf(LocalizedNumberFormatter numbers, String negative) {
    LocalizedNumberFormatter exact = numbers.precision(Precision.fixedFraction(1));
    Matcher sample =
        Pattern.compile("(\\d+)(\\D*)(\\d{1,3}9)(\\D+)5")
            .matcher(exact.format(new BigDecimal("123456789.5")).toString());
    if (!sample.find()) {
      throw new IllegalStateException("no digits in " + exact.format(1));
    }
    int least = sample.group(3).length() + 1;
    while (least < 9
        && exact.format(Math.pow(10, least - 1)).toString().contains("1" + "0".repeat(least - 1))) {
      least++;
    }
    return new NumberMarks(
        sample.group(2),
        sample.group(4),
        negative,
        sample.group(1).length(),
        sample.group(3).length(),
        least);
  }

  /** The names of the plural categories in CLDR's order, without {@code other}. */
  List<String> categories(PluralRules.PluralType type) {
    return CATEGORIES.stream()
        .filter(PluralRules.forLocale(locale, type).getKeywords()::contains)
        .toList();
  }

  /** For each of those categories, its alternatives, each with the tests that it needs. */
  List<List<List<PluralTest>>> plurals(PluralRules.PluralType type) {
    String rules = PluralRules.forLocale(locale, type).toString();
    return categories(type).stream()
        .map(name -> rules.replaceFirst(".*\\b" + name + ": ([^@;]*).*", "$1").trim())
        .map(PluralText::alternatives)
        .toList();
  }
}
