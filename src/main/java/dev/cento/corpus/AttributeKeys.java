package dev.cento.corpus;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the rulebook's attribute for a record's header. */
final class AttributeKeys {
  private static final Pattern MEMBER = Pattern.compile("(.*?)(\\d{1,9})");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private final Map<String, Attribute> exact = new HashMap<>();
  private final Map<String, List<Attribute>> folded = new HashMap<>();
  private final Map<String, Attribute> groups = new HashMap<>();
  private final List<String> names = new ArrayList<>();
  private final Map<String, AttributeKeys> fields = new LinkedHashMap<>();
  private final HeaderCache<Optional<Binding>> known = new HeaderCache<>(this::find);

  /** By a numbered column's folded header, less its number: the list and the field. */
  private final Map<String, List<Binding>> numbered = new HashMap<>();

  /**
   * Where a header's values go.
   *
   * @param name the attribute's or field's name, or that of one member of a numbered group
   * @param distance 0 for the header as the rulebook spells it, and more for a looser match
   * @param list for a field, its list of records
   * @param place for a field, which of the list's records it is in
   */
  record Binding(String name, Attribute attribute, int distance, @Nullable String list, int place) {
    Binding(String name, Attribute attribute, int distance) {
      this(name, attribute, distance, null, 0);
    }

    Attribute.Type type() {
      return attribute.type();
    }

    Binding in(String ofList, int at) {
      return new Binding(name, attribute, distance, ofList, at);
    }
  }

  AttributeKeys(Rulebook book) {
    this(book.all(Attribute.class), book.all(Statement.Group.class));
  }

  private AttributeKeys(List<Attribute> attributes, List<Statement.Group> declared) {
    for (Attribute attribute : attributes) {
      String name = attribute.name();
      if (declared.stream().anyMatch(group -> name.endsWith("_" + group.letter()))) {
        groups.put(Headers.fold(stem(name) + "0"), attribute);
        continue;
      }
      names.add(name);
      exact.putIfAbsent(name, attribute);
      if (attribute.from() != null) {
        exact.put(attribute.from(), attribute);
      }
      for (String key : spellings(attribute)) {
        folded.computeIfAbsent(key, k -> new ArrayList<>()).add(attribute);
      }
      if (attribute.type() == Attribute.Type.RECORDS) {
        addFields(attribute);
      }
    }
  }

  private static List<String> spellings(Attribute attribute) {
    return Stream.concat(Stream.of(attribute.name()), Stream.ofNullable(attribute.from()))
        .map(Headers::fold)
        .distinct()
        .toList();
  }

  /** A numbered column can name its list, one member of it, or only the field. */
  private void addFields(Attribute list) {
    List<Attribute> own = list.fields().stream().map(Commented::value).toList();
    fields.put(list.name(), new AttributeKeys(own, List.of()));
    Set<String> prefixes = new HashSet<>(List.of(""));
    for (String spelling : spellings(list)) {
      prefixes.addAll(List.of(spelling, spelling.replaceFirst("s$", "")));
    }
    for (Attribute field : own) {
      for (String prefix : prefixes) {
        Binding binding =
            new Binding(field.name(), field, prefix.isEmpty() ? 2 : 1, list.name(), 1);
        for (String spelling : spellings(field)) {
          numbered.computeIfAbsent(letters(prefix + spelling), k -> new ArrayList<>()).add(binding);
        }
      }
    }
  }

  /** The keys of one list's records. */
  AttributeKeys fieldsOf(String list) {
    return Objects.requireNonNull(fields.get(list));
  }

  /** The columns that a table could have for one record of each list. */
  List<String> numberedColumns(String number) {
    return fields.entrySet().stream()
        .flatMap(
            list -> list.getValue().names.stream().map(f -> list.getKey() + "_" + number + "_" + f))
        .toList();
  }

  /** The attributes that are not in a numbered group. */
  List<String> names() {
    return names;
  }

  /** Those of {@link #names} that none of the headers stands for. */
  Set<String> missing(Set<String> headers) {
    Set<String> missing = new HashSet<>(names);
    for (String header : headers) {
      of(header).ifPresent(key -> missing.remove(key.list() != null ? key.list() : key.name()));
    }
    return missing;
  }

  boolean isEmpty() {
    return names.isEmpty() && groups.isEmpty();
  }

  Optional<Binding> of(String header) {
    return known.of(header);
  }

  private Optional<Binding> find(String header) {
    Attribute attribute = exact.get(header);
    if (attribute != null) {
      return Optional.of(new Binding(attribute.name(), attribute, 0));
    }
    // An attribute from "Price (€)" must not take the values of "Price ($)".
    return only(Headers.fold(header))
        .map(found -> new Binding(found.name(), found, 1))
        .or(() -> member(header))
        .or(
            () ->
                only(Headers.fold(Headers.name(header)))
                    .filter(found -> found.from() == null)
                    .map(found -> new Binding(found.name(), found, 2)))
        .or(() -> field(header));
  }

  private Optional<Attribute> only(String key) {
    List<Attribute> found = folded.getOrDefault(key, List.of());
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  private Optional<Binding> member(String header) {
    Matcher member = MEMBER.matcher(Headers.name(header));
    Attribute group = member.matches() ? groups.get(Headers.fold(member.group(1) + "0")) : null;
    if (group == null) {
      return Optional.empty();
    }
    String name = stem(group.name()) + Integer.parseInt(member.group(2));
    return Optional.of(new Binding(name, group, name.equals(header) ? 0 : 1));
  }

  /**
   * A list's field under a header such as {@code legs_2_port}, {@code Leg 2 port} or {@code
   * port_2}.
   */
  private Optional<Binding> field(String header) {
    for (Matcher number = NUMBER.matcher(header); number.find(); ) {
      String rest = header.substring(0, number.start()) + header.substring(number.end());
      List<Binding> found = numbered.getOrDefault(letters(rest), List.of());
      if (found.size() == 1) {
        Binding field = found.get(0);
        String list = Objects.requireNonNull(field.list());
        return Optional.of(field.in(list, Integer.parseInt(number.group())));
      }
    }
    // One object in place of an array is flattened to a header with no number.
    return numbered.getOrDefault(letters(header), List.of()).stream()
        .filter(field -> field.distance() == 1)
        .findFirst();
  }

  private static String letters(String header) {
    return Headers.fold(Headers.name(header)).replace("_", "");
  }

  private static String stem(String groupAttribute) {
    return groupAttribute.substring(0, groupAttribute.lastIndexOf('_') + 1);
  }
}
