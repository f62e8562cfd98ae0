package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.align.Anchor;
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
import java.util.Set;
import java.util.stream.Stream;

/** Finds the phrases that lean on their neighbours, and so cannot be used without them. */
final class Leanings {
  /** A phrase leans on an attribute if this share of its uses stand next to it. */
  private static final double LEANS = 0.95;

  /** A word belongs to an attribute if this share of its uses say it. */
  private static final double BELONGS = 0.5;

  private static final int ENOUGH = 5;

  /** Words take a fact's place if it is missing from this share of their uses. */
  private static final double INSTEAD = 0.7;

  /** And if that is this many nats from chance. */
  private static final double SURE = 6;

  /** An attribute is another's other half if this share of the members has both. */
  private static final double PAIRED = 0.9;

  private final Map<String, Tally<Optional<Stem>>> before = new HashMap<>();
  private final Map<String, Tally<Optional<Stem>>> after = new HashMap<>();
  private final Tally<String> uses = new Tally<>();
  private final Map<String, Tally<Stem>> saying = new HashMap<>();
  private final Tally<String> unanchored = new Tally<>();
  private final Map<String, Tally<Stem>> unsaidBeside = new HashMap<>();
  private final Tally<Stem> unsaid = new Tally<>();
  private final Tally<List<Stem>> partners = new Tally<>();
  private final Set<String> smallWords;
  private final List<Stem> group;

  Leanings(Aligned corpus, List<Passage> passages, Set<String> smallWords) {
    this.smallWords = smallWords;
    group = corpus.table().stems().stream().filter(stem -> stem.kind() == Stem.Kind.GROUP).toList();

    for (Passage passage : passages) {
      Text text = passage.text();
      text.tokens().forEach(token -> uses.add(token.word()));
      for (Anchor anchor : text.anchors()) {
        for (int at = anchor.from();
            at < anchor.to()
                && anchor.kind() == Anchor.Kind.WORDS
                && corpus.requires(text.row(), anchor.column());
            at++) {
          saying.computeIfAbsent(text.word(at), k -> new Tally<>()).add(anchor.column().stem());
        }
      }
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
    if (phrase.uses().get(0).hits().stream()
        .noneMatch(hit -> hit.cue().test().variable() instanceof Variable.Shared)) {
      rejectForeignWords(phrase);
    }
  }

  /**
   * Words that say another attribute's fact; those for a shared value belong to no one attribute.
   */
  private void rejectForeignWords(Phrase phrase) {
    for (String word : phrase.symbols()) {
      Tally<Stem> said = saying.get(word);
      boolean foreign =
          said != null
              && !smallWords.contains(word)
              && phrase.facts().stream().allMatch(fact -> said.count(fact.stem()) == 0)
              && phrase.mentions().isEmpty();
      if (foreign
          && said != null
          && said.count(said.top().orElseThrow()) >= Math.max(2, BELONGS * uses.count(word))) {
        phrase.reject(Fault.UNUSUAL);
      }
    }
  }
}
