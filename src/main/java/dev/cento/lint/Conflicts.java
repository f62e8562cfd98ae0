package dev.cento.lint;

import dev.cento.check.Declarations;
import dev.cento.diagnostic.Position;
import dev.cento.inspect.Prose;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.SourceMap;
import dev.cento.program.HouseRules;
import dev.cento.program.Obstacle;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.RecordTexts;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Control;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the records for which an {@code always} cannot be obeyed. */
final class Conflicts {
  private final BookFormulas formulas;
  private final SourceMap book;
  private final List<Finding> findings = new ArrayList<>();

  private Conflicts(BookFormulas formulas) {
    this.formulas = formulas;
    book = formulas.book();
  }

  static List<Finding> in(BookFormulas formulas) {
    Conflicts conflicts = new Conflicts(formulas);
    List<Control.AlwaysUse> all = formulas.all(Control.AlwaysUse.class);
    for (int i = 0; i < all.size(); i++) {
      conflicts.use(all.get(i), all.subList(0, i));
    }
    formulas.program().house().additions().forEach(conflicts::add);
    formulas.all(Control.AlwaysSay.class).forEach(conflicts::say);
    Set<Position> seen = new HashSet<>();
    return conflicts.findings.stream().filter(f -> seen.add(f.diagnostic().position())).toList();
  }

  private void use(Control.AlwaysUse always, List<Control.AlwaysUse> earlier) {
    for (Control.NeverUse never : formulas.all(Control.NeverUse.class)) {
      if (never.name().equals(always.name())
          && (never.fragment() == null || never.fragment().equals(always.fragment()))) {
        clash(always, never);
      }
    }
    for (Control.AlwaysUse other : earlier) {
      if (exclude(always, other)) {
        clash(always, other);
      }
    }
    List<Phrase> members = targets(always);
    if (!members.isEmpty()) {
      Proposition applies = formulas.holds(always.when());
      forbidden(always, applies, members);
      if (always.fragment() == null) {
        unfit(always, applies, members);
      }
    }
  }

  /** Whether obeying one means disobeying the other. */
  private boolean exclude(Control.AlwaysUse one, Control.AlwaysUse other) {
    if (one.fragment() != null || other.fragment() != null) {
      return one.name().equals(other.name())
          && one.fragment() != null
          && other.fragment() != null
          && !one.fragment().equals(other.fragment());
    }
    List<HouseRules.Duty> duties =
        formulas.program().house().duties().stream()
            .filter(duty -> duty.rule().equals(one.name()) || duty.rule().equals(other.name()))
            .toList();
    return !one.name().equals(other.name())
        && (duties.isEmpty()
            || (duties.size() == 2
                && duties.stream().anyMatch(HouseRules.Duty::alone)
                && Objects.equals(duties.get(0).part(), duties.get(1).part())));
  }

  private List<Phrase> targets(Control.AlwaysUse always) {
    Phrase.Kind kind = always.fragment() == null ? Phrase.Kind.RULE : Phrase.Kind.FRAGMENT;
    return formulas.program().phrases().stream()
        .filter(phrase -> phrase.kind() == kind && phrase.name().equals(always.name()))
        .filter(phrase -> always.fragment() == null || always.fragment().equals(phrase.wording()))
        .toList();
  }

  private void clash(Control always, Control other) {
    Proposition both = formulas.holds(always.when()).and(formulas.holds(other.when()));
    witness(both, always, verdicts -> verdicts.texts().holds(book.check(other.when())))
        .ifPresent(
            record ->
                report(always, "conflicts with " + book.cite(other) + " where both apply", record));
  }

  /** The phrase would fit but for a house rule. */
  private void forbidden(Control always, Proposition applies, List<Phrase> members) {
    Proposition barred =
        applies
            .and(formulas.withoutHouseRules().ofAny(members))
            .and(formulas.usable().ofAny(members).not());
    witness(barred, always, verdicts -> isUnusable(members, verdicts))
        .ifPresent(
            record ->
                report(
                    always,
                    "conflicts with another house rule: "
                        + formulas.verdicts(record).on(members).because(),
                    record));
  }

