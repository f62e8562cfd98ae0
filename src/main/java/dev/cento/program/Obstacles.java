package dev.cento.program;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Names what {@link Filler} finds in the way of a phrase. */
final class Obstacles {
  private final Program program;
  private final Shape shape;
  private final Limits limits;
  private final Filler filler;

  Obstacles(Program program, Shape shape, Limits limits) {
    this.program = program;
    this.shape = shape;
    this.limits = limits;
    filler = new Filler(program, shape, limits);
  }

  List<Obstacle> of(Phrase phrase) {
    Set<Obstacle> found = new LinkedHashSet<>();
    for (int fact : phrase.says()) {
      if (!filler.canSay(List.of(fact))) {
        String name = program.facts().get(fact).name();
        found.add(shape.has(fact) ? new Obstacle.Dropped(name) : new Obstacle.Absent(name));
      }
    }
    phrase.guards().stream()
        .filter(guard -> !shape.holds(guard.check()))
        .map(Obstacles::of)
        .forEach(found::add);
    Optional.ofNullable(limits.banned().get(phrase.id()))
        .map(Obstacle.Forbidden::new)
        .ifPresent(found::add);
    for (Part part : phrase.parts()) {
      if (part instanceof Part.Pick pick
          && !pick.optional()
          && filler.choose(pick.choice()) == null) {
        found.addAll(of(program.choices().get(pick.choice())));
      }
    }
    for (HouseRules.Duty duty : program.house().duties()) {
      if (phrase.kind() == Phrase.Kind.RULE
          && duty.alone()
          && shape.holds(duty.when())
          && !duty.rule().equals(phrase.name())) {
        found.add(new Obstacle.Displaced(duty.rule()));
      }
    }
    return List.copyOf(found);
  }

  /** A plural has no name of its own, so the rule that forbids its form is named instead. */
  private List<Obstacle> of(Program.Choice choice) {
    List<Phrase> forms =
        choice.phrases().stream()
            .map(program.phrases()::get)
            .filter(p -> p.kind() == Phrase.Kind.PLURAL)
            .toList();
    return forms.isEmpty()
        ? List.of(new Obstacle.Unfilled(choice.name()))
        : forms.stream()
            .flatMap(form -> of(form).stream())
            .filter(Obstacle.Forbidden.class::isInstance)
            .toList();
  }

  private static Obstacle of(Phrase.Guard guard) {
    if (guard.cause() instanceof Condition when) {
      return new Obstacle.Unmet(when);
    }
    return guard.cause() instanceof Control rule
        ? new Obstacle.Forbidden(rule)
        : new Obstacle.Absent(guard.cause().toString());
  }
}
