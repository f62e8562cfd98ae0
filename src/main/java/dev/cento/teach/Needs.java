package dev.cento.teach;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes which facts a text has to say, where a correction leaves one out or brings one in. */
final class Needs {
  private Needs() {}

  static Rulebook silent(Rulebook book, Collection<String> facts, Condition where) {
    return change(
        book,
        facts,
        attribute ->
            switch (attribute.need()) {
              case REQUIRED -> attribute.withNeed(Attribute.Need.SILENT, where);
              case OPTIONAL, SILENT ->
                  attribute.withNeed(
                      attribute.need(),
                      where.equals(Condition.ALWAYS)
                              || attribute.needWhen().equals(Condition.ALWAYS)
                          ? Condition.ALWAYS
                          : Condition.any(List.of(attribute.needWhen(), where)));
            });
  }

  /** A closed fact comes to be required for this record's value, and an open one always. */
  static Rulebook required(Rulebook book, Collection<String> names, RecordFacts facts) {
    return required(
        book, names, name -> facts.isClosed(name) ? facts.sameValue(name) : Condition.ALWAYS);
  }

  /**
   * The facts of an approved sentence come to be required where it can say them, since selection
   * passes over a sentence whose facts need not be said.
   */
  static Rulebook requiredBy(Rulebook book, Host host) {
    if (!(host.statement() instanceof Rule rule) || !rule.continues()) {
      return book;
    }
    List<String> names =
        Stream.concat(host.says().stream(), Host.sayable(book, rule.wording()).stream()).toList();
    return required(
        book,
        names,
        name ->
            Condition.all(
                RecordFacts.conjuncts(rule.when()).stream()
                    .filter(c -> RecordFacts.tested(c).equals(Optional.of(name)))
                    .toList()));
  }

  private static Rulebook required(
      Rulebook book, Collection<String> names, Function<String, Condition> scope) {
    return change(
        book,
        names,
        attribute -> {
          Condition where = scope.apply(attribute.name());
          if (attribute.need() == Attribute.Need.REQUIRED) {
            return attribute;
          }
          return where.equals(Condition.ALWAYS)
                  || RecordFacts.narrowed(attribute.needWhen(), List.of(where))
                      .equals(attribute.needWhen())
              ? attribute.withNeed(Attribute.Need.REQUIRED, Condition.ALWAYS)
              : attribute.withNeed(
                  attribute.need(),
                  Condition.all(List.of(attribute.needWhen(), new Condition.Not(where))));
        });
  }

  static List<String> warnings(Collection<String> omitted, Condition where) {
    String scope = where.equals(Condition.ALWAYS) ? "" : " where " + DslPrinter.print(where);
    String names = omitted.stream().map(Spelling::cite).collect(Collectors.joining(", "));
    return omitted.isEmpty() ? List.of() : List.of("the text now leaves out " + names + scope);
  }

  private static Rulebook change(
      Rulebook book, Collection<String> facts, UnaryOperator<Attribute> change) {
    return new Rulebook(
        book.items().stream()
            .map(
                item ->
                    item.<Statement>map(
                        s ->
                            s instanceof Attribute a && facts.contains(a.name())
                                ? change.apply(a)
                                : s))
            .toList());
  }
}
