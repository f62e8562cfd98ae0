package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Tally;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The word that stands for the subject in later sentences. Whatever follows it can follow the
 * subject's name, and the other way round, so each wording serves in both places.
 *
 * @param named the state after the subject's bare name
 */
record Pronoun(String word, State named) {
  /** Later sentences that must start with the word. */
  private static final int ENOUGH = 2;

  /** The share of them that must go on as first ones do after the name. An article's do not. */
  private static final double ALIKE = 0.3;

  static Optional<Pronoun> of(Transitions counts, Set<Stem> subjects) {
    return counts.steps(State.OPENING).ranked().stream()
        .filter(step -> !step.to().kind().whole() && step.phrases().get(0).isBareName(subjects))
        .findFirst()
        .flatMap(step -> of(counts, step.to()));
  }

  private static Optional<Pronoun> of(Transitions counts, State named) {
    Tally<String> afterName = new Tally<>();
    Tally<Edge.Step> first = counts.steps(named);
    first
        .keys()
        .forEach(step -> afterName.add(step.phrases().get(0).symbols().get(0), first.count(step)));
    Map<String, Tally<String>> afterWord = new LinkedHashMap<>();
    Tally<Edge.Step> later = counts.steps(State.BETWEEN);
    for (Edge.Step step : later.keys()) {
      Phrase phrase = step.phrases().get(0);
      int space = phrase.firstWords().indexOf(' ');
      if (space > 0 && phrase.symbols().size() > 1 && !Phrase.isSlot(phrase.symbols().get(1))) {
        afterWord
            .computeIfAbsent(phrase.firstWords().substring(0, space), k -> new Tally<>())
            .add(phrase.symbols().get(1), later.count(step));
      }
    }
    return afterWord.entrySet().stream()
        .filter(
            word ->
                word.getValue().total() >= ENOUGH && overlap(word.getValue(), afterName) >= ALIKE)
        .max(Comparator.comparingInt(word -> word.getValue().total()))
        .map(word -> new Pronoun(word.getKey(), named));
  }

  private static double overlap(Tally<String> one, Tally<String> other) {
    return one.keys().stream()
        .mapToDouble(word -> Math.min(one.share(word), other.share(word)))
        .sum();
  }

  /** The state whose phrases can be moved to the given one, if there is one. */
  Optional<State> twin(State state) {
    if (state.equals(State.BETWEEN)) {
      return Optional.of(named);
    }
    return state.equals(named) ? Optional.of(State.BETWEEN) : Optional.empty();
  }

  /** A phrase of the twin state, reworded to follow the given one. */
  Optional<Phrase> moved(Phrase phrase, State to) {
    String words = phrase.firstWords();
    if (to.equals(named)) {
      return Optional.of(words)
          .filter(w -> w.startsWith(word + " ") && !w.substring(word.length()).isBlank())
          .map(w -> phrase.startingWith(w.substring(word.length())));
    }
    return Optional.of(words)
        .filter(w -> w.startsWith(" ") && !w.isBlank())
        .map(w -> phrase.startingWith(word + w));
  }
}
