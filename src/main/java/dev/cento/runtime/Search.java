package dev.cento.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Scores the ways in which a text can go on under one order, by a memoised search over the facts
 * still to say. A rule's lead is the first of those that it says, and taking the rule passes over
 * all before its lead. Facts that share no rule are searched apart.
 *
 * <p>A strong ending may be wasted after a weak start, where one with less shortfall would have
 * done. So the best lowest weight is found first, and then the least shortfall that keeps it.
 */
public final class Search {
  /** A search gives up past this many states, far more than any learned rulebook reaches. */
  public static final int MOST_STATES = 200_000;

  public static final String TOO_MANY_WAYS =
      "the rules for this record can be combined in more than 200,000 ways, which is the limit;"
          + " in an `order`, put facts that share a sentence next to each other";

  private final Selection selection;
  private final int orderWeight;

  /** Each fact's place in the order. */
  private final int[] places;

  private final Map<List<BitSet>, State> states = new HashMap<>();

  /** A rule that can follow another. */
  private static final class Move {
    /** As it is filled where nothing is said yet. */
    final Filled plain;

    /** The facts that must be still to say for it. */
    final BitSet needs;

    /** All the facts that it could say. */
    final BitSet reach;

    /** Whether it is a link that might end a sentence without a new fact. */
    boolean closes;

    Move(Filled plain, Selection selection) {
      this.plain = plain;
      BitSet least = plain.says;
      BitSet most = plain.says;
      if (Uses.DROPS_REPEATS) {
        if (selection.record.book.dropsRepeats) {
          least = plain.wording.loop != null ? Filler.NOTHING : plain.wording.says;
          most = (BitSet) plain.wording.reach.clone();
          if (Uses.RECORDS) {
            most.or(selection.filler.withMembers(plain.wording.reach));
          }
          most.or(plain.says);
        }
      }
      needs = without(least, selection.filler.repeatable);
      reach = most;
      if (Uses.LINKS) {
        Joints link = plain.wording.link;
        closes = link != null && link.canFollow && link.context == null && needs.isEmpty();
      }
    }

    /** Whether it has a part to play while some facts are still to say. */
    boolean bearsOn(BitSet todo) {
      return closes || reach.intersects(todo);
    }
  }

  private Search(Selection selection, FactSequence order) {
    this.selection = selection;
    Scope record = selection.record;
    orderWeight = record.weigh(order.weight);
    places = new int[selection.costs.length];
    int place = 0;
    for (int fact : order.sequence) {
      places[fact] = place++;
      if (Uses.RECORDS) {
        for (Scope member : record.members) {
          for (int i = 0; member.list == fact && i < order.sequence.size(); i++) {
            places[member.offset + order.sequence.get(i)] = place++;
          }
        }
      }
    }
    for (int mark = record.book.fields.size(); mark < record.book.stride(); mark++) {
      places[mark] = place++;
    }
  }

  /** Queues each rule that can open the text, under each order that applies. */
  static void begin(
      Selection selection, List<Filled> usable, boolean goesOn, PriorityQueue<Candidate> queue) {
    List<Move> moves = new ArrayList<>();
    BitSet later = new BitSet();
    List<Filled> rules = new ArrayList<>(usable);
    if (Uses.REFILLS) {
      // A rule that cannot be filled at the start of a text may be later.
      for (Production rule : selection.section.rules) {
        if (selection.record.book.refills
            && (rule.loop != null || selection.record.holds(rule.when))
            && usable.stream().noneMatch(filled -> filled.wording.equals(rule))) {
          rules.add(new Filled(rule, Production.UNWEIGHTED));
        }
      }
    }
    for (Filled rule : rules) {
      boolean follows = false;
      if (Uses.LINKS) {
        follows = rule.wording.link != null && rule.wording.link.canFollow;
      }
      if (goesOn && (follows || rule.wording.continues)) {
        moves.add(new Move(rule, selection));
        later.or(moves.get(moves.size() - 1).reach);
      }
    }
    later.and(selection.facts);
    BitSet openersOnly = without(selection.facts, later);
    List<FactSequence> orders = selection.record.book.orders;
    for (int i = 0; i < orders.size(); i++) {
      if (selection.record.holds(orders.get(i).when)) {
        Search search = new Search(selection, orders.get(i));
        State start = search.new State(later, Filler.NOTHING, moves);
        Candidate empty = new Candidate(Score.PERFECT);
        empty.order = i;
        for (Filled rule : usable) {
          if (rule.wording.opens) {
            Edge edge = search.new Edge(start, rule, -1, false);
            edge.passed = selection.cost(without(openersOnly, rule.says));
            queue.add(edge.taken(empty, null));
          }
        }
      }
    }
  }

