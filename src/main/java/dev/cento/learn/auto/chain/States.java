package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Merges the points in sentences after which texts go on alike, so that few labels are needed. */
final class States {
  /** The nats that merging may cost for each use of a point. */
  private static final double PER_USE = 0.25;

  /** And for each kind of follower, which a small sample differs by even when nothing does. */
  private static final double PER_FOLLOWER = 0.7;

  /** Past this many states of one kind that can end a sentence, a point joins the nearest. */
  private static final int MAX_OF_KIND = 24;

  /** Words are avoided where chance would give this many uses, and they have under this share. */
  private static final double MISSED = 4;

  private static final double AVOIDED = 0.2;

  private final Progressions progressions;
  private final Map<Progressions.Point, State> states = new HashMap<>();

  private final Map<State, Tally<String>> followers = new HashMap<>();
  private final Map<State.Kind, List<State>> ofKind = new HashMap<>();
  private final Map<Map.Entry<State.Kind, String>, List<State>> followedBy = new HashMap<>();

  States(Phrased corpus) {
    progressions = Progressions.of(corpus.passages(), corpus.style());
    progressions.points().stream()
        .sorted(Comparator.comparingInt(p -> -p.followers.total()))
        .forEach(this::place);
  }

  /** The state before a sentence's first phrase, and the one after each phrase. */
  List<State> along(Passage.Sentence sentence, boolean first) {
    List<State> path = new ArrayList<>(List.of(first ? State.OPENING : State.BETWEEN));
    progressions.along(sentence).forEach(point -> path.add(states.get(point)));
    return path;
  }

  /** Whether a step's first word is at home after a state. */
  boolean isInPlace(State from, Edge.Step step) {
    Phrase phrase = step.phrases().get(0);
    if (from.equals(State.BETWEEN)) {
      return !step.to().kind().whole()
          || progressions.places().suits(phrase.symbols().get(0), Places.Place.START);
    }
    return from.ending() == State.Ending.NO
        || progressions.places().suits(phrase.symbols().get(0), Places.Place.AFTER_CLAUSE);
  }

  /** Whether a phrase after this state brings the verb, and is not merely added to a noun. */
  boolean makesClause(Phrase phrase, State from) {
    return from.equals(State.BETWEEN)
        || !progressions.places().suits(phrase.symbols().get(0), Places.Place.AFTER_CLAUSE);
  }

  /** A phrase added to a whole clause; empty if no text shows what can follow it there. */
  Optional<Edge.Step> inClause(Phrase phrase, boolean asks) {
    return Optional.ofNullable(progressions.inClause(phrase, asks))
        .map(states::get)
        .map(to -> new Edge.Step(List.of(phrase), to));
  }

  private void place(Progressions.Point point) {
    State.Kind kind = point.kind();
    State state = nearest(kind, point.followers);
    if (state == null) {
      state = new State(State.BETWEEN.id() + followers.size() + 1, kind);
      ofKind.computeIfAbsent(kind, k -> new ArrayList<>()).add(state);
    }
    Tally<String> all = followers.computeIfAbsent(state, k -> new Tally<>());
    for (String lead : point.followers.keys()) {
      if (all.count(lead) == 0) {
        followedBy.computeIfAbsent(Map.entry(kind, lead), k -> new ArrayList<>()).add(state);
      }
      all.add(lead, point.followers.count(lead));
    }
    states.put(point, state);
  }

  private @Nullable State nearest(State.Kind kind, Tally<String> own) {
    Tally<State> shared = new Tally<>();
    for (String lead : own.keys()) {
      followedBy
          .getOrDefault(Map.entry(kind, lead), List.of())
          .forEach(state -> shared.add(state, own.count(lead)));
    }
    List<State> all = ofKind.getOrDefault(kind, List.of());
    boolean full = kind.ending() == State.Ending.YES && all.size() >= MAX_OF_KIND;
    State nearest = null;
    double least =
        full
            ? Double.POSITIVE_INFINITY
            : PER_USE * own.total() + PER_FOLLOWER * own.keys().size() + 1;
    for (State state :
        full
            ? all
            : shared.keys().stream().filter(s -> 2 * shared.count(s) > own.total()).toList()) {
      Tally<String> theirs = Objects.requireNonNull(followers.get(state));
      double loss = loss(own, theirs);
      if (loss < least && !shuns(own, theirs) && !shuns(theirs, own)) {
        least = loss;
        nearest = state;
      }
    }
    return nearest;
  }

  /** Whether one point clearly avoids words that follow the other, as "with" avoids "with". */
  private static boolean shuns(Tally<String> one, Tally<String> other) {
    return one.total() > MISSED
        && other.keys().stream()
            .filter(lead -> other.count(lead) > 2)
            .anyMatch(
                lead -> {
                  double expected = one.total() * other.share(lead);
                  return expected >= MISSED && one.count(lead) < AVOIDED * expected;
                });
  }

  /** How much less likely the texts become if one distribution serves both. */
  private static double loss(Tally<String> small, Tally<String> large) {
    double loss = term(small.total() + large.total()) - term(small.total()) - term(large.total());
    for (String lead : small.keys()) {
      loss -=
          term(small.count(lead) + large.count(lead))
              - term(small.count(lead))
              - term(large.count(lead));
    }
    return loss;
  }

  private static double term(int count) {
    return count == 0 ? 0 : count * StrictMath.log(count);
  }
}
