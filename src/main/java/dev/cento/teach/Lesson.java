package dev.cento.teach;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.revise.Diff;
import dev.cento.rulebook.Rulebook;
import java.util.List;

/**
 * A rulebook after some corrections, or after a decision on one of its rules.
 *
 * @param changes to its rules; the new tests are not among them
 * @param warnings words that no column supports, and edits that had to stay narrow
 * @param refusals the corrections that were left out, each with its cause
 * @param tests how many texts were added or changed as tests
 */
public record Lesson(
    Rulebook book,
    List<Diff.Change> changes,
    List<Diagnostic> warnings,
    List<Diagnostic> refusals,
    int tests) {}
