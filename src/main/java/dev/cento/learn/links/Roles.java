package dev.cento.learn.links;

import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The attributes of a corpus, with numbered ones taken together: {@code size_1} and {@code size_2}
 * both have the role {@code size_n}. Any other attribute is its own role.
 */
final class Roles {
  /** Two digits at most, since a longer number is more likely a year or a code. */
  private static final Pattern NUMBERED = Pattern.compile("(.+)_([1-9]\\d?)");

  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

  private final String letter;
  private final Set<String> copied = new HashSet<>();
  private final Map<String, String> roles = new TreeMap<>();
  private final Map<String, Integer> members = new HashMap<>();
  private final SortedMap<String, Attribute.Type> types = new TreeMap<>();

  Roles(List<Example> examples, Map<String, String> headers) {
    Set<String> names = new TreeSet<>();
    examples.forEach(example -> names.addAll(example.data().keySet()));
    letter =
        Stream.of("n", "k", "i", "j", "m")
            .filter(l -> names.stream().noneMatch(name -> ("_" + name).endsWith("_" + l)))
            .findFirst()
            .orElse("");
    Map<String, List<String>> byStem = new TreeMap<>();
    for (String name : names) {
      roles.put(name, name);
      Matcher numbered = NUMBERED.matcher(name);
      if (numbered.matches() && !letter.isEmpty()) {
        byStem.computeIfAbsent(numbered.group(1), stem -> new ArrayList<>()).add(name);
      }
    }
    byStem.keySet().removeAll(names);
    boolean grouped = byStem.values().stream().anyMatch(own -> own.size() > 1);
    byStem.forEach(
        (stem, own) -> {
          boolean renamed = own.stream().anyMatch(n -> !headers.getOrDefault(n, n).equals(n));
          if (grouped && !renamed) {
            for (String name : own) {
              roles.put(name, stem + "_" + letter);
              members.put(name, Integer.valueOf(name.substring(stem.length() + 1)));
            }
          }
        });
    for (Example example : examples) {
      example.data().forEach((name, value) -> types.merge(role(name), type(value), Roles::wider));
    }
  }

  /** Notes the roles whose values the texts copy, once alignment has found them. */
  void markCopied(List<String> found) {
    copied.addAll(found);
  }

  boolean isCopied(String role) {
    return copied.contains(role);
  }

  String letter() {
    return letter;
  }

  /** The highest member's number, or 0 if there is no group. */
  int members() {
    return members.values().stream().mapToInt(Integer::intValue).max().orElse(0);
  }

  /** Every role with its type. */
  SortedMap<String, Attribute.Type> types() {
    return types;
  }

  String role(String attribute) {
    return roles.getOrDefault(attribute, attribute);
  }

  /** An attribute's number in its group, or 0. */
  int member(String attribute) {
    return members.getOrDefault(attribute, 0);
  }

  boolean isGroup(String role) {
    return types.containsKey(role) && !roles.containsKey(role);
  }

  /** The attribute that has this role in a member. */
  String attribute(String role, int member) {
    return isGroup(role) ? role.substring(0, role.length() - letter.length()) + member : role;
  }

  private static Attribute.Type type(Value value) {
    if (value instanceof Value.Text text) {
      return NUMBER.matcher(text.text()).matches() ? Attribute.Type.NUMBER : Attribute.Type.TEXT;
    }
    return Attribute.Type.LIST;
  }

  private static Attribute.Type wider(Attribute.Type a, Attribute.Type b) {
    if (a == Attribute.Type.LIST || b == Attribute.Type.LIST) {
      return Attribute.Type.LIST;
    }
    return a == b ? a : Attribute.Type.TEXT;
  }
}
