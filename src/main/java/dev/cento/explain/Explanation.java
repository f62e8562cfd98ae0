package dev.cento.explain;

import dev.cento.inspect.Source;
import dev.cento.inspect.Verdict;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one record got its main text, or one of its named parts.
 *
 * @param part null for the main text
 * @param failure why it has no text, in which case the text is empty
 * @param pieces their texts make up the whole
 * @param weights of the rules and fragments in reading order, and then of the order
 * @param missed how many of the unsaid facts count against the text
 * @param notes the parts of rules that dropped out, and the values that the rulebook does not list
 * @param house what the house rules did
 * @param nearest for a record with no text, the opening rules that come nearest to fitting it
 */
public record Explanation(
    @Nullable String part,
    String text,
    @Nullable String failure,
    List<Piece> pieces,
    List<Weighing> weights,
    List<Unsaid> unsaid,
    int missed,
    List<RunnerUp> runnersUp,
    List<String> notes,
    List<String> house,
    List<Verdict> nearest) {

  /** The explanation of a record with no text. */
  public static Explanation failed(@Nullable String part, String cause, List<Verdict> nearest) {
    return new Explanation(
        part, "", cause, List.of(), List.of(), List.of(), 0, List.of(), List.of(), List.of(),
        nearest);
  }

  /**
   * A stretch of the text.
   *
   * @param attribute the fact that it says, if any; several are joined with {@code +}
   * @param role what it does, as in {@code copies name}; empty for plain words
   * @param copied whether it is a value, and not the rulebook's words
   * @param source the innermost rule or fragment that it stands in; null between two sentences
   * @param rule the schema, link or added sentence that it belongs to; null likewise
   * @param others the other wordings for it that fit the record, likeliest first
   */
  public record Piece(
      String text,
      @Nullable String attribute,
      String role,
      boolean copied,
      @Nullable Source source,
      @Nullable Source rule,
      List<Alternative> others) {}

  /** A rule or fragment, with its weight for this record. */
  public record Alternative(Source source, BigDecimal weight) {}

  /**
   * A weight, which is its base plus the terms that hold and the seed's share.
   *
   * @param lowest whether it is the text's minimum, by which the text was chosen
   * @param rivals for a fragment, the next heaviest of its set that could have been used
   */
  public record Weighing(
      Source source,
      BigDecimal weight,
      BigDecimal base,
      List<Term> terms,
      BigDecimal seed,
      boolean lowest,
      List<Verdict> rivals) {}

  /** One term of a weight. */
  public record Term(BigDecimal amount, String condition, boolean holds) {}

  /** A fact of the record that the text leaves out. */
  public record Unsaid(String attribute, String reason, List<Proposal> proposals) {}

  /**
   * A proposed rule or fragment that would say an unsaid fact, and the text once it is approved.
   *
   * @param proviso what else it takes, as a clause; empty if approving it is enough
   */
  public record Proposal(Source source, String text, String proviso) {}

  /** Another text that the record could have had, with its schemas and links. */
  public record RunnerUp(String text, List<Source> rules, String reason) {}
}
