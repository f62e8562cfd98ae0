package dev.cento.language;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.Precision;
import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.text.SimpleDateFormat;
import com.ibm.icu.util.Currency;
import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import dev.cento.program.Renderer;
import dev.cento.rulebook.Wording.Format;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds dates, numbers, plurals, ordinals and lists to ICU4J's own output. */
class CldrTest {
  private static final List<String> NUMBERS =
      List.of(
          "0",
          "1",
          "2",
          "3",
          "5",
          "11",
          "12",
          "21",
          "22",
          "80",
          "100",
          "101",
          "111",
          "200",
          "1000",
          "1234",
          "21000",
          "1000000",
          "987654321",
          "-1",
          "-1234");
  private static final List<String> FRACTIONS = List.of("0.5", "1.0", "2.10", "-1234567.5");
  private static final List<String> MOMENTS =
      List.of("2027-03-05T15:42", "1940-12-29T00:05:09", "2024-02-29T12:30");

  /** One call of a format, with ICU's text for it. */
  private record Sample(Format format, String value, String text) {
    String attribute() {
      return format.kind() == Format.Kind.DATE
          ? "d"
          : format.kind() == Format.Kind.TIME ? "t" : "n";
    }

    String wording() {
      String argument = format.argument().isEmpty() ? "" : "(" + format.argument() + ")";
      return "{%s:%s%s}"
          .formatted(attribute(), format.kind().name().toLowerCase(Locale.ROOT), argument);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "en-US", "en-GB", "en-IN", "fr", "de", "de-CH", "es", "es-MX", "pt-PT", "it", "nl", "sv",
        "pl", "cs", "ru", "lv", "cy", "tr", "ar-EG", "he", "hi", "th", "ja", "zh-TW", "ko"
      })
  void everyEngineGivesWhatIcuGives(String tag) {
    ULocale locale = locale(tag);
    List<Sample> samples = samples(locale, true);
    List<String> categories = Conventions.of(tag).pluralCategories();
    String choice = categories.size() > 1 ? "{n|" + String.join("|", categories) + "}" : "other";
    Wordings book =
        new Wordings(
            tag,
            "case kept\n",
            Stream.concat(samples.stream().map(Sample::wording), Stream.of(choice, "{l}", "{l:or}"))
                .toList());
    for (Sample sample : samples) {
      assertThat(book.say(sample.wording(), sample.attribute(), sample.value()))
          .as("%s", sample)
          .isEqualTo(sample.text());
    }
    Stream.concat(NUMBERS.stream(), FRACTIONS.stream())
        .forEach(n -> assertThat(book.say(choice, "n", n)).as(n).isEqualTo(category(locale, n)));
    for (int size = 1; size <= 4; size++) {
      List<String> items = List.of("pan", "ojo", "higo", "iris").subList(0, size);
      assertThat(book.say("{l}", "l", items))
          .isEqualTo(ListFormatter.getInstance(locale).format(items));
      assertThat(book.say("{l:or}", "l", items))
          .isEqualTo(
              ListFormatter.getInstance(locale, ListFormatter.Type.OR, ListFormatter.Width.WIDE)
                  .format(items));
    }
  }

  @Test
  void theRuntimeGivesWhatIcuGivesInEveryLanguage() {
    List<String> wrong = new ArrayList<>();
    for (ULocale available : ULocale.getAvailableLocales()) {
      if (available.getCountry().isEmpty()) {
        Renderer renderer = Renderer.of(available.toLanguageTag());
        ULocale locale = locale(available.toLanguageTag());
        boolean spells =
            new RuleBasedNumberFormat(locale, RuleBasedNumberFormat.SPELLOUT)
                .getLocale(ULocale.ACTUAL_LOCALE)
                .getLanguage()
                .equals(available.getLanguage());
        for (Sample sample : samples(locale, spells)) {
          Optional<String> text = renderer.print(List.of(sample.format()), sample.value());
          if (!text.equals(Optional.of(sample.text()))) {
            wrong.add(available + " " + sample + " " + text);
          }
        }
        List<String> names = renderer.conventions().pluralCategories();
        Stream.concat(NUMBERS.stream(), FRACTIONS.stream())
            .filter(n -> !names.get(renderer.pluralCategory(n)).equals(category(locale, n)))
            .forEach(n -> wrong.add(available + " plural of " + n));
      }
    }
    // Hawaiian's short dates have Roman months, which no pattern letter gives.
    assertThat(wrong).allMatch(fault -> fault.matches("haw .*DATE, argument=short.*"));
  }

