package dev.cento.cli;

import dev.cento.check.Checker;
import dev.cento.emit.Engine;
import dev.cento.emit.TestRunner;
import dev.cento.revise.Diff;
import dev.cento.syntax.Books;
import dev.cento.train.Retraining;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What {@code train --update} says at the end: the changes, the conflicts and the book's tests. */
final class UpdateSummary {
  /** A screenful; {@code cento diff} has the rest. */
  private static final int SHOWN = 20;

  private UpdateSummary() {}

  /**
   * Gives the exit status, which a conflict does not fail, since the book is whole and as edited.
   */
  static int print(Retraining.Outcome outcome, Path book, PrintWriter out, PrintWriter err) {
    List<Diff.Change> changes = outcome.changes();
    out.println(
        changes.isEmpty()
            ? book + " is up to date."
            : "Updated " + book + ": " + Revisions.summary(changes) + ".");
    changes.stream().limit(SHOWN).forEach(change -> out.println("  " + Revisions.heading(change)));
    if (changes.size() > SHOWN) {
      out.println("  and " + (changes.size() - SHOWN) + " more");
    }
    out.printf(
        "Texts: %d of the corpus's %d changed.%n", outcome.changedTexts(), outcome.records());
    out.flush();
    Messages.print(Stream.ofNullable(outcome.warning()).toList(), err);
    Revisions.conflicts(outcome.conflicts(), "you", "retraining", Books.read(book), err);
    List<TestRunner.Outcome> tests =
        TestRunner.run(Checker.load(book), List.of(Engine.INTERPRETER));
    Messages.print(TestRunner.diagnostics(tests), err);
    long failed = tests.stream().filter(test -> !test.passed()).count();
    if (!tests.isEmpty()) {
      String all = Messages.count(tests.size(), "test");
      out.println(failed == 0 ? all + " passed." : failed + " of " + all + " failed.");
    }
    return failed == 0 ? Status.OK : Status.FAILED;
  }
}
