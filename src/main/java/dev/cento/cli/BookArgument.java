package dev.cento.cli;

import dev.cento.check.Checker;
import dev.cento.rulebook.Checked;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** The first argument of every command that works on one rulebook. */
final class BookArgument {
  @Parameters(index = "0", paramLabel = "BOOK", description = "The rulebook: .cento or .yaml.")
  private Path path;

  Path path() {
    return path;
  }

  Checked load() {
    return Checker.load(path);
  }
}
