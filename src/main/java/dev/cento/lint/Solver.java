package dev.cento.lint;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Seeks values that make a formula true, by backtracking with unit propagation. Its effort is
 * counted in steps and not in time, so that a rulebook gets the same warnings on any machine.
 */
final class Solver {
  /** A few milliseconds. It also keeps the recursion under some hundreds of calls deep. */
  private static final int MOST_STEPS = 300_000;

  private final @Nullable Random random;
  private int steps;

  private enum Truth {
    TRUE,
    FALSE,
    OPEN
  }

  private Solver(@Nullable Random random) {
    this.random = random;
  }

  /** Whether it is proved that no record makes the formula true. */
  static boolean refutes(Proposition formula) {
    Solver solver = new Solver(null);
    return solver.search(List.of(formula), Map.of()).isEmpty() && !solver.spent();
  }

  /**
   * The values left to the variables that matter, any of which make the formula true.
   *
   * @param random varies the solution; without it, the earliest alternatives are taken
   */
  static Optional<Map<Proposition.Variable, BitSet>> solve(
      Proposition formula, @Nullable Random random) {
    return new Solver(random).search(List.of(formula), Map.of());
  }

  private boolean spent() {
    return steps > MOST_STEPS;
  }

  private Optional<Map<Proposition.Variable, BitSet>> search(
      List<Proposition> goals, Map<Proposition.Variable, BitSet> given) {
    Map<Proposition.Variable, BitSet> left = new HashMap<>(given);
    Deque<Proposition> todo = new ArrayDeque<>(goals);
    List<List<Proposition>> choices = new ArrayList<>();
    while (!todo.isEmpty()) {
      if (!commit(todo, left, choices)) {
        return Optional.empty();
      }
      List<List<Proposition>> open = new ArrayList<>();
      for (List<Proposition> choice : choices) {
        List<Proposition> live = live(choice, left);
        if (live.isEmpty() || spent()) {
          return Optional.empty();
        } else if (live.size() == 1) {
          todo.add(live.get(0));
        } else {
          open.add(live);
        }
      }
      choices = open;
    }
    return choices.isEmpty() ? Optional.of(left) : branch(choices, left);
  }

  /** Narrows the variables by all that is certain, and sets the choices aside. */
  private boolean commit(
      Deque<Proposition> todo,
      Map<Proposition.Variable, BitSet> left,
      List<List<Proposition>> choices) {
    while (!todo.isEmpty()) {
      Proposition next = todo.pop();
      steps++;
      switch (next.form()) {
        case ALL -> todo.addAll(next.parts());
        case ANY -> choices.add(next.parts());
        case AMONG -> {
          BitSet values = (BitSet) next.values().clone();
          values.and(left.getOrDefault(next.variable(), values));
          if (values.isEmpty()) {
            return false;
          }
          left.put(next.variable(), values);
        }
      }
      if (spent()) {
        return false;
      }
    }
    return true;
  }

  private Optional<Map<Proposition.Variable, BitSet>> branch(
      List<List<Proposition>> choices, Map<Proposition.Variable, BitSet> left) {
    choices.sort(Comparator.comparingInt(List::size));
    List<Proposition> options = choices.remove(0);
    if (random != null) {
      Collections.shuffle(options, random);
    }
    List<Proposition> goals = new ArrayList<>();
    choices.forEach(choice -> goals.add(Proposition.any(choice.stream())));
    for (Proposition option : options) {
      goals.add(option);
      Optional<Map<Proposition.Variable, BitSet>> found = search(goals, left);
      if (found.isPresent() || spent()) {
        return found;
      }
      goals.remove(goals.size() - 1);
      if (option.form() == Proposition.Form.AMONG) {
        goals.add(option.not());
      }
    }
    return Optional.empty();
  }

  /** The options that can still be true; only the constant, if one already is. */
  private List<Proposition> live(
      List<Proposition> options, Map<Proposition.Variable, BitSet> left) {
    List<Proposition> live = new ArrayList<>();
    for (Proposition option : options) {
      Truth truth = truth(option, left);
      if (truth == Truth.TRUE) {
        return List.of(Proposition.TRUE);
      } else if (truth == Truth.OPEN) {
        live.add(option);
      }
    }
    return live;
  }

  private Truth truth(Proposition formula, Map<Proposition.Variable, BitSet> left) {
    if (++steps > MOST_STEPS) {
      return Truth.OPEN;
    }
    if (formula.form() == Proposition.Form.AMONG) {
      BitSet values = left.get(formula.variable());
      if (values == null) {
        return Truth.OPEN;
      } else if (!values.intersects(formula.values())) {
        return Truth.FALSE;
      }
      return values.intersects(formula.not().values()) ? Truth.OPEN : Truth.TRUE;
    }
    boolean all = formula.form() == Proposition.Form.ALL;
    Truth decisive = all ? Truth.FALSE : Truth.TRUE;
    Truth truth = all ? Truth.TRUE : Truth.FALSE;
    for (Proposition part : formula.parts()) {
      Truth own = truth(part, left);
      if (own == decisive) {
        return own;
      } else if (own == Truth.OPEN) {
        truth = own;
      }
    }
    return truth;
  }
}
