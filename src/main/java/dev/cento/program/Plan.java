package dev.cento.program;

import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A text before its values are copied in. It depends only on the record's shape.
 *
 * @param steps its schemas and links, in reading order
 * @param items its words and copies, in reading order
 * @param weights of its schemas, links and fragments, in reading order
 * @param order the order of its facts, if it has a link and so counts the order's weight
 * @param said the facts that it says, by number
 * @param unsaid the facts to report
 * @param missed how many of those count against it in selection
 * @param lowest the lowest of its weights and its order's
 * @param shortfall the total by which its weights fall short of 1
 */
public record Plan(
    List<Step> steps,
    List<Item> items,
    List<Weighed> weights,
    Optional<Ordered> order,
    Set<Integer> said,
    List<String> unsaid,
    int missed,
    int lowest,
    long shortfall) {

  /**
   * Words or a copy.
   *
   * @param phrase the innermost phrase that it stands in; null between two sentences
   * @param rule the schema, link or added sentence that it belongs to; null likewise
   * @param attribute the fact that it copies, or else the first that its words say
   * @param source what the rulebook has for it; null for a joiner
   * @param member the place in its list of the record that it is about, from 1; otherwise 0
   */
  public record Item(
      Part part,
      @Nullable Phrase phrase,
      @Nullable Phrase rule,
      @Nullable String attribute,
      Wording.@Nullable Part source,
      int member) {}

  /**
   * The weight that a rule or fragment had.
   *
   * @param terms those that held; a seed accounts for any difference from their sum with the base
   */
  public record Weighed(Phrase phrase, int weight, List<Weight.Term> terms) {}

  /** The weight that the order had, with the terms that held. */
  public record Ordered(Program.Order order, int weight, List<Weight.Term> terms) {}

  /** The names of its schemas and links, in reading order. */
  public List<String> rules() {
    return steps.stream().map(Step::name).toList();
  }
}
