package dev.cento.revise;

import dev.cento.check.Checker;
import dev.cento.check.Declarations;
import dev.cento.diagnostic.InputException;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Adds to a book what it needs to read the corpus's records: attributes, listed values and larger
 * groups. Marks and settings stay, since changing them would change texts.
 */
final class NewDeclarations {
  private final Rulebook fresh;
  private final List<Map<String, Object>> records;

  NewDeclarations(Rulebook fresh, List<Map<String, Object>> records) {
    this.fresh = fresh;
    this.records = records;
  }

  /** Throws {@link InputException} if the book's own rules cannot do with the new types. */
  BookPair addTo(BookPair start) {
    Declarations declared = new Declarations(Checker.check(start.file(), start.book()).book());
    Declarations learned = new Declarations(start.learned());
    BookPair books = start;
    for (Commented<Statement> item : fresh.items()) {
      if (item.value() instanceof Statement.Group group) {
        books =
            declared.find(Declarations.Space.VALUE, group.letter()) == null
                ? books.map(book -> BookEdits.addAfter(book, Setting.class::isInstance, item))
                : books.change(
                    group, Statement.Group.class, old -> old.size() < group.size() ? group : old);
      } else if (item.value() instanceof Attribute now) {
        Statement last = learned.find(Declarations.Space.VALUE, now.name());
        if (declared.find(Declarations.Space.VALUE, now.name()) != null) {
          books = books.change(now, Attribute.class, old -> widened(old, now));
        } else if (last == null) {
          books = books.map(book -> ordered(BookEdits.add(book, item), now.name()));
        }
      }
    }
    BookPair quoted = books.map(ValueQuoting.between(start.book(), books.book())::apply);
    return quoted
        .valid()
        .orElseThrow(() -> new InputException(quoted.map(BookEdits::inNewestFormat).errors()));
  }

  /** Listed values are only ever added, since users' records may still hold the others. */
  private Attribute widened(Attribute old, Attribute now) {
    if (old.type() == Attribute.Type.RECORDS && now.type() == Attribute.Type.RECORDS) {
      return old.withFields(
          new Pairing<>(old.fields(), now.fields())
              .by(field -> field.value().name()).pairs().stream().map(this::widened).toList());
    } else if (old.type() == Attribute.Type.LISTED && now.type() == Attribute.Type.LISTED) {
      Stream<String> added =
          now.values().stream().filter(v -> old.values().stream().noneMatch(v::equalsIgnoreCase));
      return old.withValues(
          Stream.concat(old.values().stream(), added).toList(),
          old.orOther() || (now.orOther() && refuses(old.withValues(now.values(), false))));
    }
    return old.type() != now.type() && refuses(old)
        ? new Attribute(
            old.name(),
            now.type(),
            now.values(),
            old.from(),
            old.subject(),
            old.importance(),
            old.need(),
            old.needWhen(),
            now.orOther(),
            now.fields())
        : old;
  }

  private Commented<Attribute> widened(Pairing.Pair<Commented<Attribute>> field) {
    Commented<Attribute> old = field.older();
    Commented<Attribute> now = field.newer();
    return old != null && now != null
        ? old.map(attribute -> widened(attribute, now.value()))
        : field.present().findFirst().orElseThrow();
  }

  /** Whether some record's value is an error for an attribute that is declared so. */
  private boolean refuses(Attribute attribute) {
    Rulebook alone =
        new Rulebook(
            Stream.<Statement>of(
                    new Setting.Name("alone"),
                    new Setting.Format(Rulebook.FORMAT),
                    attribute.withNeed(Attribute.Need.SILENT, Condition.ALWAYS),
                    new Rule.Schema(
                        "any",
                        Wording.of(new Wording.Words("Any.")),
                        true,
                        false,
                        List.of(),
                        Condition.ALWAYS,
                        Weight.ONE))
                .map(Commented::bare)
                .toList());
    return BookRunner.attempt("", alone)
        .map(runner -> records.stream().anyMatch(record -> runner.run(record).failure() != null))
        .orElse(true);
  }

  /** Puts a new attribute into each order, after the one that it follows in the fresh training. */
  private Rulebook ordered(Rulebook book, String name) {
    List<String> before =
        fresh.all(Statement.Order.class).stream()
            .map(Statement.Order::attributes)
            .filter(names -> names.contains(name))
            .map(names -> names.subList(0, names.indexOf(name)))
            .findFirst()
            .orElse(null);
    if (before == null) {
      return book;
    }
    Declarations groups = new Declarations(book);
    Rulebook result = book;
    for (Statement.Order order : book.all(Statement.Order.class)) {
      List<String> names = new ArrayList<>(order.attributes());
      int place =
          before.stream().map(names::indexOf).filter(i -> i >= 0).reduce(-1, (a, b) -> b) + 1;
      // A run of numbered attributes is repeated member by member, and must not be cut in two.
      while (place > 0
          && place < names.size()
          && groups.groupOf(name) == null
          && groups.groupOf(names.get(place - 1)) != null
          && groups.groupOf(names.get(place)) != null) {
        place++;
      }
      names.add(place, name);
      result =
          BookEdits.replace(
              result,
              order,
              new Statement.Order(order.name(), names, order.when(), order.weight()));
    }
    return result;
  }
}
