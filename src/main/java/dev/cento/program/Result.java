package dev.cento.program;

import dev.cento.runtime.Composition;
import dev.cento.runtime.Scope;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A text, and how it came about. The plan is worked out on demand, so it is for one thread. */
public final class Result {
  private final LoadedBook loaded;
  private final Scope record;
  private final Composition composition;
  private @Nullable Plan plan;

  /** A stretch of the finished text, with the item of the plan behind it. */
  public record Piece(String text, Plan.Item item) {}

  Result(LoadedBook loaded, Scope record, Composition composition) {
    this.loaded = loaded;
    this.record = record;
    this.composition = composition;
  }

  public String text() {
    return composition.text;
  }

  /** The facts of the record that the main text does not say, silent ones aside. */
  public List<String> unsaid() {
    return composition.blueprint.unsaid;
  }

  /**
   * The record's values that their attributes do not list, by attribute. The attribute is among the
   * unsaid unless the text copies the value.
   */
  public Map<String, String> unlisted() {
    Map<String, String> values = new LinkedHashMap<>();
    List<Program.Fact> facts = loaded.program.facts();
    for (int id = 0; id < facts.size(); id++) {
      Program.Fact fact = facts.get(id);
      for (Scope scope : fact.list() < 0 ? List.of(record) : record.members) {
        if (scope.holds(fact.unlisted())) {
          values.putIfAbsent(fact.name(), String.valueOf(scope.values[id]));
        }
      }
    }
    return values;
  }

  /** The names of the schemas and links used, in reading order. */
  public List<String> rules() {
    return composition.blueprint.ruleNames();
  }

  public Plan plan() {
    if (plan == null) {
      plan = new Planner(loaded, record).plan(composition.blueprint);
    }
    return plan;
  }

  /** Their texts, in order, make up the whole. */
  public List<Piece> pieces() {
    List<Plan.Item> items = plan().items();
    int[] ends = new int[items.size()];
    composition.blueprint.text(record, ends);
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < ends.length; i++) {
      int start = i == 0 ? 0 : ends[i - 1];
      if (start < ends[i]) {
        pieces.add(new Piece(text().substring(start, ends[i]), items.get(i)));
      }
    }
    return pieces;
  }
}
