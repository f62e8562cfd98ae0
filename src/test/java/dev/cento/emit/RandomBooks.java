package dev.cento.emit;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes rulebooks that pass the checker, and records for them. They use every form of the language,
 * few distinct weights so that ties are common, and texts that would break careless escaping.
 */
public class RandomBooks {
  /** The phrases that the rulebooks forbid. Records never hold their words. */
  public static final List<String> FORBIDDEN =
      List.of("cosy", "very nice", "an old", "tea room", "nice, too");

  private static final List<String> WORDS =
      List.of(
          "is",
          "a",
          "an",
          "the",
          "has",
          "food",
          "near",
          "de",
          "le",
          "very",
          "nice",
          "nice,",
          "too",
          "old",
          "Cosy",
          "hour",
          "approx.",
          "A",
          "\\\"so\\\"",
          "\\\\",
          "\\\\u000a",
          "$\\{x\\}",
          "#\\{1\\}",
          "*/",
          "/*",
          "\\<#if\\>",
          "--\\>",
          "\\[=x\\]",
          "😀",
          "é",
          "ß",
          "İ",
          "m²",
          "。",
          "\\n",
          "&",
          "'");
  private static final List<String> MARKS =
      List.of(" ", " ", " ", " ", " ", "", ", ", ". ", "  ", ".");
  private static final List<String> TEXTS =
      List.of(
          "Orla",
          "émile's",
          "iPhone Corner",
          "The Bakers",
          "Fast food",
          "Acme Ltd.",
          "A",
          "a",
          "NHS",
          "80-seat",
          "university",
          "x_y z",
          "say \"hi\"",
          "back\\slash",
          "${record}",
          "*/ int x; /*",
          "<b>&amp;",
          "😀 grin",
          "m²",
          "m2",
          " padded ",
          "ıi İ",
          "line\nbreak",
          "Wow!",
          "ΟΔΟΣ",
          "the");
  private static final List<String> NUMBERS =
      List.of("0", "1", "1.0", "3", "08", "4.50", "-2", "+7", "12500.5", ".5", "1234567");
  private static final List<String> KINDS = List.of("bar", "tea room", "old inn", "m²");
  private static final List<String> FACTS =
      List.of("name", "kind", "area", "seats", "price", "sells", "kids");
  private static final List<String> WEIGHTS =
      List.of("0.5", "0.8", "0.8", "0.82", "0.9", "1", "1.2", "-0.3");
  private static final List<String> CONDITIONS =
      List.of(
          "kids = yes",
          "kids != no",
          "kind = \"tea room\"",
          "kind in (bar, \"m²\")",
          "kind not in (bar)",
          "has area",
          "area = \"m²\"",
          "area != \"${record}\"",
          "area = name",
          "seats <= 3",
          "seats = 1",
          "seats > price + 1",
          "seats != price",
          "sells contains \"Orla\"",
          "cheap",
          "has saving",
          "has either",
          "saving * 0.5 >= 1");

  /** Keeps a condition within the limit on nesting. */
  private static final int DEEPEST = 14;

  private final Random random;

  public RandomBooks(long seed) {
    random = new Random(seed);
  }

  /** The text of a rulebook. */
  public String book() {
    StringBuilder book = new StringBuilder("rulebook random\nformat 1\n");
    declarations(book);
    for (String set : List.of("kids", "seats", "mood")) {
      book.append("fragment ").append(set).append(" {\n");
      for (int i = 0; i <= random.nextInt(4); i++) {
        String slot =
            set.equals("mood")
                ? any("", "", "<kids>", "[{area}]")
                : set.equals("seats") ? any("", "{seats}") : "";
        book.append("  \"")
            .append(words())
            .append(slot)
            .append(" f")
            .append(i)
            .append(any("", " very", " a"))
            .append('"')
            .append(tail())
            .append('\n');
      }
      book.append("}\n");
    }
    schemas(book);
    if (chance(4, 5)) {
      links(book);
    }
    houseRules(book);
    return book.toString();
  }

