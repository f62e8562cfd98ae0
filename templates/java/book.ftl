<#-- The calls in which the rules are declared, and the tables that they fill. -->
  /**
   * The rulebook's tables, and the calls that fill them. A slot is the number of a value, and a
   * check the number of a condition. The checks that look at values give a record its shape.
   */
  private static class Book {
    static final int FACTS = ${constants?size};
    static final int ALWAYS = 0;
    static final int NEVER = 1;

    static final IntPredicate EQUAL = sign -> sign == 0;
    static final IntPredicate UNEQUAL = sign -> sign != 0;
    static final IntPredicate LESS = sign -> sign < 0;
    static final IntPredicate AT_MOST = sign -> sign <= 0;
    static final IntPredicate MORE = sign -> sign > 0;
    static final IntPredicate AT_LEAST = sign -> sign >= 0;

    static final BinaryOperator<BigDecimal> PLUS = BigDecimal::add;
    static final BinaryOperator<BigDecimal> MINUS = BigDecimal::subtract;
    static final BinaryOperator<BigDecimal> TIMES =
        (a, b) -> a.multiply(b).setScale(12, RoundingMode.HALF_UP);

    final Fact[] facts = new Fact[FACTS];
    final List<Phrase> rules = new ArrayList<>();
    final List<Phrase> additions = new ArrayList<>();
    final List<Order> orders = new ArrayList<>();
    final List<Duty> duties = new ArrayList<>();
<#if taboos>
    final List<Taboo> taboos = new ArrayList<>();
</#if>
    final Map<String, Choice> sets = new HashMap<>();
<#if shared gt 0>

    /** Slots and checks that are too long to repeat. */
    final int[] shared = new int[${shared}];
</#if>

    /** The marks of the duties. */
    ${Mask} marks = NONE;

    /** Those marks, and the facts that may be said again. */
    ${Mask} repeatable = NONE;

    /** Each rule's needs and check side by side, so that a selection can scan them quickly. */
    ${Mask}[] needs;

    int[] whens;

    private final List<Check> checks = new ArrayList<>();
    private final List<Function<Object[], Object>> derived = new ArrayList<>();
    private final List<Probe> probes = new ArrayList<>();
    private final List<Integer> compared = new ArrayList<>();
    private final List<Start> starts = new ArrayList<>();
    private final Map<List<Object>, Integer> numbers = new HashMap<>();
    private final Map<String, Integer> tags = new HashMap<>();
    private final Map<List<String>, Tags> contexts = new HashMap<>();
    private final Map<String, Words> words = new HashMap<>();
<#if groups>
    private final Map<String, Integer> groups = new HashMap<>();
</#if>
    private int bits = FACTS;

    Book() {
      all();
      any();
    }

    Fact attribute(int id, String name, Type type) {
      facts[id] = new Fact(name, type, salt(name));
      return facts[id];
    }

<#if groups>
    void group(String stem, int size) {
      groups.put(stem, size);
    }

</#if>
    Phrase schema(String name) {
      Phrase rule = new Phrase(Kind.RULE, name).salted(salt(name + " 0"));
      rule.rank = rules.size();
      rules.add(rule);
      return rule;
    }

    Phrase link(String name) {
      Phrase rule = schema(name);
      rule.link = true;
      return rule;
    }

    Phrase fragment(String set) {
      Phrase fragment = new Phrase(Kind.FRAGMENT, set);
      pick(set).phrases.add(fragment);
      return fragment;
    }

    Order order(String name, int when, int weight) {
      Order order = new Order(name, when, weight);
      orders.add(order);
      return order;
    }

    void alwaysUse(String rule, int when, boolean alone) {
      int mark = FACTS + duties.size();
      duties.add(new Duty(rule, when, alone, mark));
      marks = or(marks, bit(mark));
      rules.stream().filter(each -> each.name.equals(rule)).forEach(each -> each.says(mark));
    }

    Phrase alwaysAdd(int applies, String failure) {
      Phrase addition = new Phrase(Kind.ADDITION, failure);
      addition.applies = applies;
      additions.add(addition);
      return addition;
    }

<#if taboos>
    void neverSay(int when, String pattern) {
      taboos.add(new Taboo(Pattern.compile(pattern), when));
    }

</#if>
    /** Numbers a pattern for the start of a piece, counting from 0. */
    void start(String pattern) {
      starts.add(new Start(pattern));
    }

    /** Changes the end of some words before a piece with this start. */
    void elide(String text, String end, String replacement, int start) {
      words(text).endings.add(new Ending(end, replacement, starts.get(start)));
    }

    /** Copies a fact, and so says it. */
    Copy copy(int fact, Format... formats) {
      return new Copy(fact, true, formats);
    }

    Copy value(int slot, Format... formats) {
      return new Copy(slot, false, formats);
    }

    Choice pick(String set) {
      return sets.computeIfAbsent(set, name -> new Choice(sets.size()));
    }

    Phrase optional(Object... parts) {
      return new Phrase(Kind.OPTIONAL, "").text(parts);
    }

    Phrase form(Object... parts) {
      return new Phrase(Kind.PLURAL, "").text(parts);
    }

    Choice plural(Phrase one, Phrase many) {
      Choice forms = pick(" " + sets.size());
      forms.phrases.addAll(List.of(one, many));
      return forms;
    }

    int constant(String text) {
      return slot(List.of("constant", text), values -> text);
    }

    int first(int... slots) {
      return slot(
          List.of("first", Arrays.toString(slots)),
          values -> {
            for (int slot : slots) {
              if (values[slot] != null) {
                return values[slot];
              }
            }
            return null;
          });
    }

    int compute(int left, BinaryOperator<BigDecimal> operator, int right) {
      return slot(
          List.of(left, operator, right),
          values -> {
            BigDecimal a = number(values[left]);
            BigDecimal b = number(values[right]);
            return a == null || b == null ? null : plain(operator.apply(a, b));
          });
    }

    int has(int slot) {
      List<Object> key = List.of("has", slot);
      return slot < FACTS
          ? check(key, new Check(slot))
          : probe(key, (values, decimals) -> values[slot] != null);
    }

    int is(int slot, String text) {
      List<Object> key = List.of("is", slot, text);
      if (slot < FACTS) {
        return check(key, new Check(facts[slot].bits.computeIfAbsent(text, unseen -> bits++)));
      }
      return probe(
          key,
          (values, decimals) ->
              values[slot] instanceof List
                  ? ((List<?>) values[slot]).contains(text)
                  : text.equals(values[slot]));
    }

    int isOneOf(int slot, String... texts) {
      return any(Arrays.stream(texts).mapToInt(text -> is(slot, text)).toArray());
    }

    /** As in the rulebook, this does not hold for an absent value. */
    int isNot(int slot, String... texts) {
      return all(has(slot), not(isOneOf(slot, texts)));
    }

    int same(int left, int right) {
      return probe(
          List.of("same", left, right),
          (values, decimals) ->
              values[left] instanceof String && values[left].equals(values[right]));
    }

    int compare(int left, IntPredicate relation, int right) {
      int a = decimal(left);
      int b = decimal(right);
      return probe(
          List.of(left, relation, right),
          (values, decimals) ->
              decimals[a] != null
                  && decimals[b] != null
                  && relation.test(decimals[a].compareTo(decimals[b])));
    }

    int not(int check) {
      return check(List.of("not", check), new Check(true, false, check));
    }

    int all(int... parts) {
      return check(List.of("all", Arrays.toString(parts)), new Check(false, false, parts));
    }

    int any(int... parts) {
      return parts.length == 1
          ? parts[0]
          : check(List.of("any", Arrays.toString(parts)), new Check(true, true, parts));
    }

    /** Ends the declarations. */
    void index() {
      needs = new ${Mask}[rules.size()];
      whens = new int[rules.size()];
      for (Phrase rule : rules) {
        needs[rule.rank] = rule.says;
        whens[rule.rank] = rule.when;
        rule.parts.forEach(this::shapeByValue);
      }
      repeatable = marks;
      for (int id = 0; id < FACTS; id++) {
        repeatable = facts[id].subject ? or(repeatable, bit(id)) : repeatable;
      }
    }

    /** A listed value that is copied joins the shape, so that its plan can hold it as words. */
    private void shapeByValue(Object part) {
      if (part instanceof Copy && ((Copy) part).slot < FACTS) {
        Fact fact = facts[((Copy) part).slot];
        if (fact.listed.size() <= Fact.FEW_VALUES) {
          fact.listed.forEach(text -> fact.bits.computeIfAbsent(text, unseen -> bits++));
        }
      }
    }

    private int slot(List<Object> key, Function<Object[], Object> value) {
      return numbers.computeIfAbsent(key, unseen -> FACTS + append(derived, value));
    }

    private int check(List<Object> key, Check check) {
      return numbers.computeIfAbsent(key, unseen -> append(checks, check));
    }

    private int decimal(int slot) {
      return numbers.computeIfAbsent(List.of("decimal", slot), unseen -> append(compared, slot));
    }

    private int probe(List<Object> key, BiPredicate<Object[], BigDecimal[]> test) {
      if (!numbers.containsKey(key)) {
        probes.add(new Probe(bits++, test));
      }
      return check(key, new Check(bits - 1));
    }

    static <T> T latest(List<T> list) {
      return list.get(list.size() - 1);
    }

    private static int salt(String name) {
      long hash = Math.floorMod(name.hashCode(), (int) Selection.PRIME);
      return (int) ((hash * hash % Selection.PRIME * hash + 1) % Selection.PRIME);
    }

    private static <T> int append(List<T> list, T item) {
      list.add(item);
      return list.size() - 1;
    }

    private Words words(String text) {
      return words.computeIfAbsent(text, unseen -> new Words(text, false));
    }

    private int tag(String name) {
      return tags.computeIfAbsent(name, unseen -> tags.size());
    }

    /** A record's values by slot: a text, a list of texts, or null where absent. */
    Object[] read(Map<String, ?> record) {
      Object[] values = new Object[FACTS + derived.size()];
      for (int id = 0; id < FACTS; id++) {
        values[id] = facts[id].read(record);
      }
      for (int slot = FACTS; slot < values.length; slot++) {
        values[slot] = derived.get(slot - FACTS).apply(values);
      }
<#if groups>
      for (Map.Entry<String, ?> entry : record.entrySet()) {
        checkMember(String.valueOf(entry.getKey()), entry.getValue());
      }
</#if>
      return values;
    }

<#if groups>
    private void checkMember(String key, Object value) {
      int digits = key.length();
      while (digits > 0 && isDigit(key.charAt(digits - 1))) {
        digits--;
      }
      Integer size = digits < key.length() ? groups.get(key.substring(0, digits)) : null;
      if (size != null
          && new BigDecimal(key.substring(digits)).compareTo(BigDecimal.valueOf(size)) > 0
          && !items(key, value).isEmpty()) {
        throw new IllegalArgumentException(
            "`" + key + "` is past its group, which goes up to " + size);
      }
    }

</#if>
    /** One bit for each question that the rules ask of a record; the first are its facts. */
    long[] shape(Object[] values) {
      long[] shape = new long[bits / Long.SIZE + 1];
      for (int id = 0; id < FACTS; id++) {
        if (values[id] != null) {
          set(shape, id);
          facts[id].mark(values[id], shape);
        }
      }
      if (!probes.isEmpty()) {
        BigDecimal[] decimals = new BigDecimal[compared.size()];
        Arrays.setAll(decimals, i -> number(values[compared.get(i)]));
        for (Probe probe : probes) {
          if (probe.test.test(values, decimals)) {
            set(shape, probe.bit);
          }
        }
      }
      return shape;
    }

    boolean[] holds(long[] shape) {
      boolean[] holds = new boolean[checks.size()];
      for (int id = 0; id < holds.length; id++) {
        holds[id] = checks.get(id).holds(shape, holds);
      }
      return holds;
    }

    /** The seed mixed with the lengths of the values, so that records vary under one seed. */
    long mix(Object[] values, long seed) {
      long mix = Math.floorMod(seed, Selection.PRIME);
      for (int id = 0; id < FACTS; id++) {
        long length = String.join("", items("", values[id])).length();
        mix = (mix + length * facts[id].salt) % Selection.PRIME;
      }
      return mix;
    }

    List<String> names(${Mask} mask) {
      List<String> names = new ArrayList<>();
      for (int id = 0; id < FACTS; id++) {
        if (holdsBit(mask, id)) {
          names.add(facts[id].name);
        }
      }
      return names;
    }

    /** A wording that is said whole or not at all. */
    final class Phrase {
      final Kind kind;

      /** Its rule's or set's name; for an added sentence, the error if it cannot be said. */
      final String name;

      /** Mixes it into a seed. */
      int salt;

      /** Words, copies, choices, and phrases that are optional. */
      final List<Object> parts = new ArrayList<>();

      final List<Object> picks = new ArrayList<>();
      final Weight weight = new Weight(UNWEIGHTED);
      ${Mask} says = NONE;
      int when = ALWAYS;
      int applies = ALWAYS;

      // Only schemas and links have the rest.
      int rank;
      boolean link;
      boolean opens;
      boolean continues;
      boolean follows;

      /** The link before must have one of these; null for any link. */
      Tags after;

      /** What it leaves for the next link; null if it ends the sentence. */
      Tags context;

      /** Pairs of a tag and what the weight gains after a link with that tag. */
      int[] bonuses = {};

      Phrase(Kind kind, String name) {
        this.kind = kind;
        this.name = name;
      }

      /** Sets it apart, under a seed, from other phrases of its name. */
      Phrase salted(int salt) {
        this.salt = salt;
        return this;
      }

      Phrase text(Object... more) {
        for (Object part : more) {
          parts.add(part instanceof String ? words((String) part) : part);
          if (part instanceof Choice || part instanceof Phrase) {
            picks.add(part);
          } else if (part instanceof Copy && ((Copy) part).says) {
            says(((Copy) part).slot);
          }
        }
        return this;
      }

      Phrase says(int... ids) {
        for (int id : ids) {
          says = or(says, bit(id));
        }
        return this;
      }

      Phrase when(int check) {
        when = check;
        return this;
      }

      Phrase weight(int base) {
        weight.base = base;
        return this;
      }

      Phrase plus(int amount, int check) {
        weight.terms = extend(weight.terms, check, amount);
        return this;
      }

      Phrase plusAfter(int amount, String tag) {
        bonuses = extend(bonuses, tag(tag), amount);
        return this;
      }

      Phrase opens() {
        opens = true;
        return this;
      }

      Phrase continues() {
        continues = true;
        return this;
      }

      Phrase afterAny() {
        follows = true;
        return this;
      }

      Phrase after(String... names) {
        after = after == null ? new Tags() : after;
        Arrays.stream(names).mapToInt(Book.this::tag).forEach(after::add);
        return afterAny();
      }

      /** The sentence goes on, with a link that can follow one of these names. */
      Phrase leaves(String... names) {
        context = contexts.get(List.of(names));
        if (context == null) {
          context = new Tags();
          Arrays.stream(names).mapToInt(Book.this::tag).forEach(context::add);
          contexts.put(List.of(names), context);
          context.id = contexts.size();
        }
        return this;
      }
    }
  }

  /** Where a forbidden phrase spans several kinds, the latest kind here gives way. */
  private enum Kind {
    ADDITION,
    RULE,
    OPTIONAL,
    PLURAL,
    FRAGMENT
  }

  /** Phrases of which the heaviest usable one is said, the earliest on a tie. */
  private static final class Choice {
    final int id;
    final List<Book.Phrase> phrases = new ArrayList<>();

    Choice(int id) {
      this.id = id;
    }
  }

  private static final class Weight {
    int base;

    /** Pairs of a check and an amount. */
    int[] terms = {};

    Weight(int base) {
      this.base = base;
    }

    int given(boolean[] holds) {
      int weight = base;
      for (int i = 0; i < terms.length; i += 2) {
        weight += holds[terms[i]] ? terms[i + 1] : 0;
      }
      return weight;
    }
  }

  /** A set of the names that a link can come after. */
  private static final class Tags {
    /** Tells contexts apart in a hash. */
    int id;

    private long low;
    private int[] high = {};

    void add(int tag) {
      if (tag < Long.SIZE) {
        low |= 1L << tag;
      } else {
        high = extend(high, tag);
        Arrays.sort(high);
      }
    }

    boolean has(int tag) {
      return tag < Long.SIZE ? (low & 1L << tag) != 0 : Arrays.binarySearch(high, tag) >= 0;
    }

    boolean meets(Tags other) {
      if ((low & other.low) != 0) {
        return true;
      }
      for (int tag : high) {
        if (other.has(tag)) {
          return true;
        }
      }
      return false;
    }
  }

  private static final class Order {
    final String name;
    final int when;
    final Weight weight;
    int[] facts = {};

    Order(String name, int when, int weight) {
      this.name = name;
      this.when = when;
      this.weight = new Weight(weight);
    }

    Order facts(int... more) {
      facts = extend(facts, more);
      return this;
    }

    Order plus(int amount, int check) {
      weight.terms = extend(weight.terms, check, amount);
      return this;
    }
  }

  /** A rule that must be used. Selection treats it as one more fact, which only that rule says. */
  private static final class Duty {
    final String rule;
    final int when;
    final boolean alone;
    final int mark;

    Duty(String rule, int when, boolean alone, int mark) {
      this.rule = rule;
      this.when = when;
      this.alone = alone;
      this.mark = mark;
    }

    IllegalArgumentException failure() {
      return new IllegalArgumentException(
          "`always use " + rule + "` applies, but the rule cannot be used for this record");
    }
  }

  /** A bit of the shape, or a question about earlier checks. */
  private static final class Check {
    private final int bit;
    private final boolean sought;
    private final boolean ifFound;
    private final int[] parts;

    Check(int bit) {
      this.bit = bit;
      this.sought = false;
      this.ifFound = false;
      this.parts = null;
    }

    /** Gives {@code ifFound} where one of the parts is {@code sought}, and else the opposite. */
    Check(boolean sought, boolean ifFound, int... parts) {
      this.bit = -1;
      this.sought = sought;
      this.ifFound = ifFound;
      this.parts = parts;
    }

    boolean holds(long[] shape, boolean[] earlier) {
      if (parts == null) {
        return isSet(shape, bit);
      }
      for (int part : parts) {
        if (earlier[part] == sought) {
          return ifFound;
        }
      }
      return !ifFound;
    }
  }

  /** A bit of the shape that takes more than a look-up. */
  private static final class Probe {
    final int bit;
    final BiPredicate<Object[], BigDecimal[]> test;

    Probe(int bit, BiPredicate<Object[], BigDecimal[]> test) {
      this.bit = bit;
      this.test = test;
    }
  }

  private static int[] extend(int[] array, int... more) {
    int[] longer = Arrays.copyOf(array, array.length + more.length);
    System.arraycopy(more, 0, longer, array.length, more.length);
    return longer;
  }