  private static BitSet without(BitSet facts, BitSet others) {
    BitSet rest = (BitSet) facts.clone();
    rest.andNot(others);
    return rest;
  }

  private State state(BitSet todo, BitSet said, List<Move> moves) {
    if (states.size() >= MOST_STATES) {
      throw new IllegalArgumentException(TOO_MANY_WAYS);
    }
    return states.computeIfAbsent(List.of(todo, said), unseen -> new State(todo, said, moves));
  }

  /** The facts still to say, and those said as far as filling cares. */
  private final class State {
    final BitSet todo;
    final BitSet said;

    /** The moves that may yet be usable. */
    final List<Move> live = new ArrayList<>();

    private final Map<List<Object>, Score> scores = new HashMap<>();
    private @Nullable List<Edge> edges;
    private @Nullable List<State> clusters;

    State(BitSet todo, BitSet said, List<Move> moves) {
      this.todo = todo;
      this.said = said;
      BitSet gone = new BitSet();
      gone.set(0, places.length);
      gone.andNot(todo);
      for (Move move : moves) {
        if (move.bearsOn(todo) && !move.needs.intersects(gone)) {
          live.add(move);
        }
      }
    }

    /** The best score of the rest of the text, after a link with this context or a full stop. */
    Score best(@Nullable BitSet context, int enough) {
      List<Object> key = Arrays.asList(context, enough);
      Score best = scores.get(key);
      if (best == null) {
        best =
            context == null && !clusters().contains(this) ? apart(enough) : step(context, enough);
        scores.put(key, best);
      }
      return best;
    }

    private Score apart(int enough) {
      BitSet lost = (BitSet) todo.clone();
      Score sum = Score.PERFECT;
      for (State cluster : clusters()) {
        lost.andNot(cluster.todo);
        sum = sum.and(cluster.best(null, enough));
      }
      return sum.and(ending(lost));
    }

    private Score step(@Nullable BitSet context, int enough) {
      Score best = context == null ? ending(todo) : Score.STUCK;
      for (Edge edge : edges()) {
        if (edge.passed <= best.cost && edge.fits(context)) {
          Score score = edge.score(context).and(edge.rest(enough));
          best = score.compare(best, enough) < 0 ? score : best;
        }
      }
      return best;
    }

    /** The smaller states that no rule spans. */
    private List<State> clusters() {
      if (clusters == null) {
        List<BitSet> groups = new ArrayList<>();
        if (Uses.LINKS) {
          groups.add(linked());
        }
        for (Move move : live) {
          BitSet group = (BitSet) move.reach.clone();
          group.and(todo);
          for (int i = groups.size() - 1; i >= 0; i--) {
            if (groups.get(i).intersects(group)) {
              group.or(groups.remove(i));
            }
          }
          groups.add(group);
        }
        groups.removeIf(BitSet::isEmpty);
        clusters = new ArrayList<>();
        for (BitSet group : groups) {
          BitSet relevant = new BitSet();
          for (Move move : live) {
            relevant.or(move.bearsOn(group) ? move.reach : Filler.NOTHING);
          }
          relevant.and(said);
          clusters.add(state(group, relevant, live));
        }
      }
      return clusters;
    }

    /** The facts from the first that a link says to the last, since no sentence can cut a chain. */
    private BitSet linked() {
      BitSet facts = new BitSet();
      live.forEach(move -> facts.or(move.plain.wording.link == null ? Filler.NOTHING : move.reach));
      facts.and(todo);
      int first = facts.stream().map(fact -> places[fact]).min().orElse(0);
      int last = facts.stream().map(fact -> places[fact]).max().orElse(-1);
      todo.stream().filter(f -> places[f] >= first && places[f] <= last).forEach(facts::set);
      return facts;
    }

    /** The rules that can be taken, those that pass over least first. */
    List<Edge> edges() {
      if (edges == null) {
        edges = new ArrayList<>();
        for (Move move : live) {
          Filled rule = refilled(move.plain);
          int lead = rule == null ? -1 : lead(rule.says);
          if (rule != null && lead >= 0) {
            edges.add(new Edge(this, rule, lead, false));
          }
          if (Uses.LINKS) {
            if (rule != null && move.closes && onlyRepeats(rule.says)) {
              edges.add(new Edge(this, rule, -1, true));
            }
          }
        }
        edges.sort(Comparator.comparingInt(edge -> edge.lead));
      }
      return edges;
    }

