package dev.cento.inspect;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.List;

/** Finds the conditions that a rulebook states. */
public final class StatedConditions extends Rewriter {
  private final Node owner;
  private final List<Stated> found;

  private StatedConditions(Node owner, List<Stated> found) {
    this.owner = owner;
    this.found = found;
  }

  /** A condition, with the statement or fragment that it stands in. */
  public record Stated(Condition condition, Node owner) {}

  /** Those after {@code when} and {@code if}, in file order, but for {@code if after}. */
  public static List<Stated> in(Rulebook book) {
    List<Stated> found = new ArrayList<>();
    book.items().forEach(item -> new StatedConditions(item.value(), found).statement(item.value()));
    return found;
  }

  /** The conditions that {@code and} joins, or else the one. */
  public static List<Condition> parts(Condition condition) {
    return condition instanceof Condition.All all ? all.conditions() : List.of(condition);
  }

  @Override
  public FragmentSet.Fragment fragment(FragmentSet.Fragment fragment) {
    StatedConditions own = new StatedConditions(fragment, found);
    own.condition(fragment.when());
    own.weight(fragment.weight());
    return fragment;
  }

  @Override
  public Condition condition(Condition condition) {
    if (!(condition instanceof Condition.After)) {
      found.add(new Stated(condition, owner));
    }
    return condition;
  }

  /** A {@code where}, here or in an operand, tests the members of a list and not the record. */
  @Override
  public ForEach each(ForEach each) {
    return each;
  }

  @Override
  public Operand operand(Operand operand) {
    return operand;
  }
}
