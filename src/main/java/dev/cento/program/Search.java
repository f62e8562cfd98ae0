package dev.cento.program;

import dev.cento.program.Chain.Move;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best texts under one order, by a memoised search over the facts still to say and the
 * context that the last step left.
 *
 * <p>Max-min followed by a tie-break does not decompose: a strong ending may be wasted after a weak
 * start. So the caller searches once for the best lowest weight, and again with that as the clamp.
 */
final class Search {

  private final Agenda agenda;
  private final int[] sequence;
  private final int orderWeight;
  private final int clamp;
  private final int keep;
  private final Map<BitSet, Node> nodes = new HashMap<>();
  private int states;

  /** The states that have the same facts still to say. */
  private static final class Node {
    final BitSet todo;

    /** The place in the sequence of the next fact to say. */
    final int place;

    final Map<Integer, List<Chain>> byContext = new HashMap<>();
    final List<Edge> edges = new ArrayList<>();

    Node(BitSet todo, int place) {
      this.todo = todo;
      this.place = place;
    }
  }

  /** A step that can be taken from a node, and what can follow it whatever came before. */
  private static final class Edge {
    final Move move;

    /** False for a link that only ends the sentence. */
    final boolean advances;

    @Nullable List<Chain> rest;

    Edge(Move move, boolean advances) {
      this.move = move;
      this.advances = advances;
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
    List<Chain> best = new ArrayList<>();
    for (Move opener : agenda.openers()) {
      long lost = agenda.lostBy(opener);
      if (best.size() < keep || lost <= best.get(keep - 1).cost()) {
        for (Chain rest : after(opener, agenda.todo(), 0)) {
          offer(best, prepend(opener, opener.filled().weight(), rest).costing(lost));
        }
      }
    }
    return best;
  }

  private List<Chain> after(Move move, BitSet todo, int place) {
    BitSet left = (BitSet) todo.clone();
    left.andNot(move.says());
    return from(node(left, place), move.step().context());
  }

  private List<Chain> from(Node node, int context) {
    if (context == Step.ENDED && node.todo.isEmpty()) {
      return List.of(Chain.END);
    }
    List<Chain> best = node.byContext.get(context);
    if (best != null) {
      return best;
    }
    if (++states > Program.MOST_STATES) {
      throw new IllegalArgumentException(Failures.TOO_MANY_WAYS);
    }
    best = new ArrayList<>(keep + 1);
    for (Edge edge : node.edges) {
      Step step = edge.move.step();
      if (context == Step.ENDED
          ? edge.advances && step.continues()
          : agenda.follows(step, context)) {
        if (edge.rest == null) {
          edge.rest = after(edge.move, node.todo, node.place);
        }
        int weight = edge.move.filled().weight() + agenda.bonus(step, context);
        for (Chain rest : edge.rest) {
          offer(best, prepend(edge.move, weight, rest));
        }
      }
    }
    if (!node.todo.isEmpty()) {
      int next = sequence[node.place];
      long cost = agenda.cost(next);
      if (best.size() < keep || best.get(keep - 1).cost() >= cost) {
        BitSet left = (BitSet) node.todo.clone();
        left.clear(next);
        for (Chain rest : from(node(left, node.place), context)) {
          offer(best, rest.costing(cost));
        }
      }
    }
    node.byContext.put(context, best);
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
            node.edges.add(new Edge(move, true));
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

  private Chain prepend(Move move, int weight, Chain rest) {
    int lowest = Math.min(Math.min(weight, move.filled().lowest()), rest.lowest());
    return new Chain(
        move,
        weight,
        rest,
        rest.cost(),
        move.step().link() ? Math.min(lowest, orderWeight) : lowest,
        Filled.shortfall(weight) + move.filled().shortfall() + rest.shortfall());
  }

  /** Keeps the list sorted and short, with each sequence of steps in it once. */
  private void offer(List<Chain> best, Chain chain) {
    int place = best.size();
    while (place > 0 && Chain.compare(chain, best.get(place - 1), clamp) < 0) {
      place--;
    }
    if (place >= keep) {
      return;
    }
    for (int i = 0; keep > 1 && i < best.size(); i++) {
      if (Chain.byNames(chain, best.get(i)) == 0) {
        if (i < place) {
          return;
        }
        best.remove(i);
        break;
      }
    }
    best.add(place, chain);
    if (best.size() > keep) {
      best.remove(keep);
    }
  }
}
