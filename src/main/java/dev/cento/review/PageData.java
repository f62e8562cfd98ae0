package dev.cento.review;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.lint.Coverage;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that the page's script reads.
 *
 * @param files the text of the rulebook and of each file that it includes
 * @param live present where {@code cento review} serves the page
 */
record PageData(
    String name,
    String book,
    String records,
    Map<String, String> files,
    List<String> attributes,
    List<RuleUse> rules,
    TextTables.Tables texts,
    long complete,
    long failed,
    List<Coverage.Unsaid> unsaid,
    List<Diagnostic> warnings,
    @Nullable ChangeList changes,
    @Nullable TrainingRows training,
    @Nullable Live live) {

  /** A rule, and how many texts use it. The order by name, which nobody wrote, has line 0. */
  record RuleUse(
      String kind,
      String name,
      String title,
      String wording,
      String when,
      String comment,
      boolean proposed,
      String file,
      int line,
      long uses) {}

  /**
   * The state of a review.
   *
   * @param version goes up whenever a file changes
   * @param problem why the files cannot be used as they are now
   */
  record Live(int version, boolean undoable, @Nullable String problem) {}
}
