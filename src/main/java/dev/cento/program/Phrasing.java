package dev.cento.program;

import dev.cento.diagnostic.Position;
import dev.cento.program.Names.Bound;
import dev.cento.program.Names.Member;
import dev.cento.program.Phrase.Guard;
import dev.cento.program.Phrase.Kind;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lowers wordings to phrases and choices, with the house rules that forbid them as guards. */
final class Phrasing {
  private final Checked checked;
  private final Names names;
  private final Logic logic;
  private final Style style;
  private final List<HouseRules.Taboo> taboos;
  private final List<Control.NeverUse> neverUse;
  private final List<Control.AlwaysUse> alwaysUse;
  private final List<Phrase> phrases = new ArrayList<>();
  private final List<Program.Choice> choices = new ArrayList<>();
  private final Map<Bound<String>, Integer> sets = new HashMap<>();
  private final Map<String, Part.Words> words = new HashMap<>();

  /** The statement or fragment that a wording stands in, for one member. */
  private record Origin(String name, Object source, Member member) {}

  Phrasing(Checked checked, Names names, Logic logic, Style style, List<HouseRules.Taboo> taboos) {
    this.checked = checked;
    this.names = names;
    this.logic = logic;
    this.style = style;
    this.taboos = taboos;
    neverUse = checked.book().all(Control.NeverUse.class);
    alwaysUse = checked.book().all(Control.AlwaysUse.class);
  }

  List<Phrase> phrases() {
    return List.copyOf(phrases);
  }

  List<Program.Choice> choices() {
    return List.copyOf(choices);
  }

  Phrase rule(Rule rule, Member member, List<Integer> marks) {
    List<Guard> guards = new ArrayList<>();
    guards.add(new Guard(logic.check(rule.when(), member), rule.when()));
    guards.addAll(bans(rule.name(), member));
    List<Integer> says = new ArrayList<>(facts(rule.says().stream(), member));
    says.addAll(marks);
    Origin origin = new Origin(rule.name(), rule, member);
    return phrase(Kind.RULE, origin, rule.wording(), says, guards, rule.weight());
  }

  Phrase addition(Control.AlwaysAdd add, Member member) {
    return unweighted(
        Kind.ADDITION, new Origin("always add", add, member), add.wording(), List.of());
  }

  /** The guards that {@code never use} puts on a rule or order. */
  List<Guard> bans(String name, Member member) {
    return neverUse.stream()
        .filter(never -> never.fragment() == null && never.name().equals(name))
        .map(never -> unless(never, member))
        .toList();
  }

  /** A wording as written, without the closing quote, which would sort "a b" before "a". */
  static String sortKey(Wording wording) {
    String printed = DslPrinter.print(wording);
    return printed.substring(0, printed.length() - 1);
  }

  private Guard unless(Control control, Member member) {
    return new Guard(logic.not(logic.checkAny(control.when(), member)), control);
  }

  private int set(String name, Member picker) {
    Bound<FragmentSet> bound = names.set(name, picker).orElseThrow();
    FragmentSet set = bound.statement();
    Bound<String> key = new Bound<>(set.name(), bound.member());
    Integer choice = sets.get(key);
    if (choice == null) {
      List<Phrase> fragments =
          set.fragments().stream()
              .map(Commented::value)
              .map(fragment -> Map.entry(sortKey(fragment.wording()), fragment))
              .sorted(
                  Map.Entry.<String, FragmentSet.Fragment>comparingByKey()
                      .thenComparing(entry -> entry.getValue().toString()))
              .map(entry -> fragment(set, entry.getValue(), bound.member()))
              .toList();
      choice =
          choice(
              names.groupOf(set.name()).isPresent() ? bound.member().spell(set.name()) : set.name(),
              fragments);
      sets.put(key, choice);
    }
    return choice;
  }

  private Phrase fragment(FragmentSet set, FragmentSet.Fragment fragment, Member member) {
    List<Guard> guards = new ArrayList<>();
    guards.add(new Guard(logic.check(fragment.when(), member), fragment.when()));
    Predicate<String> named =
        name -> name.equals(set.name()) || name.equals(member.spell(set.name()));
    for (Control.NeverUse never : neverUse) {
      if (named.test(never.name())
          && (never.fragment() == null || never.fragment().equals(fragment.wording()))) {
        guards.add(unless(never, member));
      }
    }
    for (Control.AlwaysUse always : alwaysUse) {
      if (named.test(always.name())
          && always.fragment() != null
          && !always.fragment().equals(fragment.wording())) {
        guards.add(unless(always, member));
      }
    }
    Stream<String> says =
        Stream.of(List.of(set.name()), set.says(), fragment.says()).flatMap(List::stream);
    Origin origin = new Origin(set.name(), fragment, member);
    return phrase(
        Kind.FRAGMENT, origin, fragment.wording(), facts(says, member), guards, fragment.weight());
  }

  private List<Integer> facts(Stream<String> attributes, Member member) {
    return attributes.flatMap(name -> logic.fact(name, member).stream()).toList();
  }

  private Phrase unweighted(Kind kind, Origin origin, Wording wording, List<Guard> guards) {
    return phrase(kind, origin, wording, List.of(), guards, Weight.of(Phrase.UNWEIGHTED));
  }

