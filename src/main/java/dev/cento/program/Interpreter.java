package dev.cento.program;

import dev.cento.runtime.Restrictions;
import dev.cento.runtime.Scope;
import dev.cento.runtime.Selection;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Runs a program on the runtime that the Java target copies. It is thread-safe. */
public final class Interpreter {
  private final LoadedBook loaded;

  public Interpreter(Program program) {
    loaded = new LoadedBook(program);
  }

  public Program program() {
    return loaded.program;
  }

  /**
   * The main text for a record.
   *
   * @throws IllegalArgumentException naming the cause, for a bad value or a record with no text
   */
  public Result generate(Map<String, ?> record) {
    return textsFor(record, OptionalLong.empty()).best();
  }

  /** One of the near-best texts for a record; always the same one for the same seed. */
  public Result generate(Map<String, ?> record, long seed) {
    return textsFor(record, OptionalLong.of(seed)).best();
  }

  /**
   * Reads a record, for questions about its main text.
   *
   * @throws IllegalArgumentException for a bad value
   */
  public RecordTexts textsFor(Map<String, ?> record, OptionalLong seed) {
    Scope scope = loaded.book.read(record);
    return new RecordTexts(
        loaded,
        loaded.book.sections.get(0),
        scope,
        seed.isPresent() ? Restrictions.seeded(scope, seed.getAsLong()) : Restrictions.NONE);
  }

  /**
   * The main text's plan for the shape in which just these atoms, and tests for several texts,
   * hold, before any check of the finished text.
   *
   * @throws IllegalArgumentException if there is none
   */
  public Plan plan(BitSet holding) {
    List<Check> checks = loaded.program.checks();
    @Nullable Boolean[] answers = new Boolean[checks.size()];
    for (int id = 0; id < answers.length; id++) {
      Check check = checks.get(id);
      if (check instanceof Check.Atom || loaded.severalTexts.get(id)) {
        answers[id] = holding.get(id);
      }
    }
    Scope scope = Scope.assuming(loaded.book, answers);
    Selection selection = new Selection(loaded.book.sections.get(0), scope, Restrictions.NONE);
    return new Planner(loaded, scope).plan(selection.best(1).get(0));
  }
}
