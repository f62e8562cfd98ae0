package dev.cento.lint;

import dev.cento.inspect.SourceMap;
import dev.cento.program.Step;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Weight;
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
  private final BitSet saidByExpert = new BitSet();

  Authorship(SourceMap book) {
    Rulebook rules = book.checked().book();
    rules.items().stream()
        .filter(item -> item.value() instanceof Rule && hasEvidence(item))
        .forEach(item -> learned.add(item.value()));
    if (learned.isEmpty()) {
      return;
    }
    rules.all(FragmentSet.class).forEach(this::addFragments);
    List<Step> links = book.program().steps().stream().filter(Step::link).toList();
    if (links.stream().anyMatch(link -> isLearned(link.phrase().source()))) {
      // The links that only end a sentence come with the learned ones, and have no count.
      links.stream()
          .filter(link -> !link.opens() && !book.maySayAnything(link.phrase()))
          .forEach(link -> learned.add(link.phrase().source()));
    }
    book.program().phrases().stream()
        .filter(phrase -> !isLearned(phrase.source()))
        .forEach(phrase -> phrase.says().forEach(saidByExpert::set));
  }

  boolean isLearned(Object ruleOrFragment) {
    return learned.contains(ruleOrFragment);
  }

  /** Whether the rulebook is a learned one, in which no expert's rule says the fact. */
  boolean isLeftToTraining(int fact) {
    return !learned.isEmpty() && !saidByExpert.get(fact);
  }

  /** Training writes some sets without counts, but gives each of their fragments a weight. */
  private void addFragments(FragmentSet set) {
    boolean counted = set.fragments().stream().anyMatch(Authorship::hasEvidence);
    set.fragments().stream()
        .filter(item -> counted ? hasEvidence(item) : !item.value().weight().equals(Weight.ONE))
        .forEach(item -> learned.add(item.value()));
  }

  private static boolean hasEvidence(Commented<?> item) {
    return Stream.concat(item.above().stream(), Stream.ofNullable(item.beside()))
        .anyMatch(comment -> EVIDENCE.matcher(comment).find());
  }
}
