package dev.cento.cli;

import dev.cento.lsp.Server;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code cento lsp}. */
@Command(name = "lsp", description = "Serves an editor over standard input and output.")
final class LspCommand extends Subcommand {
  /** Many editors add this flag by themselves. */
  @Option(names = "--stdio", hidden = true)
  boolean stdio;

  @Override
  public Integer call() {
    return Server.serve(System.in, System.out) ? Status.OK : Status.FAILED;
  }
}
