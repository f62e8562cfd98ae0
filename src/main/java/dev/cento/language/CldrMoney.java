package dev.cento.language;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.util.Currency;
import dev.cento.runtime.MoneyPattern;
import dev.cento.runtime.NumberMarks;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** CLDR's patterns for money. */
final class CldrMoney {
  /** No currency has this code, so it is written as any code without a sign is. */
  private static final String UNASSIGNED = "QQQ";

  private final LocalizedNumberFormatter numbers;
  private final @Nullable NumberMarks own;

  /** Takes the rulebook's own marks, if it has them. */
  CldrMoney(Cldr cldr, @Nullable NumberMarks own) {
    numbers = NumberFormatter.withLocale(cldr.locale());
    this.own = own;
  }

  /** The patterns for these currencies, or for any if there are none, as the runtime takes them. */
  Map<String, MoneyPattern> patterns(Collection<String> given) {
    Map<String, MoneyPattern> patterns = new TreeMap<>();
    Set<String> known =
        Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toSet());
    List<String> codes = given.stream().map(code -> code.toUpperCase(Locale.ROOT)).toList();
    boolean open = codes.isEmpty() || !known.containsAll(codes);
    String usual = sample(UNASSIGNED, -123456789);
    for (String code : codes.isEmpty() ? known : codes) {
      if (known.contains(code)
          && !(open && sample(code, -123456789).replace(code, UNASSIGNED).equals(usual))) {
        patterns.put(code, pattern(code, "¤"));
      }
    }
    if (open) {
      patterns.put("code", pattern(UNASSIGNED, UNASSIGNED));
      patterns.put("sign", pattern("EUR", "€"));
    }
    return patterns;
  }

  /** The pattern of a currency, in which the record's own text takes the place of this sign. */
  private MoneyPattern pattern(String code, String sign) {
    Currency currency = Currency.getInstance(code);
    return new MoneyPattern(
        sample(code, 1).replaceFirst("\\d(.*\\d)?", "#").replace(sign, "¤"),
        sample(code, -1).replaceFirst("\\d(.*\\d)?", "#").replace(sign, "¤"),
        BigDecimal.ONE.movePointLeft(currency.getDefaultFractionDigits()).toPlainString(),
        own != null ? own : Cldr.marksOf(numbers.unit(currency), "-"));
  }

  private String sample(String code, int amount) {
    return numbers.unit(Currency.getInstance(code)).format(amount).toString();
  }
}
