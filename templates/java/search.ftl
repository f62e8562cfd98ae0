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

  /** A memoised search over the facts still to say and the context that the last link left. */
  private static final class Search {
    private static final int MOST_STATES = ${mostStates};
    private static final Chain STUCK = new Chain(null, null, Long.MAX_VALUE, 0, 0);

    private final Selection selection;

    /** The later steps that say each fact; null until they are asked for. */
    private final Filled[][] saying;

    /** Whether a fact may be passed over at a cost. */
    private boolean thorough;

    /** Lowest weights above this count as equal. */
    private int clamp = UNWEIGHTED;

    /** The highest lowest weight that lost to a higher one with no less shortfall. */
    private int disputed = Integer.MIN_VALUE;

    private long leastLost = Long.MAX_VALUE;
    private int[] sequence;
    private int orderWeight;
    private State[] states;
    private int stateCount;

    private static final class State {
      ${Mask} todo;
      Tags context;
      Chain best;
      State sameHash;
    }

    Search(Selection selection) {
      this.selection = selection;
      saying = new Filled[selection.costs.length][];
    }

    /** The best text; null if there is none. */
    Chain best() {
      Chain best = underEachOrder();
      if (best.cost > leastLost) {
        thorough = true;
        best = underEachOrder();
      }
      // After a weak start a strong ending is wasted, and one with less shortfall would have done.
      if (best != STUCK && disputed >= best.lowest) {
        clamp = best.lowest;
        best = underEachOrder();
      }
      return best == STUCK ? null : best;
    }

    private Chain underEachOrder() {
      Chain best = STUCK;
      for (Order order : BOOK.orders) {
        if (selection.holds[order.when]) {
          sequence = order.facts;
          orderWeight = order.weight.given(selection.holds);
          states = new State[Integer.highestOneBit(8 * selection.later.size() + 1)];
          stateCount = 0;
          for (Filled opener : selection.openers) {
            best = open(best, opener);
          }
        }
      }
      return best;
    }

    private Chain open(Chain best, Filled opener) {
      long lost = lostBy(opener);
      leastLost = Math.min(leastLost, lost);
      if (lost > best.cost || (lost == best.cost && !mayMatch(opener, best))) {
        return best;
      }
      Chain rest = from(without(selection.todo, opener.says), 0, opener.phrase.context);
      // Between whole texts, the lowest weight is the true one.
      int before = disputed;
      Chain better = better(best, opener, opener.weight, lost, rest);
      disputed = before;
      return better;
    }

    /** Whether the opener's own scores leave it a chance, whatever follows. */
    private boolean mayMatch(Filled opener, Chain best) {
      int lowest = Math.min(Math.min(opener.weight, opener.lowest), clamp);
      lowest = opener.phrase.link ? Math.min(lowest, orderWeight) : lowest;
      int needed = Math.min(best.lowest, clamp);
      long shortfall = Math.max(0, Selection.ONE - opener.weight) + opener.shortfall;
      return lowest > needed || (lowest == needed && shortfall <= best.shortfall);
    }

    private long lostBy(Filled opener) {
      long lost = 0;
      ${Mask} left = without(selection.costly, or(selection.todo, opener.says));
      for (; !isEmpty(left); left = withoutFirst(left)) {
        lost += selection.costs[firstBit(left)];
      }
      return lost;
    }

    /** The best way to end a text, where the next fact is not before {@code earliest}. */
    private Chain from(${Mask} todo, int earliest, Tags context) {
      if (context == null && isEmpty(todo)) {
        return Chain.END;
      }
      int hash = (${wide?then("todo.hashCode()", "Long.hashCode(todo)")} * 31 + (context == null ? 0 : context.id)) * 0x9E3779B9;
      int bucket = (hash >>> 12) & (states.length - 1);
      for (State state = states[bucket]; state != null; state = state.sameHash) {
        if (state.context == context && ${wide?then("state.todo.equals(todo)", "state.todo == todo")}) {
          return state.best;
        }
      }
      if (++stateCount > MOST_STATES) {
        throw new IllegalArgumentException(
            ${tooManyWays});
      }
      State state = new State();
      state.todo = todo;
      state.context = context;
      state.best = search(todo, earliest, context);
      state.sameHash = states[bucket];
      states[bucket] = state;
      return state.best;
    }

    private Chain search(${Mask} todo, int earliest, Tags context) {
      int place = earliest;
      while (place < sequence.length && !holdsBit(todo, sequence[place])) {
        place++;
      }
      Chain best = STUCK;
      for (int i = 0; context != null && i < selection.closers.size(); i++) {
        Filled closer = selection.closers.get(i);
        if (!meet(closer.says, without(todo, BOOK.marks)) && follows(closer.phrase, context)) {
          best = take(best, closer, todo, place, context);
        }
      }
      if (isEmpty(todo)) {
        return best;
      }
      // The marks of duties come after all facts.
      int next = place < sequence.length ? sequence[place] : firstBit(todo);
      ${Mask} allowed = or(todo, BOOK.repeatable);
      for (Filled step : saying(next)) {
        if (isEmpty(without(step.says, allowed)) && follows(step.phrase, context)) {
          best = take(best, step, todo, place, context);
        }
      }
      long cost = selection.costs[next];
      if (cost == 0 || (thorough && cost <= best.cost)) {
        Chain rest = from(without(todo, bit(next)), place, context);
        if (rest != STUCK
            && beats(best, rest.first, rest.rest, cost + rest.cost, rest.lowest, rest.shortfall)) {
          best = new Chain(rest.first, rest.rest, cost + rest.cost, rest.lowest, rest.shortfall);
        }
      }
      return best;
    }

    private static boolean follows(Book.Phrase rule, Tags context) {
      return context == null
          ? rule.continues
          : rule.follows && (rule.after == null || context.meets(rule.after));
    }

    private Chain take(Chain best, Filled step, ${Mask} todo, int place, Tags context) {
      int[] bonuses = step.phrase.bonuses;
      int weight = step.weight;
      for (int i = 0; context != null && i < bonuses.length; i += 2) {
        weight += context.has(bonuses[i]) ? bonuses[i + 1] : 0;
      }
      Chain rest = from(without(todo, step.says), place, step.phrase.context);
      return better(best, step, weight, 0, rest);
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

    private Filled[] saying(int fact) {
      if (saying[fact] == null) {
        Filled[] steps = new Filled[selection.later.size()];
        int count = 0;
        for (Filled step : selection.later) {
          if (holdsBit(step.says, fact)) {
            steps[count++] = step;
          }
        }
        saying[fact] = Arrays.copyOf(steps, count);
      }
      return saying[fact];
    }
  }
