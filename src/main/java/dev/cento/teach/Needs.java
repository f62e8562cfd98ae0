package dev.cento.teach;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;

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

  static Rulebook required(Rulebook book, Collection<String> facts, Condition where) {
    return change(
        book,
        facts,
        attribute -> {
          if (attribute.need() == Attribute.Need.REQUIRED) {
            return attribute;
          }
          return where.equals(Condition.ALWAYS) || where.equals(attribute.needWhen())
              ? attribute.withNeed(Attribute.Need.REQUIRED, Condition.ALWAYS)
              : attribute.withNeed(
                  attribute.need(),
                  Condition.all(List.of(attribute.needWhen(), new Condition.Not(where))));
        });
  }

  static List<String> warnings(Collection<String> omitted, Condition where) {
    String scope = where.equals(Condition.ALWAYS) ? "" : " where " + DslPrinter.print(where);
    return omitted.stream().map(name -> Spelling.cite(name) + " is now left out" + scope).toList();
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
