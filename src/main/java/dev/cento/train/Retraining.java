package dev.cento.train;

import dev.cento.check.Checker;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.SafeWrite;
import dev.cento.language.Language;
import dev.cento.record.Corpus;
import dev.cento.revise.Conflict;
import dev.cento.revise.Diff;
import dev.cento.revise.TextDiff;
import dev.cento.revise.Update;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Parsed;
import dev.cento.teach.Lesson;
import dev.cento.teach.Teacher;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code train --update}: retrains a rulebook's file in place, and keeps its edits. */
public final class Retraining {
  private final Path path;
  private final boolean relearn;
  private final Parsed edited;
  private final Checked before;
  private final LastLearned last;

  /**
   * What the update did to the book.
   *
   * @param records how many different records the corpus has
   * @param changedTexts how many of those now get another text
   * @param warning what was wrong with the record of what was last learned, if anything
   */
  public record Outcome(
      List<Diff.Change> changes,
      List<Conflict> conflicts,
      int records,
      int changedTexts,
      @Nullable Diagnostic warning) {}

  /** Refuses a book that cannot be updated at once, before any time is spent on learning. */
  public Retraining(Path path, boolean relearn) {
    this.path = path;
    this.relearn = relearn;
    before = Checker.load(path);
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
                            .formatted(Books.learnedBeside(path))));
    if (relearn && !isInStep()) {
      throw new InputException(
          Position.of(path.toString()),
          outOfStep()
              + ", so your edits cannot be told from learned rules. Restore the two files together, or run --update first without --relearn");
    }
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

  /** Brings in what a fresh training has to add. A book that does not change is not written. */
  public Outcome apply(Rulebook fresh, Method method, Corpus corpus) {
    // The last training was read from text, where some things have one form only.
    Rulebook asRead = Books.parse("", DslPrinter.print(fresh)).book();
    Rulebook learned = isInStep() ? last.book() : Update.limitedTo(edited.book(), last.book());
    Update update =
        keepingWhole(
            () ->
                relearn
                    ? Update.relearn(learned, edited, asRead)
                    : Update.extend(learned, edited, asRead, corpus));
    Teacher teacher =
        keepingWhole(
            () -> new Teacher(new Parsed(path.toString(), update.book(), new Positions())));
    Lesson restored = teacher.restore(before, relearn);
    if (!restored.refusals().isEmpty()) {
      throw new InputException(
          restored.refusals().stream()
              .map(
                  lost ->
                      Diagnostic.error(
                          lost.position(),
                          "nothing was written, since the new rules cannot give this test's text"))
              .toList());
    }
    Rulebook book = restored.book();
    Checked after = Checker.check(path.toString(), book);
    if (!Books.read(path).book().equals(edited.book())) {
      throw new InputException(
          Position.of(path.toString()), "it was edited during training; run the update again");
    }
    Rulebook stamped = Stamp.put(book, update.learned());
    List<Diff.Change> changes =
        new Diff(Stamp.put(edited.book(), update.learned()), stamped).changes();
    if (!changes.isEmpty() || !isInStep()) {
      SafeWrite.write(path, Books.reprint(stamped, path));
      new LastLearned(method, Stamp.put(update.learned(), update.learned())).write(path);
    }
    List<Map<String, Object>> records = Update.records(corpus);
    return new Outcome(
        changes,
        update.conflicts(),
        records.size(),
        changes.isEmpty()
            ? 0
            : (int)
                TextDiff.texts(before, records, after, records).stream()
                    .map(TextDiff.Changed::index)
                    .distinct()
                    .count(),
        isInStep()
            ? null
            : Diagnostic.warning(
                Position.of(path.toString()),
                outOfStep()
                    + ", as after restoring only one of them. What the book lacks was not taken as removed by you, and the two now agree"));
  }

  private boolean isInStep() {
    return Stamp.belongTogether(edited.book(), last.book());
  }

  private String outOfStep() {
    return "this rulebook and " + Books.learnedBeside(path) + " come from different trainings";
  }

  private static <T> T keepingWhole(Supplier<T> step) {
    try {
      return step.get();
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
