package dev.cento.program;

import dev.cento.rulebook.Control;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * The texts of one record. It applies the rules that need the finished text, which are {@code never
 * say} and the maximum length, and answers questions about the selection. It is for one thread.
 */
public final class Inquiry {
  /** Different steps can give the same words, so this many are sought for each text wanted. */
  private static final int SPARE = 3;

  private final Interpreter interpreter;
  private final Program program;
  private final Values values;
  private final BitSet atoms;
  private final Shape shape;
  private final Limits initial;
  private @Nullable Obstacles obstacles;

  /** A text, with the limits under which it is the best. */
  private record Outcome(Result result, Limits limits) {}

  /** A phrase that completes words which a rule forbids. */
  private record Breach(Phrase phrase, Control.NeverSay rule) {}

  Inquiry(Interpreter interpreter, Values values, BitSet atoms, Limits initial) {
    this.interpreter = interpreter;
    this.program = interpreter.program();
    this.values = values;
    this.atoms = atoms;
    this.shape = new Shape(program, atoms);
    this.initial = initial;
  }

  /**
   * The text that generating gives.
   *
   * @throws IllegalArgumentException naming the cause, if there is none
   */
  public Result best() {
    return fitted(initial).result();
  }

  /**
   * Up to this many different texts, best first.
   *
   * @throws IllegalArgumentException naming the cause, if there is none
   */
  public List<Result> top(int count) {
    Outcome best = fitted(initial);
    Map<String, Result> texts = new LinkedHashMap<>(Map.of(best.result().text(), best.result()));
    for (Plan plan : interpreter.select(shape, best.limits(), count * SPARE)) {
      Result result = Finisher.finish(plan, values, program.style());
      if (texts.size() < count && breach(result).isEmpty() && fits(result)) {
        texts.putIfAbsent(result.text(), result);
      }
    }
    return List.copyOf(texts.values());
  }

  /** The best text that holds the schema, link or fragment set of this name, if any can. */
  public Optional<Result> using(String name) {
    return using(phrase -> phrase.name().equals(name));
  }

  /** The best text that holds one of these schemas, links or fragments, if any can. */
  public Optional<Result> using(Predicate<Phrase> wanted) {
    return attempt(() -> fitted(initial.using(wanted)))
        .map(Outcome::result)
        .filter(result -> result.plan().weights().stream().anyMatch(w -> wanted.test(w.phrase())));
  }

  /** Whether one of the program's checks holds for the record. */
  public boolean holds(int check) {
    return shape.holds(check);
  }

  /** A phrase's weight for the record, without the terms that depend on the link before. */
  public Plan.Weighed weigh(Phrase phrase) {
    return new Plan.Weighed(
        phrase,
        new Filler(program, shape, initial).weigh(phrase),
        Planner.held(shape, phrase.terms()));
  }

  /** Why a phrase cannot be used for the record; empty if it can, though it may lose. */
  public List<Obstacle> obstacles(Phrase phrase) {
    if (obstacles == null) {
      Limits limits = attempt(() -> fitted(initial)).map(Outcome::limits).orElse(initial);
      obstacles = new Obstacles(program, shape, limits);
    }
    return obstacles.of(phrase);
  }

  private Outcome fitted(Limits limits) {
    Outcome outcome = permitted(limits);
    Set<Integer> tried = new HashSet<>();
    while (!fits(outcome.result())) {
      Outcome longer = outcome;
      int fact =
          longer.result().plan().said().stream()
              .filter(id -> !tried.contains(id) && canDrop(id))
              .min(dropOrder())
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          Failures.tooLong(length(longer.result()), program.style().maximum())));
      tried.add(fact);
      outcome = attempt(() -> permitted(longer.limits().dropping(fact))).orElse(longer);
    }
    return outcome;
  }

  private static Optional<Outcome> attempt(Supplier<Outcome> selection) {
    try {
      return Optional.of(selection.get());
    } catch (IllegalArgumentException noText) {
      return Optional.empty();
    }
  }

  private boolean canDrop(int id) {
    Program.Fact fact = program.facts().get(id);
    return !fact.subject() && !shape.holds(fact.insisted());
  }

  private Comparator<Integer> dropOrder() {
    List<Integer> sequence =
        program.orders().stream()
            .filter(order -> shape.holds(order.when()))
            .min(Comparator.comparingInt(order -> -shape.weigh(order.weight(), order.terms())))
            .orElseThrow()
            .facts();
    return Comparator.comparing((Integer id) -> shape.holds(program.facts().get(id).required()))
        .thenComparingInt(id -> program.facts().get(id).importance())
        .thenComparingInt(id -> -sequence.indexOf(id));
  }

  private boolean fits(Result result) {
    return program.style().maximum() == 0 || length(result) <= program.style().maximum();
  }

  private static int length(Result result) {
    return result.text().codePointCount(0, result.text().length());
  }

  private Outcome permitted(Limits given) {
    Limits limits = given;
    while (true) {
      Plan plan =
          limits.equals(Limits.NONE)
              ? interpreter.remembered(atoms)
              : interpreter.select(shape, limits, 1).get(0);
      Result result = Finisher.finish(plan, values, program.style());
      Optional<Breach> breach = breach(result);
      if (breach.isEmpty()) {
        return new Outcome(result, limits);
      }
      limits = limits.banning(breach.get().phrase(), breach.get().rule());
    }
  }

  private Optional<Breach> breach(Result result) {
    for (HouseRules.Taboo taboo : program.house().taboos()) {
      if (shape.holds(taboo.when())) {
        Matcher match = taboo.pattern().matcher(result.text());
        for (int from = 0; match.find(from); from = match.start() + 1) {
          Phrase culprit = culprit(result, match.start(), match.end());
          if (culprit != null) {
            return Optional.of(new Breach(culprit, taboo.source()));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** The phrase that gives way for a match; null if the match lies wholly in the user's data. */
  private @Nullable Phrase culprit(Result result, int start, int end) {
    Phrase culprit = null;
    int offset = 0;
    for (Result.Piece piece : result.pieces()) {
      int from = Math.max(start, offset);
      offset += piece.text().length();
      int to = Math.min(end, offset);
      Phrase phrase = piece.item().phrase();
      if (phrase != null
          && from < to
          && !result.text().substring(from, to).trim().isEmpty()
          && !isData(piece.item().part())
          && (culprit == null || phrase.kind().compareTo(culprit.kind()) >= 0)) {
        culprit = phrase;
      }
    }
    return culprit;
  }

  private boolean isData(Part part) {
    return part instanceof Part.Copy copy && !program.isListed(copy.slot());
  }
}
