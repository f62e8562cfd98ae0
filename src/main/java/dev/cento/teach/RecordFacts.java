package dev.cento.teach;

import dev.cento.check.Declarations;
import dev.cento.revise.BookEdits;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.NameUse.Role;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One record's values as a rulebook sees them, and the conditions that hold for it. */
final class RecordFacts {
  private final Rulebook book;
  private final Map<String, ?> record;
  private final Declarations declarations;
  private final List<ValuePrinter.Printed> printed;
  private final Set<String> closed = new HashSet<>();

  RecordFacts(Checked checked, Map<String, ?> record, ValuePrinter printer) {
    this.book = checked.book();
    this.record = record;
    declarations = new Declarations(book);
    printed = printer.print(checked, record);
    book.all(Table.class).forEach(table -> closed.add(table.attribute()));
    for (Host host : Host.in(book)) {
      List<String> copied = Contents.of(host.body().wording()).used(Role.VALUE);
      conjuncts(host.body().when()).stream()
          .flatMap(condition -> tested(condition).stream())
          .filter(
              name ->
                  host.says().contains(name)
                      || (host.statement() instanceof FragmentSet && copied.contains(name)))
          .forEach(closed::add);
    }
  }

  /** The attributes that the record holds. */
  List<String> names() {
    return record.keySet().stream().filter(name -> attribute(name) != null).toList();
  }

  List<ValuePrinter.Printed> printed() {
    return printed;
  }

  boolean holds(String name) {
    return record.containsKey(name) && attribute(name) != null;
  }

  @Nullable Attribute attribute(String name) {
    return declarations.find(Declarations.Space.VALUE, name) instanceof Attribute a ? a : null;
  }

  /** The attribute that copying this name says: itself, or the one that its table is for. */
  String factOf(String name) {
    return book.all(Table.class).stream()
        .filter(table -> table.columns().stream().anyMatch(column -> column.name().equals(name)))
        .map(Table::attribute)
        .findFirst()
        .orElse(name);
  }

  /** The record's facts among some names. */
  List<String> among(Stream<String> names) {
    return names.map(this::factOf).filter(this::holds).distinct().toList();
  }

  boolean isSubject(String name) {
    Attribute attribute = attribute(name);
    return attribute != null && attribute.subject();
  }

  boolean is(String name, Attribute.Type type) {
    Attribute attribute = attribute(name);
    return attribute != null && attribute.type() == type;
  }

  /** Whether it lists its values, or the book chooses its wordings by them. */
  boolean isClosed(String name) {
    return !isSubject(name)
        && (is(name, Attribute.Type.LISTED)
            || (is(name, Attribute.Type.TEXT) && closed.contains(name)));
  }

  /** The value in the book's spelling, or a list's items. Empty if it is absent. */
  List<String> items(String name) {
    if (record.get(name) instanceof List<?> items) {
      return items.stream().map(String::valueOf).toList();
    }
    boolean asGiven = record.containsKey(name) && !is(name, Attribute.Type.LISTED);
    return printed.stream()
        .filter(form -> !asGiven && form.slot().equals(Wording.Copy.of(name)))
        .map(ValuePrinter.Printed::text)
        .findFirst()
        .or(() -> Optional.ofNullable(record.get(name)).map(String::valueOf))
        .stream()
        .toList();
  }

  boolean isOne(String name) {
    return items(name).equals(List.of("1"));
  }

  /** The condition that a value is as in this record, or absent as it is here. */
  Condition sameValue(String name) {
    List<String> items = items(name);
    if (items.isEmpty() || is(name, Attribute.Type.RECORDS)) {
      return samePresence(name);
    } else if (record.get(name) instanceof List<?>) {
      return Condition.all(
          items.stream().<Condition>map(item -> new Condition.Contains(name, item)).toList());
    }
    String value = items.get(0);
    Attribute attribute = attribute(name);
    Operand literal = new Operand.Quoted(value);
    if (Spelling.isNumber(value) && (attribute == null || is(name, Attribute.Type.NUMBER))) {
      literal = new Operand.Numeral(value);
    } else if (attribute != null
        && attribute.values().contains(value)
        && DslPrinter.literal(value, attribute).equals(value)
        && Spelling.isName(value)) {
      literal = new Operand.Name(value);
    }
    return new Condition.Compare(new Operand.Name(name), Condition.Relation.EQUAL, literal);
  }

