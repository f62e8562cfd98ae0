package dev.cento.revise;

import dev.cento.check.Checker;
import dev.cento.diagnostic.InputException;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.Result;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one version of a rulebook, and tells which of its units each text comes from. */
final class Generator {
  /**
   * What a record gets.
   *
   * @param failure why it has no text, in which case the text is empty
   * @param missed how many of its required facts go unsaid; with no text, more than it has
   */
  record Output(String text, @Nullable String failure, int missed, List<Unit> used) {}

  private final Interpreter interpreter;
  private final IdentityHashMap<Object, Unit> units = new IdentityHashMap<>();

  Generator(Checked checked) {
    interpreter = new Interpreter(Lowering.lower(checked));
    for (Rule rule : checked.book().all(Rule.class)) {
      units.put(rule, Unit.of(rule));
    }
    for (FragmentSet set : checked.book().all(FragmentSet.class)) {
      set.fragments().forEach(f -> units.put(f.value(), Unit.of(set, f.value())));
    }
  }

  /** A generator for a book put together from two versions, unless that book has errors. */
  static Optional<Generator> attempt(String file, Rulebook book) {
    try {
      return Optional.of(new Generator(Checker.check(file, book)));
    } catch (InputException invalid) {
      return Optional.empty();
    }
  }

  Output run(Map<String, ?> record) {
    Result result;
    try {
      result = interpreter.generate(record);
    } catch (IllegalArgumentException e) {
      return new Output("", String.valueOf(e.getMessage()), record.size() + 1, List.of());
    }
    List<Unit> used =
        Stream.concat(
                result.plan().weights().stream().map(w -> units.get(w.phrase().source())),
                result.plan().order().stream()
                    .map(o -> new Unit("order " + o.order().name(), null)))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    return new Output(result.text(), null, result.plan().missed(), used);
  }
}
