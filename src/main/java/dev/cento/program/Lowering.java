package dev.cento.program;

import dev.cento.program.NameTable.Bound;
import dev.cento.program.NameTable.Member;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.runtime.Restrictions;
import dev.cento.syntax.DslPrinter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a checked rulebook into the program that all engines share. */
public final class Lowering {
  private final Rulebook book;
  private final NameTable names;
  private final List<Bound<Attribute>> attributes;
  private final Logic logic;
  private final Style style;
  private final List<HouseRules.Taboo> taboos;
  private final Phrasing phrasing;
  private final List<Rule> rules;
  private final Map<String, Program.Text> texts = new LinkedHashMap<>();

  /** The list of records that holds each field. */
  private final Map<String, Attribute> lists = new HashMap<>();

  private final Numbering<List<Integer>> contexts = new Numbering<>();

  /** The names that stand after {@code after}, with their numbers. */
  private final Map<String, Integer> tags = new LinkedHashMap<>();

  private Lowering(Checked checked) {
    book = checked.book();
    names = new NameTable(book);
    attributes =
        book.attributesAndFields().stream()
            .flatMap(
                attribute -> names.members(attribute).stream().map(m -> new Bound<>(attribute, m)))
            .toList();
    style = Style.of(book);
    logic = new Logic(names, attributes, style.conventions());
    taboos = taboos();
    phrasing = new Phrasing(checked, names, logic, taboos);
    texts.put("", new Program.Text("", style));
    for (Statement.TextPart part : book.all(Statement.TextPart.class)) {
      Style own = style.in(part.markup(), Objects.requireNonNullElse(part.maximum(), 0));
      texts.put(part.name(), new Program.Text(part.name(), own));
    }
    for (Attribute list : book.all(Attribute.class)) {
      list.fields().forEach(field -> lists.put(field.value().name(), list));
    }
    rules =
        book.all(Rule.class).stream()
            .filter(rule -> !rule.proposed())
            .sorted(Comparator.comparing(Rule::name))
            .toList();
    rules.stream().flatMap(Lowering::tagsUsedBy).forEach(tag -> tags.putIfAbsent(tag, tags.size()));
  }

  public static Program lower(Checked checked) {
    return new Lowering(checked).program();
  }

  /**
   * A program with the checks that stand for some conditions.
   *
   * @param checks one about a group holds where it does for any member
   */
  public record Numbered(Program program, Map<Condition, Integer> checks) {}

  /** Lowers a book together with conditions that someone wants to ask about. */
  public static Numbered lower(Checked checked, List<Condition> conditions) {
    Lowering lowering = new Lowering(checked);
    Map<Condition, Integer> checks = new HashMap<>();
    for (Condition condition : conditions) {
      checks.computeIfAbsent(condition, unseen -> lowering.logic.checkAny(unseen, Member.NONE));
    }
    return new Numbered(lowering.program(), checks);
  }

  private Program program() {
    List<Program.Fact> facts = facts();
    List<HouseRules.Duty> duties = duties();
    List<Step> steps = new ArrayList<>();
    for (Rule rule : rules) {
      List<Integer> marks =
          duties.stream()
              .filter(duty -> duty.rule().equals(rule.name()))
              .map(HouseRules.Duty::mark)
              .toList();
      for (Member member : names.members(rule)) {
        steps.add(step(steps.size(), rule, member, marks));
      }
    }
    HouseRules house = new HouseRules(duties, additions(), taboos);
    List<Program.Order> orders = orders();
    return new Program(
        book.all(Setting.Name.class).stream()
            .findFirst()
            .map(Setting.Name::name)
            .orElse("rulebook"),
        facts,
        logic.slots(),
        logic.checks(),
        phrasing.phrases(),
        phrasing.choices(),
        List.copyOf(steps),
        contexts.all(),
        List.copyOf(tags.keySet()),
        orders,
        groups(),
        house,
        List.copyOf(texts.values()),
        !style.conventions().isFormatOne());
  }

  private List<Program.Fact> facts() {
    List<BigDecimal> importances =
        List.copyOf(
            new TreeSet<>(attributes.stream().map(a -> importance(a.statement())).toList()));
    List<Control.AlwaysSay> insisting = book.all(Control.AlwaysSay.class);
    List<Program.Fact> facts = new ArrayList<>();
    for (Bound<Attribute> bound : attributes) {
      Attribute attribute = bound.statement();
      Member member = bound.member();
      String name = member.spell(attribute.name());
      Attribute owner = lists.getOrDefault(attribute.name(), attribute);
      int silent = marked(Attribute.Need.SILENT, member, attribute, owner);
      int optional = marked(Attribute.Need.OPTIONAL, member, attribute, owner);
      int id = facts.size();
      List<Integer> listed =
          attribute.orOther()
              ? attribute.values().stream().map(value -> logic.is(id, value)).toList()
              : List.of(Program.ALWAYS);
      List<Integer> insisted =
          insisting.stream()
              .filter(
                  say ->
                      say.attributes().contains(name)
                          || say.attributes().contains(attribute.name())
                          || say.attributes().contains(owner.name()))
              .map(say -> logic.checkAny(say.when(), member))
              .toList();
      facts.add(
          new Program.Fact(
              name,
              attribute.from() == null ? null : member.spell(attribute.from()),
              attribute.type(),
              attribute.values(),
              attribute.subject(),
              Collections.binarySearch(importances, importance(attribute)),
              logic.not(logic.any(List.of(silent, optional))),
              logic.not(silent),
              logic.any(insisted),
              logic.all(List.of(logic.has(id), logic.not(logic.any(listed)))),
              lists.containsKey(attribute.name()) ? logic.slot(owner.name(), member) : -1,
              Restrictions.salt(name)));
    }
    return List.copyOf(facts);
  }

