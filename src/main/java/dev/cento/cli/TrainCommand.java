package dev.cento.cli;

import dev.cento.check.Checker;
import dev.cento.learn.Learned;
import dev.cento.record.Corpus;
import dev.cento.rulebook.Checked;
import dev.cento.train.BookFile;
import dev.cento.train.HeldOutTrial;
import dev.cento.train.Method;
import dev.cento.train.NothingLearned;
import dev.cento.train.Retraining;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cento train}. */
@Command(name = "train", description = "Learn a rulebook from records and their texts.")
final class TrainCommand extends Subcommand {
  @Parameters(paramLabel = "CORPUS", description = "Records with their texts, or - for stdin.")
  private Path corpusFile;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "BOOK",
      description = "The rulebook to write: .cento or .yaml.")
  private @Nullable Path output;

  @Option(
      names = "--update",
      paramLabel = "BOOK",
      description = "Retrain this rulebook in place, keeping its edits.")
  private @Nullable Path update;

  @Option(
      names = "--relearn",
      description = "With --update: take the whole fresh training, merged with the edits.")
  private boolean relearn;

  @Option(names = "--force", description = "Replace the rulebook even if it has been edited.")
  private boolean force;

  @Mixin private LearningFlags learning;
  @Mixin private CorpusFlags input;

  @Override
  public Integer call() {
    PrintWriter err = err();
    Path book = update == null ? output : update;
    if (book == null || (update != null && (output != null || force))) {
      throw misuse("give either -o BOOK, with --force if need be, or --update BOOK");
    }
    require(!relearn || update != null, "--relearn goes with --update BOOK");
    BookFile file = new BookFile(book, corpusFile, force);
    Retraining retraining = update == null ? null : new Retraining(book, relearn);
    if (retraining != null) {
      learning.defaultTo(retraining);
    }
    Corpus corpus = learning.method().read(corpusFile, input.options(err));
    Learned learned;
    Retraining.Outcome outcome = null;
    HeldOutTrial trial = null;
    try (ProgressLine progress = new ProgressLine(err)) {
      learned = learning.learn(corpus, file.name(), progress);
      if (learning.method() == Method.AUTO) {
        NothingLearned.refuse(corpus, learned);
        progress.stage("trying the rulebook", 0, 1);
        trial = retraining == null ? learning.tryOut(corpus, learned.book()) : null;
      }
      if (retraining != null) {
        progress.stage("comparing with the rulebook", 0, 1);
        outcome = retraining.apply(learned.book(), learning.method(), corpus);
      }
    }
    if (outcome != null) {
      return UpdateSummary.print(outcome, book, out(), err);
    }
    Checked checked = Checker.check(book.toString(), learned.book());
    file.save(learned.book(), learning.method());
    TrainingSummary.print(corpus, learned, checked, trial, out());
    return Status.OK;
  }
}
