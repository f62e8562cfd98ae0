package dev.cento.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command has. Its {@code call} gives a {@link Status}. */
abstract class Subcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  /** Whether the user gave this option. */
  final boolean has(String option) {
    return spec.commandLine().getParseResult().hasMatchedOption(option);
  }

  /** The error for arguments that do not go together. */
  final ParameterException misuse(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  final void require(boolean holds, String message) {
    if (!holds) {
      throw misuse(message);
    }
  }
}
