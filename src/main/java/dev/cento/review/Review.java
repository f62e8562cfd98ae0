package dev.cento.review;

import dev.cento.check.Checker;
import dev.cento.corpus.InputRecord;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.SafeWrite;
import dev.cento.inspect.Source;
import dev.cento.revise.Diff;
import dev.cento.revise.TextDiff;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import dev.cento.syntax.Parsed;
import dev.cento.teach.Correction;
import dev.cento.teach.Lesson;
import dev.cento.teach.Teacher;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A rulebook under review. It follows the files, and saves edits that rest on what they hold. */
public final class Review {
  private final Path bookFile;
  private final Path recordsFile;
  private final Function<Rulebook, List<InputRecord>> reader;
  private final Map<Path, List<Object>> stamps = new HashMap<>();
  private final Deque<Rewriting> saved = new ArrayDeque<>();
  private Report report;
  private @Nullable String problem;
  private int version;
  private @Nullable Rewriting previewed;
  private int previews;

  /**
   * What the page asks for.
   *
   * @param version of the files, as the page shows them
   * @param record the index of the record to correct, and {@code seen} its values in the page
   * @param rule the index of the rule to approve, reject or reword
   * @param everywhere whether a correction's new words go wherever their rule is used
   * @param preview the number of the preview to accept
   */
  record Request(
      int version,
      @Nullable String action,
      int record,
      @Nullable Map<String, Object> seen,
      @Nullable String part,
      int rule,
      @Nullable String text,
      boolean everywhere,
      int preview) {}

  /** What an edit would do. */
  record Preview(
      int number, List<Diff.Change> rules, List<TextDiff.Changed> texts, List<String> warnings) {}

  /** The text of the rulebook's file, before and after an edit. */
  private record Rewriting(String before, String after) {}

  /** Why an edit is not made, in words for the page. */
  static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Refusal(String message) {
      super(message);
    }
  }

  /** Throws {@link InputException} if the files cannot be used. */
  public Review(Path bookFile, Path recordsFile, Function<Rulebook, List<InputRecord>> reader) {
    this.bookFile = bookFile;
    this.recordsFile = recordsFile;
    this.reader = reader;
    report = read();
  }

  /** Reads the files again if any has changed. While they have errors, the last report stays. */
  void refresh() {
    if (stamps.entrySet().stream()
        .anyMatch(seen -> !stamp(seen.getKey()).equals(seen.getValue()))) {
      version++;
      try {
        report = read();
        problem = null;
      } catch (InputException e) {
        problem = "The page stays as it was until this is mended:\n" + e.getMessage();
      }
    }
  }

  int version() {
    return version;
  }

  PageData data() {
    return report.data(new PageData.Live(version, isUndoable(), problem));
  }

  Preview preview(Request edit) {
    requireCurrent(edit);
    Parsed own = Books.parse(bookFile.toString(), report.source());
    Lesson lesson = lesson(new Teacher(own, new Teacher.Options(edit.everywhere(), true)), edit);
    if (!lesson.refusals().isEmpty()) {
      throw new InputException(lesson.refusals());
    } else if (lesson.book().equals(own.book())) {
      throw new Refusal("This changes nothing.");
    }
    String after = Books.reprint(lesson.book(), bookFile, report.source());
    Checked edited = Checker.check(Books.parse(bookFile.toString(), after));
    List<TextDiff.Changed> texts =
        TextDiff.texts(
            report.book().checked(),
            ChangeList.values(report.records()),
            edited,
            ChangeList.values(reader.apply(edited.book())));
    List<String> warnings =
        new ArrayList<>(lesson.warnings().stream().map(Diagnostic::message).toList());
    if (!Books.reprint(own.book(), bookFile, report.source()).equals(report.source())) {
      warnings.add("Saving also lays the file out as `cento fmt` does. Its comments are kept.");
    }
    previewed = new Rewriting(report.source(), after);
    return new Preview(++previews, lesson.changes(), texts, warnings);
  }

  void accept(Request edit) {
    requireCurrent(edit);
    if (previewed == null || edit.preview() != previews) {
      throw new Refusal("Another edit has been previewed since. Preview this one again.");
    }
    replace(previewed.before(), previewed.after());
    saved.push(previewed);
    previewed = null;
  }

  void undo(Request edit) {
    if (edit.version() != version || !isUndoable()) {
      throw new Refusal("The rulebook has been changed since, so the edit is not undone.");
    }
    replace(saved.element().after(), saved.element().before());
    saved.pop();
  }

  private boolean isUndoable() {
    return problem == null && !saved.isEmpty() && saved.element().after().equals(report.source());
  }

  private void requireCurrent(Request edit) {
    if (edit.version() != version) {
      throw changedMeanwhile();
    } else if (problem != null) {
      throw new Refusal(problem);
    }
  }

  private void replace(String expected, String text) {
    if (!Books.source(bookFile).equals(expected)) {
      throw changedMeanwhile();
    }
    SafeWrite.write(bookFile, text);
  }

  private static Refusal changedMeanwhile() {
    return new Refusal(
        "The files were changed meanwhile, so nothing is saved. Try again, on what they hold now.");
  }

  private Lesson lesson(Teacher teacher, Request edit) {
    String text = String.valueOf(edit.text()).strip();
    return switch (String.valueOf(edit.action())) {
      case "correct" -> {
        InputRecord record = record(edit);
        yield teacher.teach(
            List.of(
                new Correction(
                    record.values(), record.source(), edit.part(), text, record.position())));
      }
      case "approve" -> teacher.approve(rule(edit));
      case "reject" -> teacher.reject(rule(edit));
      case "reword" -> teacher.reword(rule(edit), String.valueOf(edit.text()));
      default -> throw new Refusal("There is no such action.");
    };
  }

  private InputRecord record(Request edit) {
    List<InputRecord> records = report.records();
    int index = edit.record();
    if (index < 0 || index >= records.size() || !records.get(index).values().equals(edit.seen())) {
      throw new Refusal("This record has been changed or moved. Cancel, and find it again.");
    }
    String fault = records.get(index).fault();
    if (fault != null) {
      throw new Refusal("Mend the record first: " + fault);
    }
    return records.get(index);
  }

  private Position rule(Request edit) {
    List<Source> rules = report.book().sources();
    if (edit.rule() < 0 || edit.rule() >= rules.size()) {
      throw new Refusal("This rule has been changed or removed. Cancel, and find it again.");
    }
    Source rule = rules.get(edit.rule());
    if (!rule.position().file().equals(bookFile.toString())) {
      throw new Refusal(rule.cite() + " stands in an included file. Edit it there.");
    }
    return rule.position();
  }

  /** A file is stamped before it is read, so that a change during the reading is noticed. */
  private Report read() {
    stamps.put(recordsFile, stamp(recordsFile));
    stamps.replaceAll((file, old) -> stamp(file));
    Function<Path, String> sources =
        file -> {
          stamps.putIfAbsent(file, stamp(file));
          return Books.source(file);
        };
    Checker.examine(bookFile, sources).files().forEach(f -> stamps.putIfAbsent(f, stamp(f)));
    return new Report(bookFile, sources, recordsFile, reader);
  }

  /**
   * A file's time is too coarse to tell two quick saves of a rulebook apart, so its text counts.
   */
  private List<Object> stamp(Path file) {
    try {
      return file.equals(bookFile)
          ? List.of(Books.source(file))
          : List.of(file.toFile().lastModified(), file.toFile().length());
    } catch (InputException unreadable) {
      return List.of();
    }
  }
}
