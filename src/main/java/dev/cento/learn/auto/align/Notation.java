package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A way to write a number, a date or a time.
 *
 * @param dotted whether a time has "a.m." and "p.m.", which no format gives
 */
record Notation(int id, List<Wording.Format> formats, boolean dotted) {
  private static final Wording.Format WORDS = Wording.Format.of(Wording.Format.Kind.WORDS);
  private static final Wording.Format ORDINAL = Wording.Format.of(Wording.Format.Kind.ORDINAL);

  /** Beside more texts in figures than this, one in words is a coincidence. */
  private static final int MANY = 50;

  private static final List<String> STEPS = List.of("1", "0.1", "0.01", "5", "10", "100", "1000");
  private static final Map<String, String> SIGNS =
      new TreeMap<>(Map.of("£", "GBP", "$", "USD", "€", "EUR", "¥", "JPY", "₹", "INR"));

  private static final List<String> DAYS =
      List.of(
          "d MMMM",
          "MMMM d",
          "do MMMM",
          "MMMM do",
          "d MMM",
          "MMM d",
          "d. MMMM",
          "d 'de' MMMM",
          "M月d日",
          "M월 d일");
  private static final List<String> DATES =
      List.of(
          "d MMMM y",
          "MMMM d, y",
          "do MMMM y",
          "MMMM do, y",
          "MMMM d y",
          "d MMM y",
          "MMM d, y",
          "d. MMMM y",
          "d 'de' MMMM 'de' y",
          "y年M月d日",
          "y년 M월 d일",
          "dd/MM/y",
          "d/M/y",
          "MM/dd/y",
          "M/d/y",
          "dd.MM.y",
          "d.M.y",
          "y-MM-dd");
  private static final List<String> PERIODS = List.of("MMMM y", "MMMM 'de' y", "EEEE", "MMMM", "y");
  private static final List<String> TIMES =
      List.of("HH:mm", "H:mm", "HH.mm", "H.mm", "HHmm", "H'h'mm", "H 'h' mm", "H'h'", "H 'h'");
  private static final List<String> HALF_DAYS =
      List.of("h:mm a", "h:mma", "h.mm a", "h.mma", "h a", "ha");

  /** The notations worth trying for a column, simplest first. */
  static List<Notation> tried(Column column, Set<String> signs) {
    List<List<Wording.Format>> all = new ArrayList<>();
    List<List<Wording.Format>> dotted = new ArrayList<>();
    if (column.type() == Column.Type.DATE) {
      for (String weekday : List.of("", "EEEE ", "EEEE, ")) {
        Stream.concat(DATES.stream(), DAYS.stream())
            .forEach(p -> all.add(List.of(date(weekday + p))));
      }
      PERIODS.forEach(pattern -> all.add(List.of(date(pattern))));
    } else if (column.type() == Column.Type.TIME) {
      TIMES.forEach(pattern -> all.add(List.of(time(pattern))));
      HALF_DAYS.forEach(pattern -> all.add(List.of(time(pattern), Wording.Format.LOWER)));
      HALF_DAYS.forEach(pattern -> dotted.add(List.of(time(pattern.replace("a", "")))));
    } else {
      numbers(column, signs, all);
    }
    List<Notation> tried = new ArrayList<>();
    all.forEach(formats -> tried.add(new Notation(tried.size(), formats, false)));
    dotted.forEach(formats -> tried.add(new Notation(tried.size(), formats, true)));
    return tried;
  }

  private static void numbers(Column column, Set<String> signs, List<List<Wording.Format>> all) {
    List<List<Wording.Format>> amounts = new ArrayList<>();
    if (!Derivations.needsRounding(column)) {
      amounts.addAll(
          List.of(List.of(), List.of(Wording.Format.PLAIN), List.of(Wording.Format.CENTS)));
    }
    for (String step : STEPS) {
      amounts.add(List.of(nearest(step)));
      if (step.contains(".")) {
        amounts.add(List.of(nearest(step), Wording.Format.PLAIN));
      }
    }
    for (List<Wording.Format> amount : amounts) {
      all.add(amount);
      all.add(then(amount, Wording.Format.GROUPED));
      all.add(then(amount, Wording.Format.LOCAL));
    }
    if (!Derivations.needsRounding(column)) {
      all.addAll(List.of(List.of(WORDS), List.of(ORDINAL), List.of(ORDINAL, WORDS)));
      for (String sign : signs) {
        var money =
            new Wording.Format(Wording.Format.Kind.MONEY, Objects.requireNonNull(SIGNS.get(sign)));
        all.addAll(List.of(List.of(money), List.of(Wording.Format.CENTS, money)));
      }
    }
  }

