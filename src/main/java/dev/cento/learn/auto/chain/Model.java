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
  /** Phrases on each side that count as a mention's surroundings: all of a short text. */
  private static final int NEAR = 8;

  /** The {@code place}-th phrase of a text. */
  record Mention(Passage passage, Phrase.Use use, int place) {
    List<String> surroundings() {
      List<List<Phrase>> sentences = new ArrayList<>();
      int before = 0;
      for (Passage.Sentence sentence : passage.sentences()) {
        int from = Math.max(0, place - NEAR - before);
        int to = Math.min(sentence.uses().size(), place + NEAR + 1 - before);
        if (from < to) {
          sentences.add(
              sentence.uses().subList(from, to).stream().map(Phrase.Use::phrase).toList());
        }
        before += sentence.uses().size();
      }
      return Agreement.symbols(sentences);
    }
  }

  public static Model of(Phrased corpus) {
    States states = new States(corpus);
    Map<Fact, List<Mention>> mentions = new HashMap<>();
    for (Passage passage : corpus.passages()) {
      int place = 0;
      for (Phrase.Use use : passage.uses().toList()) {
        mentions
            .computeIfAbsent(use.phrase().fact(), k -> new ArrayList<>())
            .add(new Mention(passage, use, place++));
      }
    }
    return new Model(corpus, states, new Transitions(corpus.passages(), states), mentions);
  }

  List<Mention> mentions(Fact fact) {
    return mentions.getOrDefault(fact, List.of());
  }
}
