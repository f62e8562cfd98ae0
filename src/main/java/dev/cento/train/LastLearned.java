package dev.cento.train;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.SafeWrite;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The record of what was last learned for a rulebook: the base against which its edits are found.
 * It is a rulebook under a heading, in a file beside the book. docs/git.md describes it.
 */
record LastLearned(Method method, Rulebook book) {
  private static final String HEADING =
      "What Cento last learned, kept for `cento train --update`. Commit it, and do not edit it.";

  private static final String METHOD = "method: ";

  /** The record beside a book, if there is one. */
  static Optional<LastLearned> read(Path book) {
    Path file = Books.learnedBeside(book);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    List<String> heading = new ArrayList<>();
    List<Commented<Statement>> items = new ArrayList<>();
    for (Commented<Statement> item : Books.read(file).book().items()) {
      if (item.value() instanceof Statement.Note note && note.lines().contains(HEADING)) {
        heading.addAll(note.lines());
      } else {
        items.add(item);
      }
    }
    Method method =
        Stream.of(Method.values())
            .filter(known -> heading.contains(METHOD + word(known)))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        Position.of(file.toString()),
                        "this is not Cento's record of what it learned, or it has lost its heading"));
    return Optional.of(new LastLearned(method, new Rulebook(items)));
  }

  void write(Path bookFile) {
    List<String> heading = List.of(HEADING, METHOD + word(method));
    List<Commented<Statement>> items = new ArrayList<>(book.items());
    items.add(0, Commented.bare(new Statement.Note(heading)));
    SafeWrite.write(Books.learnedBeside(bookFile), DslPrinter.print(new Rulebook(items)));
  }

  private static String word(Method method) {
    return method.name().toLowerCase(Locale.ROOT);
  }
}