  /** A record, now and then with a bad value. */
  public Map<String, Object> record() {
    Map<String, Object> record = new LinkedHashMap<>();
    maybe(record, "name", 19, any(TEXTS));
    maybe(record, "kind", 14, chance(1, 5) ? any(KINDS).toUpperCase(Locale.ROOT) : any(KINDS));
    maybe(record, any("area", "area", "Area (km²)"), 12, any(TEXTS));
    maybe(record, "seats", 12, number());
    maybe(record, "price", 8, number());
    maybe(
        record,
        "sells",
        8,
        chance(1, 5)
            ? any(TEXTS)
            : Stream.generate(() -> any(TEXTS)).limit(random.nextInt(4)).toList());
    maybe(record, "kids", 12, any(List.of("yes", "No", true, false, " ")));
    for (int member = 1; member <= 3; member++) {
      maybe(record, "speed_" + member, 7, number());
    }
    maybe(record, "unknown", 2, Map.of("a", 1));
    maybe(
        record,
        any("seats", "kind", "speed_4", "name"),
        1,
        any(List.of("lots", List.of("1", "2"), Map.of("a", 1))));
    return record;
  }

  private void declarations(StringBuilder book) {
    book.append("language ").append(any("en", "en", "en", "fr", "ja", "xx")).append('\n');
    sometimes(book, 4, "case " + any("kept", "lower", "upper"));
    sometimes(book, 5, "join sentences with " + any("\"\\n\"", "\"; \""));
    sometimes(book, 5, "join lists with \" / \" and \" & \"");
    sometimes(book, 4, "write \"the \" as \"th'\" before \"e\", \"o\" except \"Or\"");
    sometimes(book, 4, "maximum " + (50 + random.nextInt(100)) + " characters");
    book.append("group n up to 3\n")
        .append("attribute name: text")
        .append(chance(3, 4) ? " subject\n" : "\n")
        .append("attribute kind: bar | \"tea room\" | \"old inn\" | \"m²\"")
        .append(need())
        .append("attribute area: text from \"Area (km²)\"")
        .append(need())
        .append("attribute seats: number")
        .append(need())
        .append("attribute price: number")
        .append(need())
        .append("attribute sells: list")
        .append(need())
        .append("attribute kids: yes | no")
        .append(need())
        .append("attribute speed_n: number")
        .append(need())
        .append("define saving = seats - price\ndefine either = area else name else \"cosy\"\n")
        .append("define cheap when price < 4 or not has price\n");
  }

  String need() {
    return any("", "", " importance 0.5")
        + any("", "", "", "", " optional", " silent", " silent when kids = yes")
        + "\n";
  }

  private void schemas(StringBuilder book) {
    book.append("schema s0 \"{name}").append(words()).append(".\" weight 0.5\n");
    for (int i = 1; i < 8; i++) {
      String wording =
          Stream.generate(() -> words() + slot(any(FACTS)) + any(MARKS))
              .limit(1 + random.nextInt(3))
              .collect(Collectors.joining());
      book.append("schema s")
          .append(i)
          .append(" \"")
          .append(any("{name}", ""))
          .append(wording)
          .append(any(".", "", "[ " + words() + "<mood>]."))
          .append('"')
          .append(any("", "", " continues", " opens continues"))
          .append(tail())
          .append('\n');
    }
  }

