package dev.cento.lint;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import dev.cento.inspect.SourceMap;
import dev.cento.inspect.StatedConditions;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The weak spots that show in a rulebook without any records. All are warnings. */
public final class Lints {
  /** Findings of one kind about learned rules are alike, so a few tell as much as hundreds. */
  private static final int LEARNED_SHOWN = 3;

  /** Training keeps near-best rules for variety, and writes none for what its corpus never held. */
  private static final Set<Finding.Kind> EXPECTED =
      Set.of(Finding.Kind.SEED_ONLY, Finding.Kind.PARTIAL_GAP);

  private Lints() {}

  /** The warnings that are worth a reader's time, in file order. */
  public static List<Diagnostic> warnings(SourceMap book) {
    return notable(find(book)).stream().map(Lints::withRecord).toList();
  }

  private static Diagnostic withRecord(Finding finding) {
    String record = finding.given().map(given -> "\n" + given).orElse("");
    return Diagnostic.warning(
        finding.diagnostic().position(), finding.diagnostic().message() + record);
  }

  /** Every finding, in file order. */
  public static List<Finding> find(SourceMap book) {
    Study study = Study.of(book);
    return Stream.of(
            impossible(study),
            unpicked(study),
            Losers.in(study),
            Conflicts.in(study),
            Gaps.in(study))
        .flatMap(List::stream)
        .sorted(Comparator.comparing(Finding::diagnostic, Diagnostic.ORDER))
        .toList();
  }

  /** Of the findings about learned rules, leaves out the expected and all but a few others. */
  public static List<Finding> notable(List<Finding> findings) {
    Map<Finding.Kind, Integer> seen = new EnumMap<>(Finding.Kind.class);
    List<Finding> notable = new ArrayList<>();
    for (Finding finding : findings) {
      if (!finding.learned()
          || (!EXPECTED.contains(finding.kind())
              && seen.merge(finding.kind(), 1, Integer::sum) <= LEARNED_SHOWN)) {
        notable.add(finding);
      }
    }
    return notable;
  }

  private static List<Finding> impossible(Study study) {
    List<Finding> findings = new ArrayList<>();
    Checked checked = study.book().checked();
    Map<Condition, Boolean> refuted = new HashMap<>();
    for (StatedConditions.Stated stated : StatedConditions.in(checked.book())) {
      if (refuted.computeIfAbsent(stated.condition(), c -> Solver.refutes(study.holds(c)))) {
        Position at =
            checked
                .positions()
                .of(stated.condition())
                .orElse(study.book().position(stated.owner()));
        String core = DslPrinter.print(core(stated.condition(), study));
        String where = stated.owner() instanceof Rule rule ? " in `" + rule.name() + "`" : "";
        findings.add(
            Finding.of(
                Finding.Kind.NEVER_HOLDS,
                at,
                "the condition `" + core + "`" + where + " can never hold"));
      }
    }
    return findings;
  }

  /** The parts of an impossible condition that are enough to make it so. */
  private static Condition core(Condition condition, Study study) {
    List<Condition> core = StatedConditions.parts(condition);
    for (int i = core.size() - 1; i >= 0; i--) {
      List<Condition> fewer = new ArrayList<>(core);
      fewer.remove(i);
      if (Solver.refutes(Formula.all(fewer.stream().map(study::holds)))) {
        core = fewer;
      }
    }
    return Condition.all(core);
  }

  private static List<Finding> unpicked(Study study) {
    SourceMap book = study.book();
    return study.all(FragmentSet.class).stream()
        .filter(
            set ->
                !set.fragments().isEmpty()
                    && book.members(set.fragments().get(0).value()).isEmpty())
        .map(
            set ->
                Finding.of(
                    Finding.Kind.UNUSED,
                    book.position(set),
                    "fragment set `%s` is unused: no rule picks from it with `<%1$s>`"
                        .formatted(set.name())))
        .toList();
  }
}
