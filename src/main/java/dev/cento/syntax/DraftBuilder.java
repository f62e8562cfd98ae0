package dev.cento.syntax;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gathers the statements and the mistakes of one file, in either notation. */
final class DraftBuilder {
  private final String file;
  private final Positions positions = new Positions();
  private final List<Commented<Statement>> items = new ArrayList<>();
  private final List<Diagnostic> errors = new ArrayList<>();
  private final Set<String> unread = new HashSet<>();

  DraftBuilder(String file) {
    this.file = file;
  }

  Positions positions() {
    return positions;
  }

  void add(Commented<Statement> item) {
    items.add(item);
  }

  /** Notes a statement that could not be read, with the names that it may declare. */
  void skip(InputException mistake, Collection<String> names) {
    errors.addAll(mistake.diagnostics());
    unread.addAll(names);
    if (errors.size() >= BookLimits.ERRORS) {
      errors.add(
          Diagnostic.error(
              Position.of(file), "stopped reading after " + BookLimits.ERRORS + " mistakes"));
      build();
      throw new InputException(errors);
    }
  }

  Draft build() {
    Rulebook book = new Rulebook(items);
    // What else is wrong with a newer book is this release's ignorance, so it goes unsaid.
    for (Setting.Format format : book.all(Setting.Format.class)) {
      if (format.version() > Rulebook.FORMAT) {
        throw new InputException(
            positions.of(format).orElse(Position.of(file)),
            "this rulebook is in format %s, and this release of Cento reads up to format %s; upgrade Cento"
                .formatted(format.version(), Rulebook.FORMAT));
      }
    }
    return new Draft(new Parsed(file, book, positions), List.copyOf(errors), Set.copyOf(unread));
  }
}
