package dev.cento.learn.links;

import dev.cento.learn.text.Tally;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A trigram model with Witten-Bell smoothing, over texts whose values are their roles' names. */
final class Trigrams {
  /** Stands before a text's first word and after its last. */
  static final String EDGE = "";

  private final Tally<String> words = new Tally<>();
  private final Map<String, Tally<String>> afterOne = new HashMap<>();
  private final Map<List<String>, Tally<String>> afterTwo = new HashMap<>();

  /** The word that stands for a role's value. No token has a brace beside a letter. */
  static String slot(String role) {
    return role.equals(Gap.EDGE) ? EDGE : "{" + role + "}";
  }

  /** Learns from a text, which ends with {@link #EDGE}. */
  void add(List<String> text) {
    String first = EDGE;
    String second = EDGE;
    for (String word : text) {
      words.add(word);
      afterOne.computeIfAbsent(second, w -> new Tally<>()).add(word);
      afterTwo.computeIfAbsent(List.of(first, second), w -> new Tally<>()).add(word);
      first = second;
      second = word;
    }
  }

  double probability(String first, String second, String word) {
    double alone = (words.count(word) + 1.0) / (words.total() + words.keys().size() + 1);
    return mix(afterTwo.get(List.of(first, second)), word, mix(afterOne.get(second), word, alone));
  }

  /** A context that many different words have followed leans more on the shorter context. */
  private static double mix(@Nullable Tally<String> seen, String word, double shorter) {
    if (seen == null) {
      return shorter;
    }
    int kinds = seen.keys().size();
    return (seen.count(word) + kinds * shorter) / (seen.total() + kinds);
  }
}
