package dev.cento.revise;

import dev.cento.check.Declarations;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a merged rulebook whole. Statements that merge cleanly one by one can still clash: one side
 * removes what the other refers to, or both give one name to different rules.
 */
final class ReferenceRepair {
  private final List<Statement> included;
  private final List<Conflict> conflicts;
  private final List<Entry> entries = new ArrayList<>();

  private static final class Entry {
    final @Nullable Commented<Statement> ours;
    final @Nullable Commented<Statement> theirs;
    @Nullable Commented<Statement> merged;

    Entry(Versions<Commented<Statement>> versions, @Nullable Commented<Statement> merged) {
      this.ours = versions.ours();
      this.theirs = versions.theirs();
      this.merged = merged;
    }
  }

  ReferenceRepair(List<Statement> included, List<Conflict> conflicts) {
    this.included = included;
    this.conflicts = conflicts;
  }

  void add(Versions<Commented<Statement>> versions, @Nullable Commented<Statement> merged) {
    entries.add(new Entry(versions, merged));
  }

  /** Each repair moves a statement towards our version, so the repairs come to an end. */
  Rulebook finish() {
    dropNameClashes();
    DeclaredNames ours = DeclaredNames.by(statements(entry -> entry.ours));
    DeclaredNames theirs = DeclaredNames.by(statements(entry -> entry.theirs));
    boolean repaired;
    do {
      DeclaredNames merged = DeclaredNames.by(statements(entry -> entry.merged));
      // What neither side declares is the checker's business, or stands in an included file.
      repaired =
          restore(ours, reference -> !merged.has(reference) && ours.has(reference))
              || withdraw(reference -> !merged.has(reference) && theirs.has(reference));
    } while (repaired);
    return new Rulebook(entries.stream().flatMap(e -> Stream.ofNullable(e.merged)).toList());
  }

  private List<Statement> statements(Function<Entry, @Nullable Commented<Statement>> side) {
    return Stream.concat(
            included.stream(),
            entries.stream().flatMap(e -> Stream.ofNullable(side.apply(e))).map(Commented::value))
        .toList();
  }

  private void dropNameClashes() {
    Set<Declarations.Declared> taken =
        statements(entry -> entry.ours == null ? null : entry.merged).stream()
            .map(Declarations::declaredBy)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    for (Entry entry : entries) {
      if (entry.ours == null && entry.merged != null) {
        Statement added = entry.merged.value();
        if (taken.contains(Declarations.declaredBy(added))) {
          report(added, Conflict.Kind.BOTH_CHANGED, "meaning", DslPrinter.print(added));
          entry.merged = null;
        }
      }
    }
  }

  /** Brings back one declaration of ours that they took away and that is still needed. */
  private boolean restore(DeclaredNames ours, Predicate<Reference> lost) {
    for (Statement user : statements(entry -> entry.merged)) {
      for (Reference reference : Reference.in(user).stream().filter(lost).toList()) {
        for (Entry entry : entries) {
          if (entry.ours != null
              && !entry.ours.equals(entry.merged)
              && ours.declares(entry.ours.value(), reference)) {
            report(
                entry.ours.value(),
                Conflict.Kind.WE_NEED,
                reference.describe(),
                entry.theirs == null ? "" : DslPrinter.print(entry.theirs.value()));
            entry.merged = entry.ours;
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Leaves out their uses of what we took away. */
  private boolean withdraw(Predicate<Reference> lost) {
    boolean any = false;
    for (Entry entry : entries) {
      Commented<Statement> merged = entry.merged;
      if (merged == null || merged.equals(entry.ours)) {
        continue;
      }
      Set<Reference> ourOwn = entry.ours == null ? Set.of() : Reference.in(entry.ours.value());
      Optional<Reference> reference =
          Reference.in(merged.value()).stream()
              .filter(lost.and(used -> !ourOwn.contains(used)))
              .findFirst();
      if (reference.isPresent()) {
        report(
            merged.value(),
            Conflict.Kind.THEY_NEED,
            reference.get().describe(),
            DslPrinter.print(merged.value()));
        Statement rest =
            entry.ours == null ? new ReferenceTrimmer(lost).apply(merged.value()) : null;
        entry.merged = rest == null ? entry.ours : merged.map(statement -> rest);
        any = true;
      }
    }
    return any;
  }

  private void report(Statement statement, Conflict.Kind kind, String subject, String theirs) {
    conflicts.add(new Conflict(Identity.title(statement), kind, subject, theirs));
  }
}
