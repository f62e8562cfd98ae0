package dev.cento.emit;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import dev.cento.program.Lowering;
import dev.cento.program.Program;
import dev.cento.program.WholeWords;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Test;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs the tests that a rulebook holds. */
public final class TestRunner {
  private TestRunner() {}

  /**
   * How one test went in one engine.
   *
   * @param text absent if the record had none
   * @param failures what was wrong, in words; empty if the test passed
   */
  public record Outcome(
      Test test, Position position, Engine engine, Optional<String> text, List<String> failures) {
    public boolean passed() {
      return failures.isEmpty();
    }
  }

  /** The outcomes by test, in file order, and then by engine. */
  public static List<Outcome> run(Checked book, List<Engine> engines) {
    List<Test> tests = book.book().all(Test.class);
    if (tests.isEmpty()) {
      return List.of();
    }
    Program program = Lowering.lower(book);
    Map<Engine, Generator> generators =
        engines.stream()
            .distinct()
            .collect(Collectors.toMap(engine -> engine, engine -> engine.start(program)));
    List<Outcome> outcomes = new ArrayList<>();
    for (Test test : tests) {
      Position position = book.positions().of(test).orElse(Position.of(book.file()));
      for (Engine engine : engines) {
        outcomes.add(run(test, position, engine, Objects.requireNonNull(generators.get(engine))));
      }
    }
    return List.copyOf(outcomes);
  }

  /** One error for each way in which a test failed, naming the engines unless all of them agree. */
  public static List<Diagnostic> diagnostics(List<Outcome> outcomes) {
    long engines = outcomes.stream().map(Outcome::engine).distinct().count();
    Map<Diagnostic, Set<String>> failing = new LinkedHashMap<>();
    for (Outcome outcome : outcomes) {
      for (String failure : outcome.failures()) {
        Diagnostic error =
            Diagnostic.error(
                outcome.position(), "test \"" + outcome.test().name() + "\": " + failure);
        failing
            .computeIfAbsent(error, unseen -> new LinkedHashSet<>())
            .add(outcome.engine().toString());
      }
    }
    List<Diagnostic> errors = new ArrayList<>();
    failing.forEach(
        (error, names) ->
            errors.add(
                names.size() == engines
                    ? error
                    : Diagnostic.error(
                        error.position(),
                        error.message() + " (in " + String.join(", ", names) + ")")));
    return errors;
  }

  private static Outcome run(Test test, Position position, Engine engine, Generator generator) {
    Map<String, Object> record = new LinkedHashMap<>();
    test.given().forEach(given -> record.put(given.attribute(), given.value().plain()));
    try {
      // A test of parts alone asks for no main text.
      boolean main =
          test.expectations().isEmpty()
              || test.expectations().stream().anyMatch(e -> e.part() == null);
      String text = main ? generator.text(record, OptionalLong.empty()) : null;
      List<String> failures = new ArrayList<>();
      for (Test.Expectation expected : test.expectations()) {
        String part = expected.part();
        String got =
            part == null && text != null
                ? text
                : generator.text(part, record, OptionalLong.empty());
        if (!isMet(expected, got)) {
          failures.add((part == null ? "" : "in " + part + ", ") + failure(expected, got));
        }
      }
      return new Outcome(test, position, engine, Optional.ofNullable(text), failures);
    } catch (IllegalArgumentException noText) {
      return new Outcome(
          test, position, engine, Optional.empty(), List.of("no text: " + noText.getMessage()));
    }
  }

  /** Whether a text is as a test expects. */
  public static boolean isMet(Test.Expectation expectation, String text) {
    return switch (expectation.kind()) {
      case EQUALS -> text.equals(expectation.text());
      case CONTAINS -> WholeWords.pattern(expectation.text()).matcher(text).find();
      case LACKS -> !WholeWords.pattern(expectation.text()).matcher(text).find();
    };
  }

  private static String failure(Test.Expectation expectation, String text) {
    String wanted =
        switch (expectation.kind()) {
          case EQUALS -> "expected";
          case CONTAINS -> "expected a text with";
          case LACKS -> "expected a text without";
        };
    return wanted + " \"" + expectation.text() + "\", but got \"" + text + "\"";
  }
}