  @Test
  void aLanguageWithoutRulesForWordsGetsDigitsAndNotTheHostsWords() {
    assertThat(Renderer.of("zu").print(List.of(Format.of(Format.Kind.WORDS)), "21")).contains("21");
  }

  @Test
  void namesWhatALanguageCannotWrite() {
    Conventions french = Conventions.of("fr");
    assertThat(french.fault(List.of(new Format(Format.Kind.DATE, "YYYY"))))
        .get()
        .asString()
        .contains("no `YYYY`");
    assertThat(french.fault(List.of(new Format(Format.Kind.TIME, "H 'h"))))
        .get()
        .asString()
        .contains("not closed");
    assertThat(french.fault(List.of(new Format(Format.Kind.WORDS, "neuter"))))
        .get()
        .asString()
        .endsWith("feminine, masculine");
  }

  private static ULocale locale(String tag) {
    return ULocale.forLanguageTag(tag + "-u-ca-gregory-nu-latn");
  }

  private static String category(ULocale locale, String number) {
    BigDecimal value = new BigDecimal(number);
    return PluralRules.forLocale(locale)
        .select(
            NumberFormatter.withLocale(locale)
                .precision(Precision.fixedFraction(value.scale()))
                .format(value));
  }

  private static List<Sample> samples(ULocale locale, boolean spells) {
    List<Sample> samples = new ArrayList<>();
    LocalizedNumberFormatter numbers = NumberFormatter.withLocale(locale);
    for (String number : Stream.concat(NUMBERS.stream(), FRACTIONS.stream()).toList()) {
      BigDecimal value = new BigDecimal(number);
      LocalizedNumberFormatter exact = numbers.precision(Precision.fixedFraction(value.scale()));
      samples.add(new Sample(Format.GROUPED, number, exact.format(value).toString()));
      samples.add(
          new Sample(
              Format.LOCAL,
              number,
              exact.grouping(NumberFormatter.GroupingStrategy.OFF).format(value).toString()));
    }
    for (String code : List.of("EUR", "USD", "JPY")) {
      LocalizedNumberFormatter money =
          numbers
              .unit(Currency.getInstance(code))
              .roundingMode(RoundingMode.HALF_UP)
              .precision(
                  Precision.currency(Currency.CurrencyUsage.STANDARD)
                      .trailingZeroDisplay(NumberFormatter.TrailingZeroDisplay.HIDE_IF_WHOLE));
      for (String number : List.of("4.5", "1299", "-1234567.125")) {
        samples.add(
            new Sample(
                new Format(Format.Kind.MONEY, code),
                number,
                money.format(new BigDecimal(number)).toString()));
      }
    }
    if (spells) {
      Map.of(
              Format.Kind.WORDS,
              RuleBasedNumberFormat.SPELLOUT,
              Format.Kind.ORDINAL,
              RuleBasedNumberFormat.ORDINAL)
          .forEach(
              (kind, style) -> {
                RuleBasedNumberFormat format = new RuleBasedNumberFormat(locale, style);
                for (String number : NUMBERS) {
                  // ICU groups a long ordinal in threes, even where the language does not.
                  if (kind == Format.Kind.ORDINAL && !number.matches("\\d{1,5}")) {
                    continue;
                  }
                  String text = format.format(Long.parseLong(number)).replace("\u00ad", "");
                  samples.add(new Sample(Format.of(kind), number, text));
                }
              });
    }
    Map.of(
            new Format(Format.Kind.DATE, ""), DateFormat.getDateInstance(DateFormat.LONG, locale),
            new Format(Format.Kind.DATE, "full"),
                DateFormat.getDateInstance(DateFormat.FULL, locale),
            new Format(Format.Kind.DATE, "short"),
                DateFormat.getDateInstance(DateFormat.SHORT, locale),
            new Format(Format.Kind.DATE, "EEE d MMM, LLLL"),
                new SimpleDateFormat("EEE d MMM, LLLL", locale),
            new Format(Format.Kind.TIME, ""), DateFormat.getTimeInstance(DateFormat.SHORT, locale),
            new Format(Format.Kind.TIME, "h:mm:ss a"), new SimpleDateFormat("h:mm:ss a", locale))
        .forEach(
            (format, icu) -> {
              icu.setTimeZone(TimeZone.GMT_ZONE);
              for (String moment : MOMENTS) {
                Date date = Date.from(LocalDateTime.parse(moment).toInstant(ZoneOffset.UTC));
                samples.add(new Sample(format, moment, icu.format(date)));
              }
            });
    return samples;
  }
}
