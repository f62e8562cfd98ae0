package dev.cento.revise;

import dev.cento.check.Declarations.Declared;
import dev.cento.check.Declarations.Space;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  private String apply(Space space, String name) {
    return names.getOrDefault(new Declared(space, name), name);
  }

  /** A house rule names a fragment's set, or else a rule of any kind. */
  private String used(String name, @Nullable Wording fragment) {
    return (fragment == null ? Stream.of(Space.RULE, Space.ORDER, Space.SET) : Stream.of(Space.SET))
        .map(space -> names.get(new Declared(space, name)))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(name);
  }

  Rulebook apply(Rulebook book) {
    return names.isEmpty() ? book : Rewrite.statements(book, this::apply);
  }

  Statement apply(Statement statement) {
    if (statement instanceof Rule rule) {
      Rule moved =
          rule instanceof Rule.Link link
              ? Rewrite.withAfter(
                  link, link.after().stream().map(n -> apply(Space.RULE, n)).toList())
              : rule;
      return Rewrite.with(
          moved,
          apply(Space.RULE, rule.name()),
          apply(rule.wording()),
          rule.when(),
          apply(rule.weight()));
    } else if (statement instanceof FragmentSet set) {
      return new FragmentSet(
          apply(Space.SET, set.name()),
          set.says(),
          set.fragments().stream().map(f -> Rewrite.withValue(f, apply(f.value()))).toList(),
          set.closing());
    } else if (statement instanceof Statement.Order order) {
      return new Statement.Order(
          apply(Space.ORDER, order.name()), order.attributes(), order.when(), order.weight());
    } else if (statement instanceof Control.AlwaysUse use) {
      return new Control.AlwaysUse(
          used(use.name(), use.fragment()), applyIfAny(use.fragment()), use.when());
    } else if (statement instanceof Control.NeverUse use) {
      return new Control.NeverUse(
          used(use.name(), use.fragment()), applyIfAny(use.fragment()), use.when());
    } else if (statement instanceof Control.AlwaysAdd add) {
      return new Control.AlwaysAdd(apply(add.wording()), add.when());
    }
    return statement;
  }

  private Fragment apply(Fragment fragment) {
    return new Fragment(
        apply(fragment.wording()), fragment.says(), fragment.when(), fragment.weight());
  }

  private Weight apply(Weight weight) {
    return Rewrite.terms(
        weight,
        condition ->
            condition instanceof Condition.After after
                ? new Condition.After(apply(Space.RULE, after.name()))
                : condition);
  }

  private Wording apply(Wording wording) {
    return new Wording(wording.parts().stream().map(this::apply).toList());
  }

  private Wording.Part apply(Wording.Part part) {
    if (part instanceof Wording.Pick pick) {
      return new Wording.Pick(apply(Space.SET, pick.set()));
    }
    return part instanceof Wording.Optional inner
        ? new Wording.Optional(apply(inner.wording()))
        : part;
  }

  private @Nullable Wording applyIfAny(@Nullable Wording wording) {
    return wording == null ? null : apply(wording);
  }
}
