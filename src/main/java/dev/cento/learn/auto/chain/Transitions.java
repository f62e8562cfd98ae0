package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How often, in some texts, each phrase follows each state: a bigram model over phrases. */
final class Transitions {
  /** Taken off every count, so that what was written once counts for little. */
  private static final double DISCOUNT = 0.7;

  /** The most phrases that are tied into one step, as in "a cheap Thai pub". */
  private static final int MAX_RUN = 4;

  /** A lead that one text uses is copied to other facts only if it has this share of a state. */
  private static final double LEAST_SHARE = 0.05;

  /** Fewer texts than this can share a slip. */
  private static final int USUAL = 3;

  private final Tally<State> left = new Tally<>();
  private final Tally<State> ended = new Tally<>();
  private final Map<State, Tally<Edge.Step>> steps = new HashMap<>();
  private final Map<State, Tally<List<Edge.Step>>> runs = new HashMap<>();
  private final Map<State, Tally<String>> leads = new HashMap<>();
  private final Map<State, Tally<String>> firstWords = new HashMap<>();
  private final Map<String, Tally<Phrase>> withLead = new HashMap<>();
  private final Tally<Phrase> afterClause = new Tally<>();
  private final Tally<Map.Entry<State, Stem>> additions = new Tally<>();
  private final Tally<Fact> mentions = new Tally<>();
  private final Tally<Phrase> used = new Tally<>();

  Transitions(List<Passage> passages, States states) {
    for (Passage passage : passages) {
      for (int s = 0; s < passage.sentences().size(); s++) {
        Passage.Sentence sentence = passage.sentences().get(s);
        List<State> path = states.along(sentence, s == 0);
        path.forEach(left::add);
        ended.add(path.get(path.size() - 1));
        List<Edge.Step> taken = new ArrayList<>();
        for (int i = 0; i < sentence.uses().size(); i++) {
          taken.add(new Edge.Step(List.of(sentence.uses().get(i).phrase()), path.get(i + 1)));
        }
        for (int i = 0; i < taken.size(); i++) {
          count(sentence.uses(), path.get(i), taken, i);
        }
      }
    }
  }

  private void count(List<Phrase.Use> uses, State from, List<Edge.Step> taken, int at) {
    Phrase phrase = uses.get(at).phrase();
    firstWords.computeIfAbsent(from, k -> new Tally<>()).add(phrase.symbols().get(0));
    if (at > 0 && taken.get(at).to().kind().whole()) {
      leads.computeIfAbsent(from, k -> new Tally<>()).add(phrase.lead());
      withLead.computeIfAbsent(phrase.lead(), k -> new Tally<>()).add(phrase);
    }
    if (uses.get(at).anyFault() != null) {
      return;
    }
    used.add(phrase);
    phrase.facts().forEach(mentions::add);
    steps.computeIfAbsent(from, k -> new Tally<>()).add(taken.get(at));
    if (phrase.isDetachable()) {
      additions.add(Map.entry(from, phrase.fact().stem()));
    }
    if (from.ending() != State.Ending.NO && phrase.isDetachable()) {
      afterClause.add(phrase);
    }
    for (int last = at + 1; last < Math.min(taken.size(), at + MAX_RUN); last++) {
      if (taken.get(last - 1).to().ending() == State.Ending.YES
          || uses.get(last).anyFault() != null
          || uses.get(last).member() != uses.get(at).member()) {
        break;
      }
      runs.computeIfAbsent(from, k -> new Tally<>()).add(List.copyOf(taken.subList(at, last + 1)));
    }
  }

  Tally<Phrase> used() {
    return used;
  }

  int mentions(Fact fact) {
    return mentions.count(fact);
  }

  int visits(State state) {
    return left.count(state);
  }

  Tally<Edge.Step> steps(State from) {
    return steps.getOrDefault(from, new Tally<>());
  }

  Tally<List<Edge.Step>> runs(State from) {
    return runs.getOrDefault(from, new Tally<>());
  }

  /** The phrases that begin as one that has followed the state. */
  Stream<Phrase> alike(State from) {
    Tally<String> seen = leads.getOrDefault(from, new Tally<>());
    return seen.keys().stream()
        .filter(lead -> seen.count(lead) >= Math.min(2, LEAST_SHARE * visits(from)))
        .flatMap(lead -> withLead.getOrDefault(lead, new Tally<>()).keys().stream());
  }

  /** The phrases that have been added to a finished clause. */
  Tally<Phrase> afterClause() {
    return afterClause;
  }

  /** The chance of a step: half by its own count, and half by its lead's. */
  double chance(State from, Edge.Step step) {
    Phrase phrase = step.phrases().get(0);
    double own = Math.max(0, steps(from).count(step) - DISCOUNT);
    Tally<String> seen = leads.get(from);
    if (seen == null || !step.to().kind().whole()) {
      return own / (visits(from) + 1);
    }
    double byLead =
        Math.max(0, seen.count(phrase.lead()) - DISCOUNT)
            * withLead.getOrDefault(phrase.lead(), new Tally<>()).share(phrase);
    return (own + byLead) / 2 / (visits(from) + 1);
  }

  /** Whether several texts, and no small share, go on from a state as the phrase begins. */
  boolean isUsual(State from, Phrase phrase) {
    return firstWords.getOrDefault(from, new Tally<>()).count(phrase.symbols().get(0))
        >= Math.max(USUAL, LEAST_SHARE * visits(from));
  }

  /** How often the state is followed by an attribute that brings its own lead. */
  int additions(State from, Stem stem) {
    return additions.count(Map.entry(from, stem));
  }

  int ends(State state) {
    return ended.count(state);
  }
}
