package dev.cento.runtime;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A rulebook's tables, and the calls that fill them. A slot is the number of a value, the facts'
 * own first, and a check is the number of a condition. Each call that gives a check adds just one.
 * Once filled, it is thread-safe.
 */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
public class Book {
  public static final int ALWAYS = 0;
  public static final int NEVER = 1;

  public final List<Field> fields = new ArrayList<>();
  public final List<TextRules> sections = new ArrayList<>();
  public final List<FactSequence> orders = new ArrayList<>();
  final List<Predicate<Scope>> checks = new ArrayList<>();
  final List<Formula> formulas = new ArrayList<>();

  /** The patterns of {@code never say}, and the check under which each applies. */
  final List<Map.Entry<Pattern, Integer>> taboos = new ArrayList<>();

  /** Whether an optional part or a member of a series drops out where its fact is already said. */
  boolean dropsRepeats;

  /** Whether said facts can change a wording's filling even where it repeats none of them. */
  boolean refills;

  int slots;
  int choices;

  /** How many facts stand for an {@code always use}. They come after the real ones. */
  int marks;

  private final Map<String, Integer> slotsByKey = new HashMap<>();
  private final Map<String, Integer> groups = new HashMap<>();
  private final Map<String, Integer> tags = new HashMap<>();
  private final List<Predicate<@Nullable Object[]>> tests = new ArrayList<>();
  private final Map<String, Integer> checksByName = new HashMap<>();
  private final Map<String, Words> wordsByText = new HashMap<>();
  private final Map<String, Alternatives> setsByName = new HashMap<>();
  private final Set<List<Object>> questions = new HashSet<>();
  private int productions;

  public Book() {
    check(scope -> true);
    check(scope -> false);
  }

  /** Declares the next fact. All come before any other call. */
  public Field attribute(String name, Function<@Nullable Object, @Nullable Object> reader) {
    int slot = slots++;
    check(scope -> scope.values[slot] != null);
    fields.add(new Field(name, reader));
    if (Uses.MANY_FACTS) {
      slotsByKey.put(name, slot);
    }
    return fields.get(slot);
  }

  public Field records(String name) {
    Field list = attribute(name, given -> Members.given(name, given));
    list.records = true;
    return list;
  }

  public void group(String stem, int size) {
    groups.put(stem, size);
  }

  public void dropRepeats(boolean alwaysRefill) {
    dropsRepeats = true;
    refills = alwaysRefill;
  }

  /** Declares how a slot is computed from earlier ones. */
  public void derive(Formula formula) {
    formulas.add(formula);
    slots = formula.slot + 1;
  }

  public int has(int fact) {
    return NEVER + 1 + fact;
  }

  /** The slot holds one of these texts, or is a list with such an item. */
  public int is(int slot, String... texts) {
    List<String> sought = List.of(texts);
    if (slot >= fields.size()) {
      return test(values -> isAmong(values[slot], sought));
    }
    if (questions.add(List.of(slot, sought))) {
      int bit = fields.size() + questions.size() - 1;
      for (String text : texts) {
        int[] bits = fields.get(slot).bits.getOrDefault(text, Field.NO_BITS);
        int[] more = Arrays.copyOf(bits, bits.length + 1);
        more[bits.length] = bit;
        fields.get(slot).bits.put(text, more);
      }
    }
    return check(scope -> isAmong(scope.values[slot], sought));
  }

  /** The same for a check that is only a part of others, and so is no part of the shape. */
  public int isOnlyAsPart(int slot, String text) {
    return check(scope -> isAmong(scope.values[slot], List.of(text)));
  }

  private static boolean isAmong(@Nullable Object value, List<String> texts) {
    return value instanceof List
        ? !Collections.disjoint((List<?>) value, texts)
        : value != null && texts.contains(value);
  }

  public int test(Predicate<@Nullable Object[]> test) {
    tests.add(test);
    return check(scope -> test.test(scope.values));
  }

  public void define(String name, int check) {
    checksByName.put(name, check);
  }

  public int defined(String name) {
    return Objects.requireNonNull(checksByName.get(name));
  }

  public int not(int check) {
    return check(scope -> !scope.holds(check));
  }

  public int all(int... parts) {
    return check(scope -> !oneIs(false, parts, scope));
  }

  public int any(int... parts) {
    return check(scope -> oneIs(true, parts, scope));
  }

  private static boolean oneIs(boolean sought, int[] parts, Scope scope) {
    for (int part : parts) {
      if (scope.holds(part) == sought) {
        return true;
      }
    }
    return false;
  }

  private int check(Predicate<Scope> check) {
    checks.add(check);
    return checks.size() - 1;
  }

  /** Begins the main text or a part. The rules declared from here on are its own. */
  public TextRules section(String name, Finishing finishing, Words joiner) {
    sections.add(new TextRules(name, finishing, joiner));
    return latest(sections);
  }

  public Production rule(String name) {
    Production rule = new Production(productions++, Production.RULE, name, wordsByText);
    latest(sections).rules.add(rule);
    return rule.salt(Restrictions.salt(name + " 0"));
  }

  public Joints joints() {
    return new Joints(tags);
  }

  public Production wording(int kind) {
    return new Production(productions++, kind, "", wordsByText);
  }

