package dev.cento.revise;

import dev.cento.check.Declarations.Declared;
import dev.cento.check.Declarations.Space;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Gives schemas, links, orders and fragment sets other names, wherever they are mentioned.
 *
 * @param names the new name for each old one
 */
record Renaming(Map<Declared, String> names) {
  /** The renames between two versions: rules that are gone, and whose words have a new name. */
  static Renaming between(Rulebook older, Rulebook newer) {
    Map<Declared, String> names = new LinkedHashMap<>();
    // A wording holds the names of sets, so it compares equal only once they have been renamed.
    int known;
    do {
      known = names.size();
      List<Commented<Statement>> renamed = new Renaming(names).apply(older).items();
      Identity.statements(renamed, newer.items())
          .by(item -> Identity.content(item.value()))
          .pairs()
          .forEach(
              pair -> {
                Declared from =
                    pair.older() == null ? null : Identity.ruleName(pair.older().value());
                Declared to = pair.newer() == null ? null : Identity.ruleName(pair.newer().value());
                if (from != null && to != null && !from.equals(to)) {
                  names.putIfAbsent(from, to.name());
                }
              });
    } while (names.size() > known);
    return new Renaming(names);
  }

  Rulebook apply(Rulebook book) {
    return names.isEmpty() ? book : Rewriter.ofNames(this::apply).book(book);
  }

  private String apply(NameUse use) {
    return spaces(use)
        .map(space -> names.get(new Declared(space, use.name())))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(use.name());
  }

  /** A house rule names a rule of any kind, and a label can be a link's name. */
  private static Stream<Space> spaces(NameUse use) {
    return switch (use.role()) {
      case SET -> Stream.of(Space.SET);
      case LABEL -> Stream.of(Space.RULE);
      case RULE ->
          use.declares()
              ? Stream.of(use.node() instanceof Statement.Order ? Space.ORDER : Space.RULE)
              : Stream.of(Space.RULE, Space.ORDER, Space.SET);
      case VALUE, CONDITION, PART -> Stream.empty();
    };
  }
}