  /** A record that lacks the rule's facts is the record's fault, and is not reported. */
  private void unfit(Control always, Proposition applies, List<Phrase> members) {
    Proposition usable = formulas.withoutHouseRules().ofAny(members);
    Proposition complete =
        Proposition.all(
            IntStream.range(0, formulas.program().facts().size())
                .filter(fact -> members.stream().anyMatch(member -> book.maySay(member, fact)))
                .mapToObj(formulas.space()::has));
    Proposition failing =
        Solver.refutes(applies.and(usable)) ? applies : applies.and(complete).and(usable.not());
    witness(failing, always, verdicts -> isUnusable(members, verdicts))
        .ifPresent(
            record ->
                report(
                    always,
                    "applies where the rule cannot be used, and such a record has no text: "
                        + formulas.verdicts(record).on(members).because(),
                    record));
  }

  private void add(HouseRules.Addition addition) {
    Control always = (Control) addition.phrase().source();
    forbidden(always, formulas.space().holds(addition.when()), List.of(addition.phrase()));
  }

  private void say(Control.AlwaysSay always) {
    Declarations declarations = new Declarations(book.checked().book());
    for (int id = 0; id < formulas.program().facts().size(); id++) {
      Program.Fact fact = formulas.program().facts().get(id);
      if (declarations.find(Declarations.Space.VALUE, fact.name()) instanceof Attribute attribute
          && !Collections.disjoint(always.attributes(), List.of(fact.name(), attribute.name()))) {
        Proposition unsaid =
            formulas
                .holds(always.when())
                .and(formulas.space().holds(fact.insisted()))
                .and(formulas.space().has(id))
                .and(formulas.usable().saying(id).not());
        Predicate<RecordVerdicts> fails = verdicts -> verdicts.winner().isEmpty();
        int said = id;
        String name = "`" + fact.name() + "`";
        witness(unsaid.and(formulas.withoutHouseRules().saying(id)), always, fails)
            .ifPresent(
                record ->
                    report(
                        always,
                        "conflicts with "
                            + applying(record, said)
                            + ": no rule is left to say "
                            + name,
                        record));
        witness(unsaid.and(formulas.usable().opening()), always, fails)
            .ifPresent(
                record ->
                    report(
                        always,
                        "applies where no rule can say " + name + ", and such a record has no text",
                        record));
      }
    }
  }

  /** The house rules that stand in the way of the phrases that say a fact. */
  private String applying(Map<String, Object> record, int fact) {
    RecordTexts texts = formulas.verdicts(record).texts();
    Set<Control> causes = new LinkedHashSet<>();
    for (Phrase phrase : formulas.program().phrases()) {
      for (Obstacle obstacle :
          book.maySay(phrase, fact) ? texts.obstacles(phrase) : List.<Obstacle>of()) {
        if (obstacle instanceof Obstacle.Forbidden forbidden) {
          causes.add(forbidden.rule());
        } else if (obstacle instanceof Obstacle.Displaced displaced) {
          formulas.all(Control.AlwaysUse.class).stream()
              .filter(
                  use -> use.name().equals(displaced.rule()) && texts.holds(book.check(use.when())))
              .forEach(causes::add);
        }
      }
    }
    return causes.isEmpty()
        ? "another house rule"
        : Prose.list(causes.stream().map(book::cite).toList());
  }

  private static boolean isUnusable(List<Phrase> members, RecordVerdicts verdicts) {
    return members.stream().noneMatch(verdicts::isUsable);
  }

  /** Prefers a record that could have had a text. */
  private Optional<Map<String, Object>> witness(
      Proposition formula, Control always, Predicate<RecordVerdicts> claim) {
    Predicate<RecordVerdicts> shown =
        claim.and(verdicts -> verdicts.texts().holds(book.check(always.when())));
    return formulas
        .witness(formula, shown)
        .map(
            bare ->
                formulas
                    .witness(formula.and(formulas.withoutHouseRules().opening()), shown)
                    .orElse(bare));
  }

  private void report(Control always, String claim, Map<String, Object> record) {
    String message = SourceMap.quote(always) + " " + claim;
    findings.add(Finding.of(Finding.Kind.CONFLICT, book.position(always), message).shownBy(record));
  }
}
