package dev.cento.diagnostic;

import java.util.Comparator;
import java.util.Locale;

/** One finding, in the user's words. The command line and the editor show the same ones. */
public record Diagnostic(Severity severity, Position position, String message) {
  /** File order. */
  public static final Comparator<Diagnostic> ORDER =
      Comparator.comparing((Diagnostic d) -> d.position.file())
          .thenComparingInt(d -> d.position.line())
          .thenComparingInt(d -> d.position.column())
          .thenComparing(Diagnostic::message);

  /** An error stops the job; a warning does not. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public static Diagnostic error(Position position, String message) {
    return new Diagnostic(Severity.ERROR, position, message);
  }

  public static Diagnostic warning(Position position, String message) {
    return new Diagnostic(Severity.WARNING, position, message);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  @Override
  public String toString() {
    return position + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
  }
}
