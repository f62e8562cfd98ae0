package dev.cento.rulebook;

import dev.cento.record.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record, and what its text must be like. */
public record Test(String name, List<Given> given, List<Expectation> expectations)
    implements Statement {

  /** One attribute of the record. */
  public record Given(String attribute, Value value) implements Node {}

  /**
   * {@code expect "…"}, {@code expect contains "…"} or {@code expect in headline lacks "…"}.
   *
   * @param part the part that it is about, or null for the main text
   */
  public record Expectation(Kind kind, String text, @Nullable String part) implements Node {}

  /** How the text is compared. */
  public enum Kind {
    EQUALS,
    CONTAINS,
    LACKS
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.test(this);
  }
}