  /** The check under which an attribute, or the list that it is a field of, has a mark. */
  private int marked(Attribute.Need need, Member member, Attribute... bearers) {
    return logic.any(
        Stream.of(bearers)
            .filter(bearer -> bearer.need() == need)
            .map(bearer -> logic.checkAny(bearer.needWhen(), member))
            .toList());
  }

  private BigDecimal importance(Attribute attribute) {
    BigDecimal inherited = lists.getOrDefault(attribute.name(), attribute).importance();
    return Objects.requireNonNullElse(
        attribute.importance(), Objects.requireNonNullElse(inherited, BigDecimal.ONE));
  }

  private Map<String, Integer> groups() {
    Map<String, Integer> sizes = new TreeMap<>();
    for (Attribute attribute : book.all(Attribute.class)) {
      names
          .groupOf(attribute.name())
          .ifPresent(
              group ->
                  Stream.concat(Stream.of(attribute.name()), Stream.ofNullable(attribute.from()))
                      .filter(key -> key.endsWith(group.letter()))
                      .forEach(
                          key ->
                              sizes.put(
                                  key.substring(0, key.length() - group.letter().length()),
                                  group.size())));
    }
    return Collections.unmodifiableMap(sizes);
  }

  private static Stream<String> tagsUsedBy(Rule rule) {
    return Stream.concat(
        rule instanceof Rule.Link link ? link.after().stream() : Stream.empty(),
        rule.weight().terms().stream()
            .flatMap(
                term ->
                    term.condition() instanceof Condition.After after
                        ? Stream.of(after.name())
                        : Stream.empty()));
  }

  private Step step(int id, Rule rule, Member member, List<Integer> marks) {
    Program.Text text =
        Objects.requireNonNull(texts.get(Objects.requireNonNullElse(rule.part(), "")));
    Phrase phrase = phrasing.rule(rule, member, text.style(), marks);
    if (!(rule instanceof Rule.Link link)) {
      boolean opens = rule.opens() || !rule.continues();
      ForEach each = ((Rule.Schema) rule).each();
      return new Step(
          id,
          phrase,
          false,
          opens,
          rule.continues(),
          false,
          List.of(),
          List.of(),
          Step.ENDED,
          text.name(),
          rule.startsParagraph(),
          each == null ? null : logic.each(each, member));
    }
    List<Step.Bonus> bonuses = new ArrayList<>();
    for (Weight.Term term : link.weight().terms()) {
      if (term.condition() instanceof Condition.After after) {
        bonuses.add(
            new Step.Bonus(term.amount(), Objects.requireNonNull(tags.get(after.name())), term));
      }
    }
    return new Step(
        id,
        phrase,
        true,
        link.opens(),
        link.continues(),
        !link.after().isEmpty() || !(link.opens() || link.continues()),
        numbers(link.after().stream()),
        List.copyOf(bonuses),
        link.ends() ? Step.ENDED : context(link, phrase),
        text.name(),
        link.startsParagraph(),
        null);
  }

  /** Links that no {@code after} tells apart share a context, which keeps the search small. */
  private int context(Rule.Link link, Phrase phrase) {
    Stream<String> said =
        phrasing.canSay(phrase).stream()
            .filter(logic::isFact)
            .map(attributes::get)
            .flatMap(
                fact ->
                    Stream.of(
                        fact.statement().name(), fact.member().spell(fact.statement().name())));
    return contexts.number(numbers(Stream.concat(Stream.of(link.name(), link.label()), said)));
  }

  private List<Integer> numbers(Stream<@Nullable String> tagNames) {
    return tagNames.map(tags::get).filter(Objects::nonNull).distinct().sorted().toList();
  }

