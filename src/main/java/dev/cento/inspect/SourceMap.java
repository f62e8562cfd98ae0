package dev.cento.inspect;

import dev.cento.diagnostic.Position;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Step;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A rulebook beside its program, to go from one to the other. It is thread-safe. */
public final class SourceMap {
  private final Checked checked;
  private final Interpreter interpreter;
  private final Map<Condition, Integer> checks;
  private final IdentityHashMap<Node, Source> sources = new IdentityHashMap<>();
  private final List<Source> inFileOrder = new ArrayList<>();
  private final IdentityHashMap<Node, List<Phrase>> members = new IdentityHashMap<>();
  private final Map<Integer, Program.Choice> sets = new HashMap<>();
  private final List<BitSet> sayable = new ArrayList<>();
  private final Map<Integer, List<Phrase>> saying = new HashMap<>();
  private final Map<Integer, String> choosers = new HashMap<>();
  private final Map<Integer, Set<String>> parts = new HashMap<>();
  private final Map<String, Integer> factNumbers = new HashMap<>();

  public SourceMap(Checked checked) {
    this.checked = checked;
    Lowering.Numbered numbered =
        Lowering.lower(
            checked,
            StatedConditions.in(checked.book()).stream()
                .map(StatedConditions.Stated::condition)
                .flatMap(c -> Stream.concat(Stream.of(c), StatedConditions.parts(c).stream()))
                .toList());
    interpreter = new Interpreter(numbered.program());
    checks = numbered.checks();
    for (int id = 0; id < program().facts().size(); id++) {
      factNumbers.put(program().facts().get(id).name(), id);
    }
    checked.book().items().forEach(item -> enter(item));
    for (Program.Choice choice : program().choices()) {
      choice.phrases().forEach(id -> sets.put(id, choice));
    }
    for (Phrase phrase : program().phrases()) {
      if (phrase.weighted()) {
        members.computeIfAbsent(phrase.source(), unseen -> new ArrayList<>()).add(phrase);
      }
      BitSet facts = new BitSet();
      for (int fact : phrase.says()) {
        facts.set(fact);
        saying.computeIfAbsent(fact, unseen -> new ArrayList<>()).add(phrase);
      }
      offered(phrase).forEach(inner -> facts.or(sayable.get(inner.id())));
      sayable.add(facts);
      for (int i = 0; i < phrase.parts().size(); i++) {
        if (phrase.parts().get(i) instanceof Part.Pick pick
            && phrase.wording().parts().get(i) instanceof Wording.Choice choice) {
          options(pick.choice()).forEach(form -> choosers.put(form.id(), choice.name()));
        }
      }
    }
    program().steps().forEach(step -> reach(step.phrase(), step.part()));
  }

  private void reach(Phrase phrase, String part) {
    if (parts.computeIfAbsent(phrase.id(), unseen -> new TreeSet<>()).add(part)) {
      offered(phrase).forEach(inner -> reach(inner, part));
    }
  }

  public Checked checked() {
    return checked;
  }

  public Interpreter interpreter() {
    return interpreter;
  }

  public Program program() {
    return interpreter.program();
  }

  /** The check for a stated condition, or for one of its {@link StatedConditions#parts}. */
  public int check(Condition condition) {
    return Objects.requireNonNull(checks.get(condition));
  }

  /** Every schema, link, fragment, order and added sentence, in file order. */
  public List<Source> sources() {
    return Collections.unmodifiableList(inFileOrder);
  }

  public Source source(Phrase phrase) {
    return Objects.requireNonNull(sources.get(phrase.source()));
  }

  public Source source(Node ruleOrFragment) {
    return Objects.requireNonNull(sources.get(ruleOrFragment));
  }

  /** The number of the fact with this name, or -1. */
  public int fact(String name) {
    return factNumbers.getOrDefault(name, -1);
  }

  /** The phrases that say a fact themselves, and not through a pick. */
  public List<Phrase> saying(int fact) {
    return saying.getOrDefault(fact, List.of());
  }

  /** The order by name stands in no line, and so is placed at its file. */
  public Source source(Program.Order order) {
    return Objects.requireNonNullElseGet(
        sources.get(order.source()),
        () -> new Source("order", order.name(), "", "", "", false, Position.of(checked.file())));
  }

