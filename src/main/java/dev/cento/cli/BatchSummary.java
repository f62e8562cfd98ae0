package dev.cento.cli;

import static dev.cento.cli.Messages.count;

import dev.cento.diagnostic.Position;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What {@code generate} says at the end: the facts left unsaid, and the records with no text. */
final class BatchSummary {
  private final Map<String, Gap> gaps = new TreeMap<>();
  private long records;
  private long incomplete;
  private long failed;

  private record Gap(String attribute, Position first, long records) {}

  void add(Position position, List<String> unsaid, boolean hasNoText) {
    records++;
    failed += hasNoText ? 1 : 0;
    incomplete += unsaid.isEmpty() ? 0 : 1;
    for (String attribute : unsaid) {
      gaps.merge(
          attribute,
          new Gap(attribute, position, 1),
          (old, added) -> new Gap(attribute, old.first(), old.records() + 1));
    }
  }

  boolean anyFailed() {
    return failed > 0;
  }

  void print(PrintWriter err) {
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
    if (failed > 0) {
      err.printf("No text for %s of %s.%n", count(failed, "record"), records);
    }
  }
}
