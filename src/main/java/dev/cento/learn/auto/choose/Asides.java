package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.phrase.Sentence;
import dev.cento.learn.auto.phrase.Sighting;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The sentences that say no fact and belong in a text all the same, because most texts that they
 * are true of have them.
 *
 * @param opening those that texts begin with
 * @param middle those between the first sentence that has a fact and the next
 * @param closing the others
 */
public record Asides(
    List<CorpusPhrase> opening, List<CorpusPhrase> middle, List<CorpusPhrase> closing) {
  /** Those of one kind of text. */
  public static Asides of(Phrasebook phrasebook, Section section) {
    Rows mode = section.rows();
    Map<Sentence, CorpusPhrase> factless = new HashMap<>();
    for (Sighting sighting : phrasebook.sightings()) {
      CorpusPhrase phrase = sighting.cores().get(0).phrase();
      if (sighting.subject() == null
          && phrase.facts().isEmpty()
          && phrase.symbols().size() == sighting.sentence().symbols().size()) {
        factless.put(sighting.sentence(), phrase);
      }
    }
    Map<CorpusPhrase, Tally<Integer>> places = new LinkedHashMap<>();
    Rows asking = phrasebook.corpus().sheet().none();
    Map<Integer, List<Sentence>> texts =
        phrasebook.sentences().stream()
            .filter(s -> mode.has(s.row()))
            .collect(Collectors.groupingBy(Sentence::row, TreeMap::new, Collectors.toList()));
    for (List<Sentence> text : texts.values()) {
      long all = text.stream().filter(Asides::hasFact).count();
      int told = 0;
      for (Sentence sentence : text) {
        CorpusPhrase phrase = factless.get(sentence);
        told += hasFact(sentence) ? 1 : 0;
        if (phrase != null
            && phrase.fault() == null
            && section
                .plans()
                .flatMap(SentencePlan::sets)
                .noneMatch(set -> set.phrases().contains(phrase))) {
          places
              .computeIfAbsent(phrase, p -> new Tally<>())
              .add(told == 0 && all > 0 ? 0 : told == 1 && all > 1 ? 1 : 2);
        }
        if (sentence.isQuestion()) {
          asking.add(sentence.row());
        }
      }
    }
    List<List<CorpusPhrase>> found =
        List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    places.forEach(
        (phrase, place) -> {
          if (2 * phrase.rows().countBoth(mode) > phrase.truth().countBoth(mode)) {
            boolean always =
                phrase.requirements().stream()
                    .allMatch(r -> r.column().equals(phrasebook.corpus().mode()));
            // Only a closing sentence can have a condition of its own, and a question needs its
            // answer.
            if (always || place.top().orElseThrow() == 2 || !Sentence.isQuestion(phrase.stop())) {
              found.get(always ? place.top().orElseThrow() : 2).add(phrase);
            }
          }
        });
    // A kind of text that asks something must still do so.
    if (4 * asking.count() > 3 * mode.count()
        && section.plans().noneMatch(plan -> Sentence.isQuestion(plan.stop()))
        && found.get(2).isEmpty()) {
      places.keySet().stream()
          .filter(phrase -> Sentence.isQuestion(phrase.stop()))
          .max(Comparator.comparingInt(phrase -> phrase.rows().countBoth(mode)))
          .ifPresent(found.get(2)::add);
    }
    return new Asides(found.get(0), found.get(1), found.get(2));
  }

  private static boolean hasFact(Sentence sentence) {
    return sentence.symbols().stream().anyMatch(Symbol::isAnchor);
  }

  public Stream<CorpusPhrase> all() {
    return Stream.of(opening, middle, closing).flatMap(List::stream);
  }
}
