package dev.cento.learn.trg;

import dev.cento.learn.text.Evidence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * TRG-Alignment (section 3.1): finds the fragments of each text that say its record's features.
 *
 * <p>The paper weighs every fragment of every text. This walks the texts' suffix tree instead, with
 * the same result: a fragment that always has the same word before or after it weighs what the
 * longer one does, and loses to it; and Core only falls as a fragment grows.
 */
final class Aligner {
  /** Weights that differ by rounding alone are equal. */
  private static final double TIE = 1e-12;

  private static final int EDGE = -1;

  /** Words {@code start} to {@code end} of a text, and the features that they say. */
  record Segment(int start, int end, SortedSet<Integer> features, double express, double core) {}

  private record Weighed(int start, int end, int feature, double express, double core) {
    double weight() {
      return express * core;
    }

    boolean includes(Weighed other) {
      return start <= other.start && other.end <= end;
    }
  }

  private record Place(int row, int start) {}

  /** A fragment, as all the places where it stands, in row order. */
  private record Fragment(List<Place> places, int length) {}

  private final Instances corpus;
  private final int[] holders;
  private final int[] together;
  private final List<List<Weighed>> found = new ArrayList<>();

  private Aligner(Instances corpus) {
    this.corpus = corpus;
    holders = IntStream.range(0, corpus.features().size()).map(corpus.holders()::count).toArray();
    together = new int[holders.length];
    corpus.rows().forEach(row -> found.add(new ArrayList<>()));
  }

  /** Each row's segments, in reading order. */
  static List<List<Segment>> align(Instances corpus) {
    Aligner aligner = new Aligner(corpus);
    aligner.weighFragments();
    return aligner.found.stream().map(all -> merge(longestMaxima(all))).toList();
  }

  private void weighFragments() {
    List<Place> everywhere = new ArrayList<>();
    for (int row = 0; row < corpus.size(); row++) {
      for (int start = 0; start < corpus.words().get(row).length; start++) {
        everywhere.add(new Place(row, start));
      }
    }
    Deque<Fragment> pending = new ArrayDeque<>(longer(new Fragment(everywhere, 0)));
    while (!pending.isEmpty()) {
      Fragment fragment = pending.pop();
      if (sameWordAt(fragment.places, -1)) {
        continue;
      }
      int length = fragment.length;
      while (sameWordAt(fragment.places, length)) {
        length++;
      }
      if (weigh(fragment.places, length)) {
        longer(new Fragment(fragment.places, length)).forEach(pending::push);
      }
    }
  }

  private List<Fragment> longer(Fragment fragment) {
    Map<Integer, List<Place>> byNext = new TreeMap<>();
    for (Place place : fragment.places) {
      byNext.computeIfAbsent(word(place, fragment.length), w -> new ArrayList<>()).add(place);
    }
    byNext.remove(EDGE);
    return byNext.values().stream().map(p -> new Fragment(p, fragment.length + 1)).toList();
  }

  private boolean sameWordAt(List<Place> places, int offset) {
    int first = word(places.get(0), offset);
    return first != EDGE && places.stream().allMatch(place -> word(place, offset) == first);
  }

  private int word(Place place, int offset) {
    int[] words = corpus.words().get(place.row);
    int at = place.start + offset;
    return at >= 0 && at < words.length ? words[at] : EDGE;
  }

  /** Notes the features for which equation 4 reaches σ; false if no longer fragment can. */
  private boolean weigh(List<Place> places, int length) {
    int[] rows = places.stream().mapToInt(Place::row).distinct().toArray();
    for (int row : rows) {
      for (int feature : corpus.rows().get(row)) {
        together[feature]++;
      }
    }
    boolean promising = false;
    for (Place place : places) {
      for (int feature : corpus.rows().get(place.row)) {
        double core = Evidence.core(together[feature], holders[feature]);
        double express =
            Evidence.express(
                (double) together[feature] / rows.length,
                (double) holders[feature] / corpus.size());
        promising |= core >= Evidence.SIGMA;
        if (express * core >= Evidence.SIGMA) {
          found
              .get(place.row)
              .add(new Weighed(place.start, place.start + length, feature, express, core));
        }
      }
    }
    for (int row : rows) {
      for (int feature : corpus.rows().get(row)) {
        together[feature] = 0;
      }
    }
    return promising;
  }

  /** The fragments that no neighbour outweighs, and of each such area the longest. */
  private static List<Weighed> longestMaxima(List<Weighed> all) {
    List<Weighed> longest = new ArrayList<>();
    for (List<Weighed> rivals :
        all.stream().collect(Collectors.groupingBy(Weighed::feature)).values()) {
      List<Weighed> maxima =
          rivals.stream().filter(a -> rivals.stream().noneMatch(b -> outweighs(b, a))).toList();
      maxima.stream()
          .filter(a -> maxima.stream().noneMatch(b -> !b.equals(a) && b.includes(a)))
          .forEach(longest::add);
    }
    return longest;
  }

  private static boolean outweighs(Weighed b, Weighed a) {
    return (a.includes(b) || b.includes(a)) && b.weight() > a.weight() + TIE;
  }

  /** Figure 12: fragments that overlap become their union, which says the features of both. */
  private static List<Segment> merge(List<Weighed> fragments) {
    fragments.sort(Comparator.comparingInt(Weighed::start));
    List<Segment> segments = new ArrayList<>();
    for (Weighed next : fragments) {
      SortedSet<Integer> features = new TreeSet<>(List.of(next.feature));
      Segment segment = new Segment(next.start, next.end, features, next.express, next.core);
      if (!segments.isEmpty() && next.start < segments.get(segments.size() - 1).end) {
        Segment last = segments.remove(segments.size() - 1);
        features.addAll(last.features);
        segment =
            new Segment(
                last.start,
                Math.max(last.end, next.end),
                features,
                Math.min(last.express, next.express),
                Math.min(last.core, next.core));
      }
      segments.add(segment);
    }
    return segments;
  }
}
