package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Finds a number, a date or a time under the formats that its column's texts use. */
final class NumberFinder implements Finder {
  /** Enough rows to tell which formats a column gets. */
  private static final int SAMPLE = 200;

  /** Rounding fits more texts by chance, so a text that fits it counts for less. */
  private static final double ROUNDED = 0.7;

  private final Column column;
  private final Printing printing;
  private final Map<Notation, ValueSpelling> spellings = new LinkedHashMap<>();
  private final Map<List<Object>, Optional<String>> printed = new ConcurrentHashMap<>();

  /** Keeps each of the formats that is found in more texts than chance would give. */
  NumberFinder(Column column, List<Haystack> texts, List<Notation> tried, Printing printing) {
    this.column = column;
    this.printing = printing;
    int[] sample = sample(column);
    Map<Notation, Set<Integer>> rows = new LinkedHashMap<>();
    tried.forEach(notation -> rows.put(notation, new HashSet<>()));
    for (int row : sample) {
      int[] lengths = tried.stream().mapToInt(n -> longest(n, row, texts.get(row))).toArray();
      int longest = IntStream.of(lengths).max().orElse(0);
      for (int i = 0; i < lengths.length; i++) {
        if (lengths[i] > 0 && (lengths[i] == longest || column.isNumber())) {
          Objects.requireNonNull(rows.get(tried.get(i))).add(row);
        }
      }
    }
    rows.keySet().removeAll(tried.stream().filter(n -> isTooCoarse(n, rows)).toList());
    Map<Notation, Set<Integer>> kept = new LinkedHashMap<>();
    Set<Integer> explained = new HashSet<>();
    Comparator<Map.Entry<Notation, Set<Integer>>> better =
        Comparator.comparingDouble(
            entry -> -entry.getValue().size() * (entry.getKey().step().signum() > 0 ? ROUNDED : 1));
    for (var entry :
        rows.entrySet().stream()
            .sorted(
                better.thenComparingInt(
                    e ->
                        -e.getValue().stream()
                            .mapToInt(row -> longest(e.getKey(), row, texts.get(row)))
                            .sum()))
            .toList()) {
      long more = entry.getValue().stream().filter(row -> !explained.contains(row)).count();
      boolean first = kept.isEmpty() && column.isAttribute();
      if (more >= (first ? 1 : 2)
          && more
              > (first ? 1L : 3L)
                  * byChance(
                      entry.getKey(),
                      IntStream.of(sample).filter(row -> !explained.contains(row)).toArray(),
                      texts)) {
        kept.put(entry.getKey(), entry.getValue());
        explained.addAll(entry.getValue());
      }
    }
    // A number that is round already shows no rounding, so the finest notation finds it first.
    Notation.spellings(column, kept).entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getKey().step()))
        .forEachOrdered(entry -> spellings.put(entry.getKey(), entry.getValue()));
  }

  /** Whether it rounds, though no more texts need that than give a finer number in its place. */
  private static boolean isTooCoarse(Notation notation, Map<Notation, Set<Integer>> rows) {
    Set<Integer> own = rows.getOrDefault(notation, Set.of());
    Set<Integer> finer = new HashSet<>();
    rows.forEach(
        (other, found) -> {
          if (other.step().compareTo(notation.step()) < 0) {
            finer.addAll(found);
          }
        });
    return own.size() <= finer.size();
  }

  static int[] sample(Column column) {
    return column.present().stream().limit(SAMPLE).toArray();
  }

  /** In how many of the texts another row's value is found. */
  private int byChance(Notation notation, int[] sample, List<Haystack> texts) {
    int found = 0;
    for (int i = 1; i < sample.length; i++) {
      boolean differs = !print(notation, sample[i - 1]).equals(print(notation, sample[i]));
      found += differs && longest(notation, sample[i - 1], texts.get(sample[i])) > 0 ? 1 : 0;
    }
    return found;
  }

  /** Whether texts copy the column at all. */
  boolean isFound() {
    return !spellings.isEmpty();
  }

  @Override
  public Column column() {
    return column;
  }

  @Override
  public List<Copy> find(int row, Haystack text) {
    List<Copy> copies = new ArrayList<>();
    spellings.forEach(
        (notation, spelling) ->
            spans(notation, row, text).forEach(span -> copies.add(new Copy(span, spelling))));
    return copies;
  }

  private int longest(Notation notation, int row, Haystack text) {
    List<Haystack.Span> spans = spans(notation, row, text);
    return spans.isEmpty() ? 0 : spans.get(0).length();
  }

  private List<Haystack.Span> spans(Notation notation, int row, Haystack text) {
    return print(notation, row).map(text::number).orElse(List.of());
  }

  private Optional<String> print(Notation notation, int row) {
    int code = column.code(row);
    return printed.computeIfAbsent(
        List.of(notation.id(), code), key -> notation.print(column.text(code), printing));
  }
}
