package dev.cento.lint;

import dev.cento.check.Declarations;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import dev.cento.inspect.SourceMap;
import dev.cento.inspect.StatedConditions;
import dev.cento.language.Cldr;
import dev.cento.language.Language;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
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
    BookFormulas formulas = BookFormulas.of(book);
    return Stream.of(
            impossible(formulas),
            unpicked(book),
            language(book),
            LosingRules.in(formulas),
            Conflicts.in(formulas),
            Gaps.in(formulas))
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

  private static List<Finding> impossible(BookFormulas formulas) {
    List<Finding> findings = new ArrayList<>();
    Checked checked = formulas.book().checked();
    Map<Condition, Boolean> refuted = new HashMap<>();
    for (StatedConditions.Stated stated : StatedConditions.in(checked.book())) {
      if (refuted.computeIfAbsent(stated.condition(), c -> Solver.refutes(formulas.holds(c)))) {
        Position at =
            checked
                .positions()
                .of(stated.condition())
                .orElse(formulas.book().position(stated.owner()));
        String core = DslPrinter.print(core(stated.condition(), formulas));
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
  private static Condition core(Condition condition, BookFormulas formulas) {
    List<Condition> core = StatedConditions.parts(condition);
    for (int i = core.size() - 1; i >= 0; i--) {
      List<Condition> fewer = new ArrayList<>(core);
      fewer.remove(i);
      if (Solver.refutes(Proposition.all(fewer.stream().map(formulas::holds)))) {
        core = fewer;
      }
    }
    return Condition.all(core);
  }

  /** A set that only proposals pick from waits with them. */
  private static List<Finding> unpicked(SourceMap book) {
    Rulebook rules = book.checked().book();
    Declarations declarations = new Declarations(rules);
    Set<String> picked = new HashSet<>();
    Deque<Contents> open = new ArrayDeque<>();
    rules.all(Rule.class).forEach(rule -> open.add(Contents.of(rule.wording())));
    rules.all(Control.AlwaysAdd.class).forEach(add -> open.add(Contents.of(add.wording())));
    while (!open.isEmpty()) {
      for (String name : open.pop().used(NameUse.Role.SET)) {
        if (declarations.find(Declarations.Space.SET, name) instanceof FragmentSet set
            && picked.add(set.name())) {
          open.add(Contents.of(set));
        }
      }
    }
    return rules.all(FragmentSet.class).stream()
        .filter(
            set ->
                !picked.contains(set.name())
                    && !set.proposed()
                    && !set.fragments().stream().allMatch(item -> item.value().proposed()))
        .map(
            set ->
                Finding.of(
                    Finding.Kind.UNUSED,
                    book.position(set),
                    "fragment set `%s` is unused: no rule picks from it with `<%1$s>`"
                        .formatted(set.name())))
        .toList();
  }

  private static List<Finding> language(SourceMap book) {
    return book.checked().book().all(Setting.Language.class).stream()
        // ICU4J is slow to start, and these two need no asking.
        .filter(
            language ->
                !Set.of("en", Language.UNDETERMINED).contains(language.tag())
                    && !Cldr.knows(language.tag()))
        .map(
            language ->
                Finding.of(
                    Finding.Kind.LANGUAGE,
                    book.position(language),
                    "there is no data for the language `%s`, so its lists, numbers, dates and plurals get neutral forms"
                        .formatted(language.tag())))
        .toList();
  }
}
