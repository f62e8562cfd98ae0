package dev.cento.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a record holds for one attribute, as typed: {@code 0600} and {@code 4.50} stay so. */
public sealed interface Value {
  /** The items of a list, the one text, or every value in a list of records. */
  List<String> items();

  /** The value as a generator's map takes it: a string, or a list of strings or of maps. */
  Object plain();

  /** A text or a number. */
  record Text(String text) implements Value {
    @Override
    public List<String> items() {
      return List.of(text);
    }

    @Override
    public Object plain() {
      return text;
    }
  }

  /** A list. */
  record Items(List<String> items) implements Value {
    public Items {
      items = List.copyOf(items);
    }

    @Override
    public Object plain() {
      return items;
    }
  }

  /** A list of records. A field holds a text or a list of texts; an absent one has no key. */
  record RecordList(List<Map<String, Value>> records) implements Value {
    public RecordList {
      records = List.copyOf(records);
    }

    @Override
    public List<String> items() {
      return records.stream()
          .flatMap(record -> record.values().stream())
          .flatMap(field -> field.items().stream())
          .toList();
    }

    @Override
    public Object plain() {
      return records.stream().map(Value::plain).toList();
    }
  }

  /** A record as a generator takes it. */
  static Map<String, Object> plain(Map<String, Value> record) {
    Map<String, Object> plain = new LinkedHashMap<>();
    record.forEach((name, value) -> plain.put(name, value.plain()));
    return plain;
  }
}
