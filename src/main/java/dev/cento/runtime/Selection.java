package dev.cento.runtime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the rules of a text for one shape. Of the texts that leave the fewest facts unsaid, the
 * one whose lowest weight is highest wins. A tie goes to the least shortfall, and then to the
 * names.
 */
public final class Selection {
  /** The cost of breaking an {@code always}: more than leaving every other fact unsaid. */
  public static final int HEAVY = 1_000_000;

  final TextRules section;
  final Scope record;
  final Filler filler;
  final List<Filled> additions = new ArrayList<>();

  /** The facts that the added sentences say. */
  final BitSet added = new BitSet();

  /** The facts that the text could say, and what leaving each unsaid costs. */
  final BitSet facts = new BitSet();

  final int[] costs;
  private @Nullable Obligation alone;

  public Selection(TextRules section, Scope record, Restrictions restrictions) {
    this.section = section;
    this.record = record;
    filler = new Filler(record, restrictions);
    costs = new int[record.book.stride() * (record.members.size() + 1)];
    if (Uses.ALWAYS_USE) {
      for (Obligation obligation : section.obligations) {
        if (record.holds(obligation.when)) {
          if (obligation.alone && alone != null) {
            throw new IllegalArgumentException(
                "`always use "
                    + alone.rule
                    + "` and `always use "
                    + obligation.rule
                    + "` both apply");
          }
          alone = obligation.alone ? obligation : alone;
          facts.set(obligation.mark);
          costs[obligation.mark] = HEAVY;
        }
      }
    }
    if (Uses.ALWAYS_ADD) {
      section.additions.forEach(this::append);
    }
    price(record, restrictions);
    if (Uses.RECORDS) {
      record.members.forEach(member -> price(member, restrictions));
    }
    if (Uses.QUESTIONS) {
      facts.set(record.book.stride() - 1, restrictions.wanted != null);
      costs[record.book.stride() - 1] = HEAVY / 2;
    }
  }

  private void append(Production addition, int when) {
    if (record.holds(when)) {
      Filled filled = filler.fill(addition, Filler.NOTHING, Filler.NOTHING);
      if (filled == null) {
        throw new IllegalArgumentException(addition.name);
      }
      additions.add(filled);
      added.or(filled.says);
    }
  }

  private void price(Scope scope, Restrictions restrictions) {
    for (int id = 0; id < record.book.fields.size(); id++) {
      Field field = record.book.fields.get(id);
      int fact = scope.offset + id;
      if (field.list == scope.list
          && !field.records
          && scope.has(id)
          && !restrictions.dropped.get(id)) {
        facts.set(fact);
        boolean insisted = section.name.isEmpty() && scope.holds(field.insisted);
        costs[fact] = added.get(fact) ? 0 : insisted ? HEAVY : scope.holds(field.required) ? 1 : 0;
      }
    }
  }

  long cost(BitSet unsaid) {
    long sum = 0;
    for (int fact = unsaid.nextSetBit(0); fact >= 0; fact = unsaid.nextSetBit(fact + 1)) {
      sum += costs[fact];
    }
    return sum;
  }

  /**
   * Up to this many blueprints, best first. A part with nothing to say has one without rules.
   *
   * @throws IllegalArgumentException naming the cause, if there is none
   */
  public List<Blueprint> best(int count) {
    List<Filled> usable = new ArrayList<>();
    BitSet said = filler.plus(Filler.NOTHING, added);
    for (Production rule : section.rules) {
      Filled filled = filler.fillRule(rule, section.joiner, Filler.NOTHING, said);
      if (Uses.ALWAYS_USE) {
        filled = alone == null || alone.rule.equals(rule.name) ? filled : null;
      }
      if (filled != null) {
        usable.add(filled);
      }
    }
    PriorityQueue<Candidate> queue = new PriorityQueue<>();
    if (Uses.SEQUENCES) {
      Search.begin(this, usable, alone == null, queue);
    } else {
      for (Filled rule : usable) {
        BitSet unsaid = (BitSet) facts.clone();
        unsaid.andNot(rule.says);
        Score score = Score.of(rule, rule.weight, cost(unsaid));
        queue.add(new Candidate(Score.PERFECT).longer(rule, rule.weight, score));
      }
    }
    List<Blueprint> best = new ArrayList<>();
    while (best.size() < count && !queue.isEmpty()) {
      Candidate next = queue.remove();
      if (Uses.SEQUENCES) {
        if (next.open != null) {
          next.open.advance(next, queue);
          continue;
        }
      }
      if (Uses.QUESTIONS) {
        // The queue is in order, so all that follow a text which breaks a house rule do too.
        if (!best.isEmpty() && next.bound.cost >= HEAVY) {
          break;
        }
      }
      best.add(new Blueprint(this, next));
    }
    if (best.isEmpty()) {
      best.add(withoutText());
    }
    return best;
  }

  private Blueprint withoutText() {
    if (Uses.ALWAYS_USE) {
      if (alone != null) {
        throw alone.failure();
      }
    }
    if (Uses.PARTS) {
      if (!section.name.isEmpty()) {
        return new Blueprint(this, new Candidate(Score.PERFECT));
      }
    }
    List<String> names = new ArrayList<>();
    for (int id = 0; id < record.book.fields.size(); id++) {
      if (record.has(id)) {
        names.add(record.book.fields.get(id).name);
      }
    }
    throw new IllegalArgumentException(
        "no schema or chain of links fits a record with "
            + (names.isEmpty() ? "no facts" : String.join(", ", names)));
  }
}
