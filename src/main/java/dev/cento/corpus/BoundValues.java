package dev.cento.corpus;

import dev.cento.corpus.AttributeKeys.Binding;
import dev.cento.corpus.CellReader.Cell;
import dev.cento.corpus.CellReader.Unreadable;
import dev.cento.record.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** Gathers one record's values. Of two cells for one attribute, the closer header wins. */
final class BoundValues {
  private final Map<String, Object> values = new LinkedHashMap<>();
  private final Map<String, Cell> sources = new HashMap<>();
  private final Map<String, Map<Integer, BoundValues>> lists = new LinkedHashMap<>(0);

  void add(Cell cell, CellReader reader) throws Unreadable {
    Binding key = cell.key();
    if (cell.value() instanceof Value.RecordList list) {
      // Its fields follow, but a record that has none is counted too.
      for (int place = 0; place < list.records().size(); place++) {
        member(key.name(), place);
      }
    } else {
      (key.list() == null ? this : member(key.list(), key.place())).put(cell, reader);
    }
  }

  /** The record as a generator takes it. */
  Map<String, Object> plain() {
    lists.forEach(
        (name, records) ->
            values.put(name, records.values().stream().map(BoundValues::plain).toList()));
    return values;
  }

  private BoundValues member(String list, int place) {
    return lists
        .computeIfAbsent(list, name -> new TreeMap<>())
        .computeIfAbsent(place, number -> new BoundValues());
  }

  private void put(Cell cell, CellReader reader) throws Unreadable {
    String name = cell.key().name();
    Cell rival = sources.get(name);
    if (rival == null || cell.key().distance() < rival.key().distance()) {
      sources.put(name, cell);
      values.put(name, reader.read(cell));
    } else if (cell.key().distance() == rival.key().distance()) {
      throw new Unreadable(
          "both `%s` and `%s` stand for `%s`".formatted(rival.header(), cell.header(), name));
    }
  }
}
