package dev.cento.check;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.BookLimits;
import dev.cento.syntax.Draft;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The errors found so far, each placed at its node or else at the statement being checked. */
final class Errors {
  /** A suggestion compares a name with all others, so only the first errors get one. */
  private static final int SUGGESTED = 100;

  private final String file;
  private final Positions positions;
  private final Set<Diagnostic> found = new LinkedHashSet<>();
  private final Set<String> unread = new HashSet<>();
  private @Nullable Statement statement;
  private int suggestions;
  private boolean firstFormat;

  Errors(String file, Positions positions) {
    this.file = file;
    this.positions = positions;
  }

  void enter(Statement next) {
    statement = next;
  }

  void addFrom(Draft draft) {
    found.addAll(draft.errors());
    unread.addAll(draft.unread());
  }

  void addAll(List<Diagnostic> diagnostics) {
    found.addAll(diagnostics);
  }

  /** Places the error at a name or value that was read from the file. */
  void add(String written, String message) {
    add(new Written(written), message);
  }

  void require(boolean holds, String written, String message) {
    require(holds, new Written(written), message);
  }

  void add(Node node, String message) {
    if (found.size() >= BookLimits.ERRORS) {
      found.add(
          Diagnostic.error(Position.of(file), "only " + BookLimits.ERRORS + " mistakes are shown"));
      return;
    }
    Optional<Position> at = positions.of(node instanceof Written written ? written.text() : node);
    if (at.isEmpty() && statement != null) {
      at = positions.of(statement);
    }
    String where = at.isEmpty() && statement != null ? "in " + head(statement) + ": " : "";
    found.add(Diagnostic.error(at.orElse(Position.of(file)), where + message));
  }

  void require(boolean holds, Node node, String message) {
    if (!holds) {
      add(node, message);
    }
  }

  /** From here on, {@link #newer} is an error. */
  void refuseNewerForms() {
    firstFormat = true;
  }

  /** Notes a form that the first format lacks, if it is {@code used}. */
  void newer(boolean used, Node node, String form) {
    require(
        !(used && firstFormat),
        node,
        form + " needs format 2, and this rulebook gives format 1; change its `format` line");
  }

  private static String head(Statement statement) {
    return Spelling.cite(DslPrinter.print(statement).lines().findFirst().orElse(""));
  }

  /** Whether a statement with a syntax error may declare the name, or the group that it is in. */
  boolean mayBeUnread(String name) {
    int cut = name.lastIndexOf('_') + 1;
    return unread.contains(name)
        || (cut > 0
            && name.substring(cut).matches("[0-9]+")
            && unread.stream()
                .anyMatch(
                    other -> other.startsWith(name.substring(0, cut)) || other.equals("group")));
  }

  void unknown(Node node, String what, String name, Supplier<Collection<String>> known) {
    unknown(node, what, name, known, "");
  }

  /** Reports an undeclared name, with the nearest known one or else the advice. */
  void unknown(
      Node node, String what, String name, Supplier<Collection<String>> known, String advice) {
    if (!mayBeUnread(name)) {
      String near = suggestions++ < SUGGESTED ? Suggestion.didYouMean(name, known.get()) : "";
      add(node, "unknown " + what + " " + Spelling.cite(name) + (near.isEmpty() ? advice : near));
    }
  }

  /** {@code " at cafes.cento:12"}, or nothing for a statement that was not parsed. */
  String place(Statement other) {
    return positions.of(other).map(at -> " at " + Position.of(at.file(), at.line())).orElse("");
  }

  String fileOf(Statement other) {
    return positions.of(other).map(Position::file).orElse(file);
  }

  List<Diagnostic> sorted() {
    return found.stream().sorted(Diagnostic.ORDER).toList();
  }
}