  public Alternatives oneOf(Production... options) {
    Alternatives set = new Alternatives(choices++);
    set.options.addAll(List.of(options));
    return set;
  }

  public Alternatives set(String name) {
    return setsByName.computeIfAbsent(name, unseen -> oneOf());
  }

  public Production fragment(String set) {
    set(set).options.add(wording(Production.FRAGMENT));
    return latest(set(set).options);
  }

  public void words(String text, Words words) {
    wordsByText.put(text, words);
  }

  public Words words(String text) {
    return Objects.requireNonNull(wordsByText.get(text));
  }

  public Insert copy(int fact) {
    return new Insert(values -> values[fact], fact);
  }

  static <T> T latest(List<T> list) {
    return list.get(list.size() - 1);
  }

  public Production phrase(Object... parts) {
    return wording(Production.OPTIONAL).text(parts);
  }

  public Production form(Object... parts) {
    return wording(Production.FORM).text(parts);
  }

  public Alternatives optional(Production wording) {
    Alternatives part = oneOf(wording);
    part.optional = true;
    return part;
  }

  public FactSequence order(int when, int... weight) {
    orders.add(new FactSequence(when, weight));
    return latest(orders);
  }

  /** Comes after all the rules. */
  public void alwaysUse(String name, int when, boolean alone) {
    Obligation obligation = new Obligation(name, when, alone, fields.size() + marks++);
    for (TextRules section : sections) {
      for (Production rule : section.rules) {
        if (rule.name.equals(name)) {
          rule.says(obligation.mark);
          section.obligations.remove(obligation);
          section.obligations.add(obligation);
        }
      }
    }
  }

  public Production alwaysAdd(int when, String failure) {
    Production addition = new Production(productions++, Production.ADDITION, failure, wordsByText);
    sections.get(0).additions.put(addition, when);
    return addition;
  }

  public void neverSay(int when, String pattern) {
    taboos.add(Map.entry(Pattern.compile(pattern), when));
  }

  /** How many facts a record can have without lists. The last stands for a wording asked about. */
  int stride() {
    return fields.size() + marks + 1;
  }

  /** The part of this name. */
  public TextRules part(String name) {
    List<String> names = new ArrayList<>();
    for (TextRules section : sections.subList(1, sections.size())) {
      if (section.name.equals(name)) {
        return section;
      }
      names.add(section.name);
    }
    throw new IllegalArgumentException(
        "the rulebook has no part `"
            + name
            + (names.isEmpty() ? "`, nor any other" : "`; it has " + String.join(", ", names)));
  }

  /** Reads a record, and throws {@link IllegalArgumentException} for a bad value. */
  public Scope read(Map<String, ?> record) {
    Scope scope = new Scope(this, new Object[slots]);
    boolean sparse = false;
    if (Uses.MANY_FACTS) {
      // Walking a few keys is quicker than looking up many. Other maps may match keys loosely.
      sparse = record instanceof HashMap && record.size() * 2 < fields.size();
      if (sparse) {
        for (Map.Entry<String, ?> entry : record.entrySet()) {
          Integer slot = slotsByKey.get(entry.getKey());
          if (slot != null) {
            scope.values[slot] = entry.getValue();
          }
        }
      }
    }
    for (int id = 0; id < fields.size(); id++) {
      Field field = fields.get(id);
      Object given = sparse ? scope.values[id] : record.get(field.name);
      if (given != null || field.from != null) {
        scope.values[id] = field.list < 0 ? field.read(given, record) : null;
      }
    }
    if (Uses.GROUPS) {
      if (!groups.isEmpty()) {
        record.forEach((key, value) -> checkGroup(String.valueOf(key), value));
      }
    }
    if (Uses.RECORDS) {
      Members.read(scope);
    } else {
      if (Uses.FORMULAS) {
        for (Formula formula : formulas) {
          scope.values[formula.slot] = formula.value.apply(scope.values);
        }
      }
    }
    return scope;
  }

  private void checkGroup(String key, @Nullable Object value) {
    int digits = key.length();
    while (digits > 0 && key.charAt(digits - 1) >= '0' && key.charAt(digits - 1) <= '9') {
      digits--;
    }
    Integer size = digits < key.length() ? groups.get(key.substring(0, digits)) : null;
    if (size != null
        && new BigDecimal(key.substring(digits)).compareTo(BigDecimal.valueOf(size)) > 0
        && Reading.readList(value, key) != null) {
      throw new IllegalArgumentException(
          "`" + key + "` is past its group, which goes up to " + size);
    }
  }

  /** One bit for each question that the rules ask of a record. Selection sees nothing else. */
  long[] shape(@Nullable Object[] values) {
    int bit = fields.size() + questions.size();
    long[] shape = new long[(bit + tests.size()) / Long.SIZE + 1];
    for (int id = 0; id < fields.size(); id++) {
      Object value = values[id];
      if (value != null) {
        shape[id / Long.SIZE] |= 1L << id;
        if (!fields.get(id).bits.isEmpty()) {
          fields.get(id).mark(value, shape);
        }
      }
    }
    for (int i = 0; i < tests.size(); i++, bit++) {
      shape[bit / Long.SIZE] |= tests.get(i).test(values) ? 1L << bit : 0;
    }
    return shape;
  }
}
