package dev.cento.syntax;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import java.util.List;
import java.util.Set;

/**
 * What could be read of a file that may hold mistakes.
 *
 * @param unread names that the statements left out may declare, whose uses are no further mistake
 */
public record Draft(Parsed parsed, List<Diagnostic> errors, Set<String> unread) {
  /** The file, if all of it was read. */
  public Parsed whole() {
    if (!errors.isEmpty()) {
      throw new InputException(errors);
    }
    return parsed;
  }
}
