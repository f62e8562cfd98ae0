package dev.cento.cli;

import dev.cento.diagnostic.InputException;
import dev.cento.files.SafeWrite;
import dev.cento.syntax.Books;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cento fmt}. */
@Command(name = "fmt", description = "Puts rulebooks in the one layout, and keeps every comment.")
final class FmtCommand extends Subcommand {

  @Parameters(paramLabel = "BOOK", arity = "1..*", description = "The rulebooks to rewrite.")
  private List<Path> books = new ArrayList<>();

  @Option(names = "--check", description = "Changes nothing, and fails if a file would change.")
  private boolean check;

  @Override
  public Integer call() {
    int status = Status.OK;
    for (Path book : books) {
      try {
        if (!format(book)) {
          status = Status.FAILED;
        }
      } catch (InputException mistake) {
        Messages.print(mistake.diagnostics(), err());
        status = Status.FAILED;
      }
    }
    return status;
  }

  /** Whether the file is now in the layout. */
  private boolean format(Path book) {
    String before = Books.source(book);
    String after = Books.reprint(Books.parse(book.toString(), before).book(), book, before);
    if (after.equals(before)) {
      return true;
    }
    if (check) {
      err().println(book + ": not formatted; run `cento fmt` on it");
    } else {
      SafeWrite.write(book, after);
    }
    return !check;
  }
}
