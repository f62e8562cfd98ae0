package dev.cento.runtime;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One method for each format, named as it is. A format for texts changes every item of a list. An
 * absent value stays absent.
 */
public final class Formats {
  private static final Pattern TITLE_WORD = Pattern.compile("[^ -]+");

  private Formats() {}

  public static @Nullable Object lower(@Nullable Object value, LetterCase letters) {
    return eachItem(value, letters::inLower);
  }

  public static @Nullable Object upper(@Nullable Object value, LetterCase letters) {
    return eachItem(value, letters::inUpper);
  }

  /** The minor words stay as they are, except at either end. */
  public static @Nullable Object title(
      @Nullable Object value, LetterCase letters, List<String> minor) {
    return eachItem(
        value,
        text ->
            TITLE_WORD
                .matcher(text)
                .replaceAll(
                    word ->
                        Matcher.quoteReplacement(
                            word.start() > 0
                                    && word.end() < text.length()
                                    && minor.contains(word.group())
                                ? word.group()
                                : letters.withCapital(word.group()))));
  }

  public static @Nullable Object spaced(@Nullable Object value) {
    return eachItem(value, text -> text.replace('_', ' '));
  }

  public static @Nullable String plain(@Nullable Object number) {
    return number == null ? null : Reading.shortest(new BigDecimal((String) number));
  }

  public static @Nullable String cents(@Nullable Object number) {
    if (number == null) {
      return null;
    }
    String text = (String) number;
    int point = text.indexOf('.');
    return point < 0 ? text + ".00" : point == text.length() - 2 ? text + "0" : text;
  }

  public static @Nullable String local(@Nullable Object number, NumberMarks marks) {
    return number == null ? null : marks.marked((String) number, false);
  }

  public static @Nullable String grouped(@Nullable Object number, NumberMarks marks) {
    return number == null ? null : marks.marked((String) number, true);
  }

  /** Absent unless the step is above zero. */
  public static @Nullable String nearest(@Nullable Object number, @Nullable Object step) {
    if (Uses.DIVISION) {
      if (step != null && Quotient.isQuotient(step)) {
        String steps = Operations.less("0", step) ? Operations.divided(number, step) : null;
        return Operations.times(nearest(steps, "1"), step);
      }
    }
    BigDecimal size = step == null ? BigDecimal.ZERO : new BigDecimal((String) step);
    return number == null || size.signum() <= 0 ? null : new Quotient(number).roundedTo(size);
  }

  /** Both {@code words} and {@code ordinal}, which differ only in their rules. */
  public static @Nullable String spelledOut(@Nullable Object number, NumberWords rules) {
    return number == null ? null : rules.spelled((String) number);
  }

  /**
   * An amount of money.
   *
   * @param patterns by ISO code; under "code" for any other that has a letter, or else "sign"
   * @param zeros whether a whole amount has decimals too
   */
  public static @Nullable String money(
      @Nullable Object number,
      @Nullable Object currency,
      Map<String, MoneyPattern> patterns,
      boolean zeros) {
    if (number == null || currency == null) {
      return null;
    }
    String given = (String) currency;
    String code = given.toUpperCase(Locale.ROOT);
    String other = given.codePoints().anyMatch(Character::isLetter) ? "code" : "sign";
    MoneyPattern pattern = patterns.get(patterns.containsKey(code) ? code : other);
    return pattern == null ? null : pattern.amountOf((String) number, given, zeros);
  }

  /** Both {@code date} and {@code time}, which differ only in their fields. */
  public static @Nullable String byPattern(@Nullable Object value, List<DateField> fields) {
    return value == null ? null : DateField.fillFields((String) value, fields);
  }

  /**
   * A list as one text.
   *
   * @param joiners between two items, between more, and before the last of more
   * @param changes those of a whole joiner, by the item after it
   */
  public static String joined(
      @Nullable Object value, List<String> joiners, List<SoundChange> changes) {
    if (!(value instanceof List)) {
      return String.valueOf(value);
    }
    List<?> items = (List<?>) value;
    StringBuilder text = new StringBuilder().append(items.get(0));
    for (int i = 1; i < items.size(); i++) {
      String item = (String) items.get(i);
      String joiner = joiners.get(items.size() == 2 ? 0 : i < items.size() - 1 ? 1 : 2);
      if (Uses.JOINER_SOUNDS) {
        for (SoundChange change : changes) {
          if (change.from.equals(joiner) && change.isCausedBy(item)) {
            joiner = change.to;
            break;
          }
        }
      }
      text.append(joiner).append(item);
    }
    return text.toString();
  }

  private static @Nullable Object eachItem(@Nullable Object value, UnaryOperator<String> format) {
    if (!(value instanceof List)) {
      return value == null ? null : format.apply((String) value);
    }
    List<String> items = new ArrayList<>();
    ((List<?>) value).forEach(item -> items.add(format.apply((String) item)));
    return items;
  }
}
