package dev.cento.lint;

import dev.cento.check.Declarations;
import dev.cento.inspect.FactsRead;
import dev.cento.inspect.Prose;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.StatedConditions;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Slot;
import dev.cento.program.Step;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the attributes that nothing uses, and the facts that no rule can say. */
final class Gaps {
  private final BookFormulas formulas;
  private final Program program;
  private final BitSet used;
  private final Proposition opening;

  /** The values that proposals use. */
  private final Set<String> proposed = new HashSet<>();

  private Gaps(BookFormulas formulas) {
    this.formulas = formulas;
    program = formulas.program();
    FactsRead read = new FactsRead(program);
    read.inChecks(
        StatedConditions.in(formulas.book().checked().book()).stream()
            .filter(stated -> !(stated.owner() instanceof Statement.DefineCondition))
            .map(stated -> formulas.book().check(stated.condition()))
            .toList());
    read.inChecks(
        program.phrases().stream()
            .flatMap(p -> p.guards().stream())
            .map(Phrase.Guard::check)
            .toList());
    Rulebook book = formulas.book().checked().book();
    read.inChecks(lists().map(Program.Each::where).toList());
    read.inSlots(lists().map(Program.Each::by).filter(by -> by >= 0).toList());
    read.inSlots(
        program.phrases().stream()
            .flatMap(phrase -> phrase.parts().stream())
            .flatMap(
                part -> part instanceof Part.Copy copy ? Stream.of(copy.slot()) : Stream.empty())
            .toList());
    book.all(Rule.class).stream()
        .filter(Rule::proposed)
        .forEach(rule -> proposed.addAll(Contents.of(rule).used(NameUse.Role.VALUE)));
    for (FragmentSet set : book.all(FragmentSet.class)) {
      if (set.proposed() || set.fragments().stream().anyMatch(item -> item.value().proposed())) {
        proposed.add(set.name());
        proposed.addAll(Contents.of(set).used(NameUse.Role.VALUE));
      }
    }
    used =
        read.inSlots(
            program.phrases().stream()
                .flatMap(phrase -> phrase.says().stream())
                .filter(id -> id < program.facts().size())
                .toList());
    opening = formulas.usable().opening();
  }

  /** Every choice of a list's members. */
  private Stream<Program.Each> lists() {
    return Stream.of(
            program.steps().stream().map(Step::each),
            program.choices().stream().map(Program.Choice::each),
            program.slots().stream()
                .map(slot -> slot instanceof Slot.Total total ? total.over() : null))
        .flatMap(all -> all)
        .filter(Objects::nonNull);
  }

  static List<Finding> in(BookFormulas formulas) {
    Gaps gaps = new Gaps(formulas);
    Declarations declarations = new Declarations(formulas.book().checked().book());
    IdentityHashMap<Statement, List<Integer>> members = new IdentityHashMap<>();
    for (int id = 0; id < formulas.program().facts().size(); id++) {
      Statement attribute =
          declarations.find(Declarations.Space.VALUE, formulas.program().facts().get(id).name());
      members.computeIfAbsent(attribute, unseen -> new ArrayList<>()).add(id);
    }
    List<Finding> findings = new ArrayList<>();
    for (Commented<Statement> item : formulas.book().checked().book().items()) {
      if (item.value() instanceof Attribute attribute) {
        // The facts of a list of records are its members' fields.
        for (Commented<Attribute> own :
            attribute.fields().isEmpty()
                ? List.of(item.map(same -> attribute))
                : attribute.fields()) {
          List<Integer> facts = members.getOrDefault(own.value(), List.of());
          boolean explained =
              Stream.of(item, own).anyMatch(one -> one.beside() != null || !one.above().isEmpty());
          (facts.stream().anyMatch(gaps::isUsed)
                  ? gaps.gap(own.value(), facts)
                  : gaps.unused(own.value(), attribute.need(), facts, explained))
              .ifPresent(findings::add);
        }
      }
    }
    return findings;
  }

  private boolean isUsed(int fact) {
    int list = program.facts().get(fact).list();
    return used.get(fact) || (list >= 0 && !formulas.book().saying(list).isEmpty());
  }

