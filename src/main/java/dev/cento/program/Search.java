package dev.cento.program;

import dev.cento.program.Chain.Move;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best texts under one order, by a memoised search over the facts still to say and the
 * context that the last step left.
 *
 * <p>Max-min followed by a tie-break does not decompose: a strong ending may be wasted after a weak
 * start, where one with less shortfall would have done. If that may have happened, the caller
 * searches again with the best lowest weight as the clamp.
 */
final class Search {
  private final Agenda agenda;
  private final int[] sequence;
  private final int orderWeight;
  private final int clamp;
  private final int keep;
  private final Map<BitSet, Node> nodes = new HashMap<>();
  private int states;
  private int disputed = Integer.MIN_VALUE;

  /** The states that have the same facts still to say. */
  private static final class Node {
    final BitSet todo;

    /** The place in the sequence of the next fact to say. */
    final int place;

    final Map<Integer, Chain[]> byContext = new HashMap<>();
    final List<Edge> edges = new ArrayList<>();

    /** The node after passing over the next fact. */
    @Nullable Node passed;

    Node(BitSet todo, int place) {
      this.todo = todo;
      this.place = place;
    }
  }

  /** A step that can be taken from a node, and what can follow it whatever came before. */
  private static final class Edge {
    final Move move;

    /** Whether it can begin a sentence; a link that only ends one cannot. */
    final boolean begins;

    Chain @Nullable [] rest;

    Edge(Move move, boolean begins) {
      this.move = move;
      this.begins = begins;
    }
  }

  Search(Agenda agenda, Program.Order order, int orderWeight, int clamp, int keep) {
    this.agenda = agenda;
    this.sequence = agenda.sequence(order);
    this.orderWeight = orderWeight;
    this.clamp = clamp;
    this.keep = keep;
  }

  /** The best whole texts, best first. */
  List<Chain> run() {
    Chain[] best = Chain.NONE;
    for (Move opener : agenda.openers()) {
      long lost = agenda.lostBy(opener);
      // The opener alone bounds the scores of every text that begins with it.
      Chain[] hope =
          offer(Chain.NONE, opener, opener.filled().weight(), lost, new Chain[] {Chain.END});
      if (best.length < keep || Chain.byScores(hope[0], best[keep - 1], clamp) <= 0) {
        Chain[] rests = after(opener, agenda.todo(), 0);
        // Between whole texts, the lowest weight is the true one.
        int before = disputed;
        best = offer(best, opener, opener.filled().weight(), lost, rests);
        disputed = before;
      }
    }
    return List.of(best);
  }

  /** The highest lowest weight that lost to a higher one with no less shortfall. */
  int disputed() {
    return disputed;
  }

  private Chain[] after(Move move, BitSet todo, int place) {
    BitSet left = (BitSet) todo.clone();
    left.andNot(move.says());
    return from(node(left, place), move.step().context());
  }

  private Chain[] from(Node node, int context) {
    if (context == Step.ENDED && node.todo.isEmpty()) {
      return new Chain[] {Chain.END};
    }
    Chain[] best = node.byContext.get(context);
    if (best == null) {
      if (++states > Program.MOST_STATES) {
        throw new IllegalArgumentException(Failures.TOO_MANY_WAYS);
      }
      best = passOver(node, context, step(node, context));
      node.byContext.put(context, best);
    }
    return best;
  }

  private Chain[] step(Node node, int context) {
    Chain[] best = Chain.NONE;
    BitSet tags = agenda.tags(context);
    for (Edge edge : node.edges) {
      Move move = edge.move;
      if (context == Step.ENDED ? edge.begins : move.joint().follows(tags)) {
        if (edge.rest == null) {
          edge.rest = after(move, node.todo, node.place);
        }
        best = offer(best, move, move.filled().weight() + move.joint().bonus(tags), 0, edge.rest);
      }
    }
    return best;
  }

  /** Tries leaving the next fact unsaid, unless that alone costs more than the best so far. */
  private Chain[] passOver(Node node, int context, Chain[] stepped) {
    Chain[] best = stepped;
    if (!node.todo.isEmpty()
        && (best.length < keep || agenda.cost(sequence[node.place]) <= best[keep - 1].cost())) {
      if (node.passed == null) {
        BitSet left = (BitSet) node.todo.clone();
        left.clear(sequence[node.place]);
        node.passed = node(left, node.place);
      }
      for (Chain rest : from(node.passed, context)) {
        best = offer(best, rest.costing(agenda.cost(sequence[node.place])));
      }
    }
    return best;
  }

  private Node node(BitSet todo, int earliest) {
    Node node = nodes.get(todo);
    if (node == null) {
      int place = earliest;
      while (place < sequence.length && !todo.get(sequence[place])) {
        place++;
      }
      node = new Node(todo, place);
      if (place < sequence.length) {
        for (Move move : agenda.saying(sequence[place])) {
          if (agenda.repeatsNothing(move, todo)) {
            node.edges.add(new Edge(move, move.step().continues()));
          }
        }
      }
      for (Move move : agenda.closers()) {
        if (agenda.saysNothingNew(move, todo)) {
          node.edges.add(new Edge(move, false));
        }
      }
      nodes.put(todo, node);
    }
    return node;
  }

  private Chain[] offer(Chain[] kept, Move move, int weight, long lost, Chain[] rests) {
    Chain[] best = kept;
    int lowest =
        Math.min(
            Math.min(weight, move.filled().lowest()), move.step().link() ? orderWeight : weight);
    long shortfall = Filled.shortfall(weight) + move.filled().shortfall();
    for (Chain rest : rests) {
      best =
          offer(
              best,
              new Chain(
                  move,
                  weight,
                  rest,
                  lost + rest.cost(),
                  Math.min(lowest, rest.lowest()),
                  shortfall + rest.shortfall()));
    }
    return best;
  }

  /** Keeps the best few in order, with each sequence of steps once. */
  private Chain[] offer(Chain[] best, Chain chain) {
    int place = best.length;
    while (place > 0 && beats(chain, best[place - 1])) {
      place--;
    }
    if (place >= keep) {
      return best;
    } else if (keep == 1) {
      return new Chain[] {chain};
    }
    List<Chain> longer = new ArrayList<>(List.of(best));
    longer.add(place, chain);
    int[] same =
        IntStream.range(0, longer.size())
            .filter(i -> Chain.byNames(chain, longer.get(i)) == 0)
            .toArray();
    if (same.length > 1) {
      longer.remove(same[1]);
    }
    return longer.subList(0, Math.min(keep, longer.size())).toArray(Chain.NONE);
  }

  private boolean beats(Chain chain, Chain rival) {
    boolean wins = Chain.compare(chain, rival, clamp) < 0;
    Chain winner = wins ? chain : rival;
    Chain loser = wins ? rival : chain;
    if (loser.cost() == winner.cost()
        && loser.lowest() < winner.lowest()
        && loser.shortfall() <= winner.shortfall()) {
      disputed = Math.max(disputed, loser.lowest());
    }
    return wins;
  }
}
