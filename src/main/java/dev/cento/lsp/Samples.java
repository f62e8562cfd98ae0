package dev.cento.lsp;

import dev.cento.check.Declarations;
import dev.cento.program.Inquiry;
import dev.cento.program.Interpreter;
import dev.cento.program.Result;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Finds a text that shows a statement at work: from a test's record, or else a made-up one. */
record Samples(Analysis analysis, Interpreter interpreter) {
  /** Each try is a selection, and a hover must come at once. */
  private static final int TESTS_TRIED = 30;

  record Sample(String text, List<Test.Given> given) {}

  Optional<Sample> of(Statement statement) {
    if (statement instanceof Test test) {
      return sample(statement, test.given());
    }
    Stream<List<Test.Given>> tested =
        analysis.book().all(Test.class).stream().limit(TESTS_TRIED).map(Test::given);
    return Stream.concat(tested, MadeUpRecords.suiting(statement, analysis))
        .flatMap(given -> sample(statement, given).stream())
        .findFirst();
  }

  private Optional<Sample> sample(Statement statement, List<Test.Given> given) {
    Map<String, Object> record = new HashMap<>();
    given.forEach(one -> record.put(one.attribute(), one.value().plain()));
    try {
      return showing(statement, interpreter.inquire(record, OptionalLong.empty()), given)
          .map(result -> new Sample(result.text(), given));
    } catch (IllegalArgumentException noText) {
      return Optional.empty();
    }
  }

  private Optional<Result> showing(Statement statement, Inquiry inquiry, List<Test.Given> given) {
    if (statement instanceof Rule rule) {
      return inquiry.using(rule.name());
    } else if (statement instanceof FragmentSet set) {
      return inquiry.using(set.name());
    } else if (statement instanceof Attribute) {
      boolean held =
          given.stream()
              .map(one -> analysis.declarations().find(Declarations.Space.VALUE, one.attribute()))
              .anyMatch(statement::equals);
      return held ? Optional.of(inquiry.best()) : Optional.empty();
    }
    return statement instanceof Test ? Optional.of(inquiry.best()) : Optional.empty();
  }
}
