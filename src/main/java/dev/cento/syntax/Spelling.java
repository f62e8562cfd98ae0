package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Weight;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How names, numbers and fixed words are spelt, in both notations. */
public final class Spelling {
  /** The words that begin a statement. */
  public static final List<String> STATEMENT_WORDS =
      List.of(
          "rulebook",
          "format",
          "language",
          "include",
          "attribute",
          "group",
          "define",
          "fragment",
          "schema",
          "link",
          "order",
          "always",
          "never",
          "test",
          "case",
          "join",
          "thousands",
          "write",
          "maximum",
          "table",
          "part",
          "markup");

  /** The words that can stand before a bracket in a value. */
  public static final List<String> FUNCTIONS =
      Stream.concat(
              words(Operand.Total.values()).stream(), words(Operand.Function.values()).stream())
          .toList();

  /** The words for types. Listed values and lists of records are known by their form. */
  public static final List<String> TYPES = List.of("text", "number", "list", "date", "time");

  private static final Pattern NAME =
      Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_\\u200C\\u200D]*+");
  private static final Pattern NUMBER = Pattern.compile("[+-]?([0-9]++(\\.[0-9]++)?|\\.[0-9]++)");
  private static final int DECIMALS = 4;

  /** Enough of a long text to recognise it in a message. */
  private static final int CITED = 60;

  private Spelling() {}

  public static boolean isName(String text) {
    return NAME.matcher(text).matches();
  }

  public static boolean isNumber(String text) {
    return text.length() <= BookLimits.DIGITS && NUMBER.matcher(text).matches();
  }

  /** The word for a constant, such as a format or a type. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  public static List<String> words(Enum<?>[] constants) {
    return Arrays.stream(constants).map(Spelling::word).toList();
  }

  /** The user's text as a message shows it: in backticks, on one line, and cut if long. */
  public static String cite(String text) {
    boolean cut = text.codePointCount(0, text.length()) > CITED;
    String shown = cut ? text.substring(0, text.offsetByCodePoints(0, CITED)) + "…" : text;
    return "`" + shown.replaceAll("\\p{Cc}", " ") + "`";
  }

  public static String notAName(String text) {
    return cite(text)
        + " cannot be a name: use letters, digits and `_`, and do not start with a digit";
  }

  /** {@code a, b or c}. */
  public static String either(List<String> choices) {
    int last = choices.size() - 1;
    return last < 1
        ? String.join("", choices)
        : String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
  }

  /** The end of a message about a wrong word: the nearest right one, or else all of them. */
  public static String hint(String typed, List<String> known) {
    String near = Suggestion.didYouMean(typed, known);
    return near.isEmpty() ? "; use " + either(known.stream().map(Spelling::cite).toList()) : near;
  }

  static InputException twice(String word, Position at) {
    String hint = word.equals("when") ? "; join the conditions with `and`" : "";
    return new InputException(at, cite(word) + " is given twice" + hint);
  }

  static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  static <E extends Enum<E>> E constant(E[] constants, String what, String typed, Position at) {
    List<String> words = words(constants);
    int index = words.indexOf(typed);
    if (index < 0) {
      throw new InputException(at, "unknown " + what + " " + cite(typed) + hint(typed, words));
    }
    return constants[index];
  }

  static BigDecimal decimal(String typed, Position at) {
    if (typed.length() > BookLimits.DIGITS) {
      throw new InputException(at, "a number can have up to " + BookLimits.DIGITS + " digits");
    }
    if (!isNumber(typed)) {
      throw new InputException(at, "expected a number such as 0.5, but found " + cite(typed));
    }
    return new BigDecimal(typed);
  }

  static int whole(String typed, Position at) {
    if (!typed.matches("[0-9]{1,9}")) {
      throw new InputException(
          at, "expected a whole number of up to nine digits, but found " + cite(typed));
    }
    return Integer.parseInt(typed);
  }

  /** A weight or a term's amount, in ten-thousandths. */
  static int scaled(String typed, Position at) {
    BigDecimal amount = decimal(typed, at);
    if (amount.stripTrailingZeros().scale() > DECIMALS) {
      throw new InputException(at, "a weight can have up to four decimals");
    }
    if (amount.abs().compareTo(BigDecimal.valueOf(BookLimits.WEIGHT)) > 0) {
      throw new InputException(
          at, "a weight can be up to " + BookLimits.WEIGHT + "; most are between 0 and 1");
    }
    return amount.multiply(BigDecimal.valueOf(Weight.SCALE)).intValueExact();
  }

  /** The shortest decimal for a number of ten-thousandths. */
  public static String unscaled(int amount) {
    return BigDecimal.valueOf(amount, DECIMALS).stripTrailingZeros().toPlainString();
  }
}
