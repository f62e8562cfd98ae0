package dev.cento.program;

import dev.cento.program.Chain.Move;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one selection has to work with: the usable steps, and what each unsaid fact would cost. */
final class Agenda {

  private final StepIndex index;
  private final int facts;
  private final long[] costs;
  private final List<Move> openers = new ArrayList<>();
  private final List<Move> closers = new ArrayList<>();
  private final Map<Integer, List<Move>> saying = new HashMap<>();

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
    for (Step step : index.candidates(filler)) {
      Filled filled =
          alone == null || alone.equals(step.name()) ? filler.fill(step.phrase()) : null;
      if (filled != null) {
        BitSet says = filled.says();
        if (using != null && uses(filled, using)) {
          says = (BitSet) says.clone();
          says.set(costs.length - 1);
        }
        add(new Move(step, filled, says), alone != null, filled.says());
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
      openers.add(move);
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
          saying.computeIfAbsent(fact, unseen -> new ArrayList<>()).add(move);
        }
      }
    }
    if (step.follows() && step.context() == Step.ENDED && repeatsNothing(move, new BitSet())) {
      closers.add(move);
    }
  }

  List<Move> openers() {
    return openers;
  }

  /** The links that can end a sentence without a new fact. */
  List<Move> closers() {
    return closers;
  }

  List<Move> saying(int fact) {
    return saying.getOrDefault(fact, List.of());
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
    return !move.says().get(0, facts).intersects(left);
  }

  boolean follows(Step step, int context) {
    return index.follows(step, context);
  }

  int bonus(Step step, int context) {
    int bonus = 0;
    for (int i = 0; i < step.bonuses().size(); i++) {
      Step.Bonus term = step.bonuses().get(i);
      bonus += index.isTagged(context, term.tag()) ? term.amount() : 0;
    }
    return bonus;
  }
}
