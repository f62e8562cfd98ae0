package dev.cento.revise;

import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds every change that has a hand in a text's changing. */
final class Causes {
  /** Each experiment lowers a whole book; past this many, the rules used must tell the causes. */
  private static final int MOST_EXPERIMENTS = 200;

  private final BookRunner older;
  private final BookRunner newer;
  private final List<Diff.Traced> changes;
  private final IdentityHashMap<Diff.Swap, Optional<BookRunner>> experiments =
      new IdentityHashMap<>();

  /** One book's text for a record, as that book reads the record. */
  record Sample(Map<String, ?> record, @Nullable String part, BookRunner.Outcome outcome) {}

  Causes(BookRunner older, BookRunner newer) {
    this.older = older;
    this.newer = newer;
    changes =
        new Diff(older.checked().book(), newer.checked().book())
            .traced().stream()
                .filter(traced -> traced.change().kind() != Diff.Kind.COMMENTED)
                .filter(traced -> traced.change().kind() != Diff.Kind.RENAMED)
                .filter(traced -> !(traced.forward().from() instanceof Test))
                .filter(traced -> !(traced.forward().to() instanceof Test))
                .toList();
  }

  /**
   * The suspects are the changed rules that either text uses, and the changes that are not to
   * rules. One is a cause if making it alone alters the old text, or undoing it alone the new one.
   */
  List<Diff.Change> of(Sample before, Sample after) {
    Set<Unit> used = new HashSet<>(older.units(before.outcome));
    used.addAll(newer.units(after.outcome));
    List<Diff.Traced> suspects =
        changes.stream()
            .filter(
                c -> c.units().isEmpty() || !Collections.disjoint(c.units(), used) || isOrder(c))
            .toList();
    return suspects.stream()
        .filter(suspect -> suspects.size() == 1 || isCause(suspect, used, before, after))
        .map(Diff.Traced::change)
        .toList();
  }

  /** An order places sentences without being among the rules that a text is weighed by. */
  private static boolean isOrder(Diff.Traced traced) {
    return traced.forward().from() instanceof Statement.Order
        || traced.forward().to() instanceof Statement.Order;
  }

  private boolean isCause(Diff.Traced suspect, Set<Unit> used, Sample before, Sample after) {
    Optional<Boolean> made = alters(older, suspect.forward(), before);
    if (made.orElse(false)) {
      return true;
    }
    return alters(newer, suspect.backward(), after)
        .orElseGet(() -> made.isEmpty() && !Collections.disjoint(suspect.units(), used));
  }

  /** Empty where the book has errors with this change alone, or the experiments are used up. */
  private Optional<Boolean> alters(BookRunner book, Diff.Swap swap, Sample sample) {
    if (experiments.size() < MOST_EXPERIMENTS) {
      experiments.computeIfAbsent(
          swap, s -> BookRunner.attempt(book.checked().file(), s.apply(book.checked().book())));
    }
    return experiments
        .getOrDefault(swap, Optional.empty())
        .map(changed -> changed.run(sample.record, sample.part).text())
        .map(text -> !text.equals(sample.outcome.text()));
  }
}
