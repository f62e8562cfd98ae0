package dev.cento.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first rules of a text, or all of them. */
public final class Candidate implements Comparable<Candidate> {
  public final List<Filled> rules = new ArrayList<>();

  /** Each rule's weight, with its terms for the link before. */
  public final List<Integer> weights = new ArrayList<>();

  /** The place of its order among the rulebook's. */
  public int order;

  /** No text that begins so scores better. */
  public Score bound;

  /** The score of these rules, and of the facts passed over before them. */
  Score sofar;

  /** How the text can go on; null if it is whole. */
  Search.@Nullable Edge open;

  /** How much of the bound is exact: nothing, its cost and lowest weight, or all. */
  int precision;

  Candidate(Score sofar) {
    this.sofar = sofar;
    bound = sofar;
  }

  Candidate longer(Filled rule, int weight, Score score) {
    Candidate longer = new Candidate(sofar.and(score));
    longer.order = order;
    longer.rules.addAll(rules);
    longer.rules.add(rule);
    longer.weights.addAll(weights);
    longer.weights.add(weight);
    return longer;
  }

  @Override
  public int compareTo(Candidate other) {
    int sign = bound.compare(other.bound, Production.UNWEIGHTED);
    for (int i = 0; sign == 0 && i < Math.min(rules.size(), other.rules.size()); i++) {
      sign = rules.get(i).wording.id - other.rules.get(i).wording.id;
    }
    sign = sign != 0 ? sign : rules.size() - other.rules.size();
    return sign != 0 ? sign : order - other.order;
  }
}
