package dev.cento.corpus;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the rulebook's attribute for a record's header. */
final class AttributeKeys {
  private static final Pattern MEMBER = Pattern.compile("(.*?)(\\d{1,9})");

  private final Map<String, Attribute> exact = new HashMap<>();
  private final Map<String, List<Attribute>> folded = new HashMap<>();
  private final Map<String, Attribute> groups = new HashMap<>();
  private final List<String> names = new ArrayList<>();
  private final Map<String, Optional<Binding>> known = new HashMap<>();

  /**
   * Where a header's values go.
   *
   * @param name the attribute's name, or that of one member of a numbered group
   * @param distance 0 for the header as the rulebook spells it, and more for a looser match
   */
  record Binding(String name, Attribute.Type type, int distance) {}

  AttributeKeys(Rulebook book) {
    List<Statement.Group> declared = book.all(Statement.Group.class);
    for (Attribute attribute : book.all(Attribute.class)) {
      String name = attribute.name();
      if (declared.stream().anyMatch(group -> name.endsWith("_" + group.letter()))) {
        groups.put(Headers.fold(stem(name) + "0"), attribute);
        continue;
      }
      names.add(name);
      exact.putIfAbsent(name, attribute);
      List<String> spellings = new ArrayList<>(List.of(name));
      if (attribute.from() != null) {
        exact.put(attribute.from(), attribute);
        spellings.add(attribute.from());
      }
      spellings.stream()
          .map(Headers::fold)
          .distinct()
          .forEach(key -> folded.computeIfAbsent(key, k -> new ArrayList<>()).add(attribute));
    }
  }

  /** The attributes that are not in a numbered group. */
  List<String> names() {
    return names;
  }

  boolean isEmpty() {
    return names.isEmpty() && groups.isEmpty();
  }

  Optional<Binding> of(String header) {
    // A stream of records could bring new keys for ever.
    if (known.size() > 2 * Limits.ATTRIBUTES) {
      known.clear();
    }
    return known.computeIfAbsent(header, this::find);
  }

  private Optional<Binding> find(String header) {
    Attribute attribute = exact.get(header);
    if (attribute != null) {
      return Optional.of(new Binding(attribute.name(), attribute.type(), 0));
    }
    // An attribute from "Price (€)" must not take the values of "Price ($)".
    return only(Headers.fold(header))
        .map(found -> new Binding(found.name(), found.type(), 1))
        .or(() -> member(header))
        .or(
            () ->
                only(Headers.fold(Headers.name(header)))
                    .filter(found -> found.from() == null)
                    .map(found -> new Binding(found.name(), found.type(), 2)));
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
    return Optional.of(new Binding(name, group.type(), name.equals(header) ? 0 : 1));
  }

  private static String stem(String groupAttribute) {
    return groupAttribute.substring(0, groupAttribute.lastIndexOf('_') + 1);
  }
}
