package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Merges the points in sentences after which texts go on alike, so that few labels are needed. */
final class States {
  /** The nats that merging may cost for each use of a point. */
  private static final double PER_USE = 0.25;

  /** And for each kind of follower, which a small sample differs by even when nothing does. */
  private static final double PER_FOLLOWER = 0.7;

  /** Past this many states of one kind, a point joins the nearest. */
  private static final int MAX_OF_KIND = 24;

  private final Progressions progressions;
  private final Map<Progressions.Point, State> states = new HashMap<>();

  States(List<Passage> passages) {
    progressions = new Progressions(passages);
    Map<State.Kind, Map<State, Tally<String>>> clusters = new HashMap<>();
    int ids = State.BETWEEN.id();
    for (Progressions.Point point :
        progressions.points().stream()
            .sorted(Comparator.comparingInt(p -> -p.followers.total()))
            .toList()) {
      Map<State, Tally<String>> ofKind =
          clusters.computeIfAbsent(point.kind(), k -> new LinkedHashMap<>());
      State state = nearest(point.followers, ofKind);
      if (state == null) {
        state = new State(++ids, point.kind());
      }
      Tally<String> followers = ofKind.computeIfAbsent(state, k -> new Tally<>());
      point.followers.keys().forEach(lead -> followers.add(lead, point.followers.count(lead)));
      states.put(point, state);
    }
  }

  /** The state before a sentence's first phrase, and the one after each phrase. */
  List<State> along(Passage.Sentence sentence, boolean first) {
    List<State> path = new ArrayList<>(List.of(first ? State.OPENING : State.BETWEEN));
    progressions.along(sentence).forEach(point -> path.add(states.get(point)));
    return path;
  }

  /** A phrase added to a whole clause; empty if no text shows what can follow it there. */
  Optional<Edge.Step> inClause(Phrase phrase, boolean asks) {
    return Optional.ofNullable(progressions.inClause(phrase, asks))
        .map(states::get)
        .map(to -> new Edge.Step(List.of(phrase), to));
  }

  private static @Nullable State nearest(
      Tally<String> followers, Map<State, Tally<String>> clusters) {
    State nearest = null;
    double least = Double.POSITIVE_INFINITY;
    boolean shares = false;
    for (Map.Entry<State, Tally<String>> cluster : clusters.entrySet()) {
      double loss = loss(followers, cluster.getValue());
      if (loss < least) {
        least = loss;
        nearest = cluster.getKey();
        shares =
            2
                    * followers.keys().stream()
                        .filter(lead -> cluster.getValue().count(lead) > 0)
                        .mapToInt(followers::count)
                        .sum()
                > followers.total();
      }
    }
    boolean close =
        shares && least <= PER_USE * followers.total() + PER_FOLLOWER * followers.keys().size() + 1;
    return close
            || (shares && clusters.size() >= MAX_OF_KIND)
            || (nearest != null
                && nearest.ending() == State.Ending.YES
                && clusters.size() >= MAX_OF_KIND)
        ? nearest
        : null;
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
