package dev.cento.review;

import dev.cento.corpus.InputRecord;
import dev.cento.diagnostic.Position;
import dev.cento.explain.Explainer;
import dev.cento.explain.Explanation;
import dev.cento.inspect.SourceMap;
import dev.cento.learn.Learned;
import dev.cento.lint.Coverage;
import dev.cento.lint.Lints;
import dev.cento.program.Program;
import dev.cento.record.Corpus;
import dev.cento.revise.Diff;
import dev.cento.revise.TextDiff;
import dev.cento.rulebook.Checked;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Gathers what {@code check}, {@code explain} and {@code diff} find, for the review page. */
public final class Report {
  private final SourceMap book;
  private final String recordsFile;
  private final Explainer explainer;
  private final Coverage coverage;
  private final Texts texts;
  private @Nullable Changes changes;
  private @Nullable Training training;

  /** One record, worked out and ready to be added. */
  public record Entry(InputRecord record, Explanation explanation, Coverage.Outcome outcome) {}

  record Data(
      String name,
      String book,
      String records,
      List<String> attributes,
      List<RuleUse> rules,
      Texts.Tables texts,
      long complete,
      long failed,
      List<Coverage.Unsaid> unsaid,
      List<Warning> warnings,
      @Nullable Changes changes,
      @Nullable Training training) {}

  /** The order by name, which nobody wrote, has no count. */
  record RuleUse(String kind, String name, String wording, String place, @Nullable Long uses) {}

  record Warning(String place, String message) {}

  record Changes(String file, List<Diff.Change> rules, List<TextDiff.Group> groups) {}

  public Report(SourceMap book, String recordsFile) {
    this.book = book;
    this.recordsFile = recordsFile;
    explainer = new Explainer(book);
    coverage = new Coverage(book);
    texts = new Texts(book);
  }

  /** Does the work for one record. Any thread may call this. */
  public Entry examine(InputRecord record) {
    Explanation explanation =
        record.fault() == null
            ? explainer.explain(record.values(), OptionalLong.empty())
            : Explanation.failed(record.fault(), List.of());
    return new Entry(record, explanation, coverage.run(record));
  }

  /** Adds the file's next record. */
  public void add(Entry entry) {
    coverage.add(entry.outcome());
    texts.add(entry.record(), entry.explanation(), entry.outcome());
  }

  /** Adds the changes since an older rulebook, which number the records as they were added. */
  public void compare(Checked older, TextDiff changed) {
    changes =
        new Changes(
            older.file(),
            new Diff(older.book(), book.checked().book()).changes(),
            changed.groups());
  }

  /** Adds how each row of a corpus was aligned or set aside. */
  public void trace(Corpus corpus, Learned learned) {
    training = Training.of(corpus, learned);
  }

  public long records() {
    return coverage.records();
  }

  /** The whole page. */
  public String html() {
    List<RuleUse> rules =
        texts.sources().stream()
            .map(
                s ->
                    new RuleUse(s.kind(), s.name(), s.wording(), s.place(), coverage.uses().get(s)))
            .toList();
    List<Warning> warnings =
        Lints.warnings(book).stream()
            .map(
                w ->
                    new Warning(
                        Position.of(w.position().file(), w.position().line()).toString(),
                        w.message()))
            .toList();
    return Page.holding(
        new Data(
            book.program().name(),
            book.checked().file(),
            recordsFile,
            book.program().facts().stream().map(Program.Fact::name).toList(),
            rules,
            texts.tables(),
            coverage.complete(),
            coverage.failed(),
            coverage.unsaid(),
            warnings,
            changes,
            training));
  }
}
