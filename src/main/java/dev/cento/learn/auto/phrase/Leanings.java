package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the phrases of a group that lean on their member's other facts, or on their absence. */
final class Leanings {
  /** A phrase leans on an attribute if this share of its uses stand next to it. */
  private static final double LEANS = 0.95;

  private static final int ENOUGH = 5;

  /** Words take a fact's place if it is missing from this share of their uses. */
  private static final double INSTEAD = 0.7;

  /** And if that is this many nats from chance. */
  private static final double SURE = 6;

  /** An attribute is another's other half if this share of the members has both. */
  private static final double PAIRED = 0.9;

  private final Map<String, Tally<Optional<Stem>>> before = new HashMap<>();
  private final Map<String, Tally<Optional<Stem>>> after = new HashMap<>();
  private final Tally<String> unanchored = new Tally<>();
  private final Map<String, Tally<Stem>> unsaidBeside = new HashMap<>();
  private final Tally<Stem> unsaid = new Tally<>();
  private final Tally<List<Stem>> partners = new Tally<>();
  private final List<Stem> group;

  Leanings(Aligned corpus, List<Passage> passages) {
    group = corpus.table().stems().stream().filter(stem -> stem.kind() == Stem.Kind.GROUP).toList();
    for (Passage passage : group.isEmpty() ? List.<Passage>of() : passages) {
      passage.sentences().forEach(sentence -> countNeighbours(sentence.uses()));
      passage.uses().forEach(use -> countUnsaid(corpus, use));
    }
  }

  /**
   * In a group, half a range could be joined to the next member's other half. Each half therefore
   * needs its own member to have the other.
   */
  private void countNeighbours(List<Phrase.Use> sentence) {
    for (int i = 0; i < sentence.size(); i++) {
      Phrase.Use use = sentence.get(i);
      if (use.phrase().fact().stem().kind() == Stem.Kind.GROUP) {
        before
            .computeIfAbsent(use.phrase().lead(), k -> new Tally<>())
            .add(glued(sentence, i - 1, i - 1));
        after
            .computeIfAbsent(tail(use.phrase()), k -> new Tally<>())
            .add(glued(sentence, i, i + 1));
      }
    }
  }

  /** Notes which of its member's facts go unsaid beside each of a phrase's own words. */
  private void countUnsaid(Aligned corpus, Phrase.Use use) {
    Text text = use.text();
    if (use.phrase().fact().stem().kind() != Stem.Kind.GROUP) {
      return;
    }
    group.stream()
        .filter(stem -> stem.code(text.row(), use.member()) != Variable.ABSENT)
        .forEach(stem -> partners.add(List.of(use.phrase().fact().stem(), stem)));
    List<Stem> missing =
        group.stream()
            .flatMap(stem -> stem.columns().stream())
            .filter(
                c -> c.member() == use.member() && corpus.requires(text.row(), c) && !text.says(c))
            .map(Column::stem)
            .toList();
    for (int at = use.from(); at < use.to(); at++) {
      if (text.isFree(at, at + 1)) {
        unanchored.add(text.word(at));
        missing.forEach(unsaid::add);
        missing.forEach(unsaidBeside.computeIfAbsent(text.word(at), k -> new Tally<>())::add);
      }
    }
  }

  /** Whether writers use a word in place of a fact, too vaguely for it to be a cue. */
  private boolean standsIn(String word, Phrase phrase) {
    Tally<Stem> missing = unsaidBeside.getOrDefault(word, new Tally<>());
    int all = unanchored.count(word);
    return missing.keys().stream()
        .filter(stem -> !stem.equals(phrase.fact().stem()) && missing.count(stem) >= INSTEAD * all)
        .anyMatch(
            stem ->
                Evidence.surprise(
                        missing.count(stem),
                        (double) all * unsaid.count(stem) / unanchored.total(),
                        all)
                    > SURE);
  }

  /** "Up to ten" is for a member that lacks the other half of its range. */
  private void keepToGaps(Phrase phrase) {
    Stem own = phrase.fact().stem();
    for (Stem stem : own.kind() == Stem.Kind.GROUP ? group : List.<Stem>of()) {
      long lacking =
          phrase.uses().stream()
              .filter(use -> stem.code(use.text().row(), use.member()) == Variable.ABSENT)
              .count();
      if (partners.count(List.of(own, stem)) >= PAIRED * partners.count(List.of(own, own))
          && lacking >= Math.max(2, INSTEAD * phrase.uses().size())) {
        phrase.require(Test.is(stem, Variable.ABSENT));
      }
    }
  }

  /** The attribute of one of two neighbours, if they are of one member and written as one word. */
  private static Optional<Stem> glued(List<Phrase.Use> sentence, int first, int wanted) {
    if (first < 0 || first + 1 >= sentence.size()) {
      return Optional.empty();
    }
    Phrase.Use second = sentence.get(first + 1);
    boolean glued =
        sentence.get(first).member() == second.member()
            && !second.phrase().isDetachable()
            && !second.text().tokens().get(second.from()).spaced();
    return glued ? Optional.of(sentence.get(wanted).phrase().fact().stem()) : Optional.empty();
  }

  private static String tail(Phrase phrase) {
    return phrase.fact().stem().name() + " " + phrase.symbols().get(phrase.symbols().size() - 1);
  }

  void restrict(Phrase phrase) {
    keepToGaps(phrase);
    if (phrase.symbols().stream().anyMatch(word -> standsIn(word, phrase))) {
      phrase.reject(Fault.UNUSUAL);
    }
    for (Tally<Optional<Stem>> seen :
        Stream.of(before.get(phrase.lead()), after.get(tail(phrase)))
            .filter(Objects::nonNull)
            .toList()) {
      Optional<Stem> neighbour = seen.top().orElseThrow();
      if (seen.total() >= ENOUGH
          && seen.share(neighbour) >= LEANS
          && phrase.fact().stem().kind() == Stem.Kind.GROUP) {
        neighbour.ifPresent(stem -> phrase.require(Test.present(stem)));
      }
    }
  }
}
