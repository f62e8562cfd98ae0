package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Tally;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The word that stands for the subject in later sentences. Whatever follows it can follow the
 * subject's name, and the other way round, so each wording serves in both places.
 *
 * @param named the state after the subject's bare name
 */
record Pronoun(String word, State named) {
  /** Later sentences that must go on from the word as first ones do from the name. */
  private static final int ENOUGH = 2;

  static Optional<Pronoun> of(Transitions counts, Set<Stem> subjects) {
    return counts.steps(State.OPENING).ranked().stream()
        .filter(step -> !step.to().kind().whole() && isBareName(step.phrases().get(0), subjects))
        .findFirst()
        .flatMap(step -> of(counts, step.to()));
  }

  private static Optional<Pronoun> of(Transitions counts, State named) {
    Set<String> verbs =
        counts.steps(named).keys().stream()
            .filter(step -> step.to().kind().whole())
            .map(step -> step.phrases().get(0).symbols().get(0))
            .collect(Collectors.toSet());
    Tally<String> words = new Tally<>();
    Tally<Edge.Step> later = counts.steps(State.BETWEEN);
    for (Edge.Step step : later.keys()) {
      Phrase phrase = step.phrases().get(0);
      int space = phrase.firstWords().indexOf(' ');
      List<String> symbols = phrase.symbols();
      if (space > 0
          && symbols.size() > 1
          && !Phrase.isSlot(symbols.get(1))
          && verbs.contains(symbols.get(1))) {
        words.add(phrase.firstWords().substring(0, space), later.count(step));
      }
    }
    return words
        .top()
        .filter(word -> words.count(word) >= ENOUGH)
        .map(word -> new Pronoun(word, named));
  }

  private static boolean isBareName(Phrase phrase, Set<Stem> subjects) {
    List<String> symbols = phrase.symbols();
    return subjects.contains(phrase.fact().stem())
        && symbols.size() <= 2
        && Phrase.isSlot(symbols.get(symbols.size() - 1));
  }

  /** The state whose phrases can be moved to the given one, if there is one. */
  Optional<State> twin(State state) {
    return state.equals(named)
        ? Optional.of(State.BETWEEN)
        : Optional.of(named).filter(k -> state.equals(State.BETWEEN));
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
