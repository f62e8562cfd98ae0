package dev.cento.lsp;

import dev.cento.check.Checker;
import dev.cento.check.Declarations;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.emit.Engine;
import dev.cento.emit.TestRunner;
import dev.cento.inspect.SourceMap;
import dev.cento.lint.Lints;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Parsed;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is known of one version of a rulebook and its includes. */
final class Analysis {
  private final Checker.Outcome outcome;
  private final Declarations declarations;
  private @Nullable SourceMap sourceMap;

  Analysis(Path root, Function<Path, String> sources) {
    outcome = examine(root, sources);
    declarations = new Declarations(outcome.merged().book());
  }

  private static Checker.Outcome examine(Path root, Function<Path, String> sources) {
    try {
      return Checker.examine(root, sources);
    } catch (InputException unreadable) {
      Parsed nothing = new Parsed(root.toString(), new Rulebook(List.of()), new Positions());
      return new Checker.Outcome(nothing, List.of(), unreadable.diagnostics());
    }
  }

  boolean readable() {
    return !outcome.files().isEmpty();
  }

  boolean holds(Path file) {
    return outcome.files().stream().anyMatch(part -> part.normalize().equals(file));
  }

  Rulebook book() {
    return outcome.merged().book();
  }

  Declarations declarations() {
    return declarations;
  }

  Optional<Position> position(Node node) {
    return outcome.merged().positions().of(node);
  }

  boolean standsIn(Node node, Path file) {
    return position(node).filter(at -> Path.of(at.file()).normalize().equals(file)).isPresent();
  }

  /** Empty while the book has errors. */
  synchronized Optional<SourceMap> sourceMap() {
    if (sourceMap == null && outcome.errors().isEmpty()) {
      sourceMap = new SourceMap(outcome.checked());
    }
    return Optional.ofNullable(sourceMap);
  }

  /** The errors or, where there are none, the warnings and the failing tests. */
  List<Diagnostic> findings() {
    if (!outcome.errors().isEmpty()) {
      return outcome.errors();
    }
    SourceMap book = sourceMap().orElseThrow();
    List<Diagnostic> findings = new ArrayList<>(Lints.warnings(book));
    findings.addAll(
        TestRunner.diagnostics(TestRunner.run(book.checked(), List.of(Engine.INTERPRETER))));
    return findings;
  }
}
