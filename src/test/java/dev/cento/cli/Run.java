package dev.cento.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** What one command, run in this process, printed and returned. */
public record Run(int status, String out, String err) {
  /** Runs {@code cento} with these arguments, each as its string. */
  public static Run cento(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] strings = Stream.of(args).map(Object::toString).toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), strings);
    return new Run(status, out.toString(), err.toString());
  }
}
