package dev.cento.cli;

import dev.cento.check.Checker;
import dev.cento.corpus.InputRecord;
import dev.cento.corpus.ReadOptions;
import dev.cento.corpus.Records;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.SafeWrite;
import dev.cento.revise.TextDiff;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.Books;
import dev.cento.teach.Correction;
import dev.cento.teach.Lesson;
import dev.cento.teach.Teacher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cento teach}. It fails if a correction had to be left out, and still makes the others. */
@Command(name = "teach", description = "Edit a rulebook so that it gives corrected texts.")
final class TeachCommand extends Subcommand {
  /** Where {@code generate} puts its texts if the records already have a column {@code text}. */
  private static final Pattern GENERATED = Pattern.compile("generated(_\\d+)?");

  /** What {@code generate} puts before a text that a spreadsheet would take for a formula. */
  private static final Pattern FORMULA_GUARD = Pattern.compile("^'(?=\\s*[=+@-])");

  @Mixin private BookArgument book;

  @Parameters(
      index = "1",
      paramLabel = "CORRECTIONS",
      description = "Records, each with the text that it should have.")
  private Path file;

  @Option(
      names = "--records",
      paramLabel = "FILE",
      description = "Also show the other texts that change among these records.")
  private @Nullable Path records;

  @Option(names = "--dry-run", description = "Show the changes, and write nothing.")
  private boolean dryRun;

  @Option(names = "--approve", description = "Keep the texts that were already right as tests too.")
  private boolean approve;

  @Option(
      names = "--everywhere",
      description = "Use new words wherever their rule is used, even if no column supports them.")
  private boolean everywhere;

  @Option(
      names = "--text-column",
      paramLabel = "NAME",
      description = "The column that holds the texts. Default: the one that generate wrote.")
  private @Nullable String textColumn;

  @Mixin private InputFlags input;

  @Override
  public Integer call() {
    require(
        !file.toString().equals("-") && !String.valueOf(records).equals("-"),
        "the records are read more than once, so they must be in a file");
    Path path = book.path();
    String source = Books.source(path);
    Checked before = book.load();
    List<Diagnostic> unreadable = new ArrayList<>();
    List<Correction> corrections = read(before.book(), unreadable);
    Lesson lesson =
        new Teacher(Books.parse(path.toString(), source), new Teacher.Options(everywhere, approve))
            .teach(corrections);
    Checked after = Checker.check(path.toString(), lesson.book());

    Revisions.changes(lesson.changes(), out());
    printOtherTexts(before, after, corrections);
    boolean changed = lesson.tests() > 0 || !lesson.changes().isEmpty();
    if (changed && !dryRun) {
      if (!Books.source(path).equals(source)) {
        throw new InputException(
            Position.of(path.toString()), "it was edited meanwhile; teach it again");
      }
      SafeWrite.write(path, Books.reprint(lesson.book(), path, source));
    }
    out().println(changed ? summary(lesson) : path + " is unchanged.");
    out().flush();
    Messages.print(
        Stream.of(lesson.warnings(), unreadable, lesson.refusals()).flatMap(List::stream).toList(),
        err());
    return lesson.refusals().isEmpty() && unreadable.isEmpty() ? Status.OK : Status.FAILED;
  }

  private String summary(Lesson lesson) {
    return "%s %s: %s; %s."
        .formatted(
            dryRun ? "Would teach" : "Taught",
            book.path(),
            lesson.changes().isEmpty()
                ? "no rule changed"
                : "rules " + Revisions.summary(lesson.changes()),
            Messages.count(lesson.tests(), "text")
                + " kept as "
                + (lesson.tests() == 1 ? "a test" : "tests"));
  }

  /** The main texts, and those of each part that has a column of its name. */
  private List<Correction> read(Rulebook whole, List<Diagnostic> unreadable) {
    List<InputRecord> rows =
        Records.readAll(file, whole, input.options(textColumn, List.of(), err()));
    String generated =
        rows.stream()
            .limit(1)
            .flatMap(row -> row.source().keySet().stream())
            .filter(GENERATED.asMatchPredicate())
            .reduce((a, b) -> b)
            .orElse(null);
    if (textColumn == null && generated != null) {
      rows = reread(whole, generated);
    }
    rows.stream()
        .filter(row -> row.fault() != null)
        .forEach(
            row -> unreadable.add(Diagnostic.error(row.position(), "left out: " + row.fault())));
    List<Correction> corrections = new ArrayList<>(corrections(rows, null));
    for (Statement.TextPart part : whole.all(Statement.TextPart.class)) {
      corrections.addAll(corrections(reread(whole, part.name()), part.name()));
    }
    if (corrections.isEmpty() && unreadable.isEmpty()) {
      throw new InputException(
          Position.of(file.toString()),
          "no record has a text in the column `%s`; name the column with --text-column"
              .formatted(textColumn == null ? "text" : textColumn));
    }
    return corrections;
  }

  private List<InputRecord> reread(Rulebook whole, String column) {
    return Records.readAll(
        file, whole, input.options(column, List.of(), err()).withWarnings(warning -> {}));
  }

  private static List<Correction> corrections(List<InputRecord> rows, @Nullable String part) {
    return rows.stream()
        .filter(row -> row.fault() == null)
        .flatMap(
            row ->
                row.texts().stream()
                    .map(
                        text ->
                            new Correction(
                                row.values(),
                                row.source(),
                                part,
                                FORMULA_GUARD.matcher(text).replaceFirst(""),
                                row.position())))
        .toList();
  }

  /** Without --records, it only counts those of the corrections' own file. */
  private void printOtherTexts(Checked before, Checked after, List<Correction> corrections) {
    ReadOptions options = input.options(err()).withWarnings(warning -> {});
    Path others = records == null ? file : records;
    List<InputRecord> was = Records.readAll(others, before.book(), options);
    List<InputRecord> now = Records.readAll(others, after.book(), options);
    List<TextDiff.Changed> changed =
        TextDiff.texts(
                before,
                was.stream().map(InputRecord::values).toList(),
                after,
                now.stream().map(InputRecord::values).toList())
            .stream()
            .filter(
                text ->
                    corrections.stream()
                        .noneMatch(
                            c ->
                                c.text().equals(text.after().text())
                                    && c.record().equals(was.get(text.index()).values())))
            .toList();
    if (records != null) {
      changed.forEach(text -> Revisions.text(text, now.get(text.index()).position(), out()));
      out()
          .printf(
              "%sOther texts: %d of %d changed.%n",
              changed.isEmpty() ? "" : "\n",
              changed.stream().map(TextDiff.Changed::index).distinct().count(),
              now.size());
    } else if (!changed.isEmpty()) {
      out().printf("Other texts: %d changed in %s; --records shows them.%n", changed.size(), file);
    }
  }
}
