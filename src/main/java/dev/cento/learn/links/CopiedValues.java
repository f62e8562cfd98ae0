package dev.cento.learn.links;

import dev.cento.learn.text.Tally;
import dev.cento.record.Example;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Which attributes the texts copy, and where each text does. */
final class CopiedValues {
  /** The paper assumes that most values appear in the text; a role below this is not copied. */
  private static final double COPIED = 0.5;

  /** A value that is in more texts of other records than of its own is an everyday word. */
  private static final double TELLING = 0.5;

  private final Roles roles;
  private final List<String> copied;
  private final List<Delexicalised> texts;
  private final Set<List<String>> values = new HashSet<>();
  private final int longestValue;

  CopiedValues(List<Example> examples, Roles roles) {
    this.roles = roles;
    Set<String> attributes = new TreeSet<>();
    examples.forEach(example -> attributes.addAll(example.data().keySet()));
    Tally<String> held = new Tally<>();
    Tally<String> found = new Tally<>();
    Map<String, Double> places = new HashMap<>();
    List<String> byMember =
        attributes.stream().sorted(Comparator.comparing(roles::member)).toList();
    for (Example example : examples) {
      example.data().keySet().forEach(attribute -> held.add(roles.role(attribute)));
      List<String> sequence = Delexicalised.of(example, byMember).sequence();
      for (String attribute : sequence) {
        found.add(roles.role(attribute));
        places.merge(roles.role(attribute), place(attribute, sequence), Double::sum);
      }
    }
    copied =
        found.keys().stream()
            .filter(role -> found.count(role) >= COPIED * held.count(role))
            .sorted(Comparator.comparing(r -> places.getOrDefault(r, 0.0) / found.count(r)))
            .toList();
    roles.markCopied(copied);
    List<String> inOrder =
        attributes.stream()
            .filter(attribute -> copied.contains(roles.role(attribute)))
            .sorted(
                Comparator.comparing(roles::member)
                    .thenComparing(attribute -> copied.indexOf(roles.role(attribute))))
            .toList();
    texts = examples.stream().map(example -> Delexicalised.of(example, inOrder)).toList();
    Tally<List<String>> slotted = new Tally<>();
    for (Delexicalised text : texts) {
      for (Delexicalised.Slot slot : text.slots()) {
        slotted.add(Delexicalised.words(text.example().text().substring(slot.start(), slot.end())));
      }
    }
    values.addAll(slotted.keys());
    longestValue = values.stream().mapToInt(List::size).max().orElse(0);
    Tally<List<String>> loose = new Tally<>();
    texts.forEach(t -> t.wordGroups().forEach(group -> valuesIn(group).forEach(loose::add)));
    values.removeIf(
        value -> slotted.count(value) < TELLING * (slotted.count(value) + loose.count(value)));
  }

  /** The copied roles, in the order that they have on average. */
  List<String> copied() {
    return copied;
  }

  List<Delexicalised> texts() {
    return texts;
  }

  /** Whether the words hold a number or an attribute's value, which another record would lack. */
  boolean isStray(String wordGroup) {
    return wordGroup.chars().anyMatch(Character::isDigit) || !valuesIn(wordGroup).isEmpty();
  }

  /** From 0 to 1, among the attributes of the same member. */
  private double place(String attribute, List<String> sequence) {
    List<String> own =
        sequence.stream().filter(other -> roles.member(other) == roles.member(attribute)).toList();
    return (own.indexOf(attribute) + 0.5) / own.size();
  }

  private List<List<String>> valuesIn(String wordGroup) {
    List<String> words = Delexicalised.words(wordGroup);
    List<List<String>> found = new ArrayList<>();
    for (int start = 0; start < words.size(); start++) {
      for (int end = start + 1; end <= Math.min(words.size(), start + longestValue); end++) {
        if (values.contains(words.subList(start, end))) {
          found.add(words.subList(start, end));
        }
      }
    }
    return found;
  }
}
