package dev.cento.lint;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import dev.cento.inspect.Prose;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One weak spot.
 *
 * @param record a made-up record that shows it
 * @param learned whether it is about what training wrote
 */
public record Finding(
    Kind kind, Diagnostic diagnostic, @Nullable Map<String, Object> record, boolean learned) {

  /** What was found. The names are part of the JSON output. */
  public enum Kind {
    /** Proved: no record meets the condition. */
    NEVER_HOLDS,
    /** Proved: no record's text holds the rule. */
    NEVER_WINS,
    /** Proved likewise, but a seed can bring the rule in. */
    SEED_ONLY,
    /** Not proved: the rule won for none of the records that were tried. */
    LOSES,
    CONFLICT,
    UNUSED,
    /** Proved: no rule can say a fact, or some of its values. */
    GAP,
    /** No rule can say a fact for some records, by what else they hold or lack. */
    PARTIAL_GAP,
    NO_TEXT,
    FORBIDDEN_VALUE,
    /** A record holds a value that a table has no row for. */
    NO_ROW,
    /** CLDR has no data for the language. */
    LANGUAGE
  }

  static Finding of(Kind kind, Position position, String message) {
    return new Finding(kind, Diagnostic.warning(position, message), null, false);
  }

  /** The line that gives the record, in the form that a test takes. */
  public Optional<String> given() {
    return Optional.ofNullable(record).map(example -> "given " + Prose.given(example));
  }

  Finding shownBy(Map<String, Object> example) {
    return new Finding(kind, diagnostic, example, learned);
  }

  Finding learned(boolean isLearned) {
    return new Finding(kind, diagnostic, record, isLearned);
  }
}
