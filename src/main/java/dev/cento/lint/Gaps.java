package dev.cento.lint;

import dev.cento.check.Declarations;
import dev.cento.inspect.FactsRead;
import dev.cento.inspect.Prose;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.StatedConditions;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the attributes that nothing uses, and the facts that no rule can say. */
final class Gaps {
  private final BookFormulas formulas;
  private final Program program;
  private final BitSet used;
  private final Formula opening;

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
    used =
        read.inSlots(
            program.phrases().stream()
                .flatMap(phrase -> phrase.says().stream())
                .filter(id -> id < program.facts().size())
                .toList());
    opening = formulas.usable().opening();
  }

  static List<Finding> in(BookFormulas formulas) {
    Gaps gaps = new Gaps(formulas);
    Rulebook book = formulas.book().checked().book();
    Declarations declarations = new Declarations(book);
    IdentityHashMap<Statement, List<Integer>> members = new IdentityHashMap<>();
    for (int id = 0; id < formulas.program().facts().size(); id++) {
      Statement attribute =
          declarations.find(Declarations.Space.VALUE, formulas.program().facts().get(id).name());
      members.computeIfAbsent(attribute, unseen -> new ArrayList<>()).add(id);
    }
    List<Finding> findings = new ArrayList<>();
    for (Commented<Statement> item : book.items()) {
      if (item.value() instanceof Attribute attribute) {
        List<Integer> facts = members.getOrDefault(attribute, List.of());
        boolean explained = item.beside() != null || !item.above().isEmpty();
        (facts.stream().anyMatch(gaps.used::get)
                ? gaps.gap(attribute, facts)
                : gaps.unused(attribute, facts, explained))
            .ifPresent(findings::add);
      }
    }
    return findings;
  }

  /** A silent or optional attribute with a comment is there on purpose, as training writes it. */
  private Optional<Finding> unused(Attribute attribute, List<Integer> facts, boolean explained) {
    String claim =
        "attribute `" + attribute.name() + "` is unused: no rule says it and no condition tests it";
    if (attribute.need() != Attribute.Need.REQUIRED) {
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
    Space space = formulas.space();
    Formula required = space.holds(program.facts().get(fact).required());
    if (Solver.refutes(required)) {
      return Optional.empty();
    }
    Formula saying = formulas.usable().saying(fact);
    List<String> unsayable =
        space.values(fact).stream()
            .filter(
                value -> {
                  Formula held = space.holding(fact, value::equals).and(required);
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
    Formula required =
        formulas
            .space()
            .has(fact)
            .and(formulas.space().holds(program.facts().get(fact).required()));
    if (Solver.refutes(required)) {
      return Optional.empty();
    }
    Formula gap =
        required.and(formulas.withoutHouseRules().saying(fact).not()).and(opening).and(unforced());
    String name = program.facts().get(fact).name();
    String claim = "no rule can say `" + name + "` for some records";
    return formulas
        .witness(gap, verdicts -> leaves(verdicts, name) && !mayBeSaid(verdicts, fact))
        .map(record -> finding(Finding.Kind.PARTIAL_GAP, attribute, claim).shownBy(record));
  }

  private boolean mayBeSaid(RecordVerdicts verdicts, int fact) {
    return program.steps().stream().anyMatch(step -> verdicts.canSay(step.phrase(), fact));
  }

  /** Prefers a record that has a text without the fact to one that has none. */
  private Optional<Map<String, Object>> showing(int fact, Formula held) {
    String name = program.facts().get(fact).name();
    Formula subjects =
        Formula.all(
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

  /** No {@code always use} makes one schema the whole text, which leaves facts out on purpose. */
  private Formula unforced() {
    return formulas.usable().undisplaced("");
  }

  private Finding finding(Finding.Kind kind, Attribute attribute, String message) {
    return Finding.of(kind, formulas.book().position(attribute), message);
  }
}
