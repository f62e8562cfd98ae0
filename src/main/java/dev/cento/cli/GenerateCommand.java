package dev.cento.cli;

import dev.cento.corpus.InputRecord;
import dev.cento.corpus.Output;
import dev.cento.corpus.Records;
import dev.cento.diagnostic.Suggestion;
import dev.cento.emit.Engine;
import dev.cento.emit.Generator;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.RecordTexts;
import dev.cento.program.Result;
import dev.cento.rulebook.Checked;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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

  @Option(names = "--part", paramLabel = "NAME", description = "Print this named part alone.")
  private @Nullable String part;

  @Option(
      names = "--line-break",
      paramLabel = "TEXT",
      description = "What --format text prints for each line break in a text. Default: a space.")
  private @Nullable String lineBreak;

  @Option(
      names = "--strict",
      description =
          "Give no text for a record with a fact left unsaid, or a value that is not listed.")
  private boolean strict;

  @Option(names = "--top", paramLabel = "K", description = "List up to K texts for each record.")
  private @Nullable Integer top;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description =
          "interpreter, or java or freemarker to run compiled code. Default: interpreter.")
  private Engine engine = Engine.INTERPRETER;

  /** What to print for one record, and what to report of it. */
  private record Outcome(String lines, BatchSummary.Entry entry) {}

  @Override
  public Integer call() {
    require(
        top == null || (top >= 1 && top <= MOST_ALTERNATIVES),
        "--top goes from 1 to " + MOST_ALTERNATIVES);
    require(top == null || engine == Engine.INTERPRETER, "--top needs the interpreter");
    require(
        lineBreak == null || format == Output.Format.TEXT,
        "--line-break goes with --format text; the others keep line breaks");
    Checked book = bookFile.load();
    Interpreter interpreter = new Interpreter(Lowering.lower(book));
    List<String> parts = interpreter.program().partNames();
    checkPart(parts);
    List<String> others = part == null && format != Output.Format.TEXT ? parts : List.of();
    Generator compiled = engine == Engine.INTERPRETER ? null : engine.start(interpreter.program());
    BatchSummary summary = new BatchSummary(err());
    try (Records records = recordsFile.open(book, err())) {
      Output output = new Output(format, records, part, others, lineBreak);
      out().print(output.header());
      out().flush();
      InOrder.map(
          records,
          record -> describe(record, interpreter, compiled, others, output),
          outcomes -> {
            for (Outcome outcome : outcomes) {
              out().print(outcome.lines());
              summary.add(outcome.entry());
            }
            // This also flushes, which a caller that waits for each answer relies on.
            return !out().checkError();
          });
    }
    summary.print();
    return summary.anyFailed() ? Status.FAILED : Status.OK;
  }

  private void checkPart(List<String> parts) {
    if (part != null && !parts.contains(part)) {
      String known = parts.isEmpty() ? "it has no named parts" : "its parts are " + quoted(parts);
      throw misuse(
          "the rulebook has no part `" + part + "`; " + known + Suggestion.didYouMean(part, parts));
    }
  }

  /** Compiled code gives the texts or the error; the interpreter always tells what is unsaid. */
  private Outcome describe(
      InputRecord record,
      Interpreter interpreter,
      @Nullable Generator compiled,
      List<String> others,
      Output output) {
    List<String> texts = List.of("");
    List<String> otherTexts = List.of();
    List<String> unsaid = List.of();
    Map<String, String> unlisted = Map.of();
    String failure = record.fault();
    if (failure == null) {
      try {
        OptionalLong seed = recordsFile.seed();
        String text = compiled == null ? null : compiled.text(part, record.values(), seed);
        RecordTexts whole = interpreter.textsFor(record.values(), seed);
        RecordTexts chosen = part == null ? whole : whole.part(part);
        List<Result> results = top == null ? List.of(chosen.best()) : chosen.top(top);
        unsaid = results.get(0).unsaid();
        unlisted = results.get(0).unlisted();
        if (strict && !unlisted.isEmpty()) {
          Map.Entry<String, String> first = unlisted.entrySet().iterator().next();
          failure = BatchSummary.notListed(first.getKey(), first.getValue());
        } else if (strict && !unsaid.isEmpty()) {
          failure = "the text would leave " + quoted(unsaid) + " unsaid";
        } else {
          otherTexts =
              others.stream()
                  .map(
                      name ->
                          compiled == null
                              ? whole.part(name).best().text()
                              : compiled.text(name, record.values(), seed))
                  .toList();
          texts = text != null ? List.of(text) : acceptable(results);
        }
      } catch (IllegalArgumentException e) {
        failure = String.valueOf(e.getMessage());
      }
    }
    StringBuilder lines = new StringBuilder();
    for (String text : texts) {
      lines.append(output.line(record, text, otherTexts));
    }
    lines.append(top != null && format == Output.Format.TEXT ? "\n" : "");
    return new Outcome(
        lines.toString(), new BatchSummary.Entry(record.position(), unsaid, unlisted, failure));
  }

  private List<String> acceptable(List<Result> results) {
    return results.stream()
        .filter(result -> !strict || result.unsaid().isEmpty())
        .map(Result::text)
        .toList();
  }

  private static String quoted(List<String> names) {
    return "`" + String.join("`, `", names) + "`";
  }
}
