package dev.cento.revise;

import dev.cento.check.Checker;
import dev.cento.diagnostic.InputException;
import dev.cento.emit.TestRunner;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.Phrase;
import dev.cento.program.Plan;
import dev.cento.program.Result;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Runs one version of a rulebook, and tells which of its rules each text comes from. */
public final class BookRunner {
  /** What a record with no text counts as missing: more than any record holds. */
  private static final int NO_TEXT = 1_000_000;

  private final Checked checked;
  private final Interpreter interpreter;
  private final IdentityHashMap<Node, Unit> units = new IdentityHashMap<>();

  /**
   * What a record gets.
   *
   * @param failure why it has no text, in which case the text is empty
   * @param missed how many of its required facts go unsaid
   * @param used its schemas, links and fragments in reading order, and then its order if that
   *     counts
   * @param pieces their texts, in order, make up the whole
   */
  public record Outcome(
      String text,
      @Nullable String failure,
      List<String> unsaid,
      int missed,
      List<Node> used,
      List<Piece> pieces) {}

  /**
   * Some words or one copied value. The text is empty where finishing took all of it away.
   *
   * @param source the rule or fragment that it stands in; null between two sentences
   * @param part of that rule's or fragment's wording; null for the words that join two others
   */
  public record Piece(String text, @Nullable Node source, Wording.@Nullable Part part) {}

  public BookRunner(Checked checked) {
    this.checked = checked;
    interpreter = new Interpreter(Lowering.lower(checked));
    checked.book().all(Rule.class).forEach(rule -> units.put(rule, Unit.of(rule)));
    checked.book().all(Statement.Order.class).forEach(order -> units.put(order, Unit.of(order)));
    for (FragmentSet set : checked.book().all(FragmentSet.class)) {
      set.fragments().forEach(f -> units.put(f.value(), Unit.of(set, f.value())));
    }
  }

  /** A runner for a book that was put together in memory, unless that book has errors. */
  public static Optional<BookRunner> attempt(String file, Rulebook book) {
    try {
      return Optional.of(new BookRunner(Checker.check(file, book)));
    } catch (InputException invalid) {
      return Optional.empty();
    }
  }

  /** The book with its includes merged in. */
  public Checked checked() {
    return checked;
  }

  /** The main text. */
  public Outcome run(Map<String, ?> record) {
    return run(record, null);
  }

  /** A named part, or the main text for null. */
  public Outcome run(Map<String, ?> record, @Nullable String part) {
    Result result;
    try {
      var main = interpreter.textsFor(record, OptionalLong.empty());
      result = (part == null ? main : main.part(part)).best();
    } catch (IllegalArgumentException e) {
      String failure = String.valueOf(e.getMessage());
      return new Outcome("", failure, List.copyOf(record.keySet()), NO_TEXT, List.of(), List.of());
    }
    Plan plan = result.plan();
    List<Node> used = new ArrayList<>();
    plan.weights().forEach(weighed -> used.add(weighed.phrase().source()));
    plan.order().map(ordered -> ordered.order().source()).ifPresent(used::add);
    return new Outcome(result.text(), null, plan.unsaid(), plan.missed(), used, pieces(result));
  }

  /** Whether the book meets a test's expectations. */
  public boolean passes(Test test) {
    Map<String, Object> record = record(test);
    return test.expectations().stream()
        .allMatch(
            expectation -> {
              Outcome outcome = run(record, expectation.part());
              return outcome.failure() == null && TestRunner.isMet(expectation, outcome.text());
            });
  }

  /** The record that a test gives. */
  public static Map<String, Object> record(Test test) {
    Map<String, Object> record = new LinkedHashMap<>();
    test.given().forEach(given -> record.put(given.attribute(), given.value().plain()));
    return record;
  }

  /** The units behind one of this runner's texts. */
  List<Unit> units(Outcome outcome) {
    return outcome.used().stream().map(units::get).filter(Objects::nonNull).distinct().toList();
  }

  @SuppressWarnings("ReferenceEquality") // Equal items can stand at several places of a plan.
  private static List<Piece> pieces(Result result) {
    List<Piece> pieces = new ArrayList<>();
    int next = 0;
    for (Plan.Item item : result.plan().items()) {
      boolean shown = next < result.pieces().size() && result.pieces().get(next).item() == item;
      Phrase phrase = item.phrase();
      pieces.add(
          new Piece(
              shown ? result.pieces().get(next++).text() : "",
              phrase == null ? null : phrase.source(),
              item.source()));
    }
    return pieces;
  }
}
