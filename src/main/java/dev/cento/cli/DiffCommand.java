package dev.cento.cli;

import dev.cento.check.Checker;
import dev.cento.corpus.InputRecord;
import dev.cento.corpus.ReadOptions;
import dev.cento.corpus.Records;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.revise.Diff;
import dev.cento.revise.TextDiff;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code cento diff}. It succeeds whether or not the books differ, as git asks of a diff driver.
 */
@Command(
    name = "diff",
    description = "Show the rules, and the texts, that differ between two rulebooks.")
final class DiffCommand extends Subcommand {
  /** How git names the missing side of a file that was added or deleted, on every system. */
  private static final Path NO_FILE = Path.of("/dev/null");

  /** Git sets this for a diff driver, and gives up on all further files if the driver fails. */
  private static final String RUN_BY_GIT = "GIT_DIFF_PATH_COUNTER";

  @Parameters(index = "0", paramLabel = "OLD", description = "The rulebook as it was.")
  private Path older;

  @Parameters(index = "1", paramLabel = "NEW", description = "The rulebook as it is.")
  private Path newer;

  @Option(
      names = "--records",
      paramLabel = "FILE",
      description =
          "Also show the texts that change for these records, under each change responsible.")
  private @Nullable Path records;

  @Mixin private InputFlags input;

  @Override
  public Integer call() {
    if (records == null) {
      return compareRules();
    } else if (records.toString().equals("-")) {
      throw new InputException(
          Position.of("-"), "each rulebook reads the records in turn, so they must be in a file");
    }
    Checked was = Checker.load(older);
    Checked now = Checker.load(newer);
    ReadOptions options = input.options(err());
    List<InputRecord> before = Records.readAll(records, was.book(), options.withWarnings(w -> {}));
    List<InputRecord> after = Records.readAll(records, now.book(), options);
    printChanges(new Diff(was.book(), now.book()));
    for (InputRecord record : after) {
      if (record.fault() != null) {
        options.warnings().accept(Diagnostic.warning(record.position(), record.fault()));
      }
    }
    List<Integer> readable =
        IntStream.range(0, after.size()).filter(i -> after.get(i).fault() == null).boxed().toList();
    printTexts(
        TextDiff.of(
            was,
            readable.stream().map(i -> before.get(i).values()).toList(),
            now,
            readable.stream().map(i -> after.get(i).values()).toList()),
        readable.stream().map(i -> after.get(i).position()).toList());
    return Status.OK;
  }

  private int compareRules() {
    try {
      printChanges(new Diff(own(older), own(newer)));
    } catch (InputException e) {
      if (System.getenv(RUN_BY_GIT) == null) {
        throw e;
      }
      Messages.print(e.diagnostics(), out());
      out().println("Its rules cannot be compared; `git diff --no-ext-diff` shows its lines.");
    }
    return Status.OK;
  }

  /**
   * A file's own statements. Git's copy of an old version cannot find the files that it includes.
   */
  private static Rulebook own(Path file) {
    return file.equals(NO_FILE) ? new Rulebook(List.of()) : Books.read(file).book();
  }

  private void printChanges(Diff diff) {
    PrintWriter out = out();
    Revisions.changes(diff.changes(), out);
    out.println(
        diff.changes().isEmpty()
            ? "No rule differs."
            : "Rules: " + Revisions.summary(diff.changes()) + ".");
  }

  private void printTexts(TextDiff diff, List<Position> positions) {
    PrintWriter out = out();
    for (TextDiff.Group group : diff.groups()) {
      out.printf(
          "%n%s: %s%n",
          group.cause() == null ? "several changes together" : Revisions.heading(group.cause()),
          Messages.count(group.texts().size(), "text"));
      group.texts().forEach(text -> Revisions.text(text, positions.get(text.index()), out));
    }
    out.printf("%nTexts: %d of %d changed.%n", diff.size(), positions.size());
  }
}
