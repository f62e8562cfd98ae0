package dev.cento.cli;

import dev.cento.corpus.InputRecord;
import dev.cento.corpus.Records;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import dev.cento.explain.Explainer;
import dev.cento.explain.ExplanationPrinter;
import dev.cento.inspect.Prose;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.program.Result;
import dev.cento.syntax.Spelling;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code cento explain}. A record with no text is explained like any other, and is no failure. */
@Command(name = "explain", description = "Show the rules and weights behind each record's text.")
final class ExplainCommand extends Subcommand {
  @Mixin private BookArgument bookFile;

  @Mixin private RecordsArgument recordsFile;

  @Option(
      names = "--rule",
      paramLabel = "NAME",
      description = "Tell why this schema, link, fragment set or order was used or not.")
  private @Nullable String rule;

  @Option(
      names = "--record",
      paramLabel = "N",
      description = "Explain only the Nth record, whose text is line N of `generate`.")
  private @Nullable Long only;

  @Override
  public Integer call() {
    if (only != null && only < 1) {
      throw misuse("--record counts from 1");
    }
    SourceMap book = new SourceMap(bookFile.load());
    List<String> names =
        book.sources().stream().map(Source::name).filter(n -> !n.isEmpty()).toList();
    if (rule != null && !names.contains(rule)) {
      throw new InputException(
          Position.of(bookFile.path().toString()),
          "no schema, link, fragment set or order is named "
              + Spelling.cite(rule)
              + Suggestion.didYouMean(rule, names));
    }
    PrintWriter out = out();
    Explainer explainer = new Explainer(book);
    long number = 0;
    try (Records records = recordsFile.open(book.checked(), err())) {
      for (InputRecord record = records.next();
          record != null && !out.checkError();
          record = records.next()) {
        number++;
        if (only == null || only == number) {
          if (only == null && number > 1) {
            out.println();
          }
          String facts = record.fault() == null ? ": " + Prose.given(record.values()) : "";
          out.println(
              Messages.oneLine("Record " + number + " (" + record.position() + ")" + facts));
          explain(record, book, explainer).forEach(line -> out.println(Messages.oneLine(line)));
          if (only != null) {
            return Status.OK;
          }
        }
      }
    }
    if (only != null) {
      throw new InputException(
          Position.of(recordsFile.path().toString()),
          "there is no record " + only + " among its " + Messages.count(number, "record"));
    }
    return Status.OK;
  }

  private List<String> explain(InputRecord record, SourceMap book, Explainer explainer) {
    OptionalLong variety = recordsFile.seed();
    if (record.fault() != null) {
      return List.of(ExplanationPrinter.headline(null, "", record.fault()));
    } else if (rule == null) {
      return explainer.explainAll(record.values(), variety).stream()
          .flatMap(text -> Stream.concat(Stream.of(""), ExplanationPrinter.of(text).stream()))
          .skip(1)
          .toList();
    }
    RecordVerdicts verdicts;
    try {
      verdicts = new RecordVerdicts(book, record.values(), variety);
    } catch (IllegalArgumentException badValue) {
      return List.of(ExplanationPrinter.headline(null, "", badValue.getMessage()));
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        ExplanationPrinter.headline(
            null, verdicts.winner().map(Result::text).orElse(""), verdicts.failure().orElse(null)));
    verdicts.on(rule).forEach(verdict -> lines.addAll(ExplanationPrinter.of(verdict)));
    return lines;
  }
}
