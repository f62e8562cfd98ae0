package dev.cento.program;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A program's steps by the facts that they need, and its contexts as sets of tags. */
public final class StepIndex {
  private final Program program;
  private final Map<List<Integer>, List<Step>> byNeeds = new LinkedHashMap<>();
  private final Map<Integer, Set<Integer>> neededByChoice = new HashMap<>();
  private final List<BitSet> contexts;
  private final List<int[]> after;

  public StepIndex(Program program) {
    this.program = program;
    for (Step step : program.steps()) {
      if (step.phrase().when() != Program.NEVER) {
        byNeeds
            .computeIfAbsent(List.copyOf(needs(step.phrase())), unseen -> new ArrayList<>())
            .add(step);
      }
    }
    contexts = program.contexts().stream().map(StepIndex::bits).toList();
    after =
        program.steps().stream()
            .map(step -> step.after().stream().mapToInt(tag -> tag).toArray())
            .toList();
  }

  /** The steps that can ever be used, by the facts without which they cannot. */
  public Map<List<Integer>, List<Step>> byNeeds() {
    return Collections.unmodifiableMap(byNeeds);
  }

  int facts() {
    return program.facts().size();
  }

  boolean isSubject(int fact) {
    return program.facts().get(fact).subject();
  }

  List<Step> candidates(Filler filler) {
    List<Step> steps = new ArrayList<>();
    byNeeds.forEach((needs, group) -> steps.addAll(filler.canSay(needs) ? group : List.of()));
    return steps;
  }

  boolean isTagged(int context, int tag) {
    return context != Step.ENDED && contexts.get(context).get(tag);
  }

  boolean follows(Step step, int context) {
    int[] tags = after.get(step.id());
    for (int tag : tags) {
      if (isTagged(context, tag)) {
        return true;
      }
    }
    return step.follows() && tags.length == 0;
  }

  private Set<Integer> needs(Phrase phrase) {
    Set<Integer> needs = new TreeSet<>(phrase.says());
    for (Part part : phrase.parts()) {
      if (part instanceof Part.Pick pick && !pick.optional()) {
        needs.addAll(needs(pick.choice()));
      }
    }
    needs.removeIf(fact -> fact >= facts());
    return needs;
  }

  private Set<Integer> needs(int choice) {
    Set<Integer> common = neededByChoice.get(choice);
    if (common == null) {
      List<Set<Integer>> each =
          program.choices().get(choice).phrases().stream()
              .map(id -> needs(program.phrases().get(id)))
              .toList();
      common = each.isEmpty() ? Set.of() : each.get(0);
      for (int i = 1; i < each.size(); i++) {
        common.retainAll(each.get(i));
      }
      neededByChoice.put(choice, common);
    }
    return common;
  }

  private static BitSet bits(List<Integer> numbers) {
    BitSet bits = new BitSet();
    numbers.forEach(bits::set);
    return bits;
  }
}
