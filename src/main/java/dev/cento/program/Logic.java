package dev.cento.program;

import dev.cento.language.Conventions;
import dev.cento.program.NameTable.Bound;
import dev.cento.program.NameTable.Member;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Condition.Relation;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.runtime.Dates;
import dev.cento.runtime.Formats;
import dev.cento.runtime.Members;
import dev.cento.runtime.Operations;
import dev.cento.runtime.PluralTest;
import dev.cento.runtime.Reading;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Lowers values to slots and conditions to checks, each distinct one once. */
final class Logic {
  private final NameTable names;
  private final List<Bound<Attribute>> attributes;
  private final Map<String, Integer> facts = new HashMap<>();
  private final Numbering<Slot> slots = new Numbering<>();
  private final Numbering<Check> checks = new Numbering<>();

  /**
   * The slots and checks of definitions, which would take exponential time to lower at each use.
   */
  private final Map<Bound<String>, Integer> defined = new HashMap<>();

  private final Map<Integer, Set<String>> known = new HashMap<>();
  private final BitSet numeric = new BitSet();
  private final BitSet lists = new BitSet();

  /** The slots of dates and times. */
  private final BitSet dated = new BitSet();

  /** The values of each slot that can hold only listed ones, in their declared order. */
  private final Map<Integer, List<String>> closed = new HashMap<>();

  private final Conventions conventions;

  Logic(NameTable names, List<Bound<Attribute>> attributes, Conventions conventions) {
    this.conventions = conventions;
    this.names = names;
    this.attributes = attributes;
    checks.number(new Check.All(List.of()));
    checks.number(new Check.Any(List.of()));
    for (Bound<Attribute> bound : attributes) {
      int fact = slots.number(new Slot.Given(facts.size()));
      facts.put(bound.member().spell(bound.statement().name()), fact);
      checks.number(new Check.Has(fact));
      declare(fact, bound.statement().type(), bound.statement().values());
      if (bound.statement().orOther()) {
        closed.remove(fact);
      }
    }
  }

  private void declare(int slot, Attribute.Type type, List<String> values) {
    known.put(slot, new LinkedHashSet<>(values));
    numeric.set(slot, type == Attribute.Type.NUMBER || type == Attribute.Type.RECORDS);
    lists.set(slot, type == Attribute.Type.LIST);
    dated.set(slot, type == Attribute.Type.DATE || type == Attribute.Type.TIME);
    if (type == Attribute.Type.LISTED) {
      closed.put(slot, values);
    }
  }

  List<Slot> slots() {
    return slots.all();
  }

  List<Check> checks() {
    return checks.all();
  }

  /** The fact of this name, if it is an attribute's. */
  Optional<Integer> fact(String name, Member member) {
    return Optional.ofNullable(
        facts.get(names.groupOf(name).isPresent() ? member.spell(name) : name));
  }

  /** The fact that copying a value says: its own, or that which its table is for. */
  Optional<Integer> said(String name, Member member) {
    Bound<Statement> found = names.value(name, member).orElse(null);
    return found != null && found.statement() instanceof Table table
        ? said(table.attribute(), found.member())
        : fact(name, member);
  }

  boolean isList(int slot) {
    return lists.get(slot);
  }

  /** All that a slot can hold; empty if that is not known. */
  List<String> listedValues(int slot) {
    return closed.getOrDefault(slot, List.of());
  }

  boolean isFact(int slot) {
    return slot < attributes.size();
  }

  /** The rulebook's own texts that a slot can hold: listed values and quoted ones. */
  Set<String> knownTexts(int slot) {
    return known.getOrDefault(slot, Set.of());
  }

  int slot(String name, Member member) {
    Optional<Bound<Statement>> found = names.value(name, member);
    if (found.isEmpty()) {
      boolean letter = member.group() != null && member.group().letter().equals(name);
      return letter ? constant(String.valueOf(member.number())) : constant(name);
    }
    if (found.get().statement() instanceof Statement.Define define) {
      Member own = found.get().member();
      return once(define.name(), own, () -> slot(define.value(), own));
    } else if (found.get().statement() instanceof Table table) {
      Member own = found.get().member();
      Table.Column column =
          table.columns().stream()
              .filter(it -> it.name().equals(name) || own.spell(it.name()).equals(name))
              .findFirst()
              .orElseThrow();
      return once(column.name(), own, () -> column(table, column, own));
    }
    return fact(name, member).orElseGet(() -> first(List.of()));
  }

