package dev.cento.check;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Holds each statement to one group, which it may reach through sets and definitions. */
final class Groups {
  private record Use(Node node, Statement target) {}

  private final Declarations declarations;
  private final Errors errors;
  private final List<Statement> users = new ArrayList<>();
  private final IdentityHashMap<Statement, List<Use>> uses = new IdentityHashMap<>();
  private final IdentityHashMap<Statement, Optional<Statement.Group>> settled =
      new IdentityHashMap<>();

  Groups(Declarations declarations, Errors errors) {
    this.declarations = declarations;
    this.errors = errors;
  }

  /** Notes that a statement uses another by its declared name. */
  void note(Statement user, Node node, Statement target) {
    if (declarations.groups() > 1) {
      if (!uses.containsKey(user)) {
        users.add(user);
      }
      uses.computeIfAbsent(user, key -> new ArrayList<>()).add(new Use(node, target));
    }
  }

  /** Call it only for a book with no cycles. */
  void check() {
    for (Statement user : users) {
      errors.enter(user);
      Optional<Statement.Group> own = named(user);
      for (Use use : uses.getOrDefault(user, List.of())) {
        Optional<Statement.Group> used = of(use.target());
        if (own.isPresent() && used.isPresent() && !own.equals(used)) {
          errors.add(
              use.node(),
              "a statement can use one group only, and this uses `%s` and `%s`"
                  .formatted(own.get().letter(), used.get().letter()));
          break;
        }
        own = own.or(() -> used);
      }
    }
  }

  private Optional<Statement.Group> of(Statement statement) {
    if (!settled.containsKey(statement)) {
      Optional<Statement.Group> group = named(statement);
      if (!(statement instanceof Attribute)) {
        for (Use use : uses.getOrDefault(statement, List.of())) {
          group = group.or(() -> of(use.target()));
        }
      }
      settled.put(statement, group);
    }
    return settled.getOrDefault(statement, Optional.empty());
  }

  /** The group that a statement's own name puts it in. */
  private Optional<Statement.Group> named(Statement statement) {
    if (statement instanceof Statement.Group group) {
      return Optional.of(group);
    }
    return Optional.ofNullable(Declarations.declaredBy(statement))
        .filter(declared -> declared.space().canBeGrouped())
        .map(declared -> declarations.groupOf(declared.name()));
  }
}
