package dev.cento.revise;

import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The texts that differ between two rulebooks. Each stands under every change that altered it.
 *
 * @param groups the largest first
 * @param texts each changed text once, in the order of the records
 */
public record TextDiff(List<Group> groups, List<Changed> texts) {
  /**
   * The texts that one change altered.
   *
   * @param cause null for texts that only several changes together explain
   */
  public record Group(Diff.@Nullable Change cause, List<Changed> texts) {}

  /**
   * One record's two texts.
   *
   * @param index its place among the records, from 0
   * @param part null for the main text
   */
  public record Changed(int index, @Nullable String part, Text before, Text after) {}

  /** A text, or the reason why there is none. */
  public record Text(String text, @Nullable String failure) {
    static Text of(BookRunner.Outcome outcome) {
      return new Text(outcome.text(), outcome.failure());
    }
  }

  /** Each book reads a file of records in its own way, so each has its own list of them. */
  public static TextDiff of(
      Checked older,
      List<? extends Map<String, ?>> olderRecords,
      Checked newer,
      List<? extends Map<String, ?>> newerRecords) {
    BookRunner was = new BookRunner(older);
    BookRunner now = new BookRunner(newer);
    Causes causes = new Causes(was, now);
    List<Changed> texts = texts(older, olderRecords, newer, newerRecords);
    Map<Optional<Diff.Change>, List<Changed>> byCause = new LinkedHashMap<>();
    for (Changed text : texts) {
      Causes.Sample before = sample(was, olderRecords.get(text.index), text.part);
      Causes.Sample after = sample(now, newerRecords.get(text.index), text.part);
      List<Optional<Diff.Change>> found =
          causes.of(before, after).stream().map(Optional::of).toList();
      (found.isEmpty() ? List.of(Optional.<Diff.Change>empty()) : found)
          .forEach(cause -> byCause.computeIfAbsent(cause, c -> new ArrayList<>()).add(text));
    }
    return new TextDiff(
        byCause.entrySet().stream()
            .map(group -> new Group(group.getKey().orElse(null), List.copyOf(group.getValue())))
            .sorted(Comparator.comparingInt(group -> -group.texts.size()))
            .toList(),
        texts);
  }

  /** How many records have another text. */
  public int size() {
    return (int) texts.stream().mapToInt(Changed::index).distinct().count();
  }

  /** The texts that differ, without looking for the causes. */
  public static List<Changed> texts(
      Checked older,
      List<? extends Map<String, ?>> olderRecords,
      Checked newer,
      List<? extends Map<String, ?>> newerRecords) {
    BookRunner was = new BookRunner(older);
    BookRunner now = new BookRunner(newer);
    List<@Nullable String> parts = parts(older.book(), newer.book());
    return IntStream.range(0, olderRecords.size())
        .parallel()
        .boxed()
        .flatMap(
            i ->
                parts.stream()
                    .map(
                        part ->
                            new Changed(
                                i,
                                part,
                                Text.of(was.run(olderRecords.get(i), part)),
                                Text.of(now.run(newerRecords.get(i), part)))))
        .filter(text -> !text.before.text.equals(text.after.text))
        .toList();
  }

  /** Null for the main text, and then the parts that any of the books has. */
  private static List<@Nullable String> parts(Rulebook... books) {
    List<@Nullable String> parts = new ArrayList<>();
    parts.add(null);
    Stream.of(books)
        .flatMap(book -> book.all(Statement.TextPart.class).stream())
        .map(Statement.TextPart::name)
        .distinct()
        .forEach(parts::add);
    return parts;
  }

  private static Causes.Sample sample(
      BookRunner book, Map<String, ?> record, @Nullable String part) {
    return new Causes.Sample(record, part, book.run(record, part));
  }
}
