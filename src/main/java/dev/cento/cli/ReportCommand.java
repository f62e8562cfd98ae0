package dev.cento.cli;

import dev.cento.check.Checker;
import dev.cento.corpus.ReadOptions;
import dev.cento.corpus.Records;
import dev.cento.files.SafeWrite;
import dev.cento.record.Corpus;
import dev.cento.review.Report;
import dev.cento.rulebook.Checked;
import dev.cento.syntax.Books;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code cento report}. */
@Command(name = "report", description = "Write one HTML page for reviewing a rulebook's texts.")
final class ReportCommand extends Subcommand {
  @Mixin private BookArgument bookFile;

  @Option(
      names = "--records",
      required = true,
      paramLabel = "FILE",
      description = "The records to describe, or - for stdin.")
  private Path recordsFile;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The page to write: .html.")
  private Path output;

  @Option(
      names = "--against",
      paramLabel = "OLD",
      description = "Also show the texts that differ from this rulebook's.")
  private @Nullable Path against;

  @Option(
      names = "--corpus",
      paramLabel = "CORPUS",
      description = "Also show how training aligns these texts, and what it does not use.")
  private @Nullable Path corpusFile;

  @Mixin private LearningFlags learning;
  @Mixin private CorpusFlags input;

  @Override
  public Integer call() {
    // The name keeps a slip of the hand from replacing a rulebook or its records.
    if (!output.toString().matches("(?is).*\\.html?")) {
      throw misuse("the report's name must end in .html, and `" + output + "` does not");
    }
    if (recordsFile.toString().equals("-") && (against != null || recordsFile.equals(corpusFile))) {
      throw misuse("the records are read twice here, so they must be in a file");
    }
    PrintWriter err = err();
    ReadOptions options = input.options(err);

    Checked older = against == null ? null : Checker.load(against);
    Corpus corpus = corpusFile == null ? null : learning.method().read(corpusFile, options);
    Report report =
        new Report(
            bookFile.path(),
            Books::source,
            recordsFile,
            book -> Records.readAll(recordsFile, book, options));
    if (older != null) {
      report.compare(
          older, Records.readAll(recordsFile, older.book(), options.withWarnings(warning -> {})));
    }
    if (corpus != null) {
      try (ProgressLine progress = new ProgressLine(err)) {
        report.trace(corpus, learning.learn(corpus, "report", progress));
      }
    }
    SafeWrite.write(output, report.html());
    out()
        .println(
            "Wrote "
                + output
                + ", with "
                + Messages.count(report.records().size(), "record")
                + ".");
    return Status.OK;
  }
}
