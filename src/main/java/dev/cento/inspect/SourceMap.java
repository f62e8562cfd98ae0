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
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A rulebook beside its program, to go from one to the other. It is thread-safe. */
public final class SourceMap {
  private final Checked checked;
  private final Interpreter interpreter;
  private final Map<Condition, Integer> checks;
  private final IdentityHashMap<Object, Source> sources = new IdentityHashMap<>();
  private final List<Source> inFileOrder = new ArrayList<>();
  private final IdentityHashMap<Object, List<Phrase>> members = new IdentityHashMap<>();
  private final Map<Integer, Program.Choice> sets = new HashMap<>();
  private final List<BitSet> sayable = new ArrayList<>();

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
    checked.book().items().forEach(item -> enter(item.value()));
    for (Program.Choice choice : program().choices()) {
      choice.phrases().forEach(id -> sets.put(id, choice));
    }
    for (Phrase phrase : program().phrases()) {
      if (phrase.weighted()) {
        members.computeIfAbsent(phrase.source(), unseen -> new ArrayList<>()).add(phrase);
      }
      BitSet facts = new BitSet();
      phrase.says().forEach(facts::set);
      offered(phrase).forEach(inner -> facts.or(sayable.get(inner.id())));
      sayable.add(facts);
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

  /** The order by name stands in no line, and so is placed at its file. */
  public Source source(Program.Order order) {
    return Objects.requireNonNullElseGet(
        sources.get(order.source()),
        () -> new Source("order", order.name(), "", Position.of(checked.file())));
  }

  /** A rule's or fragment's phrase for each member; none for a fragment that nothing picks. */
  public List<Phrase> members(Object ruleOrFragment) {
    return members.getOrDefault(ruleOrFragment, List.of());
  }

  /** The phrases of a choice, in the order that settles ties. */
  public List<Phrase> options(int choice) {
    return phrases(program().choices().get(choice));
  }

  /** The fragments of the same set as this one, itself included. */
  public List<Phrase> siblings(Phrase fragment) {
    return phrases(Objects.requireNonNull(sets.get(fragment.id())));
  }

  /** The phrases that this one's own slots and optional parts can take. */
  public Stream<Phrase> offered(Phrase phrase) {
    return phrase.parts().stream()
        .flatMap(p -> p instanceof Part.Pick pick ? options(pick.choice()).stream() : Stream.of());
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

  private List<Phrase> phrases(Program.Choice choice) {
    return choice.phrases().stream().map(program().phrases()::get).toList();
  }

  private void enter(Statement statement) {
    if (statement instanceof Rule rule) {
      String kind = rule instanceof Rule.Link ? "link" : "schema";
      enter(rule, kind, rule.name(), DslPrinter.print(rule.wording()));
    } else if (statement instanceof FragmentSet set) {
      for (Commented<FragmentSet.Fragment> item : set.fragments()) {
        enter(item.value(), "fragment", set.name(), DslPrinter.print(item.value().wording()));
      }
    } else if (statement instanceof Statement.Order order) {
      enter(order, "order", order.name(), String.join(", ", order.attributes()));
    } else if (statement instanceof Control.AlwaysAdd add) {
      enter(add, "always add", "", DslPrinter.print(add.wording()));
    }
  }

  private void enter(Object node, String kind, String name, String wording) {
    Source source = new Source(kind, name, wording, position(node));
    sources.put(node, source);
    inFileOrder.add(source);
  }
}