  /** The currency signs in the texts, unless a column names the currency: then they say that. */
  static Set<String> signs(Sheet sheet) {
    boolean named =
        sheet.attributes().stream()
            .anyMatch(
                c ->
                    SIGNS.containsValue(c.text(0).toUpperCase(Locale.ROOT))
                        || SIGNS.containsKey(c.text(0)));
    Set<String> signs = new TreeSet<>();
    for (int row = 0; row < Math.min(sheet.size(), 200) && !named; row++) {
      SIGNS.keySet().stream().filter(sheet.example(row).text()::contains).forEach(signs::add);
    }
    return signs;
  }

  /** Whether this sign is the one for a currency's code. */
  static boolean isSignOf(String sign, String code) {
    return code.equalsIgnoreCase(SIGNS.get(sign))
        || (sign.equals("$") && code.matches("[A-Z]{2}D"));
  }

  Optional<String> print(String value, Printing printing) {
    if (isWholeHour() && !value.startsWith(":00", 2)) {
      return Optional.empty();
    }
    String half = value.compareTo("12") < 0 ? "a.m." : "p.m.";
    return Optional.ofNullable(printing.print(value, formats))
        .map(text -> dotted ? text + half : text);
  }

  /** What it rounds to; 0 if it is exact. */
  BigDecimal step() {
    return formats.isEmpty() || formats.get(0).kind() != Wording.Format.Kind.NEAREST
        ? BigDecimal.ZERO
        : new BigDecimal(formats.get(0).argument());
  }

  private boolean isWholeHour() {
    return !formats.isEmpty()
        && formats.get(0).kind() == Wording.Format.Kind.TIME
        && !formats.get(0).argument().contains("m");
  }

  /**
   * The spelling that each notation stands for. Each pattern of a date is a spelling of its own,
   * and so is each rounding of a number, which has words of its own. A spelling is led by its most
   * used notation.
   *
   * @param used the rows that use each notation, most used first
   */
  static Map<Notation, ValueSpelling> spellings(Column column, Map<Notation, Set<Integer>> used) {
    Map<Notation, ValueSpelling> spellings = new LinkedHashMap<>();
    for (Notation notation : used.keySet()) {
      if (column.type() == Column.Type.DATE) {
        String key = "{" + column + ":" + notation.formats.get(0).argument() + "}";
        spellings.put(
            notation,
            new ValueSpelling(column, key, notation.variants(column, Condition.ALWAYS), null));
      } else if (column.isNumber()) {
        Map<Notation, Set<Integer>> alike = new LinkedHashMap<>(used);
        alike.keySet().removeIf(other -> other.step().compareTo(notation.step()) != 0);
        String key =
            alike.containsKey(used.keySet().iterator().next()) ? "" : ":" + notation.step();
        spellings.put(
            notation,
            new ValueSpelling(
                column,
                "{" + column + key + "}",
                notation.step().signum() == 0
                    ? number(column, alike)
                    : alike.keySet().iterator().next().rounded(column),
                null));
      } else {
        spellings.put(notation, ValueSpelling.of(column, time(column, used.keySet())));
      }
    }
    return spellings;
  }

  /** An amount that is smaller than the step, as none in the corpus is, must not become 0. */
  private List<ValueSpelling.Variant> rounded(Column column) {
    if (column.sources().size() > 1
        || step().compareTo(BigDecimal.ONE) < 0
        || column.number(0).compareTo(step()) < 0) {
      return variants(column, Condition.ALWAYS);
    }
    Operand bound = new Operand.Numeral(step().toPlainString());
    return List.of(
        ValueSpelling.copy(
            column,
            formats,
            new Condition.Compare(column.operand(), Condition.Relation.AT_LEAST, bound)),
        ValueSpelling.copy(
            column,
            column.isAttribute() ? List.of() : List.of(nearest("0.01"), Wording.Format.PLAIN),
            new Condition.Compare(column.operand(), Condition.Relation.LESS, bound)));
  }

