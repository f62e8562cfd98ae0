package dev.cento.diagnostic;

import java.util.List;
import java.util.stream.Collectors;

/** A mistake in the user's input. It is shown as its diagnostics, never as a stack trace. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<Diagnostic> diagnostics;

  public InputException(List<Diagnostic> diagnostics) {
    this.diagnostics = diagnostics.stream().sorted(Diagnostic.ORDER).toList();
  }

  public InputException(Position position, String message) {
    this(List.of(Diagnostic.error(position, message)));
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  @Override
  public String getMessage() {
    return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
  }
}
