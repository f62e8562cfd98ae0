package dev.cento.cli;

import dev.cento.corpus.ReadOptions;
import dev.cento.corpus.Records;
import dev.cento.diagnostic.InputException;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.lint.Coverage;
import dev.cento.lint.Finding;
import dev.cento.lint.Lints;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code cento check}. */
@Command(name = "check", description = "Find a rulebook's errors and weak spots.")
final class CheckCommand extends Subcommand {
  /** One fault repeated down a file of records would scroll everything else away. */
  private static final int RECORD_WARNINGS = 20;

  @Mixin private BookArgument bookFile;

  @Option(
      names = "--records",
      paramLabel = "FILE",
      description = "Also report how well it covers these records.")
  private @Nullable Path recordsFile;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text or json. Default: text.")
  private Format format = Format.TEXT;

  @Option(
      names = "--all",
      description = "Show every warning, and not only the first few that are alike.")
  private boolean all;

  @Option(names = "--strict", description = "Fail if there is a warning.")
  private boolean strict;

  @Mixin private InputFlags input;

  private final List<Finding> findings = new ArrayList<>();
  private long hidden;

  enum Format {
    TEXT,
    JSON
  }

  @Override
  public Integer call() {
    PrintWriter out = out();
    Coverage coverage;
    try {
      SourceMap book = new SourceMap(bookFile.load());
      List<Finding> found = Lints.find(book);
      findings.addAll(all ? found : Lints.notable(found));
      hidden = (long) found.size() - findings.size();
      coverage = recordsFile == null ? null : cover(book, recordsFile);
    } catch (InputException mistake) {
      if (format == Format.TEXT) {
        throw mistake;
      }
      out.println(CheckJson.print(mistake.diagnostics(), findings, hidden, null));
      return Status.FAILED;
    }
    if (format == Format.JSON) {
      out.println(CheckJson.print(List.of(), findings, hidden, coverage));
    } else {
      for (Finding finding : findings) {
        Messages.print(List.of(finding.diagnostic()), out);
        finding.given().ifPresent(given -> out.println(Messages.oneLine("  " + given)));
      }
      if (coverage != null) {
        print(coverage, out);
      }
      out.printf(
          "%s: no errors, %s.%s%n",
          bookFile.path(),
          findings.isEmpty() ? "no warnings" : Messages.count(findings.size(), "warning"),
          hidden == 0
              ? ""
              : " --all shows " + Messages.count(hidden, "minor or repeated one") + ".");
    }
    return strict && !findings.isEmpty() ? Status.FAILED : Status.OK;
  }

  private Coverage cover(SourceMap book, Path file) {
    Coverage coverage = new Coverage(book);
    Map<Finding.Kind, Long> seen = new EnumMap<>(Finding.Kind.class);
    ReadOptions options = input.options(err());
    try (Records records = Records.open(file, book.checked().book(), options)) {
      InOrder.map(
          records,
          coverage::run,
          outcomes -> {
            for (Coverage.Outcome outcome : outcomes) {
              coverage.add(outcome);
              for (Finding finding : outcome.findings()) {
                if (all || seen.merge(finding.kind(), 1L, Long::sum) <= RECORD_WARNINGS) {
                  findings.add(finding);
                } else {
                  hidden++;
                }
              }
            }
            return true;
          });
    }
    return coverage;
  }

  private void print(Coverage coverage, PrintWriter out) {
    out.printf(
        Locale.ROOT,
        "Coverage of %s: %,d with every fact said, %,d with facts unsaid, %,d with no text.%n",
        Messages.count(coverage.records(), "record"),
        coverage.complete(),
        coverage.records() - coverage.complete() - coverage.failed(),
        coverage.failed());
    for (Coverage.Unsaid fact : coverage.unsaid()) {
      out.printf(
          "  `%s` is unsaid in %s, first at %s%n",
          fact.attribute(), Messages.count(fact.records(), "record"), fact.first());
    }
    List<Source> unused =
        coverage.uses().entrySet().stream()
            .filter(use -> use.getValue() == 0)
            .map(Map.Entry::getKey)
            .toList();
    int rules = coverage.uses().size();
    out.printf(Locale.ROOT, "Rules used: %,d of %,d.%n", rules - unused.size(), rules);
    int shown = all ? unused.size() : Math.min(unused.size(), RECORD_WARNINGS);
    for (Source source : unused.subList(0, shown)) {
      out.println(Messages.oneLine("  not used: " + source.cite()));
    }
    if (shown < unused.size()) {
      out.printf(Locale.ROOT, "  and %,d more, which --all lists%n", unused.size() - shown);
    }
  }
}
