package dev.cento.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes a record of a JSON object as {@code cento generate} does: keys match in any letter case and
 * spacing, and a nested value's name is its path, with the places in arrays last.
 */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
final class JsonRecords {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  /** Keys recur from line to line, so their folded forms are kept, up to this many. */
  private static final int MOST_KEYS = 10_000;

  private final Map<String, String> foldedKeys = new HashMap<>();
  private final Book book;
  private final List<String> numbers;
  private final List<String> answers;

  /** Takes the attributes that are numbers, and the texts that are compared with yes or no. */
  JsonRecords(Book book, List<String> numbers, List<String> answers) {
    this.book = book;
    this.numbers = numbers;
    this.answers = answers;
  }

  /** The attributes stand at the top, or under "data". */
  Map<String, Object> of(Map<?, ?> object) {
    return bound(object.get("data") instanceof Map ? object.get("data") : object, -1);
  }

  private Map<String, Object> bound(@Nullable Object object, int list) {
    Map<String, Object> cells = new LinkedHashMap<>();
    flatten("", "", object, list, cells);
    Map<String, Object> record = new HashMap<>();
    Map<String, String> keys = new HashMap<>();
    for (Map.Entry<String, Object> cell : cells.entrySet()) {
      String key = cell.getKey();
      Field field = closest(key, list);
      if (field == null) {
        refuseColumn(key, list);
        // A member past its group is an error, which the book finds.
        record.putIfAbsent(key, cell.getValue());
        continue;
      }
      String rival = keys.get(field.name);
      if (rival == null || distance(key, field) < distance(rival, field)) {
        keys.put(field.name, key);
        record.put(field.name, typed(cell.getValue(), field.name));
      } else if (distance(key, field) == distance(rival, field)) {
        throw new IllegalArgumentException(
            "both `" + rival + "` and `" + key + "` stand for `" + field.name + "`");
      }
    }
    return record;
  }

  private void flatten(
      String path, String places, @Nullable Object value, int list, Map<String, Object> cells) {
    Object cell = "";
    if (value instanceof Map) {
      String prefix = path.isEmpty() ? "" : path + "_";
      ((Map<?, ?>) value)
          .forEach(
              (key, inner) ->
                  flatten(prefix + Tidying.clean(key.toString()), places, inner, list, cells));
    } else if (value instanceof List) {
      List<?> given = (List<?>) value;
      Field field = places.isEmpty() ? closest(path, list) : null;
      boolean nested = given.stream().anyMatch(item -> item instanceof Map || item instanceof List);
      List<Object> items = new ArrayList<>();
      for (int i = 0; i < given.size(); i++) {
        Object item = given.get(i);
        if (field != null && field.records && item instanceof Map) {
          items.add(bound(item, book.fields.indexOf(field)));
        } else if (nested && (field == null || !field.records)) {
          flatten(path, places + "_" + (i + 1), item, list, cells);
        } else if (item != null && !Tidying.clean(item.toString()).isEmpty()) {
          items.add(Tidying.clean(item.toString()));
        }
      }
      cell = items.isEmpty() ? "" : items;
    } else if (value != null) {
      cell = Tidying.clean(value.toString());
    }
    if (!cell.equals("") && cells.put(path + places, cell) != null) {
      throw new IllegalArgumentException(
          "duplicate key: two fields of this record are both read as `" + path + places + "`");
    }
  }

  /** The one attribute, or field of a list, that a key is nearest to. */
  private @Nullable Field closest(String key, int list) {
    for (int distance = 0; distance <= 2; distance++) {
      List<Field> found = new ArrayList<>();
      for (Field field : book.fields) {
        if (field.list == list
            && (distance == 0 ? isExact(key, field) : distance(key, field) == distance)) {
          found.add(field);
        }
      }
      if (found.size() == 1 || (distance == 0 && !found.isEmpty())) {
        return found.get(0);
      }
    }
    return null;
  }

  private static boolean isExact(String key, Field field) {
    return key.equals(field.name) || key.equals(field.from);
  }

  private int distance(String key, Field field) {
    if (isExact(key, field)) {
      return 0;
    }
    String own = folded(field.name);
    if (folded(key).equals(own) || (field.from != null && folded(key).equals(folded(field.from)))) {
      return 1;
    }
    // An attribute from "Price (€)" must not take the values of "Price ($)".
    return field.from == null && folded(Tidying.name(key)).equals(own) ? 2 : 3;
  }

  private String folded(String key) {
    if (foldedKeys.size() > MOST_KEYS) {
      foldedKeys.clear();
    }
    return foldedKeys.computeIfAbsent(key, Tidying::fold);
  }

  /** A table gives a list of records as numbered columns. Here they would be lost in silence. */
  private void refuseColumn(String key, int list) {
    String letters = folded(NUMBER.matcher(key).replaceFirst(""));
    for (Field field : book.fields) {
      String owner = field.list < 0 ? "" : book.fields.get(field.list).name;
      if (list < 0
          && field.list >= 0
          && (letters.equals(folded(owner + field.name))
              || letters.equals(folded(owner.replaceFirst("s$", "") + field.name))
              || (NUMBER.matcher(key).find() && letters.equals(folded(field.name))))) {
        throw new IllegalArgumentException(
            "`" + owner + "` must be an array of objects, but is given as `" + key + "`");
      }
    }
  }

  private Object typed(Object value, String name) {
    String text = value.toString();
    if (numbers.contains(name) && value instanceof String) {
      return JsonLine.withoutExponent(text.replaceFirst("^([+-]?)\\.(?=\\d+$)", "$10."));
    } else if (answers.contains(name) && text.matches("(?i)yes|true|no|false")) {
      return text.matches("(?i)yes|true") ? "yes" : "no";
    }
    return value;
  }
}
