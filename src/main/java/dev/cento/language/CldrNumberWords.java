package dev.cento.language;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.ULocale;
import dev.cento.runtime.NumberMarks;
import dev.cento.runtime.NumberRule;
import dev.cento.runtime.NumberWords;
import dev.cento.runtime.PluralTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads CLDR's rules for numbers in words and for ordinals, keeping those that can be reached. */
final class CldrNumberWords {
  private static final Pattern RULE = Pattern.compile("(\\d+)(?:/(\\d+))?: (?:'(?= ))?(.*);");
  private static final Pattern SUBSTITUTION = Pattern.compile("([<>=])([^<>=]*)\\1");
  private static final Pattern PLURAL = Pattern.compile("\\$\\((\\w+),(.*?)\\)\\$");
  private static final Pattern FORM = Pattern.compile("(\\w+)\\{([^}]*)}");

  /** Nobody spells out a longer number. */
  private static final int MOST_SPELLED = 9;

  /** As many as a long always holds. */
  private static final int MOST_ORDINAL = 18;

  private final Cldr cldr;
  private final Map<String, List<String>> lines = new TreeMap<>();
  private final Map<String, List<NumberRule>> sets = new TreeMap<>();
  private final Map<String, List<List<List<PluralTest>>>> plurals = new TreeMap<>();
  private final RuleBasedNumberFormat format;
  private final boolean spelled;

  CldrNumberWords(Cldr cldr, boolean spelled) {
    this.cldr = cldr;
    this.spelled = spelled;
    int kind = spelled ? RuleBasedNumberFormat.SPELLOUT : RuleBasedNumberFormat.ORDINAL;
    // For a language without such rules, ICU takes those of the host's locale.
    boolean own = hasRules(cldr.locale().getLanguage());
    format = new RuleBasedNumberFormat(own ? cldr.locale() : ULocale.ROOT, kind);
    List<String> set = new ArrayList<>();
    for (String line : format.toString().replace("\u00ad", "").lines().toList()) {
      if (line.startsWith("%")) {
        set = new ArrayList<>();
        lines.put(line.substring(0, line.length() - 1), set);
      } else {
        set.add(line);
      }
    }
  }

  private static boolean hasRules(String language) {
    return ULocale.class.getResource("/com/ibm/icu/impl/data/icudata/rbnf/" + language + ".res")
        != null;
  }

  /**
   * The rules for a form such as {@code feminine}, or for the usual one if it is empty.
   *
   * @throws IllegalArgumentException if the language has no such form
   */
  NumberWords rules(boolean ordinal, String form, NumberMarks marks) {
    String stem =
        !spelled ? "%digits-ordinal" : ordinal ? "%spellout-ordinal" : "%spellout-cardinal";
    List<String> wanted =
        !form.isEmpty()
            ? List.of(stem + "-" + form)
            : ordinal
                ? List.of(stem, stem + "-masculine", stem + "-common")
                : List.of("%spellout-numbering");
    String start = wanted.stream().filter(lines::containsKey).findFirst().orElse(null);
    if (start == null) {
      List<String> forms =
          lines.keySet().stream()
              .filter(name -> name.startsWith(stem + "-"))
              .map(name -> name.substring(stem.length() + 1))
              .toList();
      throw new IllegalArgumentException(
          "this language has no %s%s%s"
              .formatted(
                  !ordinal ? "number words" : spelled ? "ordinals in words" : "ordinals",
                  form.isEmpty() ? " without a form" : " of the form `" + form + "`",
                  forms.isEmpty() ? "" : "; its forms are " + String.join(", ", forms)));
    }
    include(start);
    String negative = format.format(-7, start).replace(format.format(7, start), "#");
    return new NumberWords(
        start,
        sets,
        plurals,
        negative.contains("#") && negative.length() > 1 ? negative.replace("\u00ad", "") : "-#",
        marks,
        spelled ? MOST_SPELLED : MOST_ORDINAL);
  }

  private void include(String set) {
    List<NumberRule> rules = new ArrayList<>();
    if (sets.putIfAbsent(set, rules) != null) {
      return;
    }
    for (String line : lines.getOrDefault(set, List.of())) {
      Matcher rule = RULE.matcher(line);
      if (rule.matches() && rule.group(1).length() <= MOST_SPELLED) {
        int base = Integer.parseInt(rule.group(1));
        long radix = rule.group(2) == null ? 10 : Long.parseLong(rule.group(2));
        long divisor = 1;
        while (divisor * radix <= base) {
          divisor *= radix;
        }
        rules.add(new NumberRule(base, (int) divisor, text(rule.group(3))));
      }
    }
  }

  private String text(String rule) {
    String text =
        SUBSTITUTION
            .matcher(rule)
            .replaceAll(
                part -> {
                  String set = part.group(2);
                  if (set.startsWith("%")) {
                    include(set);
                  }
                  return "$1" + (set.startsWith("%") ? set : set.contains(",") ? "#" : "0") + "$1";
                });
    return PLURAL.matcher(text).replaceAll(choice -> forms(choice.group(1), choice.group(2)));
  }

  private String forms(String kind, String given) {
    PluralRules.PluralType type = PluralRules.PluralType.valueOf(kind.toUpperCase(Locale.ROOT));
    plurals.put(kind, cldr.plurals(type));
    Map<String, String> forms =
        FORM.matcher(given).results().collect(Collectors.toMap(f -> f.group(1), f -> f.group(2)));
    return Stream.concat(cldr.categories(type).stream(), Stream.of("other"))
        .map(category -> forms.getOrDefault(category, forms.get("other")))
        .collect(Collectors.joining("|", "{" + kind + ":", "}"));
  }
}
