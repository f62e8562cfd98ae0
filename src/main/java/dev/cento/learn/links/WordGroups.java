package dev.cento.learn.links;

import dev.cento.learn.fit.SparseFit;
import dev.cento.learn.text.Tally;
import dev.cento.learn.text.Token;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Equation 4 for one joint: how well each word group suits a gap, given its window.
 *
 * <p>The paper names no estimator. Here each word group has a least-squares fit of its overlap with
 * the words that people wrote, so that "by noon then rising" learns from "by noon then falling"
 * too.
 */
final class WordGroups {
  /** Words that were written, or decoded, in a gap. */
  record Use(Gap gap, String words) {}

  /** A word group with the weight that it has in one gap. */
  record Scored(String words, double weight) {}

  /** A word group for the rulebook. */
  record Link(String words, Weight weight) {}

  /** More uses than this no longer move a fit of a few terms. */
  private static final int MOST_USES = 1500;

  /** Rarer word groups than these are next to never the best. */
  private static final int MOST_CANDIDATES = 40;

  /** Enough for a feature about each side of the gap and its exceptions. */
  private static final int MOST_TERMS = 6;

  /** A feature must be seen about this often before half of its effect is believed. */
  private static final double RIDGE = 8;

  /** A term must explain this share of one wholly wrong use. */
  private static final double LEAST_GAIN = 0.3;

  private final Roles roles;
  private final Set<RecordFeature.View> views = new LinkedHashSet<>();
  private final Map<RecordFeature, Integer> columns = new LinkedHashMap<>();
  private final List<int[]> rows = new ArrayList<>();
  private final Map<String, SparseFit> fits = new LinkedHashMap<>();

  WordGroups(List<Use> all, Roles roles) {
    this.roles = roles;
    int size = Math.min(all.size(), MOST_USES);
    List<Use> uses =
        IntStream.range(0, size)
            .mapToObj(i -> all.get((int) ((long) i * all.size() / size)))
            .toList();
    uses.forEach(use -> views.addAll(use.gap.window()));
    for (Use use : uses) {
      rows.add(
          features(use.gap).stream()
              .mapToInt(feature -> columns.computeIfAbsent(feature, c -> columns.size()))
              .toArray());
    }
    Tally<String> counts = new Tally<>();
    all.forEach(use -> counts.add(use.words));
    List<Set<String>> written = uses.stream().map(use -> grams(use.words)).toList();
    for (String words : counts.ranked().stream().limit(MOST_CANDIDATES).toList()) {
      Set<String> own = grams(words);
      double[] overlap = written.stream().mapToDouble(other -> overlap(own, other)).toArray();
      fits.put(words, SparseFit.of(rows, columns.size(), overlap, RIDGE, MOST_TERMS, LEAST_GAIN));
    }
  }

  /** The word groups for a gap, the best first. */
  List<Scored> ranked(Gap gap) {
    return ranked(
        features(gap).stream()
            .map(columns::get)
            .filter(Objects::nonNull)
            .mapToInt(i -> i)
            .toArray());
  }

  /** The word groups that are the best for some gap, the most used first. */
  List<Link> links(double scale) {
    Tally<String> winners = new Tally<>();
    rows.forEach(row -> winners.add(ranked(row).get(0).words));
    List<RecordFeature> features = List.copyOf(columns.keySet());
    return winners.ranked().stream()
        .map(
            words ->
                new Link(
                    words,
                    Weights.of(
                        Objects.requireNonNull(fits.get(words)),
                        scale,
                        column -> features.get(column).condition(roles))))
        .toList();
  }

  private List<Scored> ranked(int[] row) {
    return fits.entrySet().stream()
        .map(fit -> new Scored(fit.getKey(), fit.getValue().predict(row)))
        .sorted(Comparator.comparingDouble(scored -> -scored.weight))
        .toList();
  }

  private List<RecordFeature> features(Gap gap) {
    List<RecordFeature> features =
        new ArrayList<>(RecordFeature.holding(views, gap.record(), gap.member(), roles));
    if (gap.joint().before().equals(Gap.MEMBER)) {
      features.add(new RecordFeature(gap.before(), 0, RecordFeature.Kind.BEFORE, ""));
    }
    return features;
  }

  /** The words and their pairs, with a mark for each end. */
  private static Set<String> grams(String wordGroup) {
    Set<String> grams = new HashSet<>();
    String last = "";
    for (Token token : Token.split(wordGroup)) {
      grams.add(token.text());
      grams.add(last + " " + token.text());
      last = token.text();
    }
    grams.add(last + " ");
    return grams;
  }

  private static double overlap(Set<String> a, Set<String> b) {
    return 2.0 * a.stream().filter(b::contains).count() / (a.size() + b.size());
  }
}
