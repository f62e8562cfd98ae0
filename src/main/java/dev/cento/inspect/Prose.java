package dev.cento.inspect;

import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Weight;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Puts names, weights and records into sentences. */
public final class Prose {
  /** A longer list hides the end of its sentence. */
  private static final int MOST_LISTED = 6;

  private Prose() {}

  /** {@code a, b and c}, cut short where there are many. */
  public static String list(List<String> items) {
    int shown = items.size() > MOST_LISTED ? MOST_LISTED - 1 : items.size() - 1;
    if (shown < 1) {
      return String.join("", items);
    }
    String last = items.size() > MOST_LISTED ? (items.size() - shown) + " more" : items.get(shown);
    return String.join(", ", items.subList(0, shown)) + " and " + last;
  }

  /** A {@link #list} with each name in backticks. */
  public static String names(List<String> names) {
    return list(names.stream().map(name -> "`" + name + "`").toList());
  }

  /** A record, as a test gives it. */
  public static String given(Map<?, ?> record) {
    return record.isEmpty()
        ? "no facts"
        : record.entrySet().stream()
            .map(fact -> fact.getKey() + " = " + value(fact.getValue()))
            .collect(Collectors.joining(", "));
  }

  /** A value, as a rulebook writes it. */
  public static String value(Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(Prose::value).collect(Collectors.joining(", ", "[", "]"));
    }
    if (value instanceof Map<?, ?> fields) {
      return "{ " + given(fields) + " }";
    }
    String text = value.toString();
    return Spelling.isNumber(text) ? text : quoted(text);
  }

  /** A text in quotes, on one line. */
  public static String quoted(String text) {
    return DslPrinter.print(new Operand.Quoted(text));
  }

  /** A scaled weight as the decimal that a rulebook writes. */
  public static BigDecimal weight(long scaled) {
    BigDecimal exact = BigDecimal.valueOf(scaled).divide(BigDecimal.valueOf(Weight.SCALE));
    return exact.setScale(Math.max(0, exact.scale()));
  }
}
