package dev.cento.program;

import dev.cento.program.Chain.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one selection has to work with: the usable steps, and what each unsaid fact would cost. */
final class Agenda {

  private final StepIndex index;
  private final int facts;
  private final long[] costs;
  private final Deque<Move> openers = new ArrayDeque<>();
  private final List<Move> closers = new ArrayList<>();
  private final List<List<Move>> saying = new ArrayList<>();

  /** The facts and marks that a later step can say; any other is the opener's to say or lose. */
  private final BitSet todo = new BitSet();

  private final BitSet openersOnly = new BitSet();

  /**
   * Takes the cost of each fact, then of each duty's mark, then of the mark for {@code using}.
   *
   * @param alone the rule that must be the whole text, if there is one
   */
  Agenda(
      StepIndex index,
      Filler filler,
      long[] costs,
      @Nullable String alone,
      @Nullable Predicate<Phrase> using) {
    this.index = index;
    this.facts = index.facts();
    this.costs = costs.clone();
    while (saying.size() < costs.length) {
      saying.add(new ArrayList<>());
    }
    for (Step step : index.candidates(filler)) {
      Filled filled =
          alone == null || alone.equals(step.name()) ? filler.fill(step.phrase()) : null;
      if (filled != null) {
        BitSet says = filled.says();
        if (using != null && uses(filled, using)) {
          says = (BitSet) says.clone();
          says.set(costs.length - 1);
        }
        add(new Move(step, index.joint(step), filled, says), alone != null, filled.says());
      }
    }
    for (int fact = 0; fact < costs.length; fact++) {
      openersOnly.set(fact, costs[fact] > 0 && !todo.get(fact));
    }
  }

  static boolean uses(@Nullable Filled filled, Predicate<Phrase> wanted) {
    return filled != null
        && (wanted.test(filled.phrase())
            || filled.picks().stream().anyMatch(pick -> uses(pick, wanted)));
  }

  private void add(Move move, boolean alone, BitSet own) {
    Step step = move.step();
    if (step.opens()) {
      // A schema goes first, since one that says it all can save the search for chains.
      if (step.link()) {
        openers.addLast(move);
      } else {
        openers.addFirst(move);
      }
    }
    if (alone || !(step.continues() || step.follows())) {
      return;
    }
    BitSet says = move.says();
    for (int fact = says.nextSetBit(0); fact >= 0; fact = says.nextSetBit(fact + 1)) {
      if (fact < facts || costs[fact] > 0) {
        todo.set(fact);
        // A duty can bring in a rule with no new fact; asking about a rule must not.
        if (own.get(fact)) {
          saying.get(fact).add(move);
        }
      }
    }
    if (step.follows() && step.context() == Step.ENDED && repeatsNothing(move, new BitSet())) {
      closers.add(move);
    }
  }

  Iterable<Move> openers() {
    return openers;
  }

  /** The links that can end a sentence without a new fact. */
  List<Move> closers() {
    return closers;
  }

  List<Move> saying(int fact) {
    return saying.get(fact);
  }

  BitSet todo() {
    return todo;
  }

  long cost(int fact) {
    return costs[fact];
  }

  int[] sequence(Program.Order order) {
    return IntStream.concat(
            order.facts().stream().mapToInt(fact -> fact), IntStream.range(facts, costs.length))
        .filter(todo::get)
        .toArray();
  }

  long lostBy(Move opener) {
    long lost = 0;
    for (int fact = openersOnly.nextSetBit(0); fact >= 0; fact = openersOnly.nextSetBit(fact + 1)) {
      lost += opener.says().get(fact) ? 0 : costs[fact];
    }
    return lost;
  }

  /** Whether all that a step says is still to be said, or may be said again. */
  boolean repeatsNothing(Move move, BitSet left) {
    BitSet says = move.says();
    for (int fact = says.nextSetBit(0);
        fact >= 0 && fact < facts;
        fact = says.nextSetBit(fact + 1)) {
      if (!left.get(fact) && !index.isSubject(fact)) {
        return false;
      }
    }
    return true;
  }

  boolean saysNothingNew(Move move, BitSet left) {
    BitSet says = move.says();
    for (int fact = says.nextSetBit(0);
        fact >= 0 && fact < facts;
        fact = says.nextSetBit(fact + 1)) {
      if (left.get(fact)) {
        return false;
      }
    }
    return true;
  }

  BitSet tags(int context) {
    return index.tags(context);
  }
}
