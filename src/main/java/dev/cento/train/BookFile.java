package dev.cento.train;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.FileErrors;
import dev.cento.files.SafeWrite;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import dev.cento.syntax.Draft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;

/** The file that a newly learned rulebook goes to. It guards what the file holds now. */
public final class BookFile {
  private final Path path;
  private final boolean force;

  /**
   * Refuses a wrong place at once, before any time is spent on learning.
   *
   * @param force whether an edited rulebook may be replaced
   */
  public BookFile(Path path, Path corpus, boolean force) {
    this.path = path;
    this.force = force;
    if (!Books.isBook(path.toString())) {
      throw refusal("a rulebook's name ends in .cento or .yaml");
    }
    try {
      if (Files.exists(path) && Files.exists(corpus) && Files.isSameFile(path, corpus)) {
        throw refusal("this is the corpus itself; give the rulebook another name");
      }
    } catch (IOException e) {
      throw FileErrors.cannot("read", path.toString(), e);
    }
  }

  /** The rulebook's name, made from the file's. */
  public String name() {
    String stem =
        Normalizer.normalize(path.getFileName().toString(), Normalizer.Form.NFC)
            .replaceFirst("\\.[^.]*$", "")
            .replaceAll("[^\\p{L}\\p{M}\\p{Nd}_]+", "_");
    return stem.matches("[\\p{L}_].*") ? stem : "_" + stem;
  }

  /** Writes the book and the record of what was learned, unless that would lose someone's edits. */
  public void save(Rulebook learned, Method method) {
    Rulebook book = Stamp.put(learned, learned);
    String text = Books.print(book, path);
    if (!force && holdsEdits(text)) {
      throw refusal(
          "this rulebook has been edited, or was not learned here, so it is left as it is. Retrain"
              + " and keep the edits with --update, or replace it with --force");
    }
    SafeWrite.write(path, text);
    new LastLearned(method, book).write(path);
  }

  private boolean holdsEdits(String learned) {
    if (path.toFile().length() == 0 || Books.source(path).equals(learned)) {
      return false;
    }
    Draft draft = Books.draft(path.toString(), Books.source(path));
    return !draft.errors().isEmpty()
        || LastLearned.read(path)
            .filter(last -> last.book().equals(draft.parsed().book()))
            .isEmpty();
  }

  private InputException refusal(String message) {
    return new InputException(Position.of(path.toString()), message);
  }
}
