package dev.cento.cli;

import dev.cento.corpus.ReadOptions;
import dev.cento.corpus.Records;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.lint.Coverage;
import dev.cento.lint.Finding;
import dev.cento.lint.FixedPhrases;
import dev.cento.lint.Lints;
import dev.cento.lint.MissingRows;
import dev.cento.rulebook.Table;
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

  @Option(
      names = "--phrases",
      description = "Also list every fixed phrase, with its condition and its evidence.")
  private boolean listPhrases;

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
    List<FixedPhrases.Entry> phrases;
    try {
      SourceMap book = new SourceMap(bookFile.load());
      phrases = FixedPhrases.in(book.checked());
      List<Finding> found = Lints.find(book);
      findings.addAll(all ? found : Lints.notable(found));
      hidden = (long) found.size() - findings.size();
      coverage = recordsFile == null ? null : cover(book, recordsFile);
    } catch (InputException mistake) {
      if (format == Format.TEXT) {
        throw mistake;
      }
      out.println(CheckJson.print(mistake.diagnostics(), findings, hidden, null, List.of(), false));
      return Status.FAILED;
    }
    if (format == Format.JSON) {
      out.println(CheckJson.print(List.of(), findings, hidden, coverage, phrases, listPhrases));
    } else {
      List<FixedPhrases.Entry> proposed =
          phrases.stream().filter(FixedPhrases.Entry::proposed).toList();
      if (listPhrases) {
        print(
            "A text can hold", phrases.stream().filter(phrase -> !phrase.proposed()).toList(), out);
        if (!proposed.isEmpty()) {
          print("Proposed, and not used:", proposed, out);
        }
      }
      for (Finding finding : findings) {
        Messages.print(List.of(finding.diagnostic()), out);
        finding.given().ifPresent(given -> out.println(Messages.oneLine("  " + given)));
      }
      if (coverage != null) {
        print(coverage, out);
      }
      if (!proposed.isEmpty()) {
        out.printf(
            "%s not used until you remove the mark `proposed`%s.%n",
            Messages.count(proposed.size(), "proposal") + (proposed.size() == 1 ? " is" : " are"),
            listPhrases ? "" : "; --phrases lists each");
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
    coverage.missingRows().forEach(table -> findings.add(table.finding()));
    return coverage;
  }

  private static void print(String heading, List<FixedPhrases.Entry> phrases, PrintWriter out) {
    out.printf("%s %s.%n", heading, Messages.count(phrases.size(), "fixed phrase"));
    for (FixedPhrases.Entry phrase : phrases) {
      Position line = Position.of(phrase.position().file(), phrase.position().line());
      out.println();
      out.println(Messages.oneLine(phrase.wording()));
      out.println(
          Messages.oneLine(
              "  %s (%s)".formatted((phrase.kind() + " " + phrase.name()).strip(), line)));
      out.println(
          Messages.oneLine("  " + (phrase.when().isEmpty() ? "no condition" : phrase.when())));
      out.println(
          Messages.oneLine(
              "  "
                  + (phrase.evidence().isEmpty()
                      ? "no evidence given"
                      : "evidence: " + phrase.evidence())));
    }
    out.println();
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
    for (MissingRows missing : coverage.missingRows()) {
      Table table = missing.table();
      out.println(
          Messages.oneLine(
              "Rows to fill in and add to %s:"
                  .formatted(
                      table.file() != null
                          ? table.file()
                          : "the table of `" + table.attribute() + "`")));
      missing
          .rows()
          .forEach(row -> out.println(Messages.oneLine((table.file() != null ? "" : "  ") + row)));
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
