package dev.cento.lint;

import dev.cento.inspect.Prose;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.runtime.Restrictions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the rules and fragments that no text holds: by proof, or failing that by trial. */
final class LosingRules {

  private final BookFormulas formulas;
  private final SourceMap book;
  private final Placement placement;
  private final Rivals rivals;
  private final Proposition provable;
  private final WinSearch search;
  private final Set<String> proposedSets;
  private final List<Finding> findings = new ArrayList<>();

  private LosingRules(BookFormulas formulas) {
    this.formulas = formulas;
    book = formulas.book();
    placement = new Placement(formulas);
    rivals = new Rivals(book);
    proposedSets =
        formulas.all(FragmentSet.class).stream()
            .filter(
                set ->
                    !set.fragments().isEmpty()
                        && (set.proposed()
                            || set.fragments().stream().allMatch(f -> f.value().proposed())))
            .map(FragmentSet::name)
            .collect(Collectors.toSet());
    provable =
        Proposition.any(
                NeverSayOverlaps.crossed(formulas.program()).stream().map(formulas.space()::holds))
            .not();
    search = new WinSearch(formulas, placement, provable);
  }

  static List<Finding> in(BookFormulas formulas) {
    LosingRules losers = new LosingRules(formulas);
    for (Commented<Statement> item : formulas.book().checked().book().items()) {
      if (item.value() instanceof Rule rule) {
        losers.examine(rule, rule.when(), false);
      } else if (item.value() instanceof FragmentSet set) {
        set.fragments().forEach(f -> losers.examine(f.value(), f.value().when(), set.rotates()));
      }
    }
    return losers.findings;
  }

  /** A fragment of a set that rotates gets its turn whatever it weighs. */
  private void examine(Node rule, Condition when, boolean rotates) {
    List<Phrase> members = book.members(rule);
    if (members.isEmpty()
        || Solver.refutes(formulas.holds(when))
        || isRetired(members)
        || awaitsApproval(members.get(0))) {
      return;
    }
    // Training has tried its own rules on real records, which tell more than made-up ones.
    boolean learned = formulas.learned().isLearned(rule);
    unusable(members, when)
        .map(reason -> finding(Finding.Kind.NEVER_WINS, members, "can never be used: " + reason))
        .or(() -> rotates ? Optional.empty() : outclassed(members))
        .or(() -> learned || rotates ? Optional.empty() : search.run(members))
        .ifPresent(finding -> findings.add(finding.learned(learned)));
  }

  /** Whether it picks from a set whose fragments are all proposed. */
  private boolean awaitsApproval(Phrase phrase) {
    return Contents.of(phrase.wording()).used(NameUse.Role.SET).stream()
        .anyMatch(proposedSets::contains);
  }

  /** A rule under a bare {@code never use} is out on purpose. */
  private static boolean isRetired(List<Phrase> members) {
    return members.get(0).guards().stream()
        .anyMatch(
            guard ->
                guard.check() == Program.NEVER
                    && (guard.cause() instanceof Control.NeverUse
                        || guard.cause() instanceof Control.AlwaysUse));
  }

  private Optional<String> unusable(List<Phrase> members, Condition when) {
    Phrase first = members.get(0);
    Optional<String> fault = placement.fault(first);
    if (members.stream().allMatch(member -> placement.fault(member).isPresent())) {
      return fault;
    } else if (!members.stream().allMatch(member -> Solver.refutes(placement.of(member)))) {
      return Optional.empty();
    } else if (Solver.refutes(formulas.withoutHouseRules().ofAny(members))) {
      return Optional.of(
          when.equals(Condition.ALWAYS)
              ? "no record can fill all its slots"
              : "no record that meets its condition has all that it says and can fill its slots");
    }
    Proposition withHouseRules =
        Proposition.any(
            members.stream()
                .map(
                    member ->
                        member.kind() == Phrase.Kind.RULE
                            ? formulas
                                .usable()
                                .of(member)
                                .and(formulas.usable().undisplaced(member))
                            : formulas.usable().of(member)));
    if (Solver.refutes(withHouseRules)) {
      return Optional.of(
          formulas
              .witness(formulas.withoutHouseRules().ofAny(members), verdicts -> true)
              .map(
                  record ->
                      "wherever it fits, a house rule is in its way: "
                          + formulas.verdicts(record).on(members).because())
              .orElse("wherever it fits, a house rule is in its way"));
    }
    return Optional.of(
        first.kind() == Phrase.Kind.RULE
            ? "no link that it can follow fits the same record"
            : "no rule that picks from its set fits the same record");
  }

  private Optional<Finding> outclassed(List<Phrase> members) {
    Set<String> victors = new LinkedHashSet<>();
    boolean seedOnly = false;
    for (Phrase member : members) {
      List<Rivals.Rival> all = rivals.of(member);
      if (!covers(all, member)) {
        return Optional.empty();
      }
      List<Rivals.Rival> clear =
          all.stream().filter(r -> r.margin() > Restrictions.MOST_JITTER).toList();
      boolean close = !covers(clear, member);
      seedOnly |= close;
      List<Rivals.Rival> enough = close ? all : clear;
      Proposition usable = placement.of(member);
      if (!Solver.refutes(usable)) {
        enough.stream()
            .filter(rival -> covers(List.of(rival), member))
            .findFirst()
            .map(List::of)
            .orElse(enough)
            .stream()
            .filter(rival -> !Solver.refutes(usable.and(formulas.usable().of(rival.phrase()))))
            .forEach(rival -> victors.add(victory(rival, member)));
      }
    }
    String message =
        "can never win%s: wherever it fits, so does %s%s"
            .formatted(
                seedOnly ? " without a seed" : "",
                victors.size() > 1 ? "one of " : "",
                Prose.list(List.copyOf(victors)));
    return Optional.of(
        finding(seedOnly ? Finding.Kind.SEED_ONLY : Finding.Kind.NEVER_WINS, members, message));
  }

  private boolean covers(List<Rivals.Rival> some, Phrase member) {
    Proposition beaten =
        Proposition.any(some.stream().map(rival -> formulas.usable().of(rival.phrase())));
    return Solver.refutes(formulas.usable().of(member).and(beaten.and(provable).not()))
        || (!some.isEmpty()
            && Solver.refutes(placement.of(member).and(beaten.and(provable).not())));
  }

  private String victory(Rivals.Rival rival, Phrase loser) {
    String same = loser.kind() == Phrase.Kind.RULE ? "says the same and " : "";
    boolean plain = rival.phrase().terms().isEmpty() && loser.terms().isEmpty();
    String weights =
        plain
            ? " ("
                + Prose.weight(rival.phrase().weight())
                + " against "
                + Prose.weight(loser.weight())
                + ")"
            : "";
    return book.source(rival.phrase()).cite()
        + ", which "
        + same
        + (rival.margin() > 0 ? "weighs more" + weights : "weighs as much and sorts first");
  }

  private Finding finding(Finding.Kind kind, List<Phrase> members, String claim) {
    Source source = book.source(members.get(0));
    return Finding.of(kind, source.position(), "`" + source.title() + "` " + claim);
  }
}