  /** A silent or optional attribute with a comment is there on purpose, as training writes it. */
  private Optional<Finding> unused(
      Attribute attribute, Attribute.Need ofList, List<Integer> facts, boolean explained) {
    String claim =
        "attribute `%s` is unused: %s"
            .formatted(
                attribute.name(),
                proposed.contains(attribute.name())
                    ? "only a proposal says or tests it"
                    : "no rule says it and no condition tests it");
    if (attribute.need() != Attribute.Need.REQUIRED || ofList != Attribute.Need.REQUIRED) {
      return explained
          ? Optional.empty()
          : Optional.of(finding(Finding.Kind.UNUSED, attribute, claim));
    }
    Finding finding =
        finding(Finding.Kind.UNUSED, attribute, claim + ", so it is always left unsaid");
    return Optional.of(
        facts.stream()
            .findFirst()
            .flatMap(fact -> showing(fact, formulas.space().has(fact)))
            .map(finding::shownBy)
            .orElse(finding));
  }

  private Optional<Finding> gap(Attribute attribute, List<Integer> facts) {
    boolean learned = facts.stream().allMatch(formulas.learned()::isLeftToTraining);
    return facts.stream()
        .flatMap(fact -> byValue(attribute, fact).stream())
        .findFirst()
        .or(
            () ->
                facts.stream().flatMap(fact -> byOtherFacts(attribute, fact).stream()).findFirst())
        .map(finding -> finding.learned(learned));
  }

  /** Values that go unsaid whatever else the record holds. */
  private Optional<Finding> byValue(Attribute attribute, int fact) {
    RecordSpace space = formulas.space();
    Proposition required = space.holds(program.facts().get(fact).required());
    if (Solver.refutes(required)) {
      return Optional.empty();
    }
    Proposition listed = space.holds(program.facts().get(fact).unlisted()).not();
    Proposition saying = formulas.usable().saying(fact);
    List<String> unsayable =
        space.values(fact).stream()
            .filter(
                value -> {
                  Proposition held = space.holding(fact, value::equals).and(required).and(listed);
                  return Solver.refutes(held.and(saying)) && !Solver.refutes(held.and(unforced()));
                })
            .toList();
    if (unsayable.isEmpty()) {
      return Optional.empty();
    }
    String which =
        unsayable.size() == space.values(fact).size()
            ? ""
            : " for "
                + (attribute.type() == Attribute.Type.NUMBER ? "numbers such as " : "")
                + Prose.list(
                    unsayable.stream()
                        .map(
                            v ->
                                space.isOther(fact, v)
                                    ? "values that no condition names"
                                    : Prose.value(v))
                        .toList());
    String claim = "no rule can say `" + program.facts().get(fact).name() + "`" + which;
    return showing(fact, space.holding(fact, unsayable::contains).and(required))
        .map(record -> finding(Finding.Kind.GAP, attribute, claim).shownBy(record));
  }

  /** Records that have a text, but not what the fact's rules need. House rules mean their gaps. */
  private Optional<Finding> byOtherFacts(Attribute attribute, int fact) {
    Proposition required =
        formulas
            .space()
            .has(fact)
            .and(formulas.space().holds(program.facts().get(fact).required()));
    if (Solver.refutes(required)) {
      return Optional.empty();
    }
    Proposition gap =
        required
            .and(formulas.withoutHouseRules().saying(fact).not())
            .and(opening)
            .and(unforced())
            .and(formulas.space().ordinary());
    String name = program.facts().get(fact).name();
    String claim = "no rule can say `" + name + "` for some records";
    return formulas
        .witness(gap, verdicts -> leaves(verdicts, name) && !mayBeSaid(verdicts, fact))
        .map(record -> finding(Finding.Kind.PARTIAL_GAP, attribute, claim).shownBy(record));
  }

  private boolean mayBeSaid(RecordVerdicts verdicts, int fact) {
    return verdicts.steps().stream().anyMatch(step -> verdicts.canSay(step.phrase(), fact));
  }

  /** Prefers a record that has a text without the fact to one that has none. */
  private Optional<Map<String, Object>> showing(int fact, Proposition held) {
    String name = program.facts().get(fact).name();
    Proposition subjects =
        Proposition.all(
            IntStream.range(0, program.facts().size())
                .filter(id -> program.facts().get(id).subject())
                .mapToObj(formulas.space()::has));
    Predicate<RecordVerdicts> fails = verdicts -> verdicts.winner().isEmpty();
    return formulas
        .witness(held.and(opening).and(unforced()), verdicts -> leaves(verdicts, name))
        .or(() -> formulas.witness(held.and(subjects).and(unforced()), fails))
        .or(() -> formulas.witness(held, fails));
  }

  private static boolean leaves(RecordVerdicts verdicts, String name) {
    return verdicts.winner().filter(result -> result.unsaid().contains(name)).isPresent();
  }

  private Proposition unforced() {
    return formulas.usable().unforced();
  }

  private Finding finding(Finding.Kind kind, Attribute attribute, String message) {
    return Finding.of(kind, formulas.book().position(attribute), message);
  }
}
