package dev.cento.cli;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.SafeWrite;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.Books;
import java.io.File;
import java.nio.file.InvalidPathException;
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
        new Rulebook(Books.read(book).book().items().stream().map(this::moved).toList());
    SafeWrite.write(output, Books.reprint(moved, output));
    return Status.OK;
  }

  /** An include still finds its file when the book is written to another folder. */
  private Commented<Statement> moved(Commented<Statement> item) {
    Path from = book.toAbsolutePath().resolveSibling("").normalize();
    Path to = output.toAbsolutePath().resolveSibling("").normalize();
    if (!(item.value() instanceof Statement.Include include) || from.equals(to)) {
      return item;
    }
    try {
      Path target = from.resolve(include.path()).normalize();
      if (Path.of(include.path()).isAbsolute()) {
        return item;
      }
      Path path = to.getRoot().equals(target.getRoot()) ? to.relativize(target) : target;
      Statement same = new Statement.Include(path.toString().replace(File.separatorChar, '/'));
      return new Commented<>(item.above(), same, item.beside());
    } catch (InvalidPathException e) {
      // It names no file from either folder, as `check` will say.
      return item;
    }
  }
}
