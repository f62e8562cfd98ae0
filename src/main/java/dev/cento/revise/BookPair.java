package dev.cento.revise;

import dev.cento.check.Checker;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A book and the record of what was learned for it, which an update changes in step. */
record BookPair(String file, Rulebook book, Rulebook learned) {
  BookPair map(UnaryOperator<Rulebook> change) {
    return new BookPair(file, change.apply(book), change.apply(learned));
  }

  /** Changes the statement with this title, in the version that each of the two has. */
  <T extends Statement> BookPair change(T statement, Class<T> kind, UnaryOperator<T> change) {
    String title = Identity.title(statement);
    return map(
        version ->
            new Rulebook(
                version.items().stream()
                    .map(
                        item ->
                            item.<Statement>map(
                                s ->
                                    kind.isInstance(s) && Identity.title(s).equals(title)
                                        ? change.apply(kind.cast(s))
                                        : s))
                    .toList()));
  }

  /** In the newest format if it holds a form that needs it. Empty if the book has errors. */
  Optional<BookPair> valid() {
    return Stream.of(this, map(BookEdits::inNewestFormat))
        .distinct()
        .filter(pair -> pair.errors().isEmpty())
        .findFirst();
  }

  BookRunner runner() {
    return new BookRunner(Checker.check(file, book));
  }

  List<Diagnostic> errors() {
    try {
      Checker.check(file, book);
      return List.of();
    } catch (InputException e) {
      return e.diagnostics();
    }
  }
}
