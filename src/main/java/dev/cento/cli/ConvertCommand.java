package dev.cento.cli;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.FileErrors;
import dev.cento.files.SafeWrite;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.syntax.Books;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cento convert}. */
@Command(name = "convert", description = "Write a .cento rulebook as YAML, or the other way.")
final class ConvertCommand extends Subcommand {
  @Parameters(paramLabel = "BOOK", description = "The rulebook: .cento or .yaml.")
  private Path book;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OTHER",
      description = "The file to write. Its name gives the notation.")
  private Path output;

  @Override
  public Integer call() {
    if (!Books.isBook(output.toString())) {
      throw new InputException(
          Position.of(output.toString()), "a rulebook's name ends in .cento or .yaml");
    }
    Rulebook moved =
        new Rulebook(
            Books.read(book).book().items().stream().map(item -> item.map(this::moved)).toList());
    String text = Books.reprint(moved, output);
    if (Files.isRegularFile(output) && !holds(output, moved)) {
      err().println(output + " held other rules or comments; it is kept as " + keep(output));
    }
    SafeWrite.write(output, text);
    return Status.OK;
  }

  private static boolean holds(Path file, Rulebook rules) {
    try {
      Rulebook old = Books.read(file).book();
      return old.items().isEmpty() || old.equals(rules);
    } catch (InputException unreadable) {
      return false;
    }
  }

  /** Copies the file to a name beside it that no earlier copy has. */
  private static Path keep(Path file) {
    Path copy = file.resolveSibling(file.getFileName() + ".bak");
    for (int n = 2; Files.exists(copy, LinkOption.NOFOLLOW_LINKS); n++) {
      copy = file.resolveSibling(file.getFileName() + "." + n + ".bak");
    }
    try {
      return Files.copy(file, copy);
    } catch (IOException e) {
      throw FileErrors.cannot("write", copy.toString(), e);
    }
  }

  /** An include or a table still finds its file when the book is written to another folder. */
  private Statement moved(Statement statement) {
    if (statement instanceof Table table && table.file() != null) {
      return new Table(
          table.attribute(), table.columns(), moved(table.file()), table.rows(), table.closing());
    }
    return statement instanceof Statement.Include include
        ? new Statement.Include(moved(include.path()))
        : statement;
  }

  private String moved(String name) {
    Path from = book.toAbsolutePath().resolveSibling("").normalize();
    Path to = output.toAbsolutePath().resolveSibling("").normalize();
    try {
      if (from.equals(to) || Path.of(name).isAbsolute()) {
        return name;
      }
      Path target = from.resolve(name).normalize();
      Path path = to.getRoot().equals(target.getRoot()) ? to.relativize(target) : target;
      return path.toString().replace(File.separatorChar, '/');
    } catch (InvalidPathException e) {
      // It names no file from either folder, as `check` will say.
      return name;
    }
  }
}
