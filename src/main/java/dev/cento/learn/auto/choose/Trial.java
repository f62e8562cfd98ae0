package dev.cento.learn.auto.choose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tries sections on a sample of rows. It selects as the engines will under the weights that the
 * writer gives: most facts, then the earliest opener, then the fewest and earliest later sentences.
 */
final class Trial {
  /** A sentence costs more than any difference between phrases or places in the list. */
  private static final int SENTENCE = 100;

  private static final int PHRASE = 10;

  /** One member too many in a series is worse than any clumsiness, and better than a lost fact. */
  private static final double EXCESS = 0.4;

  /** What grouping facts as people do counts for, beside sharing their words. */
  private static final double GROUPING = 0.1;

  private final Arranger arranger;
  private final Cohesion cohesion;
  private final List<Sample> samples = new ArrayList<>();
  private final Map<SentencePlan, Laid> laid = new HashMap<>();
  private final IdentityHashMap<SentencePlan, Laid> recent = new IdentityHashMap<>();

  private record Sample(
      TrialRow row, double weight, NgramOverlap.References references, Map<Long, Outcome> known) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loop.
  private record Laid(Form form, String stop, TrialRow.@Nullable Filled[] alone) {}

  private record Outcome(int said, double score) {}

  /** The best sentences after some facts have been said. */
  private record Rest(int said, int cost, TrialRow.@Nullable Filled first, @Nullable Rest next) {}

  private static final Rest NOTHING = new Rest(0, 0, null, null);

  Trial(Arranger arranger, Cohesion cohesion) {
    this.cohesion = cohesion;
    this.arranger = arranger;
  }

  void add(TrialRow row, double weight, NgramOverlap.References references) {
    samples.add(new Sample(row, weight, references, new HashMap<>()));
    laid.clear();
    recent.clear();
  }

  /**
   * Over the rows, the facts that must be said and are, plus a fraction for likeness to people's.
   */
  double score(Section section) {
    Laid[] openers = section.openers().stream().map(this::lay).toArray(Laid[]::new);
    Laid[] later = section.later().stream().map(this::lay).toArray(Laid[]::new);
    double total = 0;
    for (int i = 0; i < samples.size(); i++) {
      Sample sample = samples.get(i);
      long key = 0;
      for (Laid plan : later) {
        TrialRow.Filled filled = plan.alone[i];
        key = filled == null ? key : (key + filled.hash()) * 0x9E3779B97F4A7C15L;
      }
      Outcome best = null;
      int all = Long.bitCount(sample.row.required());
      for (int o = 0; o < openers.length && (best == null || best.said < all); o++) {
        TrialRow.Filled opening = openers[o].alone[i];
        if (opening != null) {
          Outcome outcome = sample.known.get(key + opening.hash());
          if (outcome == null) {
            outcome = outcome(sample, i, opening, later);
            sample.known.put(key + opening.hash(), outcome);
          }
          best = best == null || outcome.said > best.said ? outcome : best;
        }
      }
      total += best == null ? 0 : sample.weight * best.score;
    }
    return total;
  }

  /** Whether the section says every fact that it must of a row outside the sample. */
  boolean covers(Section section, TrialRow row) {
    Laid[] later = section.later().stream().map(this::lay).toArray(Laid[]::new);
    Map<Long, Rest> rests = new HashMap<>();
    for (SentencePlan plan : section.openers()) {
      TrialRow.Filled opening = row.fill(lay(plan).form, plan.stop(), 0);
      if (opening != null
          && rest(row, -1, opening.facts(), 0, later, rests).said
              == Long.bitCount(row.required() & ~opening.facts())) {
        return true;
      }
    }
    return false;
  }

  private Laid lay(SentencePlan plan) {
    return recent.computeIfAbsent(
        plan,
        same ->
            laid.computeIfAbsent(
                plan,
                equal -> {
                  Form form = arranger.arrange(plan);
                  TrialRow.@Nullable Filled[] alone = new TrialRow.Filled[samples.size()];
                  Arrays.setAll(alone, i -> samples.get(i).row.fill(form, plan.stop(), 0));
                  return new Laid(form, plan.stop(), alone);
                }));
  }

  private Outcome outcome(Sample sample, int index, TrialRow.Filled opening, Laid[] later) {
    TrialRow row = sample.row;
    Rest rest = rest(row, index, opening.facts(), 0, later, new HashMap<>());
    int said = Long.bitCount(opening.facts() & row.required()) + rest.said;
    int[] text = opening.symbols();
    int excess = opening.excess();
    double grouping = cohesion.of(row.facts(opening.facts()), true);
    for (; rest != null && rest.first != null; rest = rest.next) {
      int[] more = rest.first.symbols();
      text = Arrays.copyOf(text, text.length + more.length);
      System.arraycopy(more, 0, text, text.length - more.length, more.length);
      excess += rest.first.excess();
      grouping += cohesion.of(row.facts(rest.first.facts()), false);
    }
    // A text that does not begin with its subject leaves its pronouns hanging.
    int lost = (row.subject() & ~opening.facts()) == 0 ? 0 : said;
    return new Outcome(
        said,
        1
            + said
            - lost
            - EXCESS * excess
            + GROUPING * grouping / Math.max(1, said)
            + NgramOverlap.score(text, sample.references));
  }

  private static Rest rest(
      TrialRow row, int index, long said, long passed, Laid[] later, Map<Long, Rest> known) {
    long next = Long.lowestOneBit(row.required() & ~said & ~passed);
    if (next == 0) {
      return NOTHING;
    }
    Rest best = known.get(said | passed);
    if (best != null) {
      return best;
    }
    for (int i = 0; i < later.length; i++) {
      TrialRow.Filled filled =
          index < 0 ? row.fill(later[i].form, later[i].stop, 0) : later[i].alone[index];
      if (filled != null && (filled.facts() & said) != 0) {
        filled = row.fill(later[i].form, later[i].stop, said);
      }
      if (filled != null && (filled.facts() & next) != 0) {
        Rest after = rest(row, index, said | filled.facts(), passed, later, known);
        int count = after.said + Long.bitCount(filled.facts() & row.required() & ~said);
        int cost = after.cost + SENTENCE + i + PHRASE * filled.cost();
        best =
            best == null || count > best.said || (count == best.said && cost < best.cost)
                ? new Rest(count, cost, filled, after)
                : best;
      }
    }
    best = best == null ? rest(row, index, said, passed | next, later, known) : best;
    known.put(said | passed, best);
    return best;
  }
}
