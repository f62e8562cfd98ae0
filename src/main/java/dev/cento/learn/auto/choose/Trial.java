package dev.cento.learn.auto.choose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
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

  private final Arranger arranger;
  private final Cohesion cohesion;
  private final Set<Integer> marks;
  private final List<Sample> samples = new ArrayList<>();
  private final Map<SentencePlan, Laid> laid = new HashMap<>();
  private final IdentityHashMap<SentencePlan, Laid> recent = new IdentityHashMap<>();

  private Laid[] baseOpeners = {};
  private Laid[] baseLater = {};
  private double[] baseScores = {};

  private record Sample(
      TrialRow row, double weight, NgramOverlap.References references, Map<Long, Outcome> known) {}

  /** A plan's form, and how each sampled row fills it when nothing has been said. */
  private static final class Laid {
    private final Form form;
    private final String stop;
    private final TrialRow.@Nullable Filled[] alone;

    Laid(Form form, String stop, TrialRow.@Nullable Filled[] alone) {
      this.form = form;
      this.stop = stop;
      this.alone = alone;
    }
  }

  private record Outcome(int said, double score) {}

  /** The best sentences after some facts have been said. */
  private record Rest(int said, int cost, TrialRow.@Nullable Filled first, @Nullable Rest next) {}

  private static final Rest NOTHING = new Rest(0, 0, null, null);

  Trial(Arranger arranger, Cohesion cohesion, Set<Integer> marks) {
    this.marks = marks;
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
    Laid[] openers = lay(section.openers());
    Laid[] later = lay(section.later());
    Change first = Change.between(baseOpeners, openers);
    Change second = Change.between(baseLater, later);
    double total = 0;
    for (int i = 0; i < baseScores.length; i++) {
      total += first.touches(i) || second.touches(i) ? score(i, openers, later) : baseScores[i];
    }
    return total;
  }

  /**
   * Makes this the section that others are compared with, so that rows alike in both cost nothing.
   */
  void settle(Section section) {
    Laid[] openers = lay(section.openers());
    Laid[] later = lay(section.later());
    baseScores =
        IntStream.range(0, samples.size()).mapToDouble(i -> score(i, openers, later)).toArray();
    baseOpeners = openers;
    baseLater = later;
  }

  /** The stretches of two lists of plans between what both begin and end with. */
  private record Change(List<Laid> before, List<Laid> after) {
    static Change between(Laid[] old, Laid[] now) {
      int start = 0;
      int end = 0;
      int shorter = Math.min(old.length, now.length);
      while (start < shorter && old[start].equals(now[start])) {
        start++;
      }
      while (start + end < shorter && old[old.length - 1 - end].equals(now[now.length - 1 - end])) {
        end++;
      }
      return new Change(
          Arrays.asList(old).subList(start, old.length - end),
          Arrays.asList(now).subList(start, now.length - end));
    }

    boolean touches(int row) {
      return key(before, row) != key(after, row);
    }
  }

  private static long key(List<Laid> plans, int row) {
    long key = 0;
    for (int i = 0; i < plans.size(); i++) {
      TrialRow.Filled filled = plans.get(i).alone[row];
      key = filled == null ? key : (key + filled.hash()) * 0x9E3779B97F4A7C15L;
    }
    return key;
  }

  private double score(int index, Laid[] openers, Laid[] later) {
    Sample sample = samples.get(index);
    long key = key(Arrays.asList(later), index);
    Outcome best = null;
    int all = Long.bitCount(sample.row.required());
    for (int o = 0; o < openers.length && (best == null || best.said < all); o++) {
      TrialRow.Filled opening = openers[o].alone[index];
      if (opening != null) {
        Outcome outcome =
            sample.known.computeIfAbsent(
                key + opening.hash(), k -> outcome(sample, index, opening, later));
        best = best == null || outcome.said > best.said ? outcome : best;
      }
    }
    return best == null ? 0 : sample.weight * best.score;
  }

  private Laid[] lay(List<SentencePlan> plans) {
    return plans.stream().map(this::lay).toArray(Laid[]::new);
  }

  /** Whether the section says every fact that it must of a row outside the sample. */
  boolean covers(Section section, TrialRow row) {
    Laid[] later = lay(section.later());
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
    long before = opening.facts();
    int excess = opening.excess();
    double grouping = cohesion.of(row.facts(opening.facts()), true);
    for (; rest != null && rest.first != null; rest = rest.next) {
      int[] more = rest.first.symbols();
      text = Arrays.copyOf(text, text.length + more.length);
      System.arraycopy(more, 0, text, text.length - more.length, more.length);
      excess += rest.first.excess();
      grouping +=
          cohesion.of(row.facts(rest.first.facts()), false)
              + cohesion.ofBreak(row.facts(before), row.facts(rest.first.facts()));
      before |= rest.first.facts();
    }
    // A text that does not begin with its subject leaves its pronouns hanging.
    int lost = (row.subject() & ~opening.facts()) == 0 ? 0 : said;
    // Nor does a text do without the words that mark its kind, such as a refusal's "no".
    excess += marks.isEmpty() || IntStream.of(text).anyMatch(marks::contains) ? 0 : 1;
    return new Outcome(
        said,
        1
            + said
            - lost
            - EXCESS * excess
            + grouping / Math.max(1, said)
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