  /** A rule's or fragment's phrase for each member; none for a fragment that nothing picks. */
  public List<Phrase> members(Node ruleOrFragment) {
    return members.getOrDefault(ruleOrFragment, List.of());
  }

  /** The phrases of a choice, in the order that settles ties. */
  public List<Phrase> options(int choice) {
    return program().options(program().choices().get(choice));
  }

  /** The fragments of the same set as this one, itself included. */
  public List<Phrase> siblings(Phrase fragment) {
    return program().options(set(fragment));
  }

  public Program.Choice set(Phrase fragment) {
    return Objects.requireNonNull(sets.get(fragment.id()));
  }

  /** For one of the forms in {@code {x|…|…}}, the value that chooses among them. */
  public Optional<String> chooser(Phrase form) {
    return Optional.ofNullable(choosers.get(form.id()));
  }

  /** The parts whose rules can lead to a phrase. The main text's name is empty. */
  public Set<String> parts(Phrase phrase) {
    return parts.getOrDefault(phrase.id(), Set.of());
  }

  /** The phrases that this one's own slots, series and optional parts can take. */
  public Stream<Phrase> offered(Phrase phrase) {
    return phrase.parts().stream()
        .flatMap(part -> part.choices().stream())
        .flatMap(choice -> options(choice).stream());
  }

  /** Whether a phrase says a fact, itself or through one of its picks. */
  public boolean maySay(Phrase phrase, int fact) {
    return sayable.get(phrase.id()).get(fact);
  }

  /** Whether a phrase can say a fact or meet an {@code always use}. */
  public boolean maySayAnything(Phrase phrase) {
    return !sayable.get(phrase.id()).isEmpty();
  }

  /** Whether the rulebook lets a link come straight after another. */
  public boolean mayFollow(Step step, Step before) {
    return step.follows()
        && before.context() != Step.ENDED
        && (step.after().isEmpty()
            || !Collections.disjoint(step.after(), program().contexts().get(before.context())));
  }

  /** Where a node of the rulebook stands, or else its file. */
  public Position position(Object node) {
    return checked.positions().of(node).orElse(Position.of(checked.file()));
  }

  /** A house rule and its place, for use in a sentence. */
  public String cite(Control rule) {
    Position at = position(rule);
    return quote(rule) + " (" + Position.of(at.file(), at.line()) + ")";
  }

  /** A house rule on one line, in backticks. */
  public static String quote(Control rule) {
    return "`" + DslPrinter.print(rule).replaceAll("\n\\s*", " ") + "`";
  }

  private void enter(Commented<Statement> item) {
    if (item.value() instanceof Rule rule) {
      String kind = rule instanceof Rule.Link ? "link" : "schema";
      enter(
          item, kind, rule.name(), DslPrinter.print(rule.wording()), rule.when(), rule.proposed());
    } else if (item.value() instanceof FragmentSet set) {
      for (Commented<FragmentSet.Fragment> member : set.fragments()) {
        FragmentSet.Fragment fragment = member.value();
        // The comment on a set of one fragment is about that fragment.
        boolean alone = set.fragments().size() == 1 && comment(member).isEmpty();
        enter(
            alone ? new Commented<>(item.above(), fragment, item.beside()) : member,
            "fragment",
            set.name(),
            DslPrinter.print(fragment.wording()),
            fragment.when(),
            set.proposed() || fragment.proposed());
      }
    } else if (item.value() instanceof Statement.Order order) {
      enter(
          item, "order", order.name(), String.join(", ", order.attributes()), order.when(), false);
    } else if (item.value() instanceof Control.AlwaysAdd add) {
      enter(item, "always add", "", DslPrinter.print(add.wording()), add.when(), false);
    }
  }

  private void enter(
      Commented<? extends Node> item,
      String kind,
      String name,
      String wording,
      Condition when,
      boolean proposed) {
    String condition = when.equals(Condition.ALWAYS) ? "" : DslPrinter.print(when);
    Source source =
        new Source(kind, name, wording, condition, comment(item), proposed, position(item.value()));
    sources.put(item.value(), source);
    inFileOrder.add(source);
  }

  private static String comment(Commented<?> item) {
    return Stream.concat(item.above().stream(), Stream.ofNullable(item.beside()))
        .collect(Collectors.joining("\n"));
  }
}
