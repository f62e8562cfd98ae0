package dev.cento.review;

import dev.cento.check.Checker;
import dev.cento.corpus.InputRecord;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.explain.Explainer;
import dev.cento.explain.Explanation;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.learn.Learned;
import dev.cento.lint.Coverage;
import dev.cento.lint.Lints;
import dev.cento.program.Program;
import dev.cento.record.Corpus;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Rulebook;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers what {@code check}, {@code explain} and {@code diff} find, for the page. */
public final class Report {
  private final Map<String, String> files = new LinkedHashMap<>();
  private final SourceMap book;
  private final Path recordsFile;
  private final List<InputRecord> records;
  private final Coverage coverage;
  private final TextTables texts;
  private final List<Diagnostic> warnings;
  private @Nullable ChangeList changes;
  private @Nullable TrainingRows training;

  private record Examined(InputRecord record, List<Explanation> parts, Coverage.Outcome outcome) {}

  /**
   * Explains every record's text.
   *
   * @param sources gives the text of the rulebook and of the files that it includes
   * @param reader reads the records for a rulebook
   */
  public Report(
      Path bookFile,
      Function<Path, String> sources,
      Path recordsFile,
      Function<Rulebook, List<InputRecord>> reader) {
    Function<Path, String> kept =
        file -> files.computeIfAbsent(file.toString(), unread -> sources.apply(file));
    book = new SourceMap(Checker.examine(bookFile, kept).checked());
    this.recordsFile = recordsFile;
    records = reader.apply(book.checked().book());
    coverage = new Coverage(book);
    texts = new TextTables(book);
    warnings = Lints.warnings(book);
    Explainer explainer = new Explainer(book);
    records.parallelStream()
        .map(record -> new Examined(record, explain(explainer, record), coverage.run(record)))
        .forEachOrdered(
            examined -> {
              coverage.add(examined.outcome());
              texts.add(examined.record(), examined.parts(), examined.outcome());
            });
  }

  private static List<Explanation> explain(Explainer explainer, InputRecord record) {
    return record.fault() == null
        ? explainer.explainAll(record.values(), OptionalLong.empty())
        : List.of(Explanation.failed(null, record.fault(), List.of()));
  }

  /** Adds the changes since an older rulebook, given the records as that one reads them. */
  public void compare(Checked older, List<InputRecord> before) {
    changes = ChangeList.between(older, before, book.checked(), records);
  }

  /** Adds how each row of a corpus was aligned, and what was not used. */
  public void trace(Corpus corpus, Learned learned) {
    training = TrainingRows.of(corpus, learned);
  }

  public List<InputRecord> records() {
    return records;
  }

  /** The whole page, as a file that needs no server. */
  public String html() {
    return Page.holding(data(null));
  }

  SourceMap book() {
    return book;
  }

  /** The rulebook's own file, as it was read. */
  String source() {
    return files.values().iterator().next();
  }

  PageData data(PageData.@Nullable Live live) {
    return new PageData(
        book.program().name(),
        book.checked().file(),
        recordsFile.toString(),
        files,
        book.program().facts().stream().map(Program.Fact::name).toList(),
        texts.sources().stream().map(this::use).toList(),
        texts.tables(),
        coverage.complete(),
        coverage.failed(),
        coverage.unsaid(),
        warnings,
        changes,
        training,
        live);
  }

  private PageData.RuleUse use(Source rule) {
    return new PageData.RuleUse(
        rule.kind(),
        rule.name(),
        rule.title(),
        rule.wording(),
        rule.when(),
        rule.comment(),
        rule.proposed(),
        rule.position().file(),
        rule.position().line(),
        coverage.uses().getOrDefault(rule, 0L));
  }
}
