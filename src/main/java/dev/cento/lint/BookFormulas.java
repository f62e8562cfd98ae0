package dev.cento.lint;

import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.SourceMap;
import dev.cento.program.Program;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * What the lints know of one rulebook.
 *
 * @param usable where each phrase can be used
 * @param withoutHouseRules where it could be, but for the house rules
 */
record BookFormulas(
    SourceMap book,
    RecordSpace space,
    Usability usable,
    Usability withoutHouseRules,
    LearnedRules learned) {
  /** A solution nearly always shows what it should, unless it compares two of its values. */
  private static final int TRIES = 40;

  static BookFormulas of(SourceMap book) {
    RecordSpace space = new RecordSpace(book);
    return new BookFormulas(
        book,
        space,
        new Usability(book, space, true),
        new Usability(book, space, false),
        new LearnedRules(book));
  }

  Program program() {
    return book.program();
  }

  <T extends Statement> List<T> all(Class<T> kind) {
    return book.checked().book().all(kind);
  }

  Proposition holds(Condition condition) {
    return space.holds(book.check(condition));
  }

  RecordVerdicts verdicts(Map<String, Object> record) {
    return new RecordVerdicts(book, record, OptionalLong.empty());
  }

  /** A record that suits the formula, and in which the interpreter finds what is claimed. */
  Optional<Map<String, Object>> witness(Proposition formula, Predicate<RecordVerdicts> claim) {
    return space.suiting(formula, TRIES).filter(record -> claim.test(verdicts(record))).findFirst();
  }
}
