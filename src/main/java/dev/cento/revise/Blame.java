package dev.cento.revise;

import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the change that is responsible for a text's changing. */
final class Blame {
  /** Each experiment lowers a whole book; past this many, the rules used must tell the cause. */
  private static final int MOST_EXPERIMENTS = 60;

  private final Checked older;
  private final Map<Unit, Diff.Traced> byUnit = new HashMap<>();
  private final List<Diff.Traced> others = new ArrayList<>();
  private final IdentityHashMap<Diff.Traced, Optional<Generator>> alone = new IdentityHashMap<>();

  Blame(Checked older, Diff diff) {
    this.older = older;
    for (Diff.Traced traced : diff.traced()) {
      Diff.Kind kind = traced.change().kind();
      if (kind == Diff.Kind.COMMENTED
          || traced.older() instanceof Test
          || traced.newer() instanceof Test) {
        continue;
      }
      traced.units().forEach(unit -> byUnit.put(unit, traced));
      if (traced.units().isEmpty()) {
        others.add(traced);
      }
    }
  }

  /**
   * The suspects are the changed rules that either text uses, and the changes that are not to
   * rules. Of several, the one to blame gives the new text by itself, or at least some other text.
   */
  Optional<Diff.Change> find(
      Map<String, ?> record, Generator.Output before, Generator.Output after) {
    List<Diff.Traced> used =
        Stream.concat(after.used().stream(), before.used().stream())
            .sorted(
                Comparator.comparing(u -> before.used().contains(u) && after.used().contains(u)))
            .map(byUnit::get)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    List<Diff.Traced> suspects = Stream.concat(others.stream(), used.stream()).toList();
    if (suspects.size() == 1) {
      return Optional.of(suspects.get(0).change());
    }
    return first(suspects, record, text -> text.equals(after.text()))
        .or(() -> first(suspects, record, text -> !text.equals(before.text())))
        .or(() -> used.stream().findFirst())
        .map(Diff.Traced::change);
  }

  private Optional<Diff.Traced> first(
      List<Diff.Traced> suspects, Map<String, ?> record, Predicate<String> wanted) {
    return suspects.stream()
        .filter(s -> with(s).filter(book -> wanted.test(book.run(record).text())).isPresent())
        .findFirst();
  }

  /** The older book with this one change. */
  private Optional<Generator> with(Diff.Traced traced) {
    if (alone.size() < MOST_EXPERIMENTS && !alone.containsKey(traced)) {
      List<Commented<Statement>> items = new ArrayList<>(older.book().items());
      items.removeIf(item -> item.value().equals(traced.older()));
      Stream.ofNullable(changed(traced)).map(Commented::bare).forEach(items::add);
      alone.put(traced, Generator.attempt(older.file(), new Rulebook(items)));
    }
    return alone.getOrDefault(traced, Optional.empty());
  }

  private static @Nullable Statement changed(Diff.Traced traced) {
    if (traced.older() instanceof FragmentSet was && traced.newer() instanceof FragmentSet now) {
      Predicate<Commented<FragmentSet.Fragment>> own =
          fragment -> traced.units().contains(Unit.of(now, fragment.value()));
      return Rewrite.withFragments(
          now,
          Stream.concat(
                  was.fragments().stream().filter(own.negate()),
                  now.fragments().stream().filter(own))
              .toList());
    }
    return traced.newer();
  }
}
