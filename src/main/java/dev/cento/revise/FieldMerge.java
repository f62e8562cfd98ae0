package dev.cento.revise;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Merges the versions of one statement field by field, and notes the conflicts. */
final class FieldMerge {
  private final List<Conflict> conflicts;

  FieldMerge(List<Conflict> conflicts) {
    this.conflicts = conflicts;
  }

  /** The merged statement, or null if it is removed. */
  @Nullable Commented<Statement> statement(Versions<Commented<Statement>> versions) {
    return item(versions, Identity::title, DslPrinter::print, this::fields);
  }

  private <T> @Nullable Commented<T> item(
      Versions<Commented<T>> versions,
      Function<T, String> title,
      Function<T, String> source,
      Function<Sides<T>, T> fields) {
    Commented<T> base = versions.base();
    Commented<T> ours = versions.ours();
    Commented<T> theirs = versions.theirs();
    if (ours != null && theirs != null) {
      if (ours.equals(theirs) || theirs.equals(base)) {
        return ours;
      } else if (ours.equals(base)) {
        return theirs;
      }
      Sides<T> sides =
          new Sides<>(
              base == null ? null : base.value(),
              ours.value(),
              theirs.value(),
              field ->
                  conflict(
                      title.apply(ours.value()),
                      Conflict.Kind.BOTH_CHANGED,
                      field,
                      source.apply(theirs.value())));
      return withComments(fields.apply(sides), base, ours, theirs);
    } else if (base == null) {
      return ours == null ? theirs : ours;
    } else if (ours != null && !ours.equals(base)) {
      conflict(title.apply(ours.value()), Conflict.Kind.THEY_REMOVED, "", "");
      return ours;
    } else if (theirs != null && !theirs.value().equals(base.value())) {
      conflict(
          title.apply(base.value()), Conflict.Kind.WE_REMOVED, "", source.apply(theirs.value()));
    }
    return null;
  }

  /** Comments never conflict: where both sides wrote one, both stay. */
  private static <T> Commented<T> withComments(
      T value, @Nullable Commented<T> base, Commented<T> ours, Commented<T> theirs) {
    List<String> above =
        new ArrayList<>(
            lines(base == null ? List.of() : base.above(), ours.above(), theirs.above()));
    String was = base == null ? null : base.beside();
    String beside = Objects.equals(ours.beside(), was) ? theirs.beside() : ours.beside();
    if (theirs.beside() != null
        && !theirs.beside().equals(was)
        && !theirs.beside().equals(beside)) {
      above.add(theirs.beside());
    }
    return new Commented<>(above, value, beside);
  }

  private Statement fields(Sides<Statement> sides) {
    Statement ours = sides.ours;
    if (ours.getClass() != sides.theirs.getClass()) {
      return sides.field("meaning", statement -> statement);
    } else if (ours instanceof Rule.Link) {
      return link(sides.as(Rule.Link.class));
    } else if (ours instanceof Rule.Schema) {
      return schema(sides.as(Rule.Schema.class));
    } else if (ours instanceof FragmentSet) {
      return set(sides.as(FragmentSet.class));
    } else if (ours instanceof Attribute) {
      return attribute(sides.as(Attribute.class));
    } else if (ours instanceof Statement.Order order) {
      Sides<Statement.Order> orders = sides.as(Statement.Order.class);
      return new Statement.Order(
          order.name(),
          orders.field("attributes", Statement.Order::attributes),
          orders.field("condition", Statement.Order::when),
          orders.field("weight", Statement.Order::weight));
    } else if (ours instanceof Test test) {
      Sides<Test> tests = sides.as(Test.class);
      return new Test(
          test.name(),
          tests.field("record", Test::given),
          tests.field("expectations", Test::expectations));
    }
    return sides.field(ours instanceof Control ? "condition" : "value", statement -> statement);
  }

  private static Rule.Schema schema(Sides<Rule.Schema> sides) {
    Rule place = sides.owner("place", schema -> List.of(schema.opens(), schema.continues()));
    return new Rule.Schema(
        sides.ours.name(),
        sides.field("wording", Rule::wording),
        place.opens(),
        place.continues(),
        sides.members(Rule::says),
        sides.field("condition", Rule::when),
        sides.field("weight", Rule::weight));
  }

