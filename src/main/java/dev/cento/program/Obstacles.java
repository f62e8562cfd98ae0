package dev.cento.program;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.runtime.Filler;
import dev.cento.runtime.Restrictions;
import dev.cento.runtime.Scope;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Names what filling finds in the way of a phrase. */
final class Obstacles {
  private final LoadedBook loaded;
  private final Program program;
  private final Scope record;
  private final Restrictions restrictions;
  private final Map<Scope, Filler> fillers = new HashMap<>();

  Obstacles(LoadedBook loaded, Scope record, Restrictions restrictions) {
    this.loaded = loaded;
    this.program = loaded.program;
    this.record = record;
    this.restrictions = restrictions;
  }

  /** A phrase about a list's members has the obstacles of the member with the fewest. */
  List<Obstacle> of(Phrase phrase) {
    List<Obstacle> fewest = of(phrase, record);
    for (int i = 0; i < record.members.size() && !fewest.isEmpty(); i++) {
      List<Obstacle> others = of(phrase, record.members.get(i));
      fewest = others.size() < fewest.size() ? others : fewest;
    }
    return fewest;
  }

  private List<Obstacle> of(Phrase phrase, Scope scope) {
    Set<Obstacle> found = new LinkedHashSet<>();
    for (int fact : phrase.says()) {
      if (fact < program.facts().size() && !scope.holds(Program.presence(fact))) {
        found.add(new Obstacle.Absent(program.facts().get(fact).name()));
      } else if (restrictions.dropped.get(fact)) {
        found.add(new Obstacle.Dropped(program.facts().get(fact).name()));
      }
    }
    phrase.guards().stream()
        .filter(guard -> !scope.holds(guard.check()))
        .map(Obstacles::of)
        .forEach(found::add);
    Optional.ofNullable(restrictions.banned.get(loaded.production(phrase)))
        .map(taboo -> new Obstacle.Forbidden(program.house().taboos().get(taboo).source()))
        .ifPresent(found::add);
    Filler filler = fillers.computeIfAbsent(scope, unseen -> new Filler(scope, restrictions));
    for (Part part : phrase.parts()) {
      if (!(part instanceof Part.Pick pick && pick.optional())
          && part.choices().stream()
              .noneMatch(id -> filler.offers(loaded.choice(id), loaded.production(phrase)))) {
        part.choices().forEach(id -> found.addAll(of(program.choices().get(id), scope)));
      }
    }
    for (HouseRules.Duty duty : program.house().duties()) {
      if (phrase.source() instanceof Rule rule
          && phrase.kind() == Phrase.Kind.RULE
          && duty.alone()
          && record.holds(duty.when())
          && !duty.rule().equals(phrase.name())
          && Objects.equals(duty.part(), rule.part())) {
        found.add(new Obstacle.Displaced(duty.rule()));
      }
    }
    return List.copyOf(found);
  }

  /** A choice of forms has no name of its own, so the rule that forbids its form is named. */
  private List<Obstacle> of(Program.Choice choice, Scope scope) {
    List<Phrase> forms =
        program.options(choice).stream().filter(p -> p.kind() == Phrase.Kind.PLURAL).toList();
    return forms.isEmpty()
        ? List.of(new Obstacle.Unfilled(choice.name()))
        : forms.stream()
            .flatMap(form -> of(form, scope).stream())
            .filter(Obstacle.Forbidden.class::isInstance)
            .toList();
  }

  private static Obstacle of(Phrase.Guard guard) {
    if (guard.cause() instanceof Condition when) {
      return new Obstacle.Unmet(when);
    }
    return guard.cause() instanceof Control rule
        ? new Obstacle.Forbidden(rule)
        : new Obstacle.Absent(((Operand.Name) guard.cause()).name());
  }
}
