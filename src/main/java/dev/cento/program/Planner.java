package dev.cento.program;

import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays a chain of steps out as a plan. */
final class Planner {
  private final Program program;
  private final StepIndex index;
  private final Shape shape;
  private final List<Plan.Item> items = new ArrayList<>();
  private final List<Plan.Weighed> weights = new ArrayList<>();

  Planner(Program program, StepIndex index, Shape shape) {
    this.program = program;
    this.index = index;
    this.shape = shape;
  }

  Plan plan(Chain chain, Program.Order order, List<Filled> additions, BitSet said) {
    Plan.Item joiner = new Plan.Item(index.joiner(), null, null, null);
    List<Step> steps = new ArrayList<>();
    int context = Step.ENDED;
    for (Chain rest = chain; rest != null && rest.first() != null; rest = rest.rest()) {
      Step step = rest.first().step();
      if (context == Step.ENDED && !steps.isEmpty()) {
        items.add(joiner);
      }
      List<Weight.Term> terms = new ArrayList<>(held(shape, step.phrase().terms()));
      for (Step.Bonus bonus : step.bonuses()) {
        if (index.tags(context).get(bonus.tag())) {
          terms.add(bonus.source());
        }
      }
      weights.add(new Plan.Weighed(step.phrase(), rest.weight(), List.copyOf(terms)));
      lay(rest.first().filled(), step.phrase(), null);
      steps.add(step);
      context = step.context();
    }
    List<Plan.Weighed> counted = List.copyOf(weights);
    for (Filled addition : additions) {
      items.add(joiner);
      lay(addition, addition.phrase(), null);
    }
    int facts = program.facts().size();
    List<Program.Fact> left =
        IntStream.range(0, facts)
            .filter(id -> shape.has(id) && !said.get(id))
            .mapToObj(program.facts()::get)
            .toList();
    Plan.Ordered ordered =
        new Plan.Ordered(
            order, shape.weigh(order.weight(), order.terms()), held(shape, order.terms()));
    return new Plan(
        List.copyOf(steps),
        List.copyOf(items),
        counted,
        steps.stream().anyMatch(Step::link) ? Optional.of(ordered) : Optional.empty(),
        said.stream().filter(id -> id < facts).boxed().collect(Collectors.toUnmodifiableSet()),
        left.stream().filter(fact -> shape.holds(fact.reported())).map(Program.Fact::name).toList(),
        (int) left.stream().filter(fact -> shape.holds(fact.required())).count(),
        chain.lowest(),
        chain.shortfall());
  }

  static List<Weight.Term> held(Shape shape, List<Phrase.Term> terms) {
    return terms.isEmpty()
        ? List.of()
        : terms.stream()
            .filter(term -> shape.holds(term.check()))
            .map(Phrase.Term::source)
            .toList();
  }

  private void lay(Filled filled, Phrase rule, @Nullable String outer) {
    Phrase phrase = filled.phrase();
    if (phrase.kind() == Phrase.Kind.FRAGMENT) {
      weights.add(new Plan.Weighed(phrase, filled.weight(), held(shape, phrase.terms())));
    }
    String attribute = Optional.ofNullable(saidInWords(phrase)).orElse(outer);
    Iterator<@Nullable Filled> picks = filled.picks().iterator();
    for (Part part : phrase.parts()) {
      if (part instanceof Part.Pick) {
        Filled pick = picks.next();
        if (pick != null) {
          lay(pick, rule, attribute);
        }
      } else {
        items.add(
            new Plan.Item(
                part,
                phrase,
                rule,
                part instanceof Part.Copy copy ? name(copy.slot()) : attribute));
      }
    }
  }

  private @Nullable String saidInWords(Phrase phrase) {
    for (int fact : phrase.says()) {
      if (phrase.kind() == Phrase.Kind.FRAGMENT
          || phrase.parts().stream()
              .noneMatch(part -> part instanceof Part.Copy copy && copy.slot() == fact)) {
        return name(fact);
      }
    }
    return null;
  }

  private @Nullable String name(int slot) {
    return slot < program.facts().size() ? program.facts().get(slot).name() : null;
  }
}
