package dev.cento.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;

/** {@code cento review}, running in this process until it is closed. */
public record LiveReview(URI address, Thread thread) implements AutoCloseable {
  /** Returns once the command has printed its address. */
  public static LiveReview start(Path book, Path records) throws IOException {
    PipedReader printed = new PipedReader(1 << 16);
    PrintWriter out = new PrintWriter(new PipedWriter(printed));
    Thread thread =
        new Thread(
            () -> {
              try (out) {
                Main.run(
                    out,
                    new PrintWriter(System.err, true),
                    "review",
                    book.toString(),
                    "--records",
                    records.toString());
              }
            });
    thread.start();
    String address =
        new BufferedReader(printed)
            .lines()
            .filter(line -> line.startsWith("http"))
            .findFirst()
            .orElseThrow();
    return new LiveReview(URI.create(address), thread);
  }

  @Override
  public void close() {
    thread.interrupt();
  }
}
