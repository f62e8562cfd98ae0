package dev.cento.revise;

import dev.cento.learn.text.Tally;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.Parsed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the expert has changed since the last training, and where those changes are in use. */
final class Edits {
  /** Enough records to notice that a rule has been displaced. */
  private static final int WATCHED_PER_UNIT = 25;

  private final String file;
  private final Rulebook learned;
  private final Rulebook edited;
  private final List<Statement> included;
  private final Set<Unit> touched = new HashSet<>();
  private final List<Watch> watched = new ArrayList<>();

  /** A record whose text comes from a rule that the expert wrote or changed. */
  private record Watch(Unit unit, Case example, int missed) {}

  Edits(Rulebook learned, Parsed edited, Checked whole, List<Case> cases) {
    this.file = edited.file();
    this.learned = learned;
    this.edited = edited.book();
    included = new ArrayList<>(whole.book().all(Statement.class));
    edited.book().all(Statement.class).forEach(included::remove);

    Set<Unit> written = new HashSet<>();
    for (Diff.Traced traced : new Diff(learned, edited.book()).traced()) {
      touched.addAll(traced.units());
      if (traced.change().kind() == Diff.Kind.CHANGED
          || traced.change().kind() == Diff.Kind.ADDED) {
        written.addAll(traced.units());
      }
    }
    written.addAll(Unit.in(new Rulebook(included.stream().map(Commented::bare).toList())).keySet());
    noteNamedRules(whole.book());
    if (!written.isEmpty()) {
      Generator generator = new Generator(whole);
      Tally<Unit> seen = new Tally<>();
      for (Case example : cases) {
        Generator.Output output = generator.run(example.record());
        for (Unit unit : output.used()) {
          if (written.contains(unit) && seen.count(unit) < WATCHED_PER_UNIT) {
            seen.add(unit);
            watched.add(new Watch(unit, example, output.missed()));
          }
        }
      }
    }
  }

  /** The statements of the edited book and of the files that it includes. */
  List<Statement> statements() {
    return Stream.concat(edited.all(Statement.class).stream(), included.stream()).toList();
  }

  /**
   * Whether the expert changed, removed or named this learned unit. The record of what was learned
   * must keep it, or a later training would bring it back as new.
   */
  boolean touch(Unit unit) {
    return touched.contains(unit);
  }

  /** The edited book with the changes from the last training to this one. */
  Merge merge(Rulebook relearned) {
    return Merge.of(learned, edited, keepingOurComments(relearned), included);
  }

  /** The edits that would no longer decide a text, though no more facts would be said. */
  List<Conflict> displacedBy(Rulebook relearned) {
    if (watched.isEmpty()) {
      return List.of();
    }
    Optional<Generator> merged = Generator.attempt(file, merge(relearned).book());
    Map<Unit, Conflict> displaced = new LinkedHashMap<>();
    for (Watch watch : watched) {
      merged
          .map(generator -> generator.run(watch.example.record()))
          .filter(output -> output.missed() >= watch.missed && !output.used().contains(watch.unit))
          .ifPresent(
              output ->
                  displaced.putIfAbsent(
                      watch.unit,
                      new Conflict(
                          watch.unit.describe(), Conflict.Kind.DISPLACED, "", output.text())));
    }
    return List.copyOf(displaced.values());
  }

  private void noteNamedRules(Rulebook whole) {
    Provisions provisions = Provisions.by(learned);
    List<Reference> named =
        whole.all(Control.class).stream()
            .flatMap(control -> Reference.in(control).stream())
            .toList();
    for (Commented<Statement> item : learned.items()) {
      if (named.stream().anyMatch(reference -> provisions.declares(item.value(), reference))) {
        touched.addAll(Unit.in(new Rulebook(List.of(item))).keySet());
      }
    }
  }

  /** New evidence does not join a comment that the expert has rewritten. */
  private Rulebook keepingOurComments(Rulebook relearned) {
    Map<String, Commented<Statement>> rewritten = new HashMap<>();
    for (Pairing.Pair<Commented<Statement>> pair :
        Identity.statements(learned.items(), edited.items()).pairs()) {
      if (pair.older() != null
          && pair.newer() != null
          && !Objects.equals(pair.older().beside(), pair.newer().beside())) {
        rewritten.put(Identity.title(pair.older().value()), pair.older());
      }
    }
    return new Rulebook(
        relearned.items().stream()
            .map(
                item ->
                    Rewrite.withValue(
                        rewritten.getOrDefault(Identity.title(item.value()), item), item.value()))
            .toList());
  }
}