  /** A condition for one member. */
  int check(Condition condition, Member member) {
    if (condition instanceof Condition.All all) {
      return all(all.conditions().stream().map(c -> check(c, member)).toList());
    } else if (condition instanceof Condition.Any any) {
      return any(any.conditions().stream().map(c -> check(c, member)).toList());
    } else if (condition instanceof Condition.Not not) {
      return not(check(not.condition(), member));
    } else if (condition instanceof Condition.Has has) {
      return has(slot(has.value(), member));
    } else if (condition instanceof Condition.Compare compare) {
      return compare(compare, member);
    } else if (condition instanceof Condition.In in) {
      int slot = slot(in.value(), member);
      int among = any(in.values().stream().map(value -> is(slot, value)).toList());
      return in.negated() ? all(List.of(has(slot), not(among))) : among;
    } else if (condition instanceof Condition.Contains contains) {
      return is(slot(contains.attribute(), member), contains.item());
    }
    Bound<Statement> found =
        names.value(((Condition.Named) condition).name(), member).orElseThrow();
    Statement.DefineCondition define = (Statement.DefineCondition) found.statement();
    return once(define.name(), found.member(), () -> check(define.condition(), found.member()));
  }

  /** A condition for this member if it is about its group, and otherwise for any member. */
  int checkAny(Condition condition, Member member) {
    return any(names.members(condition, member).stream().map(m -> check(condition, m)).toList());
  }

  /** The terms that depend on the record, and not on the link before. */
  List<Phrase.Term> terms(Weight weight, Member member) {
    return weight.terms().stream()
        .filter(term -> !(term.condition() instanceof Condition.After))
        .map(term -> new Phrase.Term(term.amount(), checkAny(term.condition(), member), term))
        .toList();
  }

  /**
   * The check under which each form of a choice is taken; the last serves for all that are left.
   *
   * @param formats those with which the number is copied, since 1.0 and 1 can differ in form
   */
  List<Integer> forms(int slot, int count, List<Wording.Format> formats) {
    if (conventions.isFormatOne()) {
      int one = singular(slot, conventions.language().singularBelowTwo());
      return List.of(one, not(one));
    }
    List<Integer> cases;
    if (numeric.get(slot) || lists.get(slot)) {
      Expr shown = new FormatChain(formats, conventions).digits(Expr.slot(slot));
      Expr rules = RuntimeLiterals.of(conventions.plurals());
      int category = computed(Expr.call(PluralTest.class, "category", shown, rules), false);
      cases = IntStream.range(0, count).mapToObj(i -> is(category, String.valueOf(i))).toList();
    } else {
      cases = knownTexts(slot).stream().map(value -> is(slot, value)).toList();
    }
    List<Integer> forms = new ArrayList<>(cases.subList(0, Math.min(count - 1, cases.size())));
    boolean counted = numeric.get(slot) || lists.get(slot);
    forms.add(counted ? not(any(forms)) : any(cases.subList(forms.size(), cases.size())));
    return forms;
  }

  private int singular(int slot, boolean belowTwo) {
    return belowTwo
        ? all(List.of(compare(slot, Relation.MORE, "-2"), compare(slot, Relation.LESS, "2")))
        : any(List.of(compare(slot, Relation.EQUAL, "1"), compare(slot, Relation.EQUAL, "-1")));
  }

  int has(int slot) {
    if (slots.get(slot) instanceof Slot.Constant) {
      return Program.ALWAYS;
    }
    return isAbsent(slot) ? Program.NEVER : checks.number(new Check.Has(slot));
  }

  int is(int slot, String text) {
    if (numeric.get(slot) && Reading.isNumber(text)) {
      return compare(slot, Relation.EQUAL, text);
    } else if (dated.get(slot)) {
      return compare(sortable(slot), Relation.EQUAL, sortable(constant(text)));
    }
    return isAbsent(slot)
        ? Program.NEVER
        : checks.number(new Check.Is(slot, listed(slot, text).orElse(text)));
  }

  int not(int check) {
    if (check <= Program.NEVER) {
      return Program.NEVER - check;
    }
    return checks.get(check) instanceof Check.Not not
        ? not.check()
        : checks.number(new Check.Not(check));
  }

  int all(List<Integer> parts) {
    return combine(parts, Program.ALWAYS, Check.All::new);
  }

  int any(List<Integer> parts) {
    return combine(parts, Program.NEVER, Check.Any::new);
  }

  private int combine(List<Integer> parts, int neutral, Function<List<Integer>, Check> join) {
    if (parts.contains(not(neutral))) {
      return not(neutral);
    }
    List<Integer> rest = parts.stream().filter(part -> part != neutral).distinct().toList();
    return rest.size() == 1 ? rest.get(0) : checks.number(join.apply(rest));
  }