  private static Rule.Link link(Sides<Rule.Link> sides) {
    return new Rule.Link(
        sides.ours.name(),
        sides.field("wording", Rule::wording),
        sides.field("`opens`", Rule::opens),
        sides.field("`continues`", Rule::continues),
        sides.someMembers("`after`", Rule.Link::after),
        sides.owner("label", link -> Optional.ofNullable(link.label())).label(),
        sides.field("`ends`", Rule.Link::ends),
        sides.members(Rule::says),
        sides.field("condition", Rule::when),
        sides.field("weight", Rule::weight));
  }

  private static Attribute attribute(Sides<Attribute> sides) {
    Attribute typed = sides.owner("type", Attribute::type);
    Attribute needed = sides.owner("need", a -> List.of(a.need(), a.needWhen()));
    return new Attribute(
        sides.ours.name(),
        typed.type(),
        sides.ours.type() == sides.theirs.type()
            ? sides.someMembers("values", Attribute::values)
            : typed.values(),
        sides.owner("`from`", a -> Optional.ofNullable(a.from())).from(),
        sides.field("`subject`", Attribute::subject),
        sides.owner("importance", a -> Optional.ofNullable(a.importance())).importance(),
        needed.need(),
        needed.needWhen());
  }

  private FragmentSet set(Sides<FragmentSet> sides) {
    String name = sides.ours.name();
    List<Commented<Fragment>> fragments = new ArrayList<>();
    for (Versions<Commented<Fragment>> versions :
        Versions.align(
            sides.base == null ? List.of() : sides.base.fragments(),
            sides.ours.fragments(),
            sides.theirs.fragments(),
            Identity::fragments)) {
      Commented<Fragment> merged =
          item(versions, f -> Identity.title(name, f), DslPrinter::print, FieldMerge::fragment);
      if (merged != null) {
        fragments.add(merged);
      }
    }
    if (fragments.isEmpty()) {
      sides.clash.accept("fragments");
      return sides.ours;
    }
    return new FragmentSet(
        name, sides.members(FragmentSet::says), fragments, sides.members(FragmentSet::closing));
  }

  private static Fragment fragment(Sides<Fragment> sides) {
    return new Fragment(
        sides.field("wording", Fragment::wording),
        sides.members(Fragment::says),
        sides.field("condition", Fragment::when),
        sides.field("weight", Fragment::weight));
  }

  private void conflict(String title, Conflict.Kind kind, String subject, String theirs) {
    conflicts.add(new Conflict(title, kind, subject, theirs));
  }

  /** The items that both sides kept or that either added. */
  private static List<String> lines(List<String> base, List<String> ours, List<String> theirs) {
    List<String> merged = new ArrayList<>();
    for (Versions<String> line :
        Versions.align(base, ours, theirs, (a, b) -> new Pairing<>(a, b).by(text -> text))) {
      String text = line.ours() == null ? line.theirs() : line.ours();
      if (text != null && (line.base() == null || Objects.equals(line.ours(), line.theirs()))) {
        merged.add(text);
      }
    }
    return merged;
  }

  /** Something that both sides have. It has no base if both added it. */
  private record Sides<T>(@Nullable T base, T ours, T theirs, Consumer<String> clash) {
    <U> Sides<U> as(Class<U> kind) {
      return new Sides<>(
          kind.isInstance(base) ? kind.cast(base) : null,
          kind.cast(ours),
          kind.cast(theirs),
          clash);
    }

    /** The side whose value of the field stays. */
    T owner(String name, Function<? super T, ?> field) {
      Object was = base == null ? null : field.apply(base);
      if (field.apply(ours).equals(was)) {
        return theirs;
      }
      if (!field.apply(theirs).equals(was) && !field.apply(theirs).equals(field.apply(ours))) {
        clash.accept(name);
      }
      return ours;
    }

    <F> F field(String name, Function<? super T, F> field) {
      return field.apply(owner(name, field));
    }

    List<String> members(Function<? super T, List<String>> field) {
      return lines(
          base == null ? List.of() : field.apply(base), field.apply(ours), field.apply(theirs));
    }

    /** For a list that means something else when empty, which is then merged as a whole. */
    List<String> someMembers(String name, Function<? super T, List<String>> field) {
      List<String> merged = members(field);
      return merged.isEmpty() || field.apply(ours).isEmpty() || field.apply(theirs).isEmpty()
          ? field(name, field)
          : merged;
    }
  }
}
