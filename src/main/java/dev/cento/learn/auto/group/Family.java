package dev.cento.learn.auto.group;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Names;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A numbered group or a list of records: values that a record holds once for each member.
 *
 * @param name the list's attribute, or the group's letter
 * @param fields each field's name in the rulebook, with its key in a member or its columns' stem
 * @param longest the most members that a row has
 */
public record Family(
    String name,
    boolean isList,
    Map<String, String> fields,
    Map<String, Column.Type> types,
    int longest) {
  private static final Pattern NUMBERED = Pattern.compile("(.+)_([1-9][0-9]?)");

  /** The lists of these rows, and their numbered columns if the count of members varies. */
  public static List<Family> of(List<Example> rows, Map<String, Column.Type> types) {
    Set<String> keys = new TreeSet<>();
    rows.forEach(row -> keys.addAll(row.data().keySet()));
    Names names = new Names(keys);
    List<Family> families = new ArrayList<>();
    for (String key : keys) {
      Set<String> own = new TreeSet<>();
      rows.forEach(row -> records(row, key).forEach(member -> own.addAll(member.keySet())));
      Map<String, String> fields = new LinkedHashMap<>();
      Map<String, Column.Type> typed = new HashMap<>();
      for (String field : own) {
        String name =
            names.next(names.isTaken(List.of(field)) ? List.of(key, field) : List.of(field), key);
        fields.put(name, field);
        Optional.ofNullable(types.get(key + "." + field)).ifPresent(type -> typed.put(name, type));
      }
      if (!fields.isEmpty()) {
        int longest = rows.stream().mapToInt(row -> records(row, key).size()).max().orElse(0);
        families.add(new Family(key, true, fields, typed, longest));
      }
    }
    families.forEach(list -> keys.remove(list.name));
    Stream.of("n", "k", "m", "i")
        .filter(letter -> keys.stream().noneMatch(key -> key.matches("(.*_)?" + letter)))
        .findFirst()
        .map(letter -> group(letter, keys, types))
        .filter(group -> rows.stream().map(row -> group.members(row).size()).distinct().count() > 1)
        .ifPresent(families::add);
    return families;
  }

  private static @Nullable Family group(
      String letter, Set<String> keys, Map<String, Column.Type> types) {
    Map<String, String> fields = new LinkedHashMap<>();
    Map<String, Column.Type> typed = new HashMap<>();
    Set<Integer> numbers = new HashSet<>();
    for (String key : keys) {
      Matcher numbered = NUMBERED.matcher(key);
      if (numbered.matches() && !keys.contains(numbered.group(1))) {
        String stem = numbered.group(1);
        int number = Integer.parseInt(numbered.group(2));
        if (keys.contains(stem + "_" + (number - 1))
            || keys.contains(stem + "_" + (number + 1))
            || number <= 2) {
          fields.put(stem + "_" + letter, stem);
          numbers.add(number);
          Optional.ofNullable(types.get(key)).ifPresent(t -> typed.put(stem + "_" + letter, t));
        }
      }
    }
    return numbers.size() > 1 && Collections.max(numbers) == numbers.size()
        ? new Family(letter, false, fields, typed, numbers.size())
        : null;
  }

  private static List<Map<String, Value>> records(Example row, String key) {
    return row.data().get(key) instanceof Value.RecordList list ? list.records() : List.of();
  }

  /** The row's members, with their values under the fields' names in the rulebook. */
  List<Map<String, Value>> members(Example row) {
    List<Map<String, Value>> records = records(row, name);
    List<Map<String, Value>> members = new ArrayList<>();
    for (int i = 0; i < (isList ? records.size() : longest); i++) {
      Map<String, Value> member = new LinkedHashMap<>();
      for (Map.Entry<String, String> field : fields.entrySet()) {
        Value value =
            isList
                ? records.get(i).get(field.getValue())
                : row.data().get(field.getValue() + "_" + (i + 1));
        if (value != null) {
          member.put(field.getKey(), value);
        }
      }
      if (!member.isEmpty()) {
        members.add(member);
      }
    }
    return members;
  }

  /** The row's values outside this family. */
  Map<String, Value> others(Example row) {
    Map<String, Value> others = new TreeMap<>(row.data());
    others.keySet().removeIf(this::holds);
    return others;
  }

  private boolean holds(String key) {
    Matcher numbered = NUMBERED.matcher(key);
    return isList
        ? key.equals(name)
        : numbered.matches() && fields.containsValue(numbered.group(1));
  }

  /** A row for each member of these rows. */
  Sheet sheet(List<Example> rows) {
    return new Sheet(
        rows.stream()
            .flatMap(row -> members(row).stream().map(m -> new Example(m, "", row.position())))
            .toList(),
        types);
  }

  /** The size to declare for a group, with room for records longer than the corpus's. */
  int size() {
    return longest + 3;
  }
}
