package dev.cento.revise;

import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import java.util.Optional;

/**
 * Two changes that cannot both hold. Ours is the one kept.
 *
 * @param title the statement or fragment, as in {@code schema plain}
 * @param subject the field that both changed, or the name that is at stake
 * @param theirs their version as it would be written; empty if they removed it
 */
public record Conflict(String title, Kind kind, String subject, String theirs) {
  /** How the changes clash. */
  public enum Kind {
    BOTH_CHANGED,
    WE_REMOVED,
    THEY_REMOVED,
    /** Their version refers to something that we removed. */
    THEY_NEED,
    /** They removed something that is still referred to. */
    WE_NEED
  }

  /** The statement that it is about, if the book has it. */
  public Optional<Statement> in(Rulebook book) {
    return book.all(Statement.class).stream()
        .filter(statement -> (title + " ").startsWith(Identity.title(statement) + " "))
        .findFirst();
  }

  /** A sentence for the user, given words for the two sides such as "you" and "retraining". */
  public String describe(String us, String them) {
    String what =
        switch (kind) {
          case BOTH_CHANGED -> "%1$s and %2$s both changed its %3$s; it stays as %1$s had it";
          case WE_REMOVED -> "%1$s removed it and %2$s changed it; it stays removed";
          case THEY_REMOVED -> "%1$s changed it and %2$s removed it; it stays as %1$s had it";
          case THEY_NEED -> "%2$s made it use %3$s, which %1$s removed; that is left out";
          case WE_NEED -> "%2$s removed %3$s, which is still used; it stays";
        };
    return title + ": " + what.formatted(us, them, subject);
  }
}