  private Phrase phrase(
      Kind kind,
      Origin origin,
      Wording wording,
      List<Integer> declared,
      List<Guard> given,
      Weight weight) {
    Set<Integer> says = new TreeSet<>(declared);
    List<Guard> guards = new ArrayList<>(given);
    List<Part> parts = new ArrayList<>();
    for (Wording.Part part : wording.parts()) {
      parts.add(part(part, origin, says, guards));
    }
    guards.removeIf(guard -> guard.check() == Program.ALWAYS);
    String identity = origin.name() + " " + origin.member().number();
    Phrase phrase =
        new Phrase(
            phrases.size(),
            kind,
            origin.name(),
            List.copyOf(parts),
            List.copyOf(says),
            logic.all(guards.stream().map(Guard::check).toList()),
            List.copyOf(guards),
            weight.base(),
            logic.terms(weight, origin.member()),
            Variety.salt(kind == Kind.FRAGMENT ? identity + DslPrinter.print(wording) : identity),
            wording,
            origin.source(),
            checked.positions().of(origin.source()).orElse(Position.of(checked.file())));
    phrases.add(phrase);
    return phrase;
  }

  private Part part(Wording.Part part, Origin origin, Set<Integer> says, List<Guard> guards) {
    Member member = origin.member();
    if (part instanceof Wording.Words plain) {
      forbid(plain.text(), () -> Program.ALWAYS, guards);
      return words.computeIfAbsent(plain.text(), style::words);
    } else if (part instanceof Wording.Copy copy) {
      return copy(copy, member, says, guards);
    } else if (part instanceof Wording.Pick pick) {
      return new Part.Pick(set(pick.set(), member), false);
    } else if (part instanceof Wording.Choice plural) {
      int slot = logic.slot(plural.name(), member);
      guards.add(new Guard(logic.has(slot), plural.name()));
      List<Integer> checks =
          logic.forms(slot, plural.forms().size(), formatsOf(plural.name(), origin.source()));
      List<Phrase> forms =
          IntStream.range(0, checks.size())
              .mapToObj(i -> form(origin, plural, plural.forms().get(i), checks.get(i)))
              .toList();
      return new Part.Pick(choice(origin.name(), forms), false);
    }
    Phrase inner =
        unweighted(Kind.OPTIONAL, origin, ((Wording.Optional) part).wording(), List.of());
    return new Part.Pick(choice(origin.name(), List.of(inner)), true);
  }

  private Part copy(Wording.Copy copy, Member member, Set<Integer> says, List<Guard> guards) {
    int slot = logic.slot(copy.name(), member);
    logic.said(copy.name(), member).ifPresent(says::add);
    if (logic.fact(copy.name(), member).isEmpty()) {
      guards.add(new Guard(logic.has(slot), copy.name()));
    }
    FormatChain chain = new FormatChain(copy.formats(), style.conventions());
    for (Wording.Format format : copy.formats()) {
      if (format.namesValue()) {
        int currency = logic.slot(format.argument(), member);
        guards.add(new Guard(logic.has(currency), format.argument()));
        chain = chain.withCurrency(Expr.slot(currency), logic.listedValues(currency));
      }
    }
    for (String text : taboos.isEmpty() ? Set.<String>of() : logic.knownTexts(slot)) {
      Expr printed = chain.text(Expr.literal(text), false);
      if (printed.isConstant() && printed.compile().apply(new Object[0]) instanceof String known) {
        forbid(known, () -> logic.is(slot, text), guards);
      }
    }
    return new Part.Copy(slot, chain.formats(), chain.text(Expr.slot(slot), logic.isList(slot)));
  }

  /**
   * The formats with which a rule or fragment first copies a value, for its plural to agree with.
   */
  private static List<Wording.Format> formatsOf(String name, Object source) {
    Wording wording =
        source instanceof Rule rule
            ? rule.wording()
            : source instanceof FragmentSet.Fragment fragment
                ? fragment.wording()
                : ((Control.AlwaysAdd) source).wording();
    return wording
        .leaves()
        .flatMap(
            part ->
                part instanceof Wording.Copy copy && copy.name().equals(name)
                    ? Stream.of(copy.formats())
                    : Stream.empty())
        .findFirst()
        .orElse(List.of());
  }

  private Phrase form(Origin origin, Wording.Choice plural, String text, int when) {
    Wording wording = Wording.of(new Wording.Words(text));
    return unweighted(Kind.PLURAL, origin, wording, List.of(new Guard(when, plural.name())));
  }

  /**
   * Guards against each {@code never say} that matches a text which is said where a check holds.
   */
  private void forbid(String text, Supplier<Integer> said, List<Guard> guards) {
    for (HouseRules.Taboo taboo : taboos) {
      if (taboo.pattern().matcher(text).find()) {
        guards.add(
            new Guard(logic.not(logic.all(List.of(taboo.when(), said.get()))), taboo.source()));
      }
    }
  }

  private int choice(String name, List<Phrase> options) {
    choices.add(new Program.Choice(name, options.stream().map(Phrase::id).toList()));
    return choices.size() - 1;
  }

  /** Every fact that a phrase can say, through any of its picks. */
  Set<Integer> canSay(Phrase phrase) {
    Set<Integer> says = new TreeSet<>();
    BitSet seen = new BitSet();
    Deque<Phrase> open = new ArrayDeque<>(List.of(phrase));
    while (!open.isEmpty()) {
      Phrase next = open.pop();
      says.addAll(next.says());
      for (Part part : next.parts()) {
        if (part instanceof Part.Pick pick && !seen.get(pick.choice())) {
          seen.set(pick.choice());
          choices.get(pick.choice()).phrases().forEach(id -> open.push(phrases.get(id)));
        }
      }
    }
    return says;
  }
}
