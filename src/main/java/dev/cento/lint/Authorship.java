package dev.cento.lint;

import dev.cento.explain.Catalogue;
import dev.cento.program.Step;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells the rules that training wrote from an expert's, by the count of texts in their comments.
 */
final class Authorship {
  private static final Pattern EVIDENCE = Pattern.compile("\\d (?:texts?|rows?)\\b");

  private final Set<Object> learned = Collections.newSetFromMap(new IdentityHashMap<>());
  private final BitSet said = new BitSet();

  Authorship(Catalogue book) {
    for (Commented<Statement> item : book.checked().book().items()) {
      if (item.value() instanceof FragmentSet set) {
        set.fragments().stream()
            .filter(Authorship::hasEvidence)
            .forEach(f -> learned.add(f.value()));
      } else if (item.value() instanceof Rule && hasEvidence(item)) {
        learned.add(item.value());
      }
    }
    List<Step> steps = book.program().steps();
    if (steps.stream().anyMatch(step -> step.link() && isLearned(step.phrase().source()))) {
      // The links that only end a sentence come with the learned ones, and have no count.
      steps.stream()
          .filter(step -> step.link() && !step.opens() && !book.maySayAnything(step.phrase()))
          .forEach(step -> learned.add(step.phrase().source()));
    }
    book.program().phrases().stream()
        .filter(phrase -> isLearned(phrase.source()))
        .forEach(phrase -> phrase.says().forEach(said::set));
  }

  boolean isLearned(Object ruleOrFragment) {
    return learned.contains(ruleOrFragment);
  }

  boolean isSaidByLearned(int fact) {
    return said.get(fact);
  }

  private static boolean hasEvidence(Commented<?> item) {
    return Stream.concat(item.above().stream(), Stream.ofNullable(item.beside()))
        .anyMatch(comment -> EVIDENCE.matcher(comment).find());
  }
}
