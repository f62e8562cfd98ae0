package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Phrase;
import java.util.List;
import java.util.stream.Stream;

/**
 * A step from one state to another: a candidate link after a given one.
 *
 * @param score higher is better
 */
public record Edge(State from, Step step, double score) {
  /** One phrase, or a few that only go together, and the state that they lead to. */
  public record Step(List<Phrase> phrases, State to) {
    public Stream<Fact> facts() {
      return phrases.stream().flatMap(phrase -> phrase.facts().stream());
    }
  }
}
