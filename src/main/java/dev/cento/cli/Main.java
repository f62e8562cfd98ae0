package dev.cento.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cento.diagnostic.InputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The {@code cento} command. A subcommand prints through its {@code CommandLine}'s writers, returns
 * a {@link Status}, and throws {@link InputException} for a user's mistake.
 */
@Command(
    subcommands = {
      TrainCommand.class,
      GenerateCommand.class,
      TeachCommand.class,
      CompileCommand.class,
      CheckCommand.class,
      TestCommand.class,
      ExplainCommand.class,
      ReportCommand.class,
      ReviewCommand.class,
      EvalCommand.class,
      DiffCommand.class,
      MergeCommand.class,
      ConvertCommand.class,
      FmtCommand.class,
      LspCommand.class,
      CommandLine.HelpCommand.class,
    })
public final class Main extends RootCommand {
  private Main() {}

  public static void main(String[] args) {
    // System.out would follow the locale's encoding, and hide a closed pipe.
    var stdout = new FileOutputStream(FileDescriptor.out);
    var out = new PrintWriter(stdout, false, UTF_8);
    var err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    int status = run(out, err, args);
    System.exit(out.checkError() ? lostOutput(stdout, err) : status);
  }

  /** A {@code PrintWriter} keeps the cause to itself, so one more write asks for it. */
  private static int lostOutput(OutputStream stdout, PrintWriter err) {
    String cause = "it was cut short";
    try {
      stdout.write('\n');
    } catch (IOException e) {
      cause = String.valueOf(e.getMessage());
    }
    // A reader such as `head` stops on purpose.
    if (!cause.equals("Broken pipe")) {
      err.println("error: cannot write the output: " + cause);
    }
    return Status.FAILED;
  }

  /** Runs one command, and gives its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      return commandLine(args)
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setParameterExceptionHandler((e, given) -> misuse(e, err))
          .setExecutionExceptionHandler((e, command, parsed) -> failure(e, err))
          .execute(args);
    } catch (OutOfMemoryError e) {
      return failure(e, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** Reading every subcommand's options would take a good part of a short run's time. */
  private static CommandLine commandLine(String... args) {
    for (Class<?> subcommand : Main.class.getAnnotation(Command.class).subcommands()) {
      Command declared = subcommand.getAnnotation(Command.class);
      if (args.length > 0 && declared.name().equals(args[0]) && !declared.helpCommand()) {
        return new CommandLine(new RootCommand()).addSubcommand(subcommand);
      }
    }
    return new CommandLine(new Main());
  }

  private static int misuse(ParameterException e, PrintWriter err) {
    CommandLine command = e.getCommandLine();
    err.println("error: " + e.getMessage());
    if (command.getParent() == null && !(e instanceof UnmatchedArgumentException)) {
      command.usage(err);
    } else {
      UnmatchedArgumentException.printSuggestions(e, err);
      err.println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
    }
    return Status.USAGE;
  }

  private static int failure(Throwable thrown, PrintWriter err) {
    for (Throwable e = thrown; e != null; e = e.getCause()) {
      if (e instanceof InputException mistake) {
        Messages.print(mistake.diagnostics(), err);
        return Status.FAILED;
      } else if (e instanceof OutOfMemoryError) {
        err.printf(
            "error: this input needs more than the %d MB of memory that Java was given;"
                + " allow more, as with JAVA_OPTS=-Xmx4g%n",
            Runtime.getRuntime().maxMemory() >> 20);
        return Status.FAILED;
      }
    }
    err.println("error: this is a bug in Cento. Please report it with the lines below.");
    thrown.printStackTrace(err);
    return Status.BUG;
  }

  /** The version in the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"cento " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
