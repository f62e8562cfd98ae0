package dev.cento.revise;

import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes out of a statement the parts that refer to something missing. */
record Trimming(Predicate<Reference> missing) {
  /** The statement without those parts, or null if it cannot do without them. */
  @Nullable Statement apply(Statement statement) {
    if (Reference.in(statement).stream().noneMatch(missing)) {
      return statement;
    }
    Statement rest = statement;
    if (statement instanceof Rule.Link link) {
      List<String> after = present(link.after(), Reference.Kind.FOLLOWED);
      if (after.isEmpty() && !link.after().isEmpty() && !link.opens() && !link.continues()) {
        // With nothing left to follow, it would come to follow any link.
        return null;
      }
      rest = Rewrite.withWeight(Rewrite.withAfter(link, after), apply(link.weight()));
    } else if (statement instanceof Rule rule) {
      rest = Rewrite.withWeight(rule, apply(rule.weight()));
    } else if (statement instanceof Statement.Order order) {
      List<String> attributes = present(order.attributes(), Reference.Kind.VALUE);
      if (attributes.isEmpty()) {
        return null;
      }
      rest = new Statement.Order(order.name(), attributes, order.when(), apply(order.weight()));
    } else if (statement instanceof FragmentSet set) {
      List<Commented<Fragment>> fragments =
          set.fragments().stream()
              .map(f -> Rewrite.withValue(f, apply(f.value())))
              .filter(f -> Reference.in(f.value()).stream().noneMatch(missing))
              .toList();
      if (fragments.isEmpty()) {
        return null;
      }
      rest = Rewrite.withFragments(set, fragments);
    }
    return Reference.in(rest).stream().noneMatch(missing) ? rest : null;
  }

  private List<String> present(List<String> names, Reference.Kind kind) {
    return names.stream().filter(name -> !missing.test(Reference.to(kind, name))).toList();
  }

  private Fragment apply(Fragment fragment) {
    return new Fragment(
        fragment.wording(), fragment.says(), fragment.when(), apply(fragment.weight()));
  }

  private Weight apply(Weight weight) {
    return new Weight(
        weight.base(),
        weight.terms().stream()
            .filter(term -> Reference.in(term.condition()).stream().noneMatch(missing))
            .toList());
  }
}
