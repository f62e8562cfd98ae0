package dev.cento.check;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.syntax.Spelling;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds each field to a {@code for each} or a count of its list, which may reach it through sets
 * and definitions.
 */
final class FieldScopes {
  /**
   * The list whose members are at hand.
   *
   * @param inTurn whether they come one after another, so that {@code previous} means something
   */
  record Scope(String list, boolean inTurn) {}

  /** What a name asks of the place where it is used. */
  private record Demand(Kind kind, String name) {}

  private enum Kind {
    /** A member of the named list. */
    MEMBER,
    /** The members before and after it. */
    NEIGHBOUR,
    /** No member: the named set has a {@code for each} of its own. */
    LOOP,
    /** No member: the name belongs to a numbered group. */
    GROUP
  }

  private record Use(Node node, String name, Statement target, @Nullable Scope scope) {}

  private final Declarations declarations;
  private final Errors errors;
  private final List<Statement> users = new ArrayList<>();
  private final IdentityHashMap<Statement, List<Use>> uses = new IdentityHashMap<>();
  private final IdentityHashMap<Statement, Set<Demand>> settled = new IdentityHashMap<>();

  FieldScopes(Declarations declarations, Errors errors) {
    this.declarations = declarations;
    this.errors = errors;
  }

  void note(Statement user, Node node, String name, Statement target, @Nullable Scope scope) {
    if (declarations.hasFields()) {
      if (!uses.containsKey(user)) {
        users.add(user);
      }
      uses.computeIfAbsent(user, key -> new ArrayList<>()).add(new Use(node, name, target, scope));
    }
  }

  /** Call it only for a book with no cycles. */
  void check() {
    for (Statement user : users) {
      errors.enter(user);
      for (Use use : uses.getOrDefault(user, List.of())) {
        if (use.scope() != null || !passesOn(user)) {
          demands(use).stream()
              .map(demand -> unmet(demand, use))
              .flatMap(Optional::stream)
              .findFirst()
              .ifPresent(message -> errors.add(use.node(), message));
        }
      }
    }
  }

  /** Whether it takes its member from the place where it is used. */
  private static boolean passesOn(Statement statement) {
    return statement instanceof FragmentSet
        || statement instanceof Statement.Define
        || statement instanceof Statement.DefineCondition;
  }

  private Optional<String> unmet(Demand demand, Use use) {
    Scope scope = use.scope();
    String name = Spelling.cite(use.name());
    return Optional.ofNullable(
        switch (demand.kind()) {
          case MEMBER ->
              scope != null && scope.list().equals(demand.name())
                  ? null
                  : "%s is about one member of `%s`, so it needs `for each %2$s`, or a count or sum of that list"
                      .formatted(name, demand.name());
          case NEIGHBOUR ->
              scope == null || scope.inTurn()
                  ? null
                  : "`previous` and `next` cannot choose, sort or add up the members of a list";
          case LOOP ->
              scope == null
                  ? null
                  : "one `for each` cannot hold another, and `%s` has one".formatted(demand.name());
          case GROUP ->
              scope == null
                  ? null
                  : name
                      + " belongs to a numbered group, which cannot be mixed with a list's members";
        });
  }

  private Set<Demand> demands(Use use) {
    Set<Demand> demands = new LinkedHashSet<>(passedOn(use.target()));
    String list = listBehind(use.target());
    if (list != null) {
      demands.add(new Demand(Kind.MEMBER, list));
    }
    Declarations.Space space =
        use.target() instanceof FragmentSet ? Declarations.Space.SET : Declarations.Space.VALUE;
    if (use.target() instanceof Statement.Group || declarations.groupOf(use.name()) != null) {
      demands.add(new Demand(Kind.GROUP, ""));
    } else if (!declarations.isExact(space, use.name())) {
      demands.remove(new Demand(Kind.GROUP, ""));
    } else if (use.node() instanceof Operand.Previous || use.node() instanceof Operand.Next) {
      demands.add(new Demand(Kind.NEIGHBOUR, ""));
      if (demands.stream().noneMatch(demand -> demand.kind() == Kind.MEMBER)) {
        errors.add(use.node(), ConditionChecks.noNeighbours(use.name()));
      }
    }
    return demands;
  }

  private @Nullable String listBehind(Statement target) {
    String name =
        target instanceof Table table
            ? table.attribute()
            : target instanceof Attribute field ? field.name() : "";
    Attribute list = declarations.listOf(name);
    return list == null ? null : list.name();
  }

  private Set<Demand> passedOn(Statement statement) {
    Set<Demand> demands = settled.get(statement);
    if (demands == null) {
      demands = new LinkedHashSet<>();
      settled.put(statement, demands);
      if (statement instanceof FragmentSet set && set.each() != null) {
        demands.add(new Demand(Kind.LOOP, set.name()));
      }
      for (Use use : uses.getOrDefault(statement, List.of())) {
        if (use.scope() == null && passesOn(statement)) {
          demands.addAll(demands(use));
        }
      }
    }
    return demands;
  }
}
