package dev.cento.revise;

import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import java.util.Optional;

/**
 * Two changes that cannot both hold. Ours is the one kept.
 *
 * @param title the statement or fragment, as in {@code schema plain}
 * @param subject the field that both changed, or the name that is at stake
 * @param theirs their version as it would be written, or the text that it gives; empty if they
 *     removed it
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
    WE_NEED,
    /** Their change would put other rules in the place of one that we edited. */
    DISPLACED
  }

  /** The statement that it is about, if the book has it. */
  public Optional<Statement> in(Rulebook book) {
    return book.all(Statement.class).stream()
        .filter(statement -> (title + " ").startsWith(Identity.title(statement) + " "))
        .findFirst();
  }

  /** A sentence for the user, given a word for the other side such as "retraining". */
  public String describe(String them) {
    String what =
        switch (kind) {
          case BOTH_CHANGED -> "you and " + them + " both changed its " + subject + "; yours stays";
          case WE_REMOVED -> "you removed it and " + them + " changed it; it stays removed";
          case THEY_REMOVED -> "you changed it and " + them + " removed it; yours stays";
          case THEY_NEED ->
              them + " made it use " + subject + ", which you removed; that is left out";
          case DISPLACED -> them + " would use other rules in its place; your edit stays in use";
          case WE_NEED -> them + " removed " + subject + ", which is still used; it stays";
        };
    return title + ": " + what;
  }
}
