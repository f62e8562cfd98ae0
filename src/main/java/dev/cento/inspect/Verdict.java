package dev.cento.inspect;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one rule for one record.
 *
 * @param reasons why it was not used, each a clause that can follow "because"
 * @param text the best text that holds it, if it could be used and lost
 */
public record Verdict(Source source, Outcome outcome, List<String> reasons, @Nullable String text) {
  /** How far a rule got. */
  public enum Outcome {
    USED,
    /** It lost by so little that a seed could bring it in. */
    CLOSE,
    LOST,
    UNUSABLE
  }

  /** All the reasons in one clause. */
  public String because() {
    return String.join("; and ", reasons);
  }
}
