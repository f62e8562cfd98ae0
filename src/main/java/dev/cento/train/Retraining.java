package dev.cento.train;

import dev.cento.check.Checker;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.SafeWrite;
import dev.cento.program.Language;
import dev.cento.record.Corpus;
import dev.cento.revise.Conflict;
import dev.cento.revise.Diff;
import dev.cento.revise.Update;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Parsed;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code train --update}: retrains a rulebook's file in place, and keeps its edits. */
public final class Retraining {
  private final Path path;
  private final Parsed edited;
  private final LastLearned last;

  /** What the update did to the book. */
  public record Outcome(List<Diff.Change> changes, List<Conflict> conflicts) {}

  /** Refuses a book that cannot be updated at once, before any time is spent on learning. */
  public Retraining(Path path) {
    this.path = path;
    Checker.load(path);
    edited = Books.read(path);
    last =
        LastLearned.read(path)
            .orElseThrow(
                () ->
                    new InputException(
                        Position.of(path.toString()),
                        ("without %s, the record of what was last learned, your edits cannot be"
                                + " told from learned rules. Restore that file, or train the old"
                                + " corpus into a new rulebook and use its record")
                            .formatted(LastLearned.beside(path))));
  }

  /** The method that the book was learned by. */
  public Method method() {
    return last.method();
  }

  /** The language that it was learned in, unless none could be told. */
  public @Nullable String language() {
    return last.book().all(Setting.Language.class).stream()
        .map(Setting.Language::tag)
        .filter(tag -> !tag.equals(Language.UNDETERMINED))
        .findFirst()
        .orElse(null);
  }

  /** Merges what a fresh training has to add. A file that does not change is not written. */
  public Outcome apply(Rulebook fresh, Method method, Corpus corpus) {
    String training = LastLearned.fingerprint(fresh);
    if (last.trainings().contains(training)) {
      return new Outcome(List.of(), List.of());
    }
    // The last training was read from text, where some things have one form only.
    Rulebook asRead = Books.parse("", DslPrinter.print(fresh)).book();
    Update update = Update.of(last.book(), edited, asRead, corpus);
    checkWhole(update.book());
    if (!Books.read(path).book().equals(edited.book())) {
      throw new InputException(
          Position.of(path.toString()), "it was edited during training; run the update again");
    }
    // In this order, a stop between the two leaves changes that the next update finds already made.
    if (!update.book().equals(edited.book())) {
      SafeWrite.write(path, Books.reprint(update.book(), path));
    }
    new LastLearned(method, Set.of(training), update.learned()).write(path);
    return new Outcome(new Diff(edited.book(), update.book()).changes(), update.conflicts());
  }

  private void checkWhole(Rulebook book) {
    try {
      Checker.check(path.toString(), book);
    } catch (InputException e) {
      throw new InputException(
          e.diagnostics().stream()
              .map(
                  error ->
                      Diagnostic.error(
                          error.position(),
                          "left as it is, since with the new rules: " + error.message()))
              .toList());
    }
  }
}
