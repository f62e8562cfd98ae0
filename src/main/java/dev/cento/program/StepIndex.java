package dev.cento.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

public final class StepIndex {

  private final Program program;
  private final Map<List<Integer>, List<Step>> byNeeds = new LinkedHashMap<>();
  private final Map<Integer, Set<Integer>> neededByChoice = new HashMap<>();

  public StepIndex(Program program) {
    this.program = program;
    for (Step step : program.steps()) {
      if (step.phrase().when() != Program.NEVER) {
        byNeeds
            .computeIfAbsent(List.copyOf(needs(step.phrase())), unseen -> new ArrayList<>())
            .add(step);
      }
    }
  }

  /** The steps that can ever be used, by the facts without which they cannot. */
  public Map<List<Integer>, List<Step>> byNeeds() {
    return Collections.unmodifiableMap(byNeeds);
  }

  int facts() {
    return program.facts().size();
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
}
