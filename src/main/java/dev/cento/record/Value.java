package dev.cento.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a record holds for one attribute, as typed: {@code 0600} and {@code 4.50} stay so. */
public sealed interface Value {
  /** The items of a list, or the one text. */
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

  /** A list of records, each with its values by key. It has no texts of its own. */
  record Records(List<Map<String, Value>> members) implements Value {
    public Records {
      members =
          members.stream()
              .map(member -> Collections.unmodifiableMap(new LinkedHashMap<>(member)))
              .toList();
    }

    @Override
    public List<String> items() {
      return List.of();
    }

    @Override
    public Object plain() {
      List<Map<String, Object>> plain = new ArrayList<>();
      for (Map<String, Value> member : members) {
        Map<String, Object> values = new LinkedHashMap<>();
        member.forEach((key, value) -> values.put(key, value.plain()));
        plain.add(values);
      }
      return plain;
    }
  }
}
