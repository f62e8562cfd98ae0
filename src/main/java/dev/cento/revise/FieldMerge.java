package dev.cento.revise;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Test;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    } else if (ours instanceof Table) {
      return table(sides.as(Table.class));
    } else if (ours instanceof Setting.Format) {
      return sides.as(Setting.Format.class).ours.version()
              > sides.as(Setting.Format.class).theirs.version()
          ? ours
          : sides.theirs;
    } else if (ours instanceof Statement.TextPart part) {
      Sides<Statement.TextPart> parts = sides.as(Statement.TextPart.class);
      return new Statement.TextPart(
          part.name(),
          parts.owner("maximum", p -> Optional.ofNullable(p.maximum())).maximum(),
          parts.field("markup", Statement.TextPart::markup));
    } else if (ours instanceof Statement.Order order) {
      Sides<Statement.Order> orders = sides.as(Statement.Order.class);
      return new Statement.Order(
          order.name(),
          attributesInOrder(orders),
          orders.field("condition", Statement.Order::when),
          orders.field("weight", Statement.Order::weight));
    } else if (ours instanceof Test test) {
      Sides<Test> tests = sides.as(Test.class);
      return new Test(test.name(), tests.field("record", Test::given), expectations(tests));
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
        sides.field("weight", Rule::weight),
        sides.owner("part", rule -> Optional.ofNullable(rule.part())).part(),
        sides.field("`starts paragraph`", Rule::startsParagraph),
        sides.field("`proposed`", Rule::proposed),
        sides.owner("`for each`", rule -> Optional.ofNullable(rule.each())).each());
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
        sides.field("weight", Rule::weight),
        sides.owner("part", rule -> Optional.ofNullable(rule.part())).part(),
        sides.field("`starts paragraph`", Rule::startsParagraph),
        sides.field("`proposed`", Rule::proposed));
  }

  private Attribute attribute(Sides<Attribute> sides) {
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
        needed.needWhen(),
        typed.type() == Attribute.Type.LISTED && sides.field("`or other`", Attribute::orOther),
        sides.ours.type() == sides.theirs.type()
            ? members(
                sides,
                Attribute::fields,
                (a, b) -> new Pairing<>(a, b).by(f -> f.value().name()),
                Identity::title,
                DslPrinter::print,
                this::attribute)
            : typed.fields());
  }

  private FragmentSet set(Sides<FragmentSet> sides) {
    String name = sides.ours.name();
    List<Commented<Fragment>> fragments =
        members(
            sides,
            FragmentSet::fragments,
            Identity::fragments,
            f -> Identity.title(name, f),
            DslPrinter::print,
            FieldMerge::fragment);
    if (fragments.isEmpty()) {
      sides.clash.accept("fragments");
      return sides.ours;
    }
    return new FragmentSet(
        name,
        sides.members(FragmentSet::says),
        fragments,
        sides.members(FragmentSet::closing),
        sides.owner("`for each`", set -> Optional.ofNullable(set.each())).each(),
        sides.field("`rotates`", FragmentSet::rotates),
        sides.field("`proposed`", FragmentSet::proposed));
  }

  /** Rows merge one by one while all versions have the same columns, since cells go by place. */
  private Table table(Sides<Table> sides) {
    Function<Table, List<String>> names =
        t -> t.columns().stream().map(Table.Column::name).toList();
    if (!names.apply(sides.ours).equals(names.apply(sides.theirs))
        || (sides.base != null && !names.apply(sides.base).equals(names.apply(sides.ours)))
        || !Objects.equals(sides.ours.file(), sides.theirs.file())) {
      return sides.field("columns or rows", table -> table);
    }
    return new Table(
        sides.ours.attribute(),
        sides.field("columns", Table::columns),
        sides.ours.file(),
        members(
            sides,
            Table::rows,
            Identity::rows,
            row -> Identity.title(sides.ours, row),
            row -> DslPrinter.print(sides.ours, row),
            FieldMerge::row),
        sides.members(Table::closing));
  }

  private static Table.Row row(Sides<Table.Row> sides) {
    return new Table.Row(
        sides.ours.key(),
        IntStream.range(0, sides.ours.cells().size())
            .mapToObj(
                i -> sides.field("cells", row -> i < row.cells().size() ? row.cells().get(i) : ""))
            .toList());
  }

  /** Each side can add, remove or move attributes, unless both moved some. */
  private static List<String> attributesInOrder(Sides<Statement.Order> sides) {
    List<String> base = sides.base == null ? List.of() : sides.base.attributes();
    List<String> merged = sides.members(Statement.Order::attributes);
    boolean bothMoved =
        moves(base, sides.ours.attributes()) && moves(base, sides.theirs.attributes());
    return bothMoved || sides.base == null || merged.isEmpty()
        ? sides.field("attributes", Statement.Order::attributes)
        : merged;
  }

  private static boolean moves(List<String> base, List<String> side) {
    return !side.stream()
        .filter(base::contains)
        .toList()
        .equals(base.stream().filter(side::contains).toList());
  }

  /** Each part's expectations are a field of their own. */
  private static List<Test.Expectation> expectations(Sides<Test> sides) {
    return Stream.of(sides.ours, sides.theirs)
        .flatMap(test -> test.expectations().stream())
        .map(expectation -> Optional.ofNullable(expectation.part()))
        .distinct()
        .flatMap(
            part ->
                sides
                    .field(
                        "expectations",
                        test ->
                            test.expectations().stream()
                                .filter(e -> Optional.ofNullable(e.part()).equals(part))
                                .toList())
                    .stream())
        .toList();
  }

  /** Merges a set's fragments, a table's rows or a list's fields, one by one. */
  private <S, T> List<Commented<T>> members(
      Sides<S> sides,
      Function<S, List<Commented<T>>> members,
      BiFunction<List<Commented<T>>, List<Commented<T>>, Pairing<Commented<T>>> pair,
      Function<T, String> title,
      Function<T, String> source,
      Function<Sides<T>, T> fields) {
    List<Commented<T>> base = sides.base == null ? List.of() : members.apply(sides.base);
    return Versions.align(base, members.apply(sides.ours), members.apply(sides.theirs), pair)
        .stream()
        .flatMap(versions -> Stream.ofNullable(item(versions, title, source, fields)))
        .toList();
  }

  private static Fragment fragment(Sides<Fragment> sides) {
    return new Fragment(
        sides.field("wording", Fragment::wording),
        sides.members(Fragment::says),
        sides.field("condition", Fragment::when),
        sides.field("weight", Fragment::weight),
        sides.field("`proposed`", Fragment::proposed));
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
    <F> T owner(String name, Function<? super T, F> field) {
      F was = base == null ? null : field.apply(base);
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
