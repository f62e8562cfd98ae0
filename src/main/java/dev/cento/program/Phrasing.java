package dev.cento.program;

import dev.cento.diagnostic.Position;
import dev.cento.program.NameTable.Bound;
import dev.cento.program.NameTable.Member;
import dev.cento.program.Phrase.Guard;
import dev.cento.program.Phrase.Kind;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.runtime.Restrictions;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Lowers wordings to phrases and choices, with the house rules that forbid them as guards. */
final class Phrasing {
  private final Checked checked;
  private final NameTable names;
  private final Logic logic;
  private final List<HouseRules.Taboo> taboos;
  private final List<Control.NeverUse> neverUse;
  private final List<Control.AlwaysUse> alwaysUse;
  private final List<Phrase> phrases = new ArrayList<>();
  private final List<Program.Choice> choices = new ArrayList<>();
  private final Map<List<Object>, Integer> sets = new HashMap<>();
  private final Map<List<Object>, Part.Words> words = new HashMap<>();

  /** The statement or fragment that a wording stands in, for one member and one markup. */
  private record Origin(String name, Node source, Wording wording, Member member, Style style) {}

  Phrasing(Checked checked, NameTable names, Logic logic, List<HouseRules.Taboo> taboos) {
    this.checked = checked;
    this.names = names;
    this.logic = logic;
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

  Phrase rule(Rule rule, Member member, Style style, List<Integer> marks) {
    List<Guard> guards = new ArrayList<>();
    guards.add(new Guard(logic.check(rule.when(), member), rule.when()));
    guards.addAll(bans(rule.name(), member));
    List<Integer> says = new ArrayList<>(facts(rule.says().stream(), member));
    says.addAll(marks);
    Origin origin = new Origin(rule.name(), rule, rule.wording(), member, style);
    return phrase(Kind.RULE, origin, rule.wording(), says, guards, rule.weight());
  }

  Phrase addition(Control.AlwaysAdd add, Member member, Style style) {
    return unweighted(
        Kind.ADDITION,
        new Origin("always add", add, add.wording(), member, style),
        add.wording(),
        List.of());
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

  private int set(String name, Origin picker) {
    Style style = picker.style();
    Bound<FragmentSet> bound = names.set(name, picker.member()).orElseThrow();
    FragmentSet set = bound.statement();
    List<Object> key = List.of(set.name(), bound.member(), style.markup());
    Integer choice = sets.get(key);
    if (choice == null) {
      List<Phrase> fragments =
          set.fragments().stream()
              .map(Commented::value)
              .filter(fragment -> !set.proposed() && !fragment.proposed())
              .map(fragment -> Map.entry(sortKey(fragment.wording()), fragment))
              .sorted(
                  Map.Entry.<String, FragmentSet.Fragment>comparingByKey()
                      .thenComparing(entry -> entry.getValue().toString()))
              .map(entry -> fragment(set, entry.getValue(), bound.member(), style))
              .toList();
      ForEach each = set.each();
      choice = choices.size();
      choices.add(
          new Program.Choice(
              names.groupOf(set.name()).isPresent() ? bound.member().spell(set.name()) : set.name(),
              fragments.stream().map(Phrase::id).toList(),
              set.rotates(),
              each == null ? null : logic.each(each, bound.member()),
              each == null
                  ? List.of()
                  : words(
                      style,
                      each.joined() == null
                          ? style.series(false)
                          : Collections.nCopies(3, each.joined()))));
      sets.put(key, choice);
    }
    return choice;
  }

  private Phrase fragment(
      FragmentSet set, FragmentSet.Fragment fragment, Member member, Style style) {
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
    Origin origin = new Origin(set.name(), fragment, fragment.wording(), member, style);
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
    PartLowering lowering = new PartLowering(origin, says, guards);
    wording.parts().forEach(part -> parts.add(part.accept(lowering)));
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
            Restrictions.salt(
                kind == Kind.FRAGMENT ? identity + DslPrinter.print(wording) : identity),
            wording,
            origin.source(),
            checked.positions().of(origin.source()).orElse(Position.of(checked.file())));
    phrases.add(phrase);
    return phrase;
  }

  private List<Part.Words> words(Style style, List<String> texts) {
    return texts.stream()
        .map(text -> words.computeIfAbsent(List.of(text, style.markup()), key -> style.words(text)))
        .toList();
  }

  /** Lowers the parts of one wording, and adds to its facts and guards. */
  private final class PartLowering implements Wording.Visitor<Part> {
    private final Origin origin;
    private final Set<Integer> says;
    private final List<Guard> guards;

    PartLowering(Origin origin, Set<Integer> says, List<Guard> guards) {
      this.origin = origin;
      this.says = says;
      this.guards = guards;
    }

    @Override
    public Part words(Wording.Words plain) {
      forbid(plain.text(), () -> Program.ALWAYS, guards);
      return Phrasing.this.words(origin.style(), List.of(plain.text())).get(0);
    }

    @Override
    public Part copy(Wording.Copy copy) {
      Member member = origin.member();
      int slot = logic.slot(copy.name(), member);
      List<Integer> said = logic.said(copy.name(), member).stream().toList();
      says.addAll(said);
      if (logic.fact(copy.name(), member).isEmpty()) {
        needs(slot, copy.name());
      }
      FormatChain chain = new FormatChain(copy.formats(), origin.style().conventions());
      for (Wording.Format format : copy.formats()) {
        if (format.namesValue()) {
          int currency = logic.slot(format.argument(), member);
          needs(currency, format.argument());
          chain = chain.withCurrency(Expr.slot(currency), logic.listedValues(currency));
        }
      }
      for (String text : taboos.isEmpty() ? Set.<String>of() : logic.knownTexts(slot)) {
        Expr printed = chain.text(Expr.literal(text), false);
        if (printed.isConstant()
            && printed.compile().apply(new Object[0]) instanceof String known) {
          forbid(known, () -> logic.is(slot, text), guards);
        }
      }
      return new Part.Copy(slot, chain.text(Expr.slot(slot), logic.isList(slot)), said);
    }

    @Override
    public Part pick(Wording.Pick pick) {
      return new Part.Pick(set(pick.set(), origin), false);
    }

    @Override
    public Part series(Wording.Series series) {
      Style style = origin.style();
      return new Part.Series(
          series.sets().stream().map(name -> set(name, origin)).toList(),
          Phrasing.this.words(style, style.series(series.conjunction() == Wording.Conjunction.OR)));
    }

    @Override
    public Part choice(Wording.Choice choice) {
      int slot = logic.slot(choice.name(), origin.member());
      needs(slot, choice.name());
      List<Integer> checks = logic.forms(slot, choice.forms().size(), formatsOf(choice.name()));
      List<Phrase> forms = new ArrayList<>();
      for (int i = 0; i < checks.size(); i++) {
        Wording wording = Wording.of(new Wording.Words(choice.forms().get(i)));
        Guard guard = new Guard(checks.get(i), new Operand.Name(choice.name()));
        forms.add(unweighted(Kind.PLURAL, origin, wording, List.of(guard)));
      }
      return new Part.Pick(Phrasing.this.choice(origin.name(), forms), false);
    }

    @Override
    public Part optional(Wording.Optional optional) {
      Phrase inner = unweighted(Kind.OPTIONAL, origin, optional.wording(), List.of());
      return new Part.Pick(Phrasing.this.choice(origin.name(), List.of(inner)), true);
    }

    private void needs(int slot, String name) {
      guards.add(new Guard(logic.has(slot), new Operand.Name(name)));
    }

    /** The formats with which the rule first copies a value, for its plural to agree with. */
    private List<Wording.Format> formatsOf(String name) {
      return Contents.of(origin.wording()).all(Wording.Copy.class).stream()
          .filter(copy -> copy.name().equals(name))
          .map(Wording.Copy::formats)
          .findFirst()
          .orElse(List.of());
    }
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
    choices.add(
        new Program.Choice(
            name, options.stream().map(Phrase::id).toList(), false, null, List.of()));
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
        for (int choice : part.choices()) {
          if (!seen.get(choice)) {
            seen.set(choice);
            choices.get(choice).phrases().forEach(id -> open.push(phrases.get(id)));
          }
        }
      }
    }
    return says;
  }
}
