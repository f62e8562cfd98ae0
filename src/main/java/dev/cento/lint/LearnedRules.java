package dev.cento.lint;

import dev.cento.diagnostic.InputException;
import dev.cento.inspect.SourceMap;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Tells the rules that training wrote from an expert's, by the {@code .learned} file beside the
 * book.
 */
final class LearnedRules {
  private final Set<Node> learned = Collections.newSetFromMap(new IdentityHashMap<>());
  private final BitSet saidByExpert = new BitSet();

  LearnedRules(SourceMap book) {
    Rulebook recorded = recorded(book.checked().file());
    Set<Rule> rules = new HashSet<>(recorded.all(Rule.class));
    Set<List<Object>> fragments = new HashSet<>();
    for (FragmentSet set : recorded.all(FragmentSet.class)) {
      set.fragments().forEach(item -> fragments.add(List.of(set.name(), item.value())));
    }
    book.checked().book().all(Rule.class).stream().filter(rules::contains).forEach(learned::add);
    for (FragmentSet set : book.checked().book().all(FragmentSet.class)) {
      set.fragments().stream()
          .map(Commented::value)
          .filter(fragment -> fragments.contains(List.of(set.name(), fragment)))
          .forEach(learned::add);
    }
    book.program().phrases().stream()
        .filter(phrase -> !learned.contains(phrase.source()))
        .forEach(phrase -> phrase.says().forEach(saidByExpert::set));
  }

  /** Whether it stands as training wrote it. */
  boolean isLearned(Node ruleOrFragment) {
    return learned.contains(ruleOrFragment);
  }

  /** Whether the rulebook is a learned one, in which no expert's rule says the fact. */
  boolean isLeftToTraining(int fact) {
    return !learned.isEmpty() && !saidByExpert.get(fact);
  }

  private static Rulebook recorded(String book) {
    try {
      return Books.read(Books.learnedBeside(Path.of(book))).book();
    } catch (InputException | InvalidPathException none) {
      // Every rule then counts as an expert's, and no warning is held back.
      return new Rulebook(List.of());
    }
  }
}
