package dev.cento.lint;

import dev.cento.inspect.Prose;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.Verdict;
import dev.cento.program.Phrase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Seeks a record whose text holds a rule. Where the rulebook has few shapes, all are tried, and
 * finding none is a proof.
 */
final class WinSearch {
  /** A rulebook with so few shapes is small, and all of them take well under a second. */
  private static final int MOST_SHAPES = 6_000;

  /** The records made up for one rule. */
  private static final int TRIES = 120;

  /** A verdict costs several selections, and without a proof one good example is enough. */
  private static final int JUDGED = 12;

  /** Bounds the whole search at some seconds: each record is counted as the book's rules. */
  private static final long MOST_EFFORT = 2_000_000;

  private final BookFormulas formulas;
  private final Placement placement;
  private final Proposition opening;
  private final @Nullable List<Map<String, Object>> everyRecord;
  private final BitSet won = new BitSet();
  private long effort;

  /** Takes the records for which the shape alone settles the text. */
  WinSearch(BookFormulas formulas, Placement placement, Proposition provable) {
    this.formulas = formulas;
    this.placement = placement;
    opening = formulas.usable().opening();
    boolean byShape =
        formulas.program().texts().stream().allMatch(text -> text.style().maximum() == 0)
            && Solver.refutes(provable.not());
    long affordable = MOST_EFFORT / 2 / Math.max(1, formulas.program().steps().size());
    everyRecord =
        byShape
            ? formulas.space().everyRecord((int) Math.min(MOST_SHAPES, affordable)).orElse(null)
            : null;
  }

  /** Nothing if the rule wins for some record, or if too few could be tried. */
  Optional<Finding> run(List<Phrase> members) {
    // A made-up list has one member, which shows too little of what a real one can do.
    if (formulas.program().facts().stream().anyMatch(fact -> fact.list() >= 0)) {
      return Optional.empty();
    }
    Proposition placed = Proposition.any(members.stream().map(placement::of)).and(opening);
    List<Map<String, Object>> suited = new ArrayList<>();
    Stream<Map<String, Object>> records =
        Stream.concat(
            formulas.space().suiting(placed, everyRecord == null ? TRIES : 1),
            everyRecord == null ? Stream.of() : everyRecord.stream());
    boolean settled =
        hasWon(members) || records.anyMatch(record -> settles(record, members, suited));
    return settled || suited.isEmpty() ? Optional.empty() : Optional.of(defeat(members, suited));
  }

  private boolean settles(
      Map<String, Object> record, List<Phrase> members, List<Map<String, Object>> suited) {
    effort += formulas.program().steps().size();
    if (effort > MOST_EFFORT) {
      return true;
    }
    RecordVerdicts verdicts = formulas.verdicts(record);
    Stream.concat(Stream.of(verdicts), formulas.program().partNames().stream().map(verdicts::part))
        .flatMap(text -> text.winner().stream())
        .flatMap(text -> RecordVerdicts.phrases(text.plan()))
        .forEach(phrase -> won.set(phrase.id()));
    if (verdicts.winner().isPresent() && members.stream().anyMatch(verdicts::isUsable)) {
      suited.add(record);
    }
    return hasWon(members);
  }

  private boolean hasWon(List<Phrase> members) {
    return members.stream().anyMatch(member -> won.get(member.id()));
  }

  /** Shows the barest of the records on which the rule got furthest. */
  private Finding defeat(List<Phrase> members, List<Map<String, Object>> suited) {
    Map.Entry<Map<String, Object>, Verdict> best =
        suited.stream()
            .limit(everyRecord == null ? JUDGED : suited.size())
            .map(record -> Map.entry(record, formulas.verdicts(record).on(members)))
            .min(
                Comparator.comparing(
                        (Map.Entry<Map<String, Object>, Verdict> e) -> e.getValue().outcome())
                    .thenComparingInt(e -> e.getKey().size()))
            .orElseThrow();
    Verdict verdict = best.getValue();
    boolean close = verdict.outcome() == Verdict.Outcome.CLOSE;
    Finding.Kind kind = close ? Finding.Kind.SEED_ONLY : Finding.Kind.NEVER_WINS;
    String claim = "can never win" + (close ? " without a seed" : "");
    if (everyRecord == null) {
      kind = Finding.Kind.LOSES;
      claim = "never won on the made-up records that it fits (" + suited.size() + " tried)";
    }
    String part = formulas.book().parts(members.get(0)).stream().findFirst().orElse("");
    String loss =
        formulas
            .verdicts(best.getKey())
            .part(part)
            .winner()
            .filter(winner -> verdict.text() != null)
            .map(winner -> "it loses to " + Prose.names(winner.rules()) + ": ")
            .orElse("");
    String message =
        "`%s` %s. For the record below, %s%s"
            .formatted(verdict.source().title(), claim, loss, verdict.because());
    return Finding.of(kind, verdict.source().position(), message).shownBy(best.getKey());
  }
}
