package dev.cento.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.rulebook.Wording.Format;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reading values, computing with them and formatting them, in every engine. */
class ValuesTest {
  @Test
  void arithmeticIsExact() {
    Wordings.check(
        "en",
        """
        case kept
        define ratio = n / m
        define back = n / m * m
        define share = nearest(n / m * 100, 1)
        define thirds = nearest(nearest(n, 1 / 3), 0.01)
        define rest = remainder(n, m)
        define gap = abs(n - m)
        define product = n * m
        define third = n / 3 + n / 3 + n / 3
        schema equal "equal" when rule = -1 and back = n and third = n and n / m < 0.33333333333333333334
        """,
        """
        r[ {ratio:nearest(0.01)}] ~ n=1; m=8 ~ r 0.13
        r[ {ratio:nearest(0.01)}] ~ n=-1; m=8 ~ r -0.13
        r[ {ratio:nearest(0.01)}] ~ n=1; m=-1000 ~ r 0.00
        r[ {ratio:nearest(0.01)}] ~ n=1; m=0.0 ~ r
        r[ {ratio:nearest(0.01)}] ~ n=1 ~ r
        {back:nearest(1)} ~ n=0.5; m=3 ~ 1
        {back:nearest(1)} ~ n=1; m=3; rule=-1 ~ equal
        {thirds} ~ n=0.6 ~ 0.67
        {share}% ~ n=2; m=3 ~ 67%
        r[ {rest}] ~ n=-7.5; m=2 ~ r -1.5
        r[ {rest}] ~ n=123456789012345678901234; m=1000 ~ r 234
        r[ {rest}] ~ n=7; m=0 ~ r
        {gap} ~ n=2; m=7.50 ~ 5.5
        {product} ~ n=0.0000001; m=0.0000003 ~ 0.00000000000003
        {n:nearest(5)} ~ n=32.5 ~ 35
        {n:nearest(0.1)} ~ n=82 ~ 82.0
        {n:nearest(0.1):plain} ~ n=82.04 ~ 82
        {n:nearest(1000):grouped} ~ n=1234567 ~ 1,235,000
        {n:nearest(0.25)} ~ n=1.37 ~ 1.25
        """);
  }

  @Test
  void datesAndTimesCompareAndHaveParts() {
    Wordings.check(
        "en-GB",
        """
        case kept
        define wait = days(d, e)
        define weekday = weekday(d)
        define sum = year(d) + month(d) + day(d) + hour(t) + minute(t)
        schema later "later" when rule = -1 and d > e and d >= "2027-03-01" and t < "12:00:01"
        schema same "same" when rule = -1 and d = e and t = "12:00:00"
        schema neither "neither" when rule = -1 weight 0.1
        """,
        """
        {wait} ~ d=2024-02-28; e=2024-03-01 ~ 2
        {wait} ~ d=2100-03-01; e=1900-02-28 ~ -73050
        {weekday} ~ d=2027-03-07 ~ 7
        {sum} ~ d=2027-03-05; t=9:04 ~ 2048
        {d} {t} ~ d=2027-03-05T23:30-05:00; t=2027-03-05 09:04:00 ~ 2027-03-05 09:04
        {d} ~ rule=-1; d=2027-03-01; e=2026-12-31; t=12:00 ~ later
        {d} ~ rule=-1; d=2027-03-01; e=2027-03-01; t=12:00 ~ same
        {d} ~ rule=-1; d=2027-02-28; e=2026-12-31; t=12:00 ~ neither
        {d:date(EEE do 'of' MMMM ''yy)} ~ d=2027-03-22 ~ Mon 22nd of March '27
        {d:date(MMMM):upper} ~ d=2027-03-22 ~ MARCH
        {t:time(h:mm a)} ~ t=00:05 ~ 12:05 am
        {d} ~ d=2027-02-29 ~ error: `d` must be a date such as 2027-03-05, but is "2027-02-29"
        {t} ~ t=24:00 ~ error: `t` must be a time such as 15:42, but is "24:00"
        """);
    Wordings.check(
        "fr",
        "",
        """
        Le {d:date(do MMMM)} ~ d=2027-03-01 ~ Le 1er mars
        Le {d:date(do MMMM)} ~ d=2027-03-02 ~ Le 2 mars
        {n:ordinal(feminine)} ~ n=1 ~ 1re
        {n:words(feminine)} ~ n=21 ~ Vingt-et-une
        """);
  }

  @Test
  void moneyAndWords() {
    Wordings.check(
        "en-US",
        "case kept\n",
        """
        {n:money(USD)} ~ n=-71.5 ~ -$71.50
        {n:money(USD)} ~ n=1299.00 ~ $1,299
        {n:money(USD)} ~ n=-0.004 ~ $0
        {n:money(USD)} ~ n=2.675 ~ $2.68
        {n:cents:money(USD)} ~ n=-4 ~ -$4.00
        It is[ {n:money(x)}] ~ n=4.5; x=gbp ~ It is £4.50
        It is[ {n:money(x)}] ~ n=4.5; x=JPY ~ It is ¥5
        It is[ {n:money(x)}] ~ n=4.5; x=CHF ~ It is CHF\u00a04.50
        It is[ {n:money(x)}] ~ n=4.5; x=₿ ~ It is ₿4.50
        It is[ {n:money(x)}] ~ n=4.5 ~ It is
        {n:ordinal:words} ~ n=22 ~ twenty-second
        {n:words:title} ~ n=-21 ~ Minus Twenty-One
        {n:words} ~ n=1234.5 ~ 1,234.5
        a {n:ordinal} ~ n=11 ~ an 11th
        """);
  }

