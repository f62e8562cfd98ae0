package dev.cento.program;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Chooses the plans for one shape. */
final class Selection {
  private final Program program;
  private final StepIndex index;
  private final Shape shape;
  private final Limits limits;
  private final Filler filler;
  private final List<HouseRules.Duty> duties;
  private final List<Filled> additions = new ArrayList<>();
  private final BitSet added = new BitSet();
  private int disputed = Integer.MIN_VALUE;

  private record Found(Chain chain, Program.Order order) {}

  Selection(Program program, StepIndex index, Shape shape, Limits limits) {
    this.program = program;
    this.index = index;
    this.shape = shape;
    this.limits = limits;
    filler = new Filler(program, shape, limits);
    duties = program.house().duties().stream().filter(duty -> shape.holds(duty.when())).toList();
  }

  /**
   * The best plans, best first; at least one.
   *
   * @throws IllegalArgumentException if there is none
   */
  List<Plan> best(int count) {
    List<String> alone =
        duties.stream().filter(HouseRules.Duty::alone).map(HouseRules.Duty::rule).toList();
    if (alone.size() > 1) {
      throw new IllegalArgumentException(Failures.both(alone.get(0), alone.get(1)));
    }
    fillAdditions();
    Agenda agenda =
        new Agenda(index, filler, costs(), alone.isEmpty() ? null : alone.get(0), limits.using());
    List<Found> found = search(agenda, Phrase.UNWEIGHTED, count);
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          alone.isEmpty()
              ? Failures.noText(names(shape::has))
              : Failures.unusable(
                  duties.stream().filter(HouseRules.Duty::alone).findFirst().orElseThrow()));
    }
    for (int clamp : found.stream().mapToInt(f -> f.chain().lowest()).distinct().toArray()) {
      if (count > 1 || disputed >= clamp) {
        found.addAll(search(agenda, clamp, count));
      }
    }
    List<Plan> plans = new ArrayList<>();
    for (Found candidate : ranked(found, Phrase.UNWEIGHTED, count)) {
      BitSet said = said(candidate.chain());
      Optional<String> broken = broken(said);
      if (broken.isEmpty()) {
        plans.add(
            new Planner(program, index, shape)
                .plan(candidate.chain(), candidate.order(), additions, said));
      } else if (plans.isEmpty()) {
        throw new IllegalArgumentException(broken.get());
      }
    }
    return plans;
  }

  private void fillAdditions() {
    for (HouseRules.Addition addition : program.house().additions()) {
      if (shape.holds(addition.when())) {
        Filled filled = filler.fill(addition.phrase());
        if (filled == null) {
          throw new IllegalArgumentException(addition.failure());
        }
        additions.add(filled);
        added.or(filled.says());
      }
    }
  }

  private long[] costs() {
    int facts = program.facts().size();
    long[] costs = new long[facts + program.house().duties().size() + 1];
    for (int id = 0; id < facts; id++) {
      Program.Fact fact = program.facts().get(id);
      if (shape.has(id) && !added.get(id) && !limits.dropped().contains(id)) {
        costs[id] =
            shape.holds(fact.insisted()) ? Program.HEAVY : shape.holds(fact.required()) ? 1 : 0;
      }
    }
    duties.forEach(duty -> costs[duty.mark()] = Program.HEAVY);
    costs[costs.length - 1] = limits.using() == null ? 0 : Program.HEAVY / 2;
    return costs;
  }

  private List<Found> search(Agenda agenda, int clamp, int count) {
    List<Found> found = new ArrayList<>();
    for (Program.Order order : program.orders()) {
      if (shape.holds(order.when())) {
        int weight = shape.weigh(order.weight(), order.terms());
        Search search = new Search(agenda, order, weight, clamp, count);
        search.run().forEach(chain -> found.add(new Found(chain, order)));
        disputed = Math.max(disputed, search.disputed());
      }
    }
    return ranked(found, clamp, count);
  }

  /** The best few, with each sequence of steps once. */
  private static List<Found> ranked(List<Found> found, int clamp, int count) {
    found.sort((a, b) -> Chain.compare(a.chain(), b.chain(), clamp));
    List<Found> best = new ArrayList<>();
    for (Found next : found) {
      if (best.size() < count
          && best.stream().allMatch(kept -> Chain.byNames(kept.chain(), next.chain()) != 0)) {
        best.add(next);
      }
    }
    return best;
  }

  private BitSet said(Chain chain) {
    BitSet said = (BitSet) added.clone();
    for (Chain rest = chain; rest != null && rest.first() != null; rest = rest.rest()) {
      said.or(rest.first().filled().says());
    }
    return said;
  }

  /** The first {@code always} that a text with these facts and marks breaks. */
  private Optional<String> broken(BitSet said) {
    return duties.stream()
        .filter(duty -> !said.get(duty.mark()))
        .map(Failures::unusable)
        .findFirst()
        .or(
            () ->
                names(
                        id ->
                            shape.has(id)
                                && !said.get(id)
                                && shape.holds(program.facts().get(id).insisted()))
                    .stream()
                    .map(Failures::unsaid)
                    .findFirst());
  }

  private List<String> names(IntPredicate wanted) {
    return IntStream.range(0, program.facts().size())
        .filter(wanted)
        .mapToObj(id -> program.facts().get(id).name())
        .toList();
  }
}
