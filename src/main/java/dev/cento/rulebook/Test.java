package dev.cento.rulebook;

import dev.cento.record.Value;
import java.util.List;

/** A record, and what its text must be like. */
public record Test(String name, List<Given> given, List<Expectation> expectations)
    implements Statement {

  /** One attribute of the record. */
  public record Given(String attribute, Value value) {}

  /** {@code expect "…"}, {@code expect contains "…"} or {@code expect lacks "…"}. */
  public record Expectation(Kind kind, String text) {}

  /** How the text is compared. */
  public enum Kind {
    EQUALS,
    CONTAINS,
    LACKS
  }
}