  private int compare(Condition.Compare compare, Member member) {
    Relation relation = compare.relation();
    boolean equality = relation == Relation.EQUAL || relation == Relation.UNEQUAL;
    int left = slot(compare.left(), member);
    Optional<String> text = equality ? literal(left, compare.right()) : Optional.empty();
    if (text.isPresent()) {
      int is = is(left, text.get());
      return relation == Relation.EQUAL ? is : all(List.of(has(left), not(is)));
    }
    int right = slot(compare.right(), member);
    if (dated.get(left) || dated.get(right)) {
      return compare(sortable(left), relation, sortable(right));
    } else if (!equality || (numeric.get(left) && numeric.get(right))) {
      return compare(left, relation, right);
    }
    int same = checks.number(new Check.Same(left, right));
    return relation == Relation.EQUAL ? same : all(List.of(has(left), has(right), not(same)));
  }

  private int compare(int left, Relation relation, String number) {
    return compare(left, relation, constant(number));
  }

  private int compare(int left, Relation relation, int right) {
    if (slots.get(left) instanceof Slot.Constant a
        && slots.get(right) instanceof Slot.Constant b
        && Reading.isNumber(a.text())
        && Reading.isNumber(b.text())) {
      int sign = new BigDecimal(a.text()).compareTo(new BigDecimal(b.text()));
      return relation.holds(sign) ? Program.ALWAYS : Program.NEVER;
    }
    return isAbsent(left) || isAbsent(right)
        ? Program.NEVER
        : checks.number(new Check.Compare(left, relation, right));
  }

  private Optional<String> literal(int left, Operand right) {
    if (right instanceof Operand.Quoted quoted) {
      return Optional.of(quoted.text());
    } else if (right instanceof Operand.Numeral numeral) {
      return Optional.of(numeral.digits());
    }
    return right instanceof Operand.Name name ? listed(left, name.name()) : Optional.empty();
  }

  /** A listed value in the spelling that its attribute gives it. */
  private Optional<String> listed(int slot, String text) {
    Set<String> texts = knownTexts(slot);
    return texts.contains(text)
        ? Optional.of(text)
        : texts.stream().filter(text::equalsIgnoreCase).findFirst();
  }

  private int slot(Operand operand, Member member) {
    if (operand instanceof Operand.Name name) {
      return slot(name.name(), member);
    } else if (operand instanceof Operand.Quoted quoted) {
      return constant(quoted.text());
    } else if (operand instanceof Operand.Numeral numeral) {
      return constant(numeral.digits());
    } else if (operand instanceof Operand.Previous previous) {
      return nearest(previous.name(), member, -1);
    } else if (operand instanceof Operand.Next next) {
      return nearest(next.name(), member, 1);
    } else if (operand instanceof Operand.Aggregate aggregate) {
      return total(aggregate, member);
    } else if (operand instanceof Operand.Call call) {
      List<Expr> arguments =
          call.arguments().stream().map(it -> Expr.slot(slot(it, member))).toList();
      return computed(ValueExprs.function(call.function(), arguments), true);
    }
    Operand.Binary binary = (Operand.Binary) operand;
    int left = slot(binary.left(), member);
    int right = slot(binary.right(), member);
    if (binary.operator() == Operand.Operator.ELSE) {
      return first(List.of(left, right));
    } else if (binary.operator() == Operand.Operator.DIVIDED) {
      return computed(
          Expr.call(Operations.class, "divided", Expr.slot(left), Expr.slot(right)), true);
    }
    int slot = slots.number(new Slot.Arithmetic(left, binary.operator(), right));
    numeric.set(slot);
    return slot;
  }

  Program.Each each(ForEach each, Member member) {
    int by = each.by() == null ? -1 : sortKey(slot(each.by(), member));
    return new Program.Each(
        slot(each.list(), member),
        checkAny(each.where(), member),
        by,
        by >= 0 && numeric.get(by),
        each.descending(),
        Objects.requireNonNullElse(each.first(), Members.LONGEST));
  }

  private int total(Operand.Aggregate aggregate, Member member) {
    int list = slot(aggregate.list(), member);
    if (lists.get(list)) {
      return computed(Expr.call(Operations.class, "countOf", Expr.slot(list)), true);
    }
    int value = aggregate.value() == null ? constant("1") : slot(aggregate.value(), member);
    boolean descending = aggregate.total() == Operand.Total.MAX;
    boolean adds = !descending && aggregate.total() != Operand.Total.MIN;
    int by = adds ? -1 : sortKey(value);
    int where = checkAny(aggregate.where(), member);
    Program.Each over = new Program.Each(list, where, by, !adds, descending, Members.LONGEST);
    return like(value, new Slot.Total(over, value, adds));
  }

