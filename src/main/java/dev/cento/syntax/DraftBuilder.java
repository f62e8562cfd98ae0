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
  private final Positions positions;
  private final List<Commented<Statement>> items = new ArrayList<>();
  private final List<Diagnostic> errors = new ArrayList<>();
  private final Set<String> unread = new HashSet<>();

  DraftBuilder(String file, Positions positions) {
    this.positions = positions;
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
      throw abandon(
          new InputException(
              Position.of(file), "stopped reading after " + BookLimits.ERRORS + " mistakes"));
    }
  }

  /** The mistakes so far, with the one past which nothing can be read. */
  InputException abandon(InputException last) {
    refuseNewer();
    errors.addAll(last.diagnostics());
    return new InputException(errors.stream().distinct().toList());
  }

  Draft build() {
    refuseNewer();
    Parsed parsed = new Parsed(file, new Rulebook(items), positions);
    return new Draft(parsed, List.copyOf(errors), Set.copyOf(unread));
  }

  /** What else seems wrong with a newer book may be right in its format, so it goes unsaid. */
  private void refuseNewer() {
    for (Setting.Format format : new Rulebook(items).all(Setting.Format.class)) {
      if (format.version() > Rulebook.FORMAT) {
        throw new InputException(
            positions.of(format).orElse(Position.of(file)),
            "this rulebook is in format %s, and this release of Cento reads up to format %s; upgrade Cento"
                .formatted(format.version(), Rulebook.FORMAT));
      }
    }
  }
}
