package dev.cento.corpus;

import dev.cento.diagnostic.Position;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An attribute or a list's field, with the examples that hold each of its single values. */
final class CorpusColumn {
  private final String name;
  private final String header;
  private final String key;
  private final Map<String, List<Place>> cells = new LinkedHashMap<>();
  private boolean hasLists;
  private boolean hasRecords;
  private final List<Example> withoutRecords = new ArrayList<>();

  /** The example's own values, or one of its listed records. */
  private record Place(Example example, Map<String, Value> values) {}

  private CorpusColumn(String name, String header, String key) {
    this.name = name;
    this.header = header;
    this.key = key;
  }

  static List<CorpusColumn> of(Corpus corpus) {
    Map<String, CorpusColumn> columns = new LinkedHashMap<>();
    corpus
        .headers()
        .forEach((name, header) -> columns.put(name, new CorpusColumn(name, header, name)));
    for (Example example : corpus.examples()) {
      for (Map.Entry<String, Value> cell : example.data().entrySet()) {
        Objects.requireNonNull(columns.get(cell.getKey())).add(example, example.data());
        if (cell.getValue() instanceof Value.RecordList list) {
          for (Map<String, Value> record : list.records()) {
            for (String field : record.keySet()) {
              columns
                  .computeIfAbsent(cell.getKey() + "." + field, n -> new CorpusColumn(n, n, field))
                  .add(example, record);
            }
          }
        }
      }
    }
    return List.copyOf(columns.values());
  }

  private void add(Example example, Map<String, Value> values) {
    Value value = values.get(key);
    if (value instanceof Value.RecordList) {
      hasRecords = true;
      return;
    }
    withoutRecords.add(example);
    if (value instanceof Value.Text text) {
      cells.computeIfAbsent(text.text(), cell -> new ArrayList<>()).add(new Place(example, values));
    } else {
      hasLists = true;
    }
  }

  /** An attribute's name, or {@code list.field}. */
  String name() {
    return name;
  }

  String header() {
    return header;
  }

  /** The different single values. */
  Set<String> cells() {
    return cells.keySet();
  }

  boolean hasLists() {
    return hasLists;
  }

  boolean hasRecords() {
    return hasRecords;
  }

  /** The examples in which it holds something other than a list of records. */
  List<Example> withoutRecords() {
    return withoutRecords;
  }

  /** Gives each cell a new value, or none for null. */
  void replace(Function<String, @Nullable Value> change) {
    cells.forEach(
        (cell, places) -> {
          Value value = change.apply(cell);
          places.forEach(place -> place.values().compute(key, (k, old) -> value));
        });
  }

  long rows(Collection<String> values) {
    return values.stream().mapToLong(value -> places(value).size()).sum();
  }

  List<Example> holding(String cell) {
    return places(cell).stream().map(Place::example).toList();
  }

  Position first(String cell) {
    return places(cell).get(0).example().position();
  }

  boolean isCopied(String cell) {
    return places(cell).stream().anyMatch(place -> TextMatches.holds(texts(place.example()), cell));
  }

  /** All of an example's texts as one. */
  static String texts(Example example) {
    return example.parts().isEmpty() ? example.text() : String.join("\n", example.parts().values());
  }

  private List<Place> places(String cell) {
    return cells.getOrDefault(cell, List.of());
  }
}
