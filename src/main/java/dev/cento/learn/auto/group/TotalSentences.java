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
 * A total is no fact, so selection would never take a later sentence that gives nothing else. Such a
 * sentence is written as {@code always add}.
 */
final class TotalSentences {
  private final Map<String, FragmentSet> sets = new HashMap<>();

  private TotalSentences(Contents book) {
    book.all(FragmentSet.class).forEach(set -> sets.put(set.name(), set));
  }

  /** Rewrites the first such schema for each total that no other schema of the main text gives. */
  static void rewrite(List<Commented<Statement>> rules, Set<String> totals, @Nullable String subject) {
    Contents book = Contents.of(new Rulebook(rules));
    TotalSentences finder = new TotalSentences(book);
    List<Rule.Schema> bare = new ArrayList<>();
    Set<String> given = new HashSet<>();
    for (Rule.Schema schema : book.all(Rule.Schema.class)) {
      Set<String> said = finder.said(schema.wording());
      said.addAll(schema.says());
      if (schema.part() == null && !schema.proposed()) {
        if (!schema.opens() && said.stream().allMatch(n -> totals.contains(n) || n.equals(subject))) {
          bare.add(schema);
        } else {
          given.addAll(said);
        }
      }
    }
    for (Rule.Schema schema : bare) {
      Set<String> own = finder.said(schema.wording());
      own.retainAll(totals);
      if (given.addAll(own)) {
        Condition when = Condition.all(List.of(schema.when(), finder.fillable(schema.wording())));
        Statement added = new Control.AlwaysAdd(schema.wording(), when);
        rules.replaceAll(rule -> rule.map(old -> old.equals(schema) ? added : old));
      }
    }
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
