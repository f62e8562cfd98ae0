package dev.cento.cli;

import dev.cento.check.Checker;
import dev.cento.corpus.Corpora;
import dev.cento.learn.Learned;
import dev.cento.record.Corpus;
import dev.cento.rulebook.Checked;
import dev.cento.train.BookFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code cento train}. */
@Command(name = "train", description = "Learn a rulebook from records and their texts.")
final class TrainCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "CORPUS", description = "Records with their texts, or - for stdin.")
  private Path corpusFile;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "BOOK",
      description = "The rulebook to write: .cento or .yaml.")
  private Path output;

  @Option(names = "--force", description = "Replace the rulebook even if it has been edited.")
  private boolean force;

  @Mixin private LearningFlags learning;
  @Mixin private CorpusFlags input;

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    BookFile file = new BookFile(output, corpusFile, force);
    Corpus corpus = Corpora.read(corpusFile, input.options(err));
    Learned learned;
    try (ProgressLine progress = new ProgressLine(err)) {
      learned = learning.learn(corpus, file.name(), progress);
    }
    Checked checked = Checker.check(output.toString(), learned.book());
    file.save(learned.book());
    TrainingSummary.print(corpus, learned, checked, spec.commandLine().getOut());
    return Status.OK;
  }
}
