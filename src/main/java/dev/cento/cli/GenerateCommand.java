package dev.cento.cli;

import dev.cento.corpus.InputRecord;
import dev.cento.corpus.Output;
import dev.cento.corpus.Records;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import dev.cento.emit.Engine;
import dev.cento.emit.Generator;
import dev.cento.program.Inquiry;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.Result;
import dev.cento.rulebook.Checked;
import java.io.PrintWriter;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code cento generate}. */
@Command(name = "generate", description = "Print a text for each record, in order.")
final class GenerateCommand extends Subcommand {
  /** The search keeps this many candidates at each step, and nobody reads more. */
  private static final int MOST_ALTERNATIVES = 1_000;

  @Mixin private BookArgument bookFile;

  @Mixin private RecordsArgument recordsFile;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, or jsonl or csv, which keep the input's columns. Default: text.")
  private Output.Format format = Output.Format.TEXT;

  @Option(names = "--strict", description = "Give no text for a record with a fact left unsaid.")
  private boolean strict;

  @Option(names = "--top", paramLabel = "K", description = "List up to K texts for each record.")
  private @Nullable Integer top;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description =
          "interpreter, or java or freemarker to run compiled code. Default: interpreter.")
  private Engine engine = Engine.INTERPRETER;

  /** What to print for one record, with the facts that its best text leaves unsaid. */
  private record Outcome(
      Position position, String lines, List<String> unsaid, @Nullable String failure) {}

  @Override
  public Integer call() {
    if (top != null && (top < 1 || top > MOST_ALTERNATIVES)) {
      throw misuse("--top goes from 1 to " + MOST_ALTERNATIVES);
    }
    if (top != null && engine != Engine.INTERPRETER) {
      throw misuse("--top needs the interpreter");
    }
    PrintWriter out = out();
    PrintWriter err = err();
    Checked book = bookFile.load();
    Interpreter interpreter = new Interpreter(Lowering.lower(book));
    Generator compiled = engine == Engine.INTERPRETER ? null : engine.start(interpreter.program());
    BatchSummary summary = new BatchSummary();
    try (Records records = recordsFile.open(book, err)) {
      Output output = new Output(format, records);
      out.print(output.header());
      out.flush();
      InOrder.map(
          records,
          record -> describe(record, interpreter, compiled, output),
          outcomes -> {
            for (Outcome outcome : outcomes) {
              out.print(outcome.lines());
              summary.add(outcome.position(), outcome.unsaid(), outcome.failure() != null);
              if (outcome.failure() != null) {
                Messages.print(
                    List.of(Diagnostic.error(outcome.position(), outcome.failure())), err);
              }
            }
            return !out.checkError();
          });
    }
    summary.print(err);
    return summary.anyFailed() ? Status.FAILED : Status.OK;
  }

  /** Compiled code gives the text or the error; the interpreter always tells what is unsaid. */
  private Outcome describe(
      InputRecord record, Interpreter interpreter, @Nullable Generator compiled, Output output) {
    List<String> texts = List.of("");
    List<String> unsaid = List.of();
    String failure = record.fault();
    if (failure == null) {
      try {
        OptionalLong variety = recordsFile.seed();
        String text = compiled == null ? null : compiled.text(record.values(), variety);
        Inquiry inquiry = interpreter.inquire(record.values(), variety);
        List<Result> results = top == null ? List.of(inquiry.best()) : inquiry.top(top);
        unsaid = results.get(0).unsaid();
        if (strict && !unsaid.isEmpty()) {
          failure = "the text would leave `" + String.join("`, `", unsaid) + "` unsaid";
        } else if (text != null) {
          texts = List.of(text);
        } else {
          texts =
              results.stream()
                  .filter(result -> !strict || result.unsaid().isEmpty())
                  .map(Result::text)
                  .toList();
        }
      } catch (IllegalArgumentException e) {
        failure = String.valueOf(e.getMessage());
      }
    }
    String lines = texts.stream().map(t -> output.line(record, t)).collect(Collectors.joining());
    boolean parted = top != null && format == Output.Format.TEXT;
    return new Outcome(record.position(), parted ? lines + "\n" : lines, unsaid, failure);
  }
}
