package dev.cento.corpus;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds the attributes that a rulebook compares with yes or no. Where one is declared as text, a
 * spreadsheet's {@code TRUE} would match no condition, and so must be read as a corpus's is.
 */
final class Answers {
  private final Set<String> attributes = new HashSet<>();

  private Answers() {}

  static Set<String> in(Rulebook book) {
    Answers found = new Answers();
    book.all(Rule.class).forEach(rule -> found.search(rule.when(), rule.weight()));
    book.all(FragmentSet.class).stream()
        .flatMap(set -> set.fragments().stream())
        .forEach(fragment -> found.search(fragment.value().when(), fragment.value().weight()));
    book.all(Control.class).forEach(control -> found.search(control.when()));
    book.all(Statement.DefineCondition.class).forEach(named -> found.search(named.condition()));
    return found.attributes;
  }

  private void search(Condition when, Weight weight) {
    search(when);
    weight.terms().forEach(term -> search(term.condition()));
  }

  private void search(Condition condition) {
    if (condition instanceof Condition.All all) {
      all.conditions().forEach(this::search);
    } else if (condition instanceof Condition.Any any) {
      any.conditions().forEach(this::search);
    } else if (condition instanceof Condition.Not not) {
      search(not.condition());
    } else if (condition instanceof Condition.In in) {
      in.values().forEach(value -> note(in.value(), value));
    } else if (condition instanceof Condition.Compare compare
        && compare.right() instanceof Operand.Quoted quoted) {
      note(compare.left(), quoted.text());
    }
  }

  private void note(Operand compared, String value) {
    if (compared instanceof Operand.Name name && value.equals(Cells.truth(value))) {
      attributes.add(name.name());
    }
  }
}
