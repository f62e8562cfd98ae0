package dev.cento.program;

import dev.cento.program.Names.Bound;
import dev.cento.program.Names.Member;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Condition.Relation;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Lowers values to slots and conditions to checks, each distinct one once. */
final class Logic {
  private final Names names;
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

  Logic(Names names, List<Bound<Attribute>> attributes) {
    this.names = names;
    this.attributes = attributes;
    checks.number(new Check.All(List.of()));
    checks.number(new Check.Any(List.of()));
    for (Bound<Attribute> bound : attributes) {
      int fact = slots.number(new Slot.Given(facts.size()));
      facts.put(bound.member().spell(bound.statement().name()), fact);
      checks.number(new Check.Has(fact));
      known.put(fact, new LinkedHashSet<>(bound.statement().values()));
      numeric.set(fact, bound.statement().type() == Attribute.Type.NUMBER);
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

  int singular(int slot, boolean belowTwo) {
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
    if (numeric.get(slot) && Values.isNumber(text)) {
      return compare(slot, Relation.EQUAL, text);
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
    if (!equality || (numeric.get(left) && numeric.get(right))) {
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
        && Values.isNumber(a.text())
        && Values.isNumber(b.text())) {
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
    }
    Operand.Binary binary = (Operand.Binary) operand;
    int left = slot(binary.left(), member);
    int right = slot(binary.right(), member);
    if (binary.operator() == Operand.Operator.ELSE) {
      return first(List.of(left, right));
    }
    int slot = slots.number(new Slot.Arithmetic(left, binary.operator(), right));
    numeric.set(slot);
    return slot;
  }

  private int nearest(String name, Member member, int direction) {
    Bound<Statement> found = names.value(name, member).orElseThrow();
    Statement.Group group = Objects.requireNonNull(found.member().group());
    String general =
        found.statement() instanceof Attribute attribute
            ? attribute.name()
            : ((Statement.Define) found.statement()).name();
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
    numeric.set(slot, Values.isNumber(text));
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
