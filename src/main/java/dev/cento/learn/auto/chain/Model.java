package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.phrase.Phrased;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What all the modes have in common.
 *
 * @param mentions for each fact, the places where texts say it
 */
public record Model(
    Phrased corpus, States states, Transitions all, Map<Fact, List<Mention>> mentions) {
  record Mention(Passage passage, Phrase.Use use) {}

  public static Model of(Phrased corpus) {
    States states = new States(corpus);
    Map<Fact, List<Mention>> mentions = new HashMap<>();
    for (Passage passage : corpus.passages()) {
      passage
          .uses()
          .forEach(
              use ->
                  mentions
                      .computeIfAbsent(use.phrase().fact(), k -> new ArrayList<>())
                      .add(new Mention(passage, use)));
    }
    return new Model(corpus, states, new Transitions(corpus.passages(), states), mentions);
  }

  List<Mention> mentions(Fact fact) {
    return mentions.getOrDefault(fact, List.of());
  }
}