  /** Dates sort by time, listed values as they are declared, and quotients to twelve decimals. */
  private int sortKey(int slot) {
    if (dated.get(slot)) {
      return sortable(slot);
    } else if (closed.containsKey(slot)) {
      Map<String, String> ranks = new LinkedHashMap<>();
      listedValues(slot).forEach(value -> ranks.put(value, String.valueOf(ranks.size())));
      return computed(Expr.call(Operations.class, "lookUp", Expr.slot(slot), ranks), true);
    }
    return numeric.get(slot) && !isFact(slot)
        ? computed(
            ValueExprs.function(
                Operand.Function.NEAREST, List.of(Expr.slot(slot), Expr.literal("0.000000000001"))),
            true)
        : slot;
  }

  /** A slot of the same type as another. */
  private int like(int model, Slot derived) {
    int slot = slots.number(derived);
    numeric.set(slot, numeric.get(model));
    lists.set(slot, lists.get(model));
    dated.set(slot, dated.get(model));
    known.put(slot, numeric.get(model) ? Set.of() : knownTexts(model));
    return slot;
  }

  private int computed(Expr expr, boolean number) {
    int slot = slots.number(new Slot.Computed(expr));
    numeric.set(slot, number);
    return slot;
  }

  /** A number that compares as the date or time in a slot does. */
  private int sortable(int slot) {
    if (slots.get(slot) instanceof Slot.Constant constant) {
      String iso =
          Optional.ofNullable(Dates.isoDate(constant.text()))
              .orElse(Dates.isoTime(constant.text()));
      return constant(Objects.requireNonNullElse(Dates.sortable(iso), ""));
    }
    return computed(Expr.call(Dates.class, "sortable", Expr.slot(slot)), true);
  }

  private int column(Table table, Table.Column column, Member member) {
    int key = slot(table.attribute(), member);
    Map<String, String> keys = conventions.spellings(List.copyOf(knownTexts(key)));
    Map<String, String> values = conventions.spellings(column.values());
    Map<String, String> cells = new LinkedHashMap<>();
    for (Commented<Table.Row> row : table.rows()) {
      String given = row.value().key().trim();
      String cell = row.value().cells().get(table.columns().indexOf(column)).trim();
      if (!cell.isEmpty()) {
        cells.put(
            numeric.get(key)
                ? Formats.plain(given)
                : keys.getOrDefault(given.toLowerCase(Locale.ROOT), given),
            values.getOrDefault(cell.toLowerCase(Locale.ROOT), cell));
      }
    }
    Expr found =
        numeric.get(key) ? Expr.call(Formats.class, "plain", Expr.slot(key)) : Expr.slot(key);
    int slot = computed(Expr.call(Operations.class, "lookUp", found, cells), false);
    declare(slot, lists.get(key) ? Attribute.Type.LIST : column.type(), column.values());
    return slot;
  }

  private int nearest(String name, Member member, int direction) {
    Bound<Statement> found = names.value(name, member).orElseThrow();
    Statement.Group group = found.member().group();
    if (group == null) {
      int value = slot(name, member);
      return like(value, new Slot.Neighbour(value, direction));
    }
    String general =
        found.statement() instanceof Attribute attribute
            ? attribute.name()
            : found.statement() instanceof Statement.Define define
                ? define.name()
                : name.substring(0, name.lastIndexOf('_') + 1) + group.letter();
    return first(
        IntStream.iterate(
                found.member().number() + direction,
                n -> n >= 1 && n <= group.size(),
                n -> n + direction)
            .mapToObj(n -> slot(general, new Member(group, n)))
            .toList());
  }

  private int first(List<Integer> candidates) {
    List<Integer> possible = candidates.stream().filter(slot -> !isAbsent(slot)).toList();
    if (possible.size() == 1) {
      return possible.get(0);
    }
    int slot = slots.number(new Slot.First(possible));
    numeric.set(slot, possible.stream().allMatch(numeric::get));
    lists.set(slot, possible.stream().anyMatch(lists::get));
    dated.set(slot, possible.stream().anyMatch(dated::get));
    Set<String> texts = new LinkedHashSet<>();
    possible.forEach(candidate -> texts.addAll(knownTexts(candidate)));
    known.put(slot, texts);
    return slot;
  }

  private boolean isAbsent(int slot) {
    return slots.get(slot) instanceof Slot.First first && first.slots().isEmpty();
  }

  private int constant(String text) {
    if (text.isEmpty()) {
      return first(List.of());
    }
    int slot = slots.number(new Slot.Constant(text));
    numeric.set(slot, Reading.isNumber(text));
    known.put(slot, Set.of(text));
    return slot;
  }

  private int once(String name, Member member, Supplier<Integer> lower) {
    Bound<String> key = new Bound<>(name, member);
    Integer number = defined.get(key);
    if (number == null) {
      number = lower.get();
      defined.put(key, number);
    }
    return number;
  }
}
