package dev.cento.teach;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Rulebook;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A changed book, to be tried on the corrected record.
 *
 * @param guess whether it was made without reading the wanted words, and so must bring in no others
 * @param precedence for an edit that other rules could outbid
 */
record Edit(Rulebook book, boolean guess, List<String> warnings, @Nullable Precedence precedence) {
  /** An edit that can be made for fewer records, if it would otherwise change an approved text. */
  interface Candidate {
    Edit under(List<Condition> further);
  }

  /**
   * Which rules should be in the text after the edit. Others are forbidden where they get in the
   * way.
   *
   * @param added the new rule, if there is one
   * @param displaced the rules of the current text that should leave it
   * @param where the records for which that holds
   */
  record Precedence(@Nullable String added, Set<String> displaced, Condition where) {}

  static Edit guess(Rulebook book) {
    return new Edit(book, true, List.of(), null);
  }
}