  private void links(StringBuilder book) {
    List<String> facts = new ArrayList<>(FACTS);
    facts.add("speed_n");
    for (int i = random.nextInt(3); i > 0; i--) {
      Collections.shuffle(facts, random);
      book.append("order o")
          .append(i)
          .append(": ")
          .append(String.join(", ", facts.subList(0, 6)))
          .append(tail())
          .append('\n');
    }
    book.append("link open \"{name}\" opens as left\nlink stop \".\" as right ends weight 0.9\n")
        .append("link rising \", up to {speed_n}\" as right when speed_n > previous speed_n\n")
        .append("link speed \" at {speed_n}\" weight 0.8, +0.1 if n = 1\n");
    for (int i = 0; i < 18; i++) {
      book.append("link l")
          .append(i)
          .append(" \"")
          .append(any(MARKS))
          .append(words())
          .append(slot(any(FACTS)))
          .append(chance(1, 5) ? words() + slot(any(FACTS)) : "")
          .append(any("", "", " food", " very"))
          .append('"')
          .append(
              any(
                  "",
                  "",
                  "",
                  " opens",
                  " continues",
                  " after left",
                  " after right, kind",
                  " continues after open, seats"))
          .append(any("", " as left", " as right"))
          .append(any("", "", "", " ends"))
          .append(tail(" after left", " after kind"))
          .append('\n');
    }
    sometimes(
        book,
        4,
        "always use l" + random.nextInt(18) + " when " + condition() + " and " + condition());
    sometimes(book, 4, "never use l" + random.nextInt(18) + when());
  }

  private void houseRules(StringBuilder book) {
    for (String phrase : FORBIDDEN) {
      sometimes(book, 3, "never say \"" + phrase + "\"" + any("", " when kids = yes"));
    }
    sometimes(
        book,
        4,
        "always use s"
            + random.nextInt(8)
            + " when kind = bar and "
            + any("seats = 1", "kids = no"));
    sometimes(book, 6, "always use s" + random.nextInt(8) + " when price = 3");
    sometimes(book, 3, "never use " + any("s1", "s2", "mood") + when());
    sometimes(book, 4, "always say " + any(FACTS) + when());
    sometimes(
        book, 3, "always add \"" + words() + any("", "[{price:cents}]", "{name}") + ".\"" + when());
  }

  private String slot(String fact) {
    String slot =
        switch (fact) {
          case "kids" -> "<kids>";
          case "seats" ->
              any(
                  "<seats>",
                  "{seats}",
                  "{seats:grouped} {seats|seat|cosy seats}",
                  "{seats:plain} of {saving}");
          case "price" -> "{price" + any("", ":cents", ":local", ":grouped:cents") + "}";
          case "area" -> any("{area}", "{area:spaced:title}", "{area:upper}", "{area}/{either}");
          default -> "{" + fact + any("", "", ":lower") + "}";
        };
    return slot + (chance(1, 5) ? "[" + words() + slot(any(FACTS)) + "]" : "");
  }

  String words() {
    return Stream.generate(() -> any(WORDS) + any(MARKS))
        .limit(1 + random.nextInt(2))
        .collect(Collectors.joining("", any(" ", " ", ""), ""));
  }

  String tail(String... afters) {
    String terms = chance(1, 3) ? ", " + any("+0.1", "-0.3") + " if " + condition() : "";
    for (String after : afters) {
      terms += chance(1, 4) ? ", " + any("+0.1", "-0.1") + " if" + after : "";
    }
    return (chance(1, 3) ? when() : "") + " weight " + any(WEIGHTS) + terms;
  }

  private String when() {
    return " when " + condition();
  }

  private String condition() {
    return condition(DEEPEST);
  }

  private String condition(int depth) {
    return chance(2, 3) || depth == 0
        ? any(CONDITIONS)
        : any("", "not ")
            + "("
            + condition(depth - 1)
            + any(" and ", " or ")
            + condition(depth - 1)
            + ")";
  }

  private Object number() {
    return chance(1, 5)
        ? any(List.<Object>of(3, 1L, 4.5, 4.1f, 1e-7, 2e21, new BigDecimal("1.500")))
        : any(NUMBERS);
  }

  void maybe(Map<String, Object> record, String key, int inTwenty, Object value) {
    if (chance(inTwenty, 20)) {
      record.put(key, value);
    }
  }

  void sometimes(StringBuilder book, int oneIn, String line) {
    book.append(chance(1, oneIn) ? line + "\n" : "");
  }

  boolean chance(int times, int outOf) {
    return random.nextInt(outOf) < times;
  }

  String any(String... options) {
    return any(List.of(options));
  }

  <T> T any(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
