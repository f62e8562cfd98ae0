package dev.cento.program;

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
public final class FactUse {
  private final Program program;
  private final Map<Integer, Set<Integer>> neededByChoice = new HashMap<>();
  private final Map<Integer, Set<Integer>> reachedByChoice = new HashMap<>();

  public FactUse(Program program) {
    this.program = program;
  }

  /** The facts without which a phrase cannot be used. */
  public Set<Integer> needs(Phrase phrase) {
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
  public Set<Integer> needs(int id) {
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
  public Set<Integer> reach(Phrase phrase) {
    Set<Integer> reach = new TreeSet<>(phrase.says());
    phrase.parts().forEach(part -> reach.addAll(reach(part)));
    IntStream.range(0, program.facts().size())
        .filter(id -> phrase.says().contains(program.facts().get(id).list()))
        .forEach(reach::add);
    return reach;
  }

  private Set<Integer> reach(Part part) {
    Set<Integer> reach = new HashSet<>();
    for (int id : part.choices()) {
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
    return reach;
  }

  /**
   * Whether facts that are already said can change a filling which repeats none of them. A slot
   * that drops out can leave a fact to a series that was empty without it, and a fragment that says
   * less can become a synonym in a set that rotates.
   */
  public boolean refills() {
    Set<Integer> needSeries = new HashSet<>();
    boolean found = false;
    for (Phrase phrase : program.phrases()) {
      Set<Integer> taken = new HashSet<>();
      for (Part part : phrase.parts()) {
        boolean series = part instanceof Part.Series;
        if (part instanceof Part.Pick pick && !pick.optional()) {
          Program.Choice choice = program.choices().get(pick.choice());
          series = !Collections.disjoint(choice.phrases(), needSeries);
          found |= series && choice.each() != null;
        }
        if (series) {
          needSeries.add(phrase.id());
          found |= !Collections.disjoint(reach(part), taken);
        }
        taken.addAll(reach(part));
      }
    }
    return program.dropsRepeats()
        && (found
            || program.choices().stream()
                .filter(Program.Choice::rotates)
                .flatMap(choice -> program.options(choice).stream())
                .anyMatch(fragment -> !needs(fragment).equals(reach(fragment))));
  }

  /**
   * The facts in clusters that no later rule spans, each in the given order. The links' cluster
   * takes in all between its first fact and its last, since no sentence can cut a chain.
   */
  public List<List<Integer>> clusters(List<Integer> sequence) {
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
