package dev.cento.cli;

import static dev.cento.cli.Messages.count;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What {@code generate} reports: unlisted values, facts left unsaid, and records with no text. */
final class BatchSummary {
  /** More different values than are shown, and few enough to remember in any stream. */
  private static final int VALUES_REMEMBERED = 100;

  private final PrintWriter err;
  private final Consumer<Diagnostic> warnings;
  private final Set<String> warned = new HashSet<>();
  private final Map<String, Gap> gaps = new TreeMap<>();
  private long records;
  private long incomplete;
  private long unusual;
  private long failed;

  /**
   * One record's outcome.
   *
   * @param unlisted by attribute, the values that the rulebook does not list
   * @param failure why it has no text
   */
  record Entry(
      Position position,
      List<String> unsaid,
      Map<String, String> unlisted,
      @Nullable String failure) {}

  private record Gap(String attribute, Position first, long records) {}

  BatchSummary(PrintWriter err) {
    this.err = err;
    warnings = Messages.firstFew(err);
  }

  static String notListed(String attribute, String value) {
    return "`%s` holds `%s`, which the rulebook does not list"
        .formatted(attribute, Messages.oneLine(value));
  }

  /** Counts a record, and reports its failure, or an unlisted value that has not stood before. */
  void add(Entry entry) {
    Position position = entry.position();
    records++;
    incomplete += entry.unsaid().isEmpty() ? 0 : 1;
    unusual += entry.unlisted().isEmpty() ? 0 : 1;
    if (entry.failure() != null) {
      failed++;
      Messages.print(List.of(Diagnostic.error(position, entry.failure())), err);
    } else {
      for (Map.Entry<String, String> value : entry.unlisted().entrySet()) {
        String message = notListed(value.getKey(), value.getValue());
        if (warned.size() < VALUES_REMEMBERED && warned.add(message)) {
          warnings.accept(Diagnostic.warning(position, message));
        }
      }
    }
    for (String attribute : entry.unsaid()) {
      gaps.merge(
          attribute,
          new Gap(attribute, position, 1),
          (old, added) -> new Gap(attribute, old.first(), old.records() + 1));
    }
  }

  boolean anyFailed() {
    return failed > 0;
  }

  void print() {
    if (incomplete > 0) {
      err.printf("Facts left unsaid in %s of %s:%n", count(incomplete, "record"), records);
      gaps.values().stream()
          .sorted(Comparator.comparingLong(gap -> -gap.records()))
          .forEach(
              gap ->
                  err.printf(
                      "  %s: %s, first at %s%n",
                      gap.attribute(), count(gap.records(), "record"), gap.first()));
    }
    if (unusual > 0) {
      err.printf("Unlisted values in %s of %s.%n", count(unusual, "record"), records);
    }
    if (failed > 0) {
      err.printf("No text for %s of %s.%n", count(failed, "record"), records);
    }
  }
}
