package dev.cento.runtime;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes whole numbers in words or as ordinals, by CLDR's rules for a language. */
public final class NumberWords {
  private static final Pattern RULE_PIECE =
      Pattern.compile("([<>=])([^<>=]*)\\1|\\{(\\w+):([^}]*)\\}");

  /** The set of rules to begin with. */
  private final String start;

  private final Map<String, List<NumberRule>> sets;
  private final Map<String, List<List<List<PluralTest>>>> plurals;

  /** In it, # stands for the number without its sign. */
  private final String negative;

  private final NumberMarks marks;

  /** A number with more digits, or with a fraction, stays in digits. */
  private final int most;

  public NumberWords(
      String start,
      Map<String, List<NumberRule>> sets,
      Map<String, List<List<List<PluralTest>>>> plurals,
      String negative,
      NumberMarks marks,
      int most) {
    this.start = start;
    this.sets = sets;
    this.plurals = plurals;
    this.negative = negative;
    this.marks = marks;
    this.most = most;
  }

  String spelled(String number) {
    String plain = Reading.shortest(new BigDecimal(number));
    String digits = plain.replace("-", "");
    if (digits.contains(".") || digits.length() > most) {
      return marks.marked(plain, true);
    }
    String text = spelledBy(start, Long.parseLong(digits));
    return plain.startsWith("-") ? negative.replace("#", text) : text;
  }

  private String spelledBy(String set, long number) {
    List<NumberRule> rules = sets.get(set);
    if (rules == null) {
      return marks.marked(String.valueOf(number), set.equals("#"));
    }
    int place = rules.size() - 1;
    while (place > 0 && rules.get(place).base > number) {
      place--;
    }
    NumberRule found = rules.get(place);
    // The rule for 21 and up says the remainder, so a round number goes back to that for 20.
    boolean round =
        found.text.contains(">") && number % found.divisor == 0 && found.base % found.divisor != 0;
    NumberRule rule = round ? rules.get(place - 1) : found;
    return RULE_PIECE
        .matcher(rule.text)
        .replaceAll(
            piece -> {
              long quotient = number / rule.divisor;
              String sign = piece.group(1);
              if (sign == null) {
                List<List<List<PluralTest>>> kind = plurals.getOrDefault(piece.group(3), List.of());
                int category = PluralTest.categoryOf(String.valueOf(quotient), kind);
                return Matcher.quoteReplacement(piece.group(4).split("\\|", -1)[category]);
              }
              long part =
                  sign.equals("<") ? quotient : sign.equals(">") ? number % rule.divisor : number;
              return Matcher.quoteReplacement(spelledBy(piece.group(2), part));
            });
  }
}