  @Test
  void choicesAgreeWithWhatIsShown() {
    Wordings.check(
        "en",
        """
        case kept
        attribute who: she | he | they silent
        attribute size: small | big or other silent
        """,
        """
        {n} {n|inch|inches} ~ n=1 ~ 1 inch
        {n} {n|inch|inches} ~ n=1.0 ~ 1.0 inches
        {n:nearest(1)} {n|inch|inches} ~ n=1.2 ~ 1 inch
        {n:words} {n|inch|inches} ~ n=1.0 ~ one inch
        {l} {l|is|are} ~ l=tea ~ tea is
        {l} {l|is|are} ~ l=tea, jam ~ tea and jam are
        {who|her|his|their} ~ who=HE ~ his
        {who|her|his|their} ~ who=they ~ their
        it[ is {size|S|L}] ~ size=big ~ it is L
        it[ is {size|S|L}] ~ size=huge ~ it
        """);
  }

  @Test
  void aTableGivesNothingForAValueWithNoRow() {
    Wordings.check(
        "en",
        """
        case kept
        table n gives medal, points: number {
          "1": "gold", 10
          "2.0": "silver", ""
        }
        table l gives shades {
          "BLK": "black"
          "WHT": "white"
        }
        define twice = points * 2
        """,
        """
        won[ {medal}][ {twice}] ~ n=01 ~ won gold 20
        won[ {medal}][ {twice}] ~ n=2 ~ won silver
        won[ {medal}][ {twice}] ~ n=3 ~ won
        in[ {shades:or}] ~ l=WHT, BLK ~ in white or black
        in[ {shades:or}] ~ l=WHT, RED ~ in
        """);
  }

  @Test
  void everyFormatRunsInEveryEngineAndChangesSomething() {
    Map<Format.Kind, String> special =
        Map.of(
            Format.Kind.NEAREST, "{n:nearest(5)}",
            Format.Kind.MONEY, "{n:money(EUR)}",
            Format.Kind.DATE, "{d:date}",
            Format.Kind.TIME, "{t:time(H)}");
    Set<Format.Kind> numeric =
        Set.of(
            Format.Kind.PLAIN,
            Format.Kind.CENTS,
            Format.Kind.LOCAL,
            Format.Kind.GROUPED,
            Format.Kind.ORDINAL,
            Format.Kind.WORDS);
    List<String> copies =
        Stream.of(Format.Kind.values())
            .map(
                kind ->
                    special.getOrDefault(
                        kind,
                        "{%s:%s}"
                            .formatted(
                                numeric.contains(kind) ? "n" : "l",
                                kind.name().toLowerCase(Locale.ROOT))))
            .toList();
    Wordings book = new Wordings("de", "case kept\n", copies);
    assertThat(
            copies.stream()
                .map(
                    copy ->
                        book.say(
                            copy,
                            "n",
                            "01234.0",
                            "l",
                            List.of("a_B", "c"),
                            "d",
                            "2027-03-05",
                            "t",
                            "09:04")))
        .doesNotHaveDuplicates()
        .doesNotContain("01234.0", "a_B und c", "2027-03-05", "09:04");
  }

  @Test
  void hostsValuesReadAlike() {
    Wordings book = new Wordings("en", "", List.of("{l}", "{x}", "{n}", "{d}", "{t}"));
    assertThat(book.say("{l}", "l", new int[] {1, 2})).isEqualTo("1 and 2");
    assertThat(book.say("{l}", "l", new double[] {1.0, 2.5})).isEqualTo("1 and 2.5");
    assertThat(book.say("{x}", "x", Double.NEGATIVE_INFINITY)).isEqualTo("-Infinity");
    assertThat(book.say("{n}", "n", Float.POSITIVE_INFINITY))
        .isEqualTo("error: `n` must be a number, but is \"Infinity\"");
    assertThat(book.say("{x}", "x", java.sql.Date.valueOf("2027-03-05"))).isEqualTo("2027-03-05");
    Timestamp moment = Timestamp.valueOf("2027-03-05 15:42:00");
    List<Object> both =
        List.of(
            moment,
            Date.from(moment.toInstant()),
            moment.toLocalDateTime(),
            OffsetDateTime.of(moment.toLocalDateTime(), ZoneOffset.ofHours(-11)));
    for (Object given : both) {
      assertThat(book.say("{d}", "d", given)).isEqualTo("2027-03-05");
      assertThat(book.say("{t}", "t", given)).isEqualTo("15:42");
    }
    assertThat(book.say("{d}", "d", LocalDate.of(2027, 3, 5))).isEqualTo("2027-03-05");
    assertThat(book.say("{d}", "d", java.sql.Date.valueOf("2027-03-05"))).isEqualTo("2027-03-05");
    assertThat(book.say("{t}", "t", LocalTime.of(9, 4, 10, 5))).isEqualTo("09:04:10");
    assertThat(book.say("{t}", "t", Time.valueOf("09:04:00"))).isEqualTo("09:04");
  }
}
