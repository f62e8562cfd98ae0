<#-- The search over sequences of schemas and links. -->
  /** The steps from some point of a text to its end, with their scores. */
  private static final class Chain {
    static final Chain END = new Chain(null, null, 0, UNWEIGHTED, 0);

    final Filled first;
    final Chain rest;
    final long cost;
    final int lowest;
    final long shortfall;

    Chain(Filled first, Chain rest, long cost, int lowest, long shortfall) {
      this.first = first;
      this.rest = rest;
      this.cost = cost;
      this.lowest = lowest;
      this.shortfall = shortfall;
    }
  }

  /**
   * A memoised search over the facts still to say and the context that the last link left.
   *
   * <p>A strong ending can be wasted after a weak start, where one with less shortfall would have
   * done. If that may have happened, the caller searches again with the lowest weights clamped.
   */
  private static final class Search {
    static final int MOST_STATES = ${mostStates};

    /** Marks a dead end, where null means not yet searched. */
    static final Chain STUCK = new Chain(null, null, Long.MAX_VALUE, 0, 0);

    /** The highest lowest weight that lost to a higher one with no less shortfall. */
    int disputed = Integer.MIN_VALUE;

    private final Selection selection;
    private final Map<${wide?then("BigInteger", "Long")}, Node> nodes = new HashMap<>();
    private final Filled[] found;
    private int[] sequence;
    private int orderWeight;
    private int clamp;
    private int states;

    /** The states that have the same facts still to say. */
    private static final class Node {
      ${Mask} todo;
      int place;

      /** The steps that say the next fact, and then the links that only end the sentence. */
      Filled[] steps;

      int advancing;

      /** What follows each step, whatever came before it. */
      Chain[] rests;

      Tags[] contexts = new Tags[8];
      Chain[] bests = new Chain[8];
      int known;
    }

    Search(Selection selection) {
      this.selection = selection;
      found = new Filled[2 * selection.later.size()];
    }

    /** The best text, with lowest weights above {@code limit} counted as equal; null if none. */
    Chain best(int limit) {
      clamp = limit;
      Chain best = STUCK;
      for (Order order : BOOK.orders) {
        if (selection.holds[order.when]) {
          sequence = order.facts;
          orderWeight = order.weight.given(selection.holds);
          nodes.clear();
          states = 0;
          for (Filled opener : selection.openers) {
            long lost = lostBy(opener);
            if (lost <= best.cost) {
              Chain rest = after(opener, selection.todo, 0);
              // Between whole texts, the lowest weight is the true one.
              int before = disputed;
              best = better(best, opener, opener.weight, lost, rest);
              disputed = before;
            }
          }
        }
      }
      return best == STUCK ? null : best;
    }

    private long lostBy(Filled opener) {
      long lost = 0;
      ${Mask} left = without(selection.costly, or(selection.todo, opener.says));
      for (; !isEmpty(left); left = withoutFirst(left)) {
        lost += selection.costs[firstBit(left)];
      }
      return lost;
    }

    private Chain after(Filled step, ${Mask} todo, int place) {
      return from(without(todo, step.says), place, step.phrase.context);
    }

    private Chain from(${Mask} todo, int earliest, Tags context) {
      if (context == null && isEmpty(todo)) {
        return Chain.END;
      }
      Node node = node(todo, earliest);
      for (int i = 0; i < node.known; i++) {
        if (node.contexts[i] == context) {
          return node.bests[i];
        }
      }
      if (++states > MOST_STATES) {
        throw new IllegalArgumentException(
            ${tooManyWays});
      }
      Chain best = passOver(node, context, step(node, context));
      if (node.known == node.bests.length) {
        node.contexts = Arrays.copyOf(node.contexts, 2 * node.known);
        node.bests = Arrays.copyOf(node.bests, 2 * node.known);
      }
      node.contexts[node.known] = context;
      node.bests[node.known++] = best;
      return best;
    }

    private Chain step(Node node, Tags context) {
      Chain best = STUCK;
      int count = context == null ? node.advancing : node.steps.length;
      for (int i = 0; i < count; i++) {
        Filled step = node.steps[i];
        Book.Phrase rule = step.phrase;
        if (context == null
            ? rule.continues
            : rule.follows && (rule.after == null || context.meets(rule.after))) {
          if (node.rests[i] == null) {
            node.rests[i] = after(step, node.todo, node.place);
          }
          int weight = step.weight;
          for (int j = 0; context != null && j < rule.bonuses.length; j += 2) {
            weight += context.has(rule.bonuses[j]) ? rule.bonuses[j + 1] : 0;
          }
          best = better(best, step, weight, 0, node.rests[i]);
        }
      }
      return best;
    }

    /** Tries leaving the next fact unsaid, unless that alone costs more than the best so far. */
    private Chain passOver(Node node, Tags context, Chain best) {
      if (isEmpty(node.todo) || best.cost < selection.costs[next(node)]) {
        return best;
      }
      int next = next(node);
      Chain rest = from(without(node.todo, bit(next)), node.place, context);
      if (rest == STUCK) {
        return best;
      }
      long cost = rest.cost + selection.costs[next];
      return beats(best, rest.first, rest.rest, cost, rest.lowest, rest.shortfall)
          ? new Chain(rest.first, rest.rest, cost, rest.lowest, rest.shortfall)
          : best;
    }

    private Chain better(Chain best, Filled step, int weight, long lost, Chain rest) {
      if (rest == STUCK) {
        return best;
      }
      long cost = lost + rest.cost;
      int lowest = Math.min(Math.min(weight, step.lowest), rest.lowest);
      lowest = step.phrase.link ? Math.min(lowest, orderWeight) : lowest;
      long shortfall = Math.max(0, Selection.ONE - weight) + step.shortfall + rest.shortfall;
      return beats(best, step, rest, cost, lowest, shortfall)
          ? new Chain(step, rest, cost, lowest, shortfall)
          : best;
    }

    private boolean beats(
        Chain best, Filled first, Chain rest, long cost, int lowest, long shortfall) {
      if (cost != best.cost) {
        return cost < best.cost;
      }
      int mine = Math.min(lowest, clamp);
      int theirs = Math.min(best.lowest, clamp);
      if (mine != theirs) {
        if (mine > theirs ? shortfall >= best.shortfall : shortfall <= best.shortfall) {
          disputed = Math.max(disputed, Math.min(mine, theirs));
        }
        return mine > theirs;
      }
      return shortfall != best.shortfall ? shortfall < best.shortfall : isFirst(first, rest, best);
    }

    /** Whether a chain comes before another by its rules' names, first rule first. */
    private static boolean isFirst(Filled first, Chain rest, Chain other) {
      if (first == null || other.first == null) {
        return other.first != null;
      }
      return first == other.first
          ? isFirst(rest.first, rest.rest, other.rest)
          : first.phrase.rank < other.first.phrase.rank;
    }

    /** The marks of duties come after all facts. */
    private int next(Node node) {
      return node.place < sequence.length ? sequence[node.place] : firstBit(node.todo);
    }

    private Node node(${Mask} todo, int earliest) {
      Node node = nodes.get(todo);
      if (node != null) {
        return node;
      }
      node = new Node();
      node.todo = todo;
      node.place = earliest;
      while (node.place < sequence.length && !holdsBit(todo, sequence[node.place])) {
        node.place++;
      }
      ${Mask} next = isEmpty(todo) ? NONE : bit(next(node));
      ${Mask} allowed = or(todo, BOOK.repeatable);
      int count = 0;
      for (Filled step : selection.later) {
        if (meet(step.says, next) && isEmpty(without(step.says, allowed))) {
          found[count++] = step;
        }
      }
      node.advancing = count;
      for (Filled step : selection.closers) {
        if (!meet(step.says, without(todo, BOOK.marks))) {
          found[count++] = step;
        }
      }
      node.steps = Arrays.copyOf(found, count);
      node.rests = new Chain[count];
      nodes.put(todo, node);
      return node;
    }
  }
