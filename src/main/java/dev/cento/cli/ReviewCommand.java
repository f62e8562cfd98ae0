package dev.cento.cli;

import dev.cento.corpus.ReadOptions;
import dev.cento.corpus.Records;
import dev.cento.review.Review;
import dev.cento.review.ReviewServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code cento review}. It runs until it is interrupted. */
@Command(name = "review", description = "Correct texts and approve proposals in a browser.")
final class ReviewCommand extends Subcommand {
  private static final int LAST_PORT = 65_535;

  @Mixin private BookArgument book;

  @Option(
      names = "--records",
      required = true,
      paramLabel = "FILE",
      description = "The records to describe.")
  private Path recordsFile;

  @Option(names = "--port", paramLabel = "N", description = "The port. Default: any free one.")
  private int port;

  @Mixin private InputFlags input;

  @Override
  public Integer call() {
    require(port >= 0 && port <= LAST_PORT, "--port goes up to " + LAST_PORT);
    boolean pipe = Files.exists(recordsFile) && !Files.isRegularFile(recordsFile);
    require(
        !recordsFile.toString().equals("-") && !pipe,
        "the records are read again after each edit, so they must be in a file");
    ReadOptions options = input.options(err());
    Review review =
        new Review(book.path(), recordsFile, rules -> Records.readAll(recordsFile, rules, options));
    try (ReviewServer server = new ReviewServer(review, port, err())) {
      out().println("Reviewing " + book.path() + " until Ctrl-C. Open this address in a browser:");
      out().println(server.address());
      out().flush();
      Thread.currentThread().join();
    } catch (IOException e) {
      err().println("error: cannot listen on port " + port + ": " + e.getMessage());
      return Status.FAILED;
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    return Status.OK;
  }
}