  /** Small numbers are in words if most texts have them so. */
  private static List<ValueSpelling.Variant> number(
      Column column, Map<Notation, Set<Integer>> used) {
    Notation top = used.keySet().iterator().next();
    List<Wording.Format> figures = top.formats.contains(ORDINAL) ? List.of(ORDINAL) : List.of();
    Notation words =
        used.keySet().stream()
            .filter(n -> n.formats.equals(then(figures, WORDS)))
            .findFirst()
            .orElse(null);
    Notation digits =
        used.keySet().stream()
            .filter(
                n ->
                    !n.formats.contains(WORDS)
                        && n.formats.contains(ORDINAL) == top.formats.contains(ORDINAL))
            .findFirst()
            .orElse(new Notation(0, figures, false));
    if (words == null
        || (!top.equals(words)
            && used.getOrDefault(words, Set.of()).size() < 2
            && used.getOrDefault(top, Set.of()).size() > MANY)
        || !(top.equals(words) || top.formats.equals(figures))) {
      return top.variants(column, Condition.ALWAYS);
    }
    Set<Integer> inWords = Objects.requireNonNull(used.get(words));
    int largest = inWords.stream().mapToInt(column::code).max().orElseThrow();
    if (used.getOrDefault(digits, Set.of()).stream()
                .filter(row -> column.code(row) <= largest)
                .count()
            >= inWords.size()
        && !top.equals(words)) {
      return top.variants(column, Condition.ALWAYS);
    }
    Operand bound = new Operand.Numeral(column.number(largest).toPlainString());
    return List.of(
        ValueSpelling.copy(
            column,
            words.formats,
            new Condition.Compare(column.operand(), Condition.Relation.AT_MOST, bound)),
        ValueSpelling.copy(
            column,
            digits.formats,
            new Condition.Compare(column.operand(), Condition.Relation.MORE, bound)));
  }

  private static List<ValueSpelling.Variant> time(Column column, Set<Notation> used) {
    Optional<Notation> whole = used.stream().filter(Notation::isWholeHour).findFirst();
    Notation exact =
        used.stream()
            .filter(n -> !n.isWholeHour())
            .findFirst()
            .orElseGet(() -> whole.orElseThrow().withMinutes());
    if (whole.isEmpty()) {
      return exact.variants(column, Condition.ALWAYS);
    }
    List<ValueSpelling.Variant> variants = new ArrayList<>();
    variants.addAll(
        whole
            .get()
            .variants(
                column, part(column, Operand.Function.MINUTE, Condition.Relation.EQUAL, "0")));
    variants.addAll(
        exact.variants(
            column, part(column, Operand.Function.MINUTE, Condition.Relation.MORE, "0")));
    return variants;
  }

  private Notation withMinutes() {
    String pattern = formats.get(0).argument();
    List<Wording.Format> changed = new ArrayList<>(formats);
    changed.set(0, time(pattern.startsWith("h") ? "h:mm" + pattern.substring(1) : pattern + "mm"));
    return new Notation(id, changed, dotted);
  }

  private List<ValueSpelling.Variant> variants(Column column, Condition when) {
    if (!dotted) {
      return List.of(ValueSpelling.copy(column, formats, when));
    }
    String pattern = formats.get(0).argument();
    Wording.Copy copy = new Wording.Copy(column.name(), List.of(time(pattern.strip())));
    String space = pattern.endsWith(" ") ? " " : "";
    return List.of(
        new ValueSpelling.Variant(
            Wording.of(copy, new Wording.Words(space + "a.m.")),
            Condition.all(
                List.of(when, part(column, Operand.Function.HOUR, Condition.Relation.LESS, "12")))),
        new ValueSpelling.Variant(
            Wording.of(copy, new Wording.Words(space + "p.m.")),
            Condition.all(
                List.of(
                    when,
                    part(column, Operand.Function.HOUR, Condition.Relation.AT_LEAST, "12")))));
  }

  private static Condition part(
      Column column, Operand.Function part, Condition.Relation relation, String number) {
    return new Condition.Compare(
        new Operand.Call(part, List.of(column.operand())), relation, new Operand.Numeral(number));
  }

  private static List<Wording.Format> then(List<Wording.Format> first, Wording.Format last) {
    return Stream.concat(first.stream(), Stream.of(last)).toList();
  }

  private static Wording.Format nearest(String step) {
    return new Wording.Format(Wording.Format.Kind.NEAREST, step);
  }

  private static Wording.Format date(String pattern) {
    return new Wording.Format(Wording.Format.Kind.DATE, pattern);
  }

  private static Wording.Format time(String pattern) {
    return new Wording.Format(Wording.Format.Kind.TIME, pattern);
  }
}
