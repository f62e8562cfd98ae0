package dev.cento.program;

import java.util.BitSet;
import java.util.List;

/** Which checks hold for a record. Selection sees nothing else of it. */
final class Shape {
  private final List<Check> checks;
  private final BitSet holding;
  private final BitSet known = new BitSet();

  /** Takes the atoms that hold, by their index among the checks. */
  Shape(Program program, BitSet atoms) {
    checks = program.checks();
    holding = (BitSet) atoms.clone();
  }

  boolean has(int fact) {
    return holding.get(Program.presence(fact));
  }

  boolean holds(int id) {
    if (!known.get(id)) {
      known.set(id);
      Check check = checks.get(id);
      if (check instanceof Check.Not not) {
        holding.set(id, !holds(not.check()));
      } else if (check instanceof Check.All all) {
        holding.set(id, !anyIs(false, all.checks()));
      } else if (check instanceof Check.Any any) {
        holding.set(id, anyIs(true, any.checks()));
      }
    }
    return holding.get(id);
  }

  int weigh(int base, List<Phrase.Term> terms) {
    int weight = base;
    for (Phrase.Term term : terms) {
      weight += holds(term.check()) ? term.amount() : 0;
    }
    return weight;
  }

  private boolean anyIs(boolean wanted, List<Integer> ids) {
    for (int i = 0; i < ids.size(); i++) {
      if (holds(ids.get(i)) == wanted) {
        return true;
      }
    }
    return false;
  }
}
