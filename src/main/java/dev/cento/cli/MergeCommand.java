package dev.cento.cli;

import dev.cento.check.Checker;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.files.SafeWrite;
import dev.cento.revise.Merge;
import dev.cento.syntax.Books;
import dev.cento.syntax.Parsed;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code cento merge}. Like {@code git merge-file}, it writes over OURS and fails on a conflict.
 */
@Command(name = "merge", description = "Merge two versions of a rulebook by rule, into OURS.")
final class MergeCommand extends Subcommand {
  private static final String SIDES_IN_GIT =
      """
      In a merge, the current side is your branch. In a rebase, cherry-pick or stash pop, your own \
      change is the incoming side, and was NOT taken: put it back before `git add`, or it is lost.""";

  @Parameters(index = "0", paramLabel = "BASE", description = "The version that both started from.")
  private Path base;

  @Parameters(index = "1", paramLabel = "OURS", description = "Our version, which wins a conflict.")
  private Path ours;

  @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
  private Path theirs;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "BOOK",
      description = "Write the result here, and leave OURS as it is.")
  private @Nullable Path output;

  @Option(
      names = "--path",
      paramLabel = "BOOK",
      description = "The rulebook's real path, where the three are git's temporary copies: %%P.")
  private @Nullable Path path;

  @Override
  public Integer call() {
    Parsed our = read(ours);
    Merge merge = Merge.of(read(base).book(), our.book(), read(theirs).book());
    Path target = output == null ? ours : output;
    Path notation = Books.isBook(target.toString()) ? target : Path.of(our.file());
    boolean same = output == null && merge.book().equals(our.book());
    String text = same ? Books.source(ours) : Books.reprint(merge.book(), notation);
    if (!same) {
      SafeWrite.write(target, text);
    }

    PrintWriter err = err();
    Parsed merged = Books.parse(notation.toString(), text);
    Revisions.conflicts(merge.conflicts(), "the current side", "the incoming side", merged, err);
    if (!merge.conflicts().isEmpty()) {
      err.println(
          path == null
              ? "The current side is OURS, and the incoming side is THEIRS."
              : SIDES_IN_GIT);
    }
    // Errors that our side had too, such as an include that cannot be found from here, are not new.
    Set<String> known = errors(our).stream().map(Diagnostic::message).collect(Collectors.toSet());
    List<Diagnostic> errors =
        errors(merged).stream().filter(e -> !known.contains(e.message())).toList();
    errors.forEach(error -> err.println(Messages.oneLine(error.toString())));
    return merge.conflicts().isEmpty() && errors.isEmpty() ? Status.OK : Status.FAILED;
  }

  private Parsed read(Path file) {
    Path name = path == null || Books.isBook(file.toString()) ? file : path;
    return Books.parse(name.toString(), Books.source(file));
  }

  private static List<Diagnostic> errors(Parsed book) {
    try {
      Checker.check(book);
      return List.of();
    } catch (InputException e) {
      return e.diagnostics();
    }
  }
}
