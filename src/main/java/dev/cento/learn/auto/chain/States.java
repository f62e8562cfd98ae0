package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.align.Punctuation;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells the state that a phrase leads to. Until a sentence holds a whole clause, the state is all
 * that has been said, so that no sentence ends without its verb. After that it is the last phrase's
 * lead: "with a …" can be followed by "and a …", whatever the facts.
 */
public final class States {
  /** A phrase can end a sentence if this share of its like do. */
  private static final double CLOSES = 0.03;

  /** A first sentence usually goes on after its first clause, so a few that stop are evidence. */
  private static final double WHOLE_FIRST = Knobs.of("whole1", 0.04);

  /** Later sentences are short, and careless writers leave some without a verb. */
  private static final double WHOLE_LATER = Knobs.of("whole2", 0.25);

  /** With this many uses of a lone phrase and no end after it, it is no sentence. */
  private static final int NEVER_ALONE = 30;

  private static final double DETACHED = 0.8;

  private final State opening = new State("^", "", false, false, State.Ending.NO);
  private final State between = new State(".", "", false, false, State.Ending.NO);
  private final Map<String, State> states = new LinkedHashMap<>();
  private final Map<Phrase, Boolean> closes = new HashMap<>();
  private final Tally<String> passed = new Tally<>();
  private final Tally<String> ended = new Tally<>();

  States(List<Passage> passages) {
    Map<Phrase, String> endings = new HashMap<>();
    Tally<String> used = new Tally<>();
    Tally<String> last = new Tally<>();
    for (Passage passage : passages) {
      passage
          .uses()
          .forEach(use -> used.add(endings.computeIfAbsent(use.phrase(), Phrase::ending)));
      passage
          .sentences()
          .forEach(s -> last.add(s.uses().get(s.uses().size() - 1).phrase().ending()));
    }
    endings.forEach(
        (phrase, ending) -> closes.put(phrase, last.count(ending) >= CLOSES * used.count(ending)));
    for (Passage passage : passages) {
      State start = opening;
      for (Passage.Sentence sentence : passage.sentences()) {
        String key = start.key() + asks(sentence);
        for (Phrase.Use use : sentence.uses()) {
          key = longer(key, use.phrase());
          passed.add(key);
        }
        ended.add(key);
        start = between;
      }
    }
    findWeakEndings(passages);
  }

  public State opening() {
    return opening;
  }

  public State between() {
    return between;
  }

  /** The state before a sentence's first phrase, and the one after each phrase. */
  List<State> along(Passage.Sentence sentence, boolean first) {
    List<State> path = new ArrayList<>(List.of(first ? opening : between));
    for (Phrase.Use use : sentence.uses()) {
      path.add(after(path.get(path.size() - 1), use.phrase(), asks(sentence)));
    }
    return path;
  }

  State after(State state, Phrase phrase, boolean asks) {
    if (state.isWhole()) {
      return inClause(phrase, asks);
    }
    boolean start = state.equals(opening) || state.equals(between);
    String key = longer(start ? state.key() + asks : state.key(), phrase);
    double enough = key.startsWith(opening.key()) ? WHOLE_FIRST : WHOLE_LATER;
    if (closes(phrase) && ended.count(key) > 0 && ended.count(key) >= enough * passed.count(key)) {
      return inClause(phrase, asks);
    }
    return states.computeIfAbsent(
        key, k -> new State(k, phrase.lead(), false, asks, State.Ending.NO));
  }

  State inClause(Phrase phrase, boolean asks) {
    boolean ends = closes(phrase);
    String lead = phrase.lead();
    return states.computeIfAbsent(
        "=" + asks + (ends ? lead : lead + "|" + phrase.ending()),
        k ->
            new State(
                k,
                ends ? lead : phrase.toString(),
                true,
                asks,
                ends ? State.Ending.YES : State.Ending.NO));
  }

  private boolean closes(Phrase phrase) {
    return closes.getOrDefault(phrase, false);
  }

  private String longer(String key, Phrase phrase) {
    return key + "|" + (closes(phrase) ? phrase.lead() : phrase.lead() + "~" + phrase.ending());
  }

  private static boolean asks(Passage.Sentence sentence) {
    return Punctuation.asks(sentence.stop());
  }

  /**
   * Where every record has the same attributes, texts never stop early. They could, where what
   * comes next has its own lead and some words have already joined two facts.
   */
  private void findWeakEndings(List<Passage> passages) {
    Tally<State> followed = new Tally<>();
    Tally<State> detached = new Tally<>();
    Set<State> lone = new HashSet<>();
    for (Passage passage : passages) {
      for (int s = 0; s < passage.sentences().size(); s++) {
        List<Phrase.Use> uses = passage.sentences().get(s).uses();
        List<State> path = along(passage.sentences().get(s), s == 0);
        boolean joined = false;
        for (int i = 1; i < uses.size(); i++) {
          Phrase phrase = uses.get(i - 1).phrase();
          joined |= i > 1 ? phrase.isDetachable() : phrase.symbols().size() > 2;
          followed.add(path.get(i));
          detached.add(path.get(i), joined && uses.get(i).phrase().isDetachable() ? 1 : 0);
          if (i == 1) {
            lone.add(path.get(i));
          }
        }
      }
    }
    for (State state : followed.keys()) {
      if (state.ending() == State.Ending.NO
          && detached.count(state) >= DETACHED * followed.count(state)
          && !(lone.contains(state)
              && !state.isWhole()
              && followed.count(state) >= NEVER_ALONE
              && ended.count(state.key()) > 0)) {
        state.allowEnding();
      }
    }
  }
}
