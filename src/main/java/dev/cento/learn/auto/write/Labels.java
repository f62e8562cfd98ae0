package dev.cento.learn.auto.write;

import dev.cento.learn.auto.chain.State;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names the states that several links lead to, alike in every mode. */
final class Labels {
  private final Names names;
  private final Map<State, String> labels = new HashMap<>();

  Labels(Names names) {
    this.names = names;
  }

  String of(State state) {
    return labels.computeIfAbsent(state, k -> names.next(words(state), "then"));
  }

  /** A label that is only an attribute's name would stand for every link that says it. */
  private static List<String> words(State state) {
    List<String> words = new ArrayList<>(List.of(state.label().split(" ", -1)));
    words.replaceAll(word -> word.equals(",") ? "comma" : word);
    if (words.stream()
        .filter(word -> word.codePoints().anyMatch(Character::isLetter))
        .allMatch(Phrase::isSlot)) {
      words.add(0, "bare");
    }
    return words;
  }
}
