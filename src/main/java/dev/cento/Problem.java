package dev.cento;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import java.io.Serializable;

/**
 * A mistake in a file.
 *
 * @param file the file's path, as it was given
 * @param line from 1, or 0 if the mistake concerns the whole file
 * @param column from 1, in code points, or 0 if it concerns the whole line
 * @param message what is wrong, in words for the file's author
 */
public record Problem(String file, int line, int column, String message) implements Serializable {
  static Problem of(Diagnostic diagnostic) {
    Position at = diagnostic.position();
    return new Problem(at.file(), at.line(), at.column(), diagnostic.message());
  }

  /** {@code file:line:column: message}. */
  @Override
  public String toString() {
    return new Position(file, line, column, 0) + ": " + message;
  }
}