  private List<Program.Order> orders() {
    List<Statement.Order> written =
        book.all(Statement.Order.class).stream()
            .sorted(Comparator.comparing(Statement.Order::name))
            .toList();
    Set<String> orderNames =
        written.stream().map(Statement.Order::name).collect(Collectors.toSet());
    List<Control.AlwaysUse> forced =
        book.all(Control.AlwaysUse.class).stream()
            .filter(always -> always.fragment() == null && orderNames.contains(always.name()))
            .toList();
    List<Program.Order> orders = new ArrayList<>();
    for (Statement.Order order : written) {
      List<Integer> guards = new ArrayList<>(List.of(logic.checkAny(order.when(), Member.NONE)));
      phrasing.bans(order.name(), Member.NONE).forEach(ban -> guards.add(ban.check()));
      forced.stream()
          .filter(always -> !always.name().equals(order.name()))
          .forEach(always -> guards.add(logic.not(logic.checkAny(always.when(), Member.NONE))));
      orders.add(
          new Program.Order(
              order.name(),
              sequence(order.attributes()),
              logic.all(guards),
              order.weight().base(),
              logic.terms(order.weight(), Member.NONE),
              order));
    }
    int otherwise = logic.not(logic.any(orders.stream().map(Program.Order::when).toList()));
    if (otherwise != Program.NEVER) {
      orders.add(
          new Program.Order(
              "by name", sequence(List.of()), otherwise, Weight.SCALE, List.of(), null));
    }
    return List.copyOf(orders);
  }

  /** The facts of these attributes and then of all others, with a group's run member by member. */
  private List<Integer> sequence(List<String> first) {
    List<String> rest =
        book.all(Attribute.class).stream().map(Attribute::name).distinct().sorted().toList();
    Set<Integer> facts = new LinkedHashSet<>();
    for (List<String> listed : List.of(first, rest)) {
      int start = 0;
      while (start < listed.size()) {
        Optional<Statement.Group> group = names.groupOf(listed.get(start));
        int end = start + 1;
        while (end < listed.size() && names.groupOf(listed.get(end)).equals(group)) {
          end++;
        }
        for (Member member : NameTable.members(group)) {
          listed.subList(start, end).stream()
              .flatMap(this::withFields)
              .forEach(name -> logic.fact(name, member).ifPresent(facts::add));
        }
        start = end;
      }
    }
    return List.copyOf(facts);
  }

  /** A list of records keeps its fields with it. */
  private Stream<String> withFields(String name) {
    String whole = lists.containsKey(name) ? lists.get(name).name() : name;
    return Stream.concat(
        Stream.of(whole),
        lists.keySet().stream()
            .filter(field -> Objects.requireNonNull(lists.get(field)).name().equals(whole))
            .sorted());
  }

  private List<HouseRules.Duty> duties() {
    Map<String, List<Integer>> conditions = new HashMap<>();
    for (Control.AlwaysUse always : book.all(Control.AlwaysUse.class)) {
      if (always.fragment() == null) {
        conditions
            .computeIfAbsent(always.name(), name -> new ArrayList<>())
            .add(logic.checkAny(always.when(), Member.NONE));
      }
    }
    List<HouseRules.Duty> duties = new ArrayList<>();
    for (Rule rule : rules) {
      List<Integer> when = conditions.get(rule.name());
      if (when != null) {
        boolean alone = rule instanceof Rule.Schema && (rule.opens() || !rule.continues());
        duties.add(
            new HouseRules.Duty(
                rule.name(),
                logic.any(when),
                attributes.size() + duties.size(),
                alone,
                rule.part()));
      }
    }
    return List.copyOf(duties);
  }

  private List<HouseRules.Addition> additions() {
    // One sentence under two conditions is added once where both hold.
    Map<String, Control.AlwaysAdd> byWording = new TreeMap<>();
    for (Control.AlwaysAdd add : book.all(Control.AlwaysAdd.class)) {
      byWording.putIfAbsent(Phrasing.sortKey(add.wording()), add);
    }
    List<HouseRules.Addition> additions = new ArrayList<>();
    byWording.forEach(
        (wording, add) -> {
          Condition when =
              Condition.any(
                  book.all(Control.AlwaysAdd.class).stream()
                      .filter(other -> other.wording().equals(add.wording()))
                      .map(Control::when)
                      .toList());
          String failure =
              "`always add "
                  + DslPrinter.print(add.wording())
                  + "` applies, but cannot be said for this record";
          for (Member member : names.members(add)) {
            additions.add(
                new HouseRules.Addition(
                    phrasing.addition(add, member, style), logic.checkAny(when, member), failure));
          }
        });
    return List.copyOf(additions);
  }

  private List<HouseRules.Taboo> taboos() {
    return book.all(Control.NeverSay.class).stream()
        .flatMap(
            never ->
                never.phrases().stream()
                    .filter(phrase -> !phrase.isBlank())
                    .map(
                        phrase ->
                            new HouseRules.Taboo(
                                phrase,
                                WholeWords.pattern(phrase),
                                logic.checkAny(never.when(), Member.NONE),
                                never)))
        .sorted(Comparator.comparing(HouseRules.Taboo::phrase))
        .toList();
  }
}
