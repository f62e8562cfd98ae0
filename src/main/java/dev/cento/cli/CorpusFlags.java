package dev.cento.cli;

import dev.cento.corpus.ReadOptions;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of every command that reads records with their texts. */
final class CorpusFlags {
  @Option(
      names = "--text-column",
      paramLabel = "NAME",
      description = "The column that holds the texts, or several with commas. Default: text.")
  private @Nullable String textColumn;

  @Option(
      names = "--ignore",
      paramLabel = "COLUMN",
      split = ",",
      description = "Columns not to learn from.")
  private List<String> ignore = new ArrayList<>();

  @Mixin private InputFlags input;

  /** The options for reading, with warnings going to {@code err}. */
  ReadOptions options(PrintWriter err) {
    return input.options(textColumn, List.copyOf(ignore), err);
  }
}
