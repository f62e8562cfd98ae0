package dev.cento.revise;

import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes out of a statement the parts that refer to something missing. */
record ReferenceTrimmer(Predicate<Reference> missing) {
  /** The book without its uses of names that it does not declare, as far as they are of a kind. */
  static Rulebook trim(Rulebook book, Predicate<Reference> kind) {
    DeclaredNames declared = DeclaredNames.by(book);
    ReferenceTrimmer trimmer = new ReferenceTrimmer(r -> kind.test(r) && !declared.has(r));
    List<Commented<Statement>> items = new ArrayList<>();
    for (Commented<Statement> item : book.items()) {
      Statement rest = trimmer.apply(item.value());
      if (rest != null) {
        items.add(item.map(statement -> rest));
      }
    }
    return items.equals(book.items()) ? book : trim(new Rulebook(items), kind);
  }

  /** The statement without those parts, or null if it cannot do without them. */
  @Nullable Statement apply(Statement statement) {
    if (Reference.in(statement).stream().noneMatch(missing)) {
      return statement;
    }
    Statement rest = Rewriter.ofWordings(this::apply).statement(statement);
    if (rest instanceof Rule.Link link) {
      List<String> after = present(link.after(), Reference.Kind.FOLLOWED);
      if (after.isEmpty() && !link.after().isEmpty() && !link.opens() && !link.continues()) {
        // With nothing left to follow, it would come to follow any link.
        return null;
      }
      rest = withAfter(link, after).withWeight(apply(link.weight()));
    } else if (rest instanceof Rule rule) {
      rest = rule.withWeight(apply(rule.weight()));
    } else if (rest instanceof Statement.Order order) {
      List<String> attributes = present(order.attributes(), Reference.Kind.VALUE);
      if (attributes.isEmpty()) {
        return null;
      }
      rest = new Statement.Order(order.name(), attributes, order.when(), apply(order.weight()));
    } else if (rest instanceof FragmentSet set) {
      List<Commented<Fragment>> fragments =
          set.fragments().stream()
              .map(f -> f.map(fragment -> fragment.withWeight(apply(fragment.weight()))))
              .filter(f -> Reference.in(Contents.of(f.value())).stream().noneMatch(missing))
              .toList();
      if (fragments.isEmpty()) {
        return null;
      }
      rest = set.withFragments(fragments);
    }
    return Reference.in(rest).stream().noneMatch(missing) ? rest : null;
  }

  private List<String> present(List<String> names, Reference.Kind kind) {
    return names.stream().filter(name -> !missing.test(Reference.to(kind, name))).toList();
  }

  private static Rule.Link withAfter(Rule.Link link, List<String> after) {
    return new Rule.Link(
        link.name(),
        link.wording(),
        link.opens(),
        link.continues(),
        after,
        link.label(),
        link.ends(),
        link.says(),
        link.when(),
        link.weight(),
        link.part(),
        link.startsParagraph(),
        link.proposed());
  }

  private Wording apply(Wording wording) {
    List<Wording.Part> parts = new ArrayList<>();
    for (Wording.Part part : wording.parts()) {
      List<String> sets =
          part instanceof Wording.Series series
              ? present(series.sets(), Reference.Kind.SET)
              : List.of();
      if (part instanceof Wording.Series series && !sets.isEmpty()) {
        parts.add(
            sets.size() == 1
                ? new Wording.Pick(sets.get(0))
                : new Wording.Series(sets, series.conjunction()));
      } else if (!(part instanceof Wording.Optional optional)
          || Reference.in(Contents.of(optional.wording())).stream().noneMatch(missing)) {
        parts.add(part);
      }
    }
    return new Wording(parts);
  }

  private Weight apply(Weight weight) {
    return new Weight(
        weight.base(),
        weight.terms().stream()
            .filter(term -> Reference.in(Contents.of(term.condition())).stream().noneMatch(missing))
            .toList());
  }
}
