package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the best chain of steps for a record, as a rulebook's selection would with those links. */
public final class Decoder {
  /** Steps tried at each point that lead somewhere; later ones, with worse scores, seldom win. */
  private static final int BRANCHES = 5;

  /** And those tried in all. */
  private static final int TRIES = 4 * BRANCHES;

  private final Grammar grammar;
  private final List<Column> order;
  private final Predicate<Edge> allowed;
  private final ToDoubleFunction<Edge> cost;
  private final Predicate<State> mayEnd;

  /**
   * The rest of a text.
   *
   * @param edge its first step; null where it passes over a fact or ends a sentence
   * @param ended the state in which it ends a sentence, if that is what it does first
   */
  public record Path(
      @Nullable Edge edge,
      int member,
      @Nullable State ended,
      @Nullable Path rest,
      int unsaid,
      double score) {
    boolean beats(@Nullable Path other) {
      return other == null
          || unsaid < other.unsaid
          || (unsaid == other.unsaid && score > other.score + 1e-9);
    }

    Stream<Path> steps() {
      return Stream.iterate(this, Objects::nonNull, path -> path.rest);
    }

    public List<List<Phrase>> sentences() {
      List<List<Phrase>> sentences = new ArrayList<>();
      List<Phrase> sentence = new ArrayList<>();
      for (Path path = this; path != null; path = path.rest) {
        if (path.edge != null) {
          sentence.addAll(path.edge.step().phrases());
        } else if (path.ended != null) {
          sentences.add(sentence);
          sentence = new ArrayList<>();
        }
      }
      return sentences;
    }
  }

  /** The next fact, which of the 64 from it on are done, and the state. */
  private record Point(int next, long done, State state) {}

  public Decoder(Grammar grammar, Ordering order) {
    this(grammar, order, edge -> true, edge -> 0, state -> true);
  }

  /** One that keeps to some edges and endings, and pays a {@code cost} for each edge. */
  Decoder(
      Grammar grammar,
      Ordering order,
      Predicate<Edge> allowed,
      ToDoubleFunction<Edge> cost,
      Predicate<State> mayEnd) {
    this.cost = cost;
    this.grammar = grammar;
    this.order = order.columns();
    this.allowed = allowed;
    this.mayEnd = mayEnd;
  }

  public @Nullable Path decode(Row row) {
    return new Search(row).best(new Point(0, 0, State.OPENING));
  }

  /** The best later sentence that says one fact alone. */
  @Nullable Path sentence(Row row, Column column) {
    return new Search(row, List.of(column), true).best(new Point(0, 0, State.BETWEEN));
  }

  private final class Search {
    private final Row row;
    private final List<Column> facts;
    private final boolean alone;
    private final int[] position = new int[order.size()];
    private final Map<Point, Optional<Path>> known = new HashMap<>();

    Search(Row row) {
      this(
          row,
          order.stream().filter(column -> grammar.corpus().corpus().requires(row, column)).toList(),
          false);
    }

    /** With {@code alone}, no other fact may be said. */
    Search(Row row, List<Column> facts, boolean alone) {
      this.alone = alone;
      this.row = row;
      this.facts = facts;
      Arrays.fill(position, -1);
      for (int at = 0; at < facts.size(); at++) {
        position[facts.get(at).index()] = at;
      }
    }

    @Nullable Path best(Point point) {
      Optional<Path> path = known.get(point);
      if (path == null) {
        path = Optional.ofNullable(search(point));
        known.put(point, path);
      }
      return path.orElse(null);
    }

    private @Nullable Path search(Point point) {
      State between = State.BETWEEN;
      State state = point.state;
      Path best = null;
      if (state.equals(State.OPENING)) {
        for (Stem stem : facts.stream().map(Column::stem).distinct().toList()) {
          best = tryEdges(point, stem, 1, best);
        }
        return best;
      }
      if (point.next < facts.size()) {
        best = tryEdges(point, facts.get(point.next).stem(), facts.get(point.next).member(), null);
      } else if (state.equals(between)) {
        return new Path(null, 0, null, null, 0, 0);
      }
      if (state.ending() != State.Ending.NO && mayEnd.test(state)) {
        Path rest = best(new Point(point.next, point.done, between));
        best =
            better(
                best,
                rest == null
                    ? null
                    : new Path(
                        null, 0, state, rest, rest.unsaid, rest.score + grammar.ending(state)));
      }
      if (point.next < facts.size() && (best == null || best.unsaid > 0)) {
        Path rest = best(advanced(point.next, point.done | 1, state));
        best =
            better(
                best,
                rest == null ? null : new Path(null, 0, null, rest, rest.unsaid + 1, rest.score));
      }
      return best;
    }

    private @Nullable Path tryEdges(Point point, Stem stem, int member, @Nullable Path start) {
      Path best = start;
      int tried = 0;
      int useful = 0;
      for (Edge edge : grammar.from(point.state).getOrDefault(stem, List.of())) {
        Point next = allowed.test(edge) ? after(point, edge, member) : null;
        if (next == null || (next.next == point.next && !point.state.equals(State.OPENING))) {
          continue;
        }
        Path rest = best(next);
        if (rest != null) {
          best =
              better(
                  best,
                  new Path(
                      edge,
                      member,
                      null,
                      rest,
                      rest.unsaid,
                      rest.score + edge.score() - cost.applyAsDouble(edge)));
          useful += rest.unsaid == 0 ? 1 : 0;
        }
        if (useful >= BRANCHES || ++tried >= TRIES) {
          break;
        }
      }
      return best;
    }

    /** Where a step leads; null if it is untrue, or says a fact twice. */
    private @Nullable Point after(Point point, Edge edge, int member) {
      long done = point.done;
      for (Phrase phrase : edge.step().phrases()) {
        for (Fact fact : phrase.facts()) {
          if (!fact.holds(row, member)) {
            return null;
          }
          int at = position[fact.stem().columnIndex(member)];
          int ahead = at - point.next;
          if (at < 0 && alone) {
            return null;
          }
          if (at >= 0
              && (ahead < 0 || (done >> ahead & 1) != 0)
              && point.state.equals(State.BETWEEN)
              && edge.step().phrases().size() > 1
              && grammar.corpus().style().subjects().contains(fact.stem())) {
            continue;
          }
          if (at >= 0 && (ahead < 0 || ahead >= Long.SIZE || (done >> ahead & 1) != 0)) {
            return null;
          }
          done |= at >= 0 ? 1L << ahead : 0;
        }
        if (!grammar.corpus().suits(phrase, row, member)) {
          return null;
        }
      }
      return done == point.done ? null : advanced(point.next, done, edge.step().to());
    }
  }

  private static Point advanced(int next, long done, State state) {
    int steps = Long.numberOfTrailingZeros(~done);
    return new Point(next + steps, steps == Long.SIZE ? 0 : done >>> steps, state);
  }

  private static @Nullable Path better(@Nullable Path best, @Nullable Path other) {
    return other != null && other.beats(best) ? other : best;
  }
}