  Condition samePresence(String name) {
    Condition has = new Condition.Has(new Operand.Name(name));
    return items(name).isEmpty() ? new Condition.Not(has) : has;
  }

  /** The condition that words after a number can stay in the singular, or in the plural. */
  Condition sameNumber(String name) {
    Condition.Relation relation =
        isOne(name) ? Condition.Relation.EQUAL : Condition.Relation.UNEQUAL;
    return new Condition.Compare(new Operand.Name(name), relation, new Operand.Numeral("1"));
  }

  /** Conditions that hardly another record meets: its subject, and these values. */
  List<Condition> alone(Collection<String> values) {
    List<String> subjects = names().stream().filter(this::isSubject).toList();
    return Stream.concat((subjects.isEmpty() ? names() : subjects).stream(), values.stream())
        .distinct()
        .map(this::sameValue)
        .toList();
  }

  /** The listed values that the book's words agree with, such as a gender. */
  List<Condition> agreements() {
    Set<String> listed = new HashSet<>();
    book.all(Table.class)
        .forEach(
            t ->
                t.columns().stream()
                    .filter(c -> !c.values().isEmpty())
                    .forEach(c -> listed.add(c.name())));
    return Contents.of(book).all(Wording.Choice.class).stream()
        .map(Wording.Choice::name)
        .distinct()
        .filter(name -> listed.contains(name) || is(name, Attribute.Type.LISTED))
        .map(this::sameValue)
        .toList();
  }

  /** The book with this record's values among those that its open-ended attributes list. */
  Rulebook listedIn(Rulebook own) {
    Rulebook result = own;
    for (Attribute attribute : own.all(Attribute.class)) {
      if (attribute.orOther()) {
        List<String> values =
            Stream.concat(attribute.values().stream(), items(attribute.name()).stream())
                .distinct()
                .toList();
        result = BookEdits.replace(result, attribute, attribute.withValues(values, true));
      }
    }
    return result;
  }

  static List<Condition> conjuncts(Condition condition) {
    return condition instanceof Condition.All all ? all.conditions() : List.of(condition);
  }

  /** The name that an {@code =} or an {@code in} tests against fixed values. */
  static Optional<String> tested(Condition condition) {
    if (condition instanceof Condition.In in
        && !in.negated()
        && in.value() instanceof Operand.Name name) {
      return Optional.of(name.name());
    }
    return condition instanceof Condition.Compare compare
            && compare.relation() == Condition.Relation.EQUAL
            && compare.left() instanceof Operand.Name name
            && !allowed(condition).isEmpty()
        ? Optional.of(name.name())
        : Optional.empty();
  }

  /** The values that such a test allows. */
  static List<String> allowed(Condition condition) {
    if (condition instanceof Condition.Compare compare) {
      if (compare.right() instanceof Operand.Quoted quoted) {
        return List.of(quoted.text());
      }
      return compare.right() instanceof Operand.Name || compare.right() instanceof Operand.Numeral
          ? List.of(DslPrinter.print(compare.right()))
          : List.of();
    }
    return condition instanceof Condition.In in ? in.values() : List.of();
  }

  /**
   * A condition with further ones, less those that it already makes sure of or that they replace.
   */
  static Condition narrowed(Condition when, Collection<Condition> ties) {
    List<Condition> all = new ArrayList<>(conjuncts(when));
    for (Condition tie : conjuncts(Condition.all(List.copyOf(ties)))) {
      Predicate<Condition> sameName = c -> tested(c).isPresent() && tested(c).equals(tested(tie));
      boolean known =
          all.contains(tie)
              || all.stream().anyMatch(sameName.and(c -> allowed(c).equals(allowed(tie))))
              || (tie instanceof Condition.Has has
                  && all.stream()
                      .anyMatch(c -> tested(c).equals(Optional.of(DslPrinter.print(has.value())))));
      if (!known) {
        all.removeIf(sameName.and(c -> c instanceof Condition.In && allowed(tie).size() == 1));
        all.removeIf(
            c ->
                c instanceof Condition.Compare other
                    && other.relation() == Condition.Relation.UNEQUAL
                    && tested(tie).equals(Optional.of(DslPrinter.print(other.left())))
                    && !(other.right() instanceof Operand.Name));
        all.add(tie);
      }
    }
    return Condition.all(all);
  }
}
