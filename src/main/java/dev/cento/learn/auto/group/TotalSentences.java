package dev.cento.learn.auto.group;

import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A total is no fact, so selection would never take a later sentence that gives nothing else. Such
 * a sentence is written as {@code always add}.
 */
final class TotalSentences {
  private final Map<String, FragmentSet> sets = new HashMap<>();
  private final Set<String> added = new HashSet<>();

  private TotalSentences(Contents book) {
    book.all(FragmentSet.class).forEach(set -> sets.put(set.name(), set));
  }

  /**
   * Rewrites the first such schema for each total that no other schema of the main text gives. A
   * lighter opening schema in the same words is kept for records without members.
   */
  static void rewrite(
      List<Commented<Statement>> rules,
      Set<String> totals,
      @Nullable String subject,
      Condition hasMembers) {
    Contents book = Contents.of(new Rulebook(rules));
    TotalSentences finder = new TotalSentences(book);
    List<Rule.Schema> schemas =
        book.all(Rule.Schema.class).stream()
            .filter(s -> s.part() == null && !s.proposed())
            .toList();
    int heaviest =
        schemas.stream().filter(Rule::opens).mapToInt(s -> s.weight().base()).max().orElse(0);
    for (Rule.Schema schema : schemas) {
      Set<String> said = finder.facts(schema, subject);
      List<Rule.Schema> others =
          schemas.stream()
              .filter(
                  other ->
                      !other.equals(schema)
                          && (other.opens() || !totals.containsAll(finder.facts(other, subject))))
              .filter(other -> finder.said(other.wording()).containsAll(said))
              .toList();
      boolean alone =
          others.stream()
              .allMatch(o -> o.wording().equals(schema.wording()) && o.weight().base() < heaviest);
      if (!schema.opens()
          && !said.isEmpty()
          && totals.containsAll(said)
          && alone
          && finder.added.addAll(said)) {
        Condition when =
            Condition.all(
                List.of(
                    schema.when(),
                    others.isEmpty() ? Condition.ALWAYS : hasMembers,
                    finder.fillable(schema.wording())));
        replace(rules, schema, new Control.AlwaysAdd(schema.wording(), when));
        for (Rule.Schema other : others) {
          replace(
              rules,
              other,
              other.withWhen(Condition.all(List.of(other.when(), new Condition.Not(hasMembers)))));
        }
      }
    }
  }

  private static void replace(List<Commented<Statement>> rules, Statement old, Statement changed) {
    rules.replaceAll(rule -> rule.map(own -> own.equals(old) ? changed : own));
  }

  private Set<String> facts(Rule.Schema schema, @Nullable String subject) {
    Set<String> facts = said(schema.wording());
    facts.addAll(schema.says());
    facts.remove(subject);
    return facts;
  }

  /** Every name that the wording or its sets can copy or declare. */
  private Set<String> said(Wording wording) {
    Set<String> said = new HashSet<>();
    Contents.of(wording).all(Wording.Copy.class).forEach(copy -> said.add(copy.name()));
    for (String name : Contents.of(wording).used(NameUse.Role.SET)) {
      FragmentSet set = sets.get(name);
      if (set == null) {
        // It is a group's set, named by a member's number.
        said.add(name);
        continue;
      }
      said.addAll(set.says());
      for (Commented<FragmentSet.Fragment> fragment : set.fragments()) {
        Set<String> inner = said(fragment.value().wording());
        said.addAll(inner.isEmpty() ? Set.of(name) : inner);
        said.addAll(fragment.value().says());
      }
    }
    return said;
  }

  /** Where the wording can be filled: an added sentence that cannot be is an error. */
  private Condition fillable(Wording wording) {
    List<Condition> all = new ArrayList<>();
    for (Wording.Part part : wording.parts()) {
      if (part instanceof Wording.Copy copy) {
        all.add(new Condition.Has(new Operand.Name(copy.name())));
      } else if (part instanceof Wording.Pick || part instanceof Wording.Series) {
        all.add(
            Condition.any(
                Contents.of(Wording.of(part)).used(NameUse.Role.SET).stream()
                    .flatMap(name -> Objects.requireNonNull(sets.get(name)).fragments().stream())
                    .map(Commented::value)
                    .map(f -> Condition.all(List.of(f.when(), fillable(f.wording()))))
                    .toList()));
      }
    }
    return Condition.all(all);
  }
}
