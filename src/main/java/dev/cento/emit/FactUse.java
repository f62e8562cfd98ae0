package dev.cento.emit;

import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which facts a program's phrases need, could say, and say together. */
final class FactUse {
  private final Program program;
  private final Map<Integer, Set<Integer>> neededByChoice = new HashMap<>();
  private final Map<Integer, Set<Integer>> reachedByChoice = new HashMap<>();

  FactUse(Program program) {
    this.program = program;
  }

  /** The facts without which a phrase cannot be used. */
  Set<Integer> needs(Phrase phrase) {
    Set<Integer> needs = new TreeSet<>(phrase.says());
    for (Part part : phrase.parts()) {
      if (part instanceof Part.Pick pick && !pick.optional()) {
        needs.addAll(needs(pick.choice()));
      }
    }
    needs.removeIf(fact -> fact >= program.facts().size());
    return needs;
  }

  /** Those that all phrases of a choice need; for a loop, only its list. */
  Set<Integer> needs(int id) {
    Program.Choice choice = program.choices().get(id);
    Set<Integer> common =
        choice.each() == null ? neededByChoice.get(id) : Set.of(choice.each().list());
    if (common == null) {
      List<Set<Integer>> each = program.options(choice).stream().map(this::needs).toList();
      common = each.isEmpty() ? new TreeSet<>() : each.get(0);
      each.forEach(common::retainAll);
      neededByChoice.put(id, common);
    }
    return common;
  }

  /** All that a phrase could say, with the fields of a list of records. */
  Set<Integer> reach(Phrase phrase) {
    Set<Integer> reach = new TreeSet<>(phrase.says());
    for (int id : phrase.parts().stream().flatMap(part -> part.choices().stream()).toList()) {
      Set<Integer> inner = reachedByChoice.get(id);
      if (inner == null) {
        inner =
            program.options(program.choices().get(id)).stream()
                .flatMap(option -> reach(option).stream())
                .collect(Collectors.toSet());
        reachedByChoice.put(id, inner);
      }
      reach.addAll(inner);
    }
    IntStream.range(0, program.facts().size())
        .filter(id -> phrase.says().contains(program.facts().get(id).list()))
        .forEach(reach::add);
    return reach;
  }

  /**
   * The facts in clusters that no later rule spans, each in the given order. The links' cluster
   * takes in all between its first fact and its last, since no sentence can cut a chain.
   */
  List<List<Integer>> clusters(List<Integer> sequence) {
    List<Set<Integer>> shared = new ArrayList<>();
    Set<Integer> linked = new HashSet<>();
    for (Step step : program.steps()) {
      if (step.continues() || step.follows()) {
        Set<Integer> facts = reach(step.phrase());
        facts.removeIf(id -> id < program.facts().size() && program.facts().get(id).subject());
        shared.add(facts);
        linked.addAll(step.link() ? facts : Set.of());
      }
    }
    for (int id = 0; id < program.facts().size(); id++) {
      if (program.facts().get(id).list() >= 0) {
        shared.add(Set.of(id, program.facts().get(id).list()));
      }
    }
    if (!linked.isEmpty()) {
      var places = linked.stream().mapToInt(sequence::indexOf).summaryStatistics();
      shared.add(Set.copyOf(sequence.subList(places.getMin(), places.getMax() + 1)));
    }
    int[] cluster = IntStream.range(0, sequence.size()).toArray();
    for (Set<Integer> facts : shared) {
      Set<Integer> merged = facts.stream().map(fact -> cluster[fact]).collect(Collectors.toSet());
      Arrays.setAll(
          cluster, id -> merged.contains(cluster[id]) ? Collections.min(merged) : cluster[id]);
    }
    return List.copyOf(
        sequence.stream()
            .collect(
                Collectors.groupingBy(
                    fact -> cluster[fact], LinkedHashMap::new, Collectors.toList()))
            .values());
  }
}
