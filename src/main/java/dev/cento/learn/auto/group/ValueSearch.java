package dev.cento.learn.auto.group;

import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Tally;
import dev.cento.program.Renderer;
import dev.cento.record.Value;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Learns how texts print each column of a sheet, and finds its values in them. */
final class ValueSearch {
  /** A field is copied if this share of its values stand in their texts. */
  private static final double COPIED = 0.3;

  /** The words for a value that is never copied stand in this share of its texts. */
  private static final double USUAL = 0.75;

  private static final int LONGEST_NAME = 3;

  private final Renderer renderer;
  private final Map<String, List<List<Wording.Format>>> formats = new LinkedHashMap<>();
  private final Map<String, Map<String, String>> otherWords = new HashMap<>();

  /** Each row of the sheet is said, if at all, in the passage at its index. */
  ValueSearch(Sheet sheet, List<Passage> passages, Renderer renderer) {
    this.renderer = renderer;
    for (Column column : sheet.attributes()) {
      Tally<List<Wording.Format>> exact = new Tally<>();
      Rows found = sheet.none();
      for (int row : column.present().stream().toArray()) {
        Passage text = passages.get(row);
        for (List<Wording.Format> tried : tried(column.type())) {
          String printed = print(column.value(column.code(row)), tried);
          for (Passage.Copy copy : text.find(column.name(), tried, printed)) {
            found.add(row);
            exact.add(tried, text.text(copy.from(), copy.to()).equals(printed) ? 1 : 0);
          }
        }
      }
      if (found.count() >= COPIED * column.present().count()) {
        formats.put(column.name(), exact.ranked());
        if (column.type() == Column.Type.TEXT) {
          findOtherWords(column, found, passages);
        }
      }
    }
  }

  private static List<List<Wording.Format>> tried(Column.Type type) {
    Stream<Wording.Format> each =
        switch (type) {
          case TEXT, LIST ->
              Stream.of(
                  Wording.Format.LOWER,
                  Wording.Format.UPPER,
                  Wording.Format.TITLE,
                  Wording.Format.SPACED);
          case NUMBER ->
              Stream.of(
                  Wording.Format.PLAIN,
                  Wording.Format.LOCAL,
                  Wording.Format.GROUPED,
                  Wording.Format.CENTS,
                  Wording.Format.of(Wording.Format.Kind.ORDINAL),
                  Wording.Format.of(Wording.Format.Kind.WORDS));
          case DATE ->
              Stream.of("", "d MMMM", "MMMM d", "EEEE")
                  .map(pattern -> new Wording.Format(Wording.Format.Kind.DATE, pattern));
          case TIME ->
              Stream.of("", "H:mm", "h:mm a")
                  .map(pattern -> new Wording.Format(Wording.Format.Kind.TIME, pattern));
        };
    List<List<Wording.Format>> tried = new ArrayList<>(each.map(List::of).toList());
    tried.add(type == Column.Type.DATE || type == Column.Type.TIME ? tried.size() : 0, List.of());
    if (type == Column.Type.NUMBER) {
      tried.add(
          Stream.of(Wording.Format.Kind.ORDINAL, Wording.Format.Kind.WORDS)
              .map(Wording.Format::of)
              .toList());
    }
    return tried;
  }

  private String print(Value value, List<Wording.Format> chain) {
    if (value instanceof Value.Text one) {
      return Column.isYesOrNo(one.text()) ? "" : renderer.print(chain, one.text()).orElse("");
    }
    return value instanceof Value.Items && chain.isEmpty()
        ? renderer.join(chain, value.items())
        : "";
  }

  /** For a value that texts never copy, the words that go with it and with little else. */
  private void findOtherWords(Column column, Rows found, List<Passage> passages) {
    int[] copies = column.histogram(found);
    List<Passage> all = passages.stream().distinct().toList();
    for (int code = 0; code < copies.length; code++) {
      if (copies[code] > 0 || column.count(code) < 3) {
        continue;
      }
      int own = code;
      List<Passage> texts =
          column.rows(c -> c == own).stream().mapToObj(passages::get).distinct().toList();
      Tally<String> runs = new Tally<>();
      texts.forEach(text -> runs(text).forEach(runs::add));
      double best = 3 * Proof.SIGNIFICANT;
      for (String run : runs.keys()) {
        if (runs.count(run) >= USUAL * texts.size()) {
          int used = (int) all.stream().filter(t -> !t.find("", List.of(), run).isEmpty()).count();
          double surprise = Chance.surprise(runs.count(run), texts.size(), used, all.size());
          if (surprise >= best && 2 * runs.count(run) > used) {
            best = surprise;
            otherWords
                .computeIfAbsent(column.name(), c -> new TreeMap<>())
                .put(column.text(own), run);
          }
        }
      }
    }
  }

  private static Set<String> runs(Passage text) {
    Set<String> runs = new LinkedHashSet<>();
    for (int length = 1; length <= LONGEST_NAME; length++) {
      for (int at = 0; at + length <= text.size(); at++) {
        runs.add(text.text(at, at + length));
      }
    }
    runs.removeIf(run -> !run.matches("[\\p{L} ]+"));
    return runs;
  }

  /** The columns that texts copy. */
  Set<String> copied() {
    return formats.keySet();
  }

  /** The values of a copied column that texts say in other words, with those words. */
  Map<String, String> otherWords(String column) {
    return otherWords.getOrDefault(column, Map.of());
  }

  /** Every free place where one of these values stands; of two from one token, the longer first. */
  List<Passage.Copy> find(Map<String, Value> values, Passage text) {
    List<Passage.Copy> found = new ArrayList<>();
    formats.forEach(
        (column, ranked) -> {
          Value value = values.get(column);
          if (value != null) {
            String other = otherWords(column).get(String.join(", ", value.items()));
            for (List<Wording.Format> chain : ranked) {
              found.addAll(text.find(column, chain, other == null ? print(value, chain) : other));
            }
          }
        });
    found.removeIf(copy -> !text.isFree(copy));
    found.sort(Comparator.comparingInt(Passage.Copy::from).thenComparingInt(copy -> -copy.to()));
    return found;
  }
}
