package dev.cento.cli;

import dev.cento.corpus.Records;
import dev.cento.rulebook.Checked;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The second argument and the flags of every command that makes a text for each record. */
final class RecordsArgument {
  @Parameters(paramLabel = "RECORDS", description = "The records, or - for stdin.")
  private Path path;

  @Option(names = "--seed", paramLabel = "N", description = "Vary the texts among the near-best.")
  private @Nullable Long seed;

  @Mixin private InputFlags input;

  Path path() {
    return path;
  }

  OptionalLong seed() {
    return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
  }

  /** Opens the records, with warnings going to {@code err}. */
  Records open(Checked book, PrintWriter err) {
    return Records.openLive(path, book.book(), input.options(err));
  }
}
