package dev.cento.revise;

import dev.cento.rulebook.Checked;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The texts that differ between two rulebooks, grouped by the change responsible.
 *
 * @param groups the largest first
 */
public record TextDiff(List<Group> groups) {
  /**
   * The texts that one change accounts for.
   *
   * @param cause null for texts that only several changes together explain
   */
  public record Group(Diff.@Nullable Change cause, List<Changed> texts) {}

  /**
   * One record's two texts.
   *
   * @param index its place among the records, from 0
   */
  public record Changed(int index, Text before, Text after) {}

  /** A text, or the reason why there is none. */
  public record Text(String text, @Nullable String failure) {}

  /** Each book reads a file of records in its own way, so each has its own list of them. */
  public static TextDiff of(
      Checked older,
      List<? extends Map<String, ?>> olderRecords,
      Checked newer,
      List<? extends Map<String, ?>> newerRecords) {
    Generator was = new Generator(older);
    Generator now = new Generator(newer);
    Blame blame = new Blame(older, new Diff(older.book(), newer.book()));
    Map<Optional<Diff.Change>, List<Changed>> byCause = new LinkedHashMap<>();
    for (int i = 0; i < olderRecords.size(); i++) {
      Generator.Output before = was.run(olderRecords.get(i));
      Generator.Output after = now.run(newerRecords.get(i));
      if (!before.text().equals(after.text())) {
        byCause
            .computeIfAbsent(blame.find(olderRecords.get(i), before, after), c -> new ArrayList<>())
            .add(
                new Changed(
                    i,
                    new Text(before.text(), before.failure()),
                    new Text(after.text(), after.failure())));
      }
    }
    return new TextDiff(
        byCause.entrySet().stream()
            .map(group -> new Group(group.getKey().orElse(null), List.copyOf(group.getValue())))
            .sorted(Comparator.comparingInt(group -> -group.texts.size()))
            .toList());
  }

  /** How many records have another text. */
  public int size() {
    return groups.stream().mapToInt(group -> group.texts.size()).sum();
  }
}
