package dev.cento.cli;

import dev.cento.check.Checker;
import dev.cento.corpus.InputRecord;
import dev.cento.corpus.ReadOptions;
import dev.cento.corpus.Records;
import dev.cento.corpus.References;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.evaluate.CrossValidation;
import dev.cento.evaluate.Evaluation;
import dev.cento.evaluate.Evaluation.Scored;
import dev.cento.evaluate.TestCase;
import dev.cento.learn.Learner;
import dev.cento.record.Corpus;
import dev.cento.rulebook.Checked;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cento eval}. */
@Command(
    name = "eval",
    description = "Score a rulebook against people's texts, or cross-validate a corpus.",
    customSynopsis = {
      "cento eval BOOK TESTSET [--refs=FILE] [OPTIONS]",
      "   or: cento eval CORPUS --folds=K [OPTIONS]"
    })
final class EvalCommand extends Subcommand {
  @Parameters(
      arity = "1..2",
      paramLabel = "FILE",
      description = "A rulebook and a test set; or, with --folds, a corpus.")
  private List<Path> files;

  @Option(
      names = "--refs",
      paramLabel = "FILE",
      description = "The reference texts, if the test set does not hold them.")
  private @Nullable Path refs;

  @Option(
      names = "--folds",
      paramLabel = "K",
      description = "Learn K times, each time scoring the part of the corpus that was left out.")
  private @Nullable Integer folds;

  @Option(
      names = "--worst",
      paramLabel = "N",
      description = "How many of the worst records to show. Default: 5.")
  private int worst = 5;

  @Mixin private LearningFlags learning;
  @Mixin private CorpusFlags input;

  @Override
  public Integer call() {
    checkFlags();
    ReadOptions options = input.options(err());
    List<Evaluation> parts = folds == null ? List.of(test(options)) : crossValidate(options, folds);
    Evaluation all = new Evaluation(parts.stream().flatMap(p -> p.texts().stream()).toList());
    printFigures(all, parts);
    printWorst(all.worst(worst));
    return Status.OK;
  }

  private void checkFlags() {
    require(
        files.size() == (folds == null ? 2 : 1),
        "give a rulebook and a test set, or a corpus and --folds");
    require(folds == null || folds >= 2, "--folds is at least 2");
    require(worst >= 0, "--worst cannot be negative");
    require(folds == null || refs == null, "--refs does not go with --folds");
    require(
        folds != null || Stream.of("--method", "--language", "--ignore").noneMatch(this::has),
        "--method, --language and --ignore go with --folds");
  }

  private Evaluation test(ReadOptions options) {
    Checked book = Checker.load(files.get(0));
    List<InputRecord> records = Records.readAll(files.get(1), book.book(), options);
    List<TestCase> cases;
    if (refs == null) {
      cases = TestCase.inline(records, options.warnings());
    } else {
      List<List<String>> references = References.read(refs, options.encoding());
      if (references.size() != records.size()) {
        throw new InputException(
            Position.of(refs.toString()),
            "this holds references for %s, but the test set has %s"
                .formatted(Messages.count(references.size(), "record"), records.size()));
      }
      cases = TestCase.paired(records, references, options.warnings());
    }
    if (cases.isEmpty()) {
      throw new InputException(
          Position.of(files.get(1).toString()),
          "no record has a reference text; name their column with --text-column, or their file"
              + " with --refs");
    }
    return Evaluation.of(book, cases);
  }

  private List<Evaluation> crossValidate(ReadOptions options, int count) {
    Corpus corpus = learning.method().read(files.get(0), options);
    AtomicInteger done = new AtomicInteger();
    try (ProgressLine progress = new ProgressLine(err())) {
      return CrossValidation.run(
          corpus,
          count,
          rest -> {
            progress.stage("fold " + (done.get() + 1), done.getAndIncrement(), count);
            return Checker.check(
                corpus.file(), learning.learn(rest, "fold", Learner.Progress.NONE).book());
          });
    }
  }

  private void printFigures(Evaluation all, List<Evaluation> parts) {
    long records = all.texts().size();
    row("Records", records + ", with " + Messages.count(all.references(), "reference"));
    row("BLEU", decimal(all.bleu()));
    if (parts.size() > 1) {
      row("  by fold", parts.stream().map(p -> decimal(p.bleu())).collect(Collectors.joining(" ")));
    }
    String silent = all.factsSilent() == 0 ? "" : "; " + all.factsSilent() + " more are silent";
    row("Facts said", share(all.factsSaid(), all.factsSaid() + all.factsUnsaid()) + silent);
    row("Complete texts", share(all.complete(), records));
    row("No text", String.valueOf(all.failed()));
  }

  private void printWorst(List<Scored> texts) {
    PrintWriter out = out();
    if (!texts.isEmpty()) {
      out.printf("%nWorst records:%n");
    }
    for (Scored scored : texts) {
      if (scored.failure() != null) {
        out.println(scored.test().position() + ": " + Messages.oneLine(scored.failure()));
      } else {
        String unsaid =
            scored.unsaid().isEmpty() ? "" : "; unsaid: " + String.join(", ", scored.unsaid());
        out.println(scored.test().position() + ": BLEU " + decimal(scored.bleu()) + unsaid);
        out.println("  text:      " + Messages.oneLine(scored.text()));
      }
      out.println("  reference: " + Messages.oneLine(scored.nearest()));
    }
  }

  private void row(String label, String value) {
    out().printf("%-16s%s%n", label, value);
  }

  /** Rounded down, so that 100% means all. */
  private static String share(long part, long whole) {
    long tenths = whole == 0 ? 1000 : 1000 * part / whole;
    return decimal(tenths / 10.0) + "% (" + part + " of " + whole + ")";
  }

  private static String decimal(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }
}
