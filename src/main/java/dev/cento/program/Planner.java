package dev.cento.program;

import dev.cento.rulebook.Weight;
import dev.cento.runtime.Blueprint;
import dev.cento.runtime.Candidate;
import dev.cento.runtime.Filled;
import dev.cento.runtime.Scope;
import dev.cento.runtime.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes the runtime's blueprint in the program's terms, with an item for each of its pieces.
 */
final class Planner {
  private final LoadedBook loaded;
  private final Program program;
  private final Scope record;
  private final List<Plan.Item> items = new ArrayList<>();
  private final List<Plan.Weighed> weights = new ArrayList<>();

  Planner(LoadedBook loaded, Scope record) {
    this.loaded = loaded;
    this.program = loaded.program;
    this.record = record;
  }

  Plan plan(Blueprint blueprint) {
    Candidate chosen = blueprint.chosen;
    List<Step> steps = new ArrayList<>();
    int counted = 0;
    for (Object sentence : blueprint.outline) {
      if (!(sentence instanceof Filled rule)) {
        items.add(new Plan.Item(loaded.source((Words) sentence), null, null, null, null, 0));
      } else if (steps.size() < chosen.rules.size()) {
        Step step = loaded.step(rule.wording);
        weights.add(weighed(step, chosen.weights.get(steps.size()), steps));
        lay(rule, step.phrase(), null);
        steps.add(step);
        counted = weights.size();
      } else {
        lay(rule, loaded.phrase(rule.wording), null);
      }
    }
    Program.Order order = program.orders().get(chosen.order);
    List<Weight.Term> terms = held(record, order.terms());
    int weight = order.weight() + terms.stream().mapToInt(Weight.Term::amount).sum();
    return new Plan(
        List.copyOf(steps),
        List.copyOf(items),
        List.copyOf(weights.subList(0, counted)),
        steps.stream().anyMatch(Step::link)
            ? Optional.of(new Plan.Ordered(order, weight, terms))
            : Optional.empty(),
        blueprint.said.get(0, program.facts().size()).stream()
            .boxed()
            .collect(Collectors.toUnmodifiableSet()),
        blueprint.unsaid,
        blueprint.missed,
        chosen.bound.lowest,
        chosen.bound.shortfall);
  }

  static List<Weight.Term> held(Scope scope, List<Phrase.Term> terms) {
    return terms.stream().filter(t -> scope.holds(t.check())).map(Phrase.Term::source).toList();
  }

  private Plan.Weighed weighed(Step step, int weight, List<Step> before) {
    int context = before.isEmpty() ? Step.ENDED : before.get(before.size() - 1).context();
    List<Integer> tags = context == Step.ENDED ? List.of() : program.contexts().get(context);
    Stream<Weight.Term> bonuses =
        step.bonuses().stream().filter(b -> tags.contains(b.tag())).map(Step.Bonus::source);
    return new Plan.Weighed(
        step.phrase(),
        weight,
        Stream.concat(held(record, step.phrase().terms()).stream(), bonuses).toList());
  }

  private void lay(Filled filled, Phrase rule, @Nullable String outer) {
    Phrase phrase = loaded.phrase(filled.wording);
    Scope scope = Objects.requireNonNullElse(filled.member, record);
    if (phrase.kind() == Phrase.Kind.FRAGMENT && !filled.joined) {
      weights.add(new Plan.Weighed(phrase, filled.weight, held(scope, phrase.terms())));
    }
    String attribute = Optional.ofNullable(saidInWords(phrase)).orElse(outer);
    for (int i = 0; i < filled.pieces.size(); i++) {
      Object piece = filled.pieces.get(i);
      if (piece instanceof Filled inner) {
        lay(inner, rule, attribute);
      } else if (filled.joined && piece instanceof Words joiner) {
        items.add(new Plan.Item(loaded.source(joiner), phrase, rule, null, null, 0));
      } else if (piece != null) {
        Part part = phrase.parts().get(i);
        items.add(
            new Plan.Item(
                part,
                phrase,
                rule,
                part instanceof Part.Copy copy ? first(copy.says()) : attribute,
                phrase.wording().parts().get(i),
                scope.number));
      }
    }
  }

  private @Nullable String saidInWords(Phrase phrase) {
    return first(phrase.kind() == Phrase.Kind.FRAGMENT ? phrase.says() : phrase.declared());
  }

  private @Nullable String first(List<Integer> facts) {
    return facts.isEmpty() || facts.get(0) >= program.facts().size()
        ? null
        : program.facts().get(facts.get(0)).name();
  }
}
