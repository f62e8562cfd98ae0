package dev.cento.lsp;

import dev.cento.check.Declarations;
import dev.cento.inspect.SourceMap;
import dev.cento.lint.MadeUpRecords;
import dev.cento.program.RecordTexts;
import dev.cento.program.Result;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Finds a text that shows a statement at work: from a test's record, or else a made-up one. */
record SampleTexts(SourceMap book, Declarations declarations) {
  /** Each try is a selection, and a hover must come at once. */
  private static final int TESTS_TRIED = 30;

  record Sample(String text, Map<String, Object> record) {}

  Optional<Sample> of(Statement statement) {
    if (statement instanceof Test test) {
      return sample(test, record(test));
    }
    Stream<Map<String, Object>> tested =
        book.checked().book().all(Test.class).stream().limit(TESTS_TRIED).map(SampleTexts::record);
    return first(statement, tested)
        .or(() -> first(statement, MadeUpRecords.suiting(statement, book)));
  }

  private static Map<String, Object> record(Test test) {
    Map<String, Object> record = new LinkedHashMap<>();
    test.given().forEach(given -> record.put(given.attribute(), given.value().plain()));
    return record;
  }

  private Optional<Sample> first(Statement statement, Stream<Map<String, Object>> records) {
    return records.flatMap(record -> sample(statement, record).stream()).findFirst();
  }

  private Optional<Sample> sample(Statement statement, Map<String, Object> record) {
    try {
      return showing(statement, record).map(result -> new Sample(result.text(), record));
    } catch (IllegalArgumentException noText) {
      return Optional.empty();
    }
  }

  private Optional<Result> showing(Statement statement, Map<String, Object> record) {
    RecordTexts texts = book.interpreter().textsFor(record, OptionalLong.empty());
    String name =
        statement instanceof Rule rule
            ? rule.name()
            : statement instanceof FragmentSet set ? set.name() : null;
    if (name != null) {
      return Stream.concat(Stream.of(texts), book.program().partNames().stream().map(texts::part))
          .flatMap(text -> text.using(name).stream())
          .findFirst();
    } else if (statement instanceof Statement.TextPart part) {
      return Optional.of(texts.part(part.name()).best()).filter(text -> !text.text().isEmpty());
    }
    boolean shown =
        statement instanceof Test
            || (statement instanceof Attribute
                && record.keySet().stream()
                    .map(key -> declarations.find(Declarations.Space.VALUE, key))
                    .anyMatch(statement::equals));
    return shown ? Optional.of(texts.best()) : Optional.empty();
  }
}