    /** Whether these are all marks, or subjects that the text has got past. */
    private boolean onlyRepeats(BitSet says) {
      BitSet facts = (BitSet) says.clone();
      facts.clear(selection.record.book.fields.size(), selection.record.book.stride());
      return !facts.intersects(todo) && without(facts, selection.filler.repeatable).isEmpty();
    }

    private @Nullable Filled refilled(Filled plain) {
      if (Uses.DROPS_REPEATS) {
        if (selection.record.book.refills || plain.says.intersects(said)) {
          Filler filler = selection.filler;
          BitSet before = filler.plus(said, selection.added);
          return filler.fillRule(plain.wording, selection.section.joiner, said, before);
        }
      }
      return plain;
    }

    /** The place of the first fact still to say; -1 if there is none, or one may not be said. */
    private int lead(BitSet says) {
      int lead = -1;
      for (int fact = says.nextSetBit(0); fact >= 0; fact = says.nextSetBit(fact + 1)) {
        if (!todo.get(fact) && !selection.filler.repeatable.get(fact)) {
          return -1;
        } else if (todo.get(fact) && fact != selection.record.book.stride() - 1) {
          lead = lead < 0 ? places[fact] : Math.min(lead, places[fact]);
        }
      }
      return lead;
    }
  }

  private Score ending(BitSet unsaid) {
    return new Score(selection.cost(unsaid), Production.UNWEIGHTED, 0);
  }

  /** A rule that is taken from a state. */
  final class Edge {
    final int lead;

    /** The cost of the facts that it passes over. */
    long passed;

    private final State from;
    private final Filled rule;
    private final boolean closes;
    private final BitSet left;
    private @Nullable State next;

    private Edge(State from, Filled rule, int lead, boolean closes) {
      this.from = from;
      this.rule = rule;
      this.lead = lead;
      this.closes = closes;
      left = without(from.todo, rule.says);
      for (int fact = left.nextSetBit(0); fact >= 0; fact = left.nextSetBit(fact + 1)) {
        if (places[fact] < lead) {
          passed += selection.costs[fact];
          left.clear(fact);
        }
      }
    }

    private State next() {
      if (next == null) {
        next = state(left, selection.filler.plus(from.said, rule.says), from.live);
      }
      return next;
    }

    private @Nullable BitSet context() {
      if (Uses.LINKS) {
        return rule.wording.link == null ? null : rule.wording.link.context;
      } else {
        return null;
      }
    }

    boolean fits(@Nullable BitSet context) {
      if (Uses.LINKS) {
        if (context != null) {
          return rule.wording.link != null && rule.wording.link.fitsAfter(context);
        }
      }
      return rule.wording.continues && !closes;
    }

    private int weightAfter(@Nullable BitSet context) {
      if (Uses.LINKS) {
        if (context != null && rule.wording.link != null) {
          return rule.weight + rule.wording.link.bonus(context);
        }
      }
      return rule.weight;
    }

    Score score(@Nullable BitSet context) {
      Score score = Score.of(rule, weightAfter(context), passed);
      if (Uses.LINKS) {
        if (rule.wording.link != null) {
          return score.and(new Score(0, orderWeight, 0));
        }
      }
      return score;
    }

    Score rest(int enough) {
      return next().best(context(), enough);
    }

    Candidate taken(Candidate before, @Nullable BitSet context) {
      Candidate longer = before.longer(rule, weightAfter(context), score(context));
      longer.open = this;
      return longer;
    }

    /** Makes the bound of a text that ends in this edge more exact, or else queues its sequels. */
    void advance(Candidate text, PriorityQueue<Candidate> queue) {
      if (text.precision < 2) {
        boolean first = text.precision++ == 0;
        Score whole = text.sofar.and(rest(first ? Production.UNWEIGHTED : text.bound.lowest));
        text.bound = first ? new Score(whole.cost, whole.lowest, text.sofar.shortfall) : whole;
        if (whole.cost < Score.STUCK.cost) {
          queue.add(text);
        }
        return;
      }
      for (Edge edge : next().edges()) {
        if (edge.fits(context())) {
          queue.add(edge.taken(text, context()));
        }
      }
      if (context() == null) {
        text.bound = text.sofar.and(ending(left));
        text.open = null;
        queue.add(text);
      }
    }
  }
}
