package dev.cento.learn.trg;

import dev.cento.learn.fit.LeastSquares;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The schemas' weights (section 3.2.2). The paper gives every schema a weight for every feature;
 * this keeps the schemas that come near to winning, and their terms that are large enough to count.
 */
final class SchemaSelector {
  /**
   * A schema stays if, for some record of the corpus or a mix of two, it weighs this share of the
   * winner.
   */
  private static final double CONTENDER = 0.7;

  /** A term stays if it is this share of a typical winner's weight. */
  private static final double LEAST_TERM = 0.02;

  /**
   * The schemas share this many terms, which keeps a book within its size limit. Large terms cancel
   * each other, so a schema that loses some of them wins for the wrong records.
   */
  private static final int TERMS_IN_ALL = 400_000;

  /** The schemas' texts can be this long together, for the same reason. */
  private static final int CHARACTERS_IN_ALL = 5_000_000;

  /** Four decimals tell schemas apart where the winners weigh about this much. */
  private static final double LEAST_TYPICAL = 0.1;

  /** Leaves room under a rulebook's limit for weights, since fragments are multiplied too. */
  private static final int MOST_FACTOR = 100;

  /** A schema that stays, with its weight. */
  record Weighted(ExtractedSchema schema, Weight weight) {}

  /**
   * The schemas that stay.
   *
   * @param factor by which their weights are multiplied; with the fragments' multiplied too, the
   *     same text wins
   */
  record Kept(List<Weighted> schemas, int factor) {}

  private final Instances corpus;
  private final LeastSquares squares;
  private final List<int[]> records;
  private final double[] shares;

  SchemaSelector(Instances corpus) {
    this.corpus = corpus;
    squares = LeastSquares.minimumNorm(corpus.rows(), corpus.features().size());
    shares =
        IntStream.range(0, corpus.features().size())
            .mapToDouble(f -> (double) corpus.holders().count(f) / corpus.size())
            .toArray();
    Set<String> seen = new HashSet<>();
    List<int[]> own = corpus.rows().stream().filter(row -> seen.add(Arrays.toString(row))).toList();
    Random random = new Random(0);
    records = new ArrayList<>(own);
    own.forEach(row -> records.add(mixed(row, own.get(random.nextInt(own.size())), random)));
  }

  /** A new record, with each attribute of two others. It shows what wins outside the corpus. */
  private int[] mixed(int[] one, int[] other, Random random) {
    Map<String, List<Integer>> features = byAttribute(one);
    byAttribute(other)
        .forEach(
            (name, theirs) -> features.merge(name, theirs, (a, b) -> random.nextBoolean() ? a : b));
    return features.values().stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
  }

  private Map<String, List<Integer>> byAttribute(int[] record) {
    return IntStream.of(record)
        .boxed()
        .collect(
            Collectors.groupingBy(
                f -> corpus.features().get(f).attribute(), TreeMap::new, Collectors.toList()));
  }

  Kept weigh(List<ExtractedSchema> schemas) {
    // The full weights are worked out afresh each time, since all of them at once may not fit in
    // memory.
    double[] winning = new double[records.size()];
    for (ExtractedSchema schema : schemas) {
      double[] weights = fit(schema);
      for (int i = 0; i < winning.length; i++) {
        double own = LeastSquares.predict(weights, records.get(i));
        if (own > winning[i]) {
          winning[i] = Math.max(winning[i], schema.textWeight(own, records.get(i)));
        }
      }
    }
    double typical = Arrays.stream(winning).sorted().toArray()[winning.length / 2];
    List<ExtractedSchema> contenders = contenders(schemas, winning);
    int factor = 1;
    while (typical * factor < LEAST_TYPICAL && factor < MOST_FACTOR) {
      factor *= 10;
    }
    List<Weighted> kept = new ArrayList<>();
    for (ExtractedSchema schema : contenders) {
      int most = TERMS_IN_ALL / contenders.size();
      kept.add(new Weighted(schema, sparse(fit(schema), LEAST_TERM * typical, most, factor)));
    }
    return new Kept(kept, factor);
  }

  /** In the given order. Where there are too many, those that come near most often stay. */
  private List<ExtractedSchema> contenders(List<ExtractedSchema> schemas, double[] winning) {
    long[] times = schemas.stream().mapToLong(schema -> timesNear(schema, winning)).toArray();
    AtomicLong room = new AtomicLong(CHARACTERS_IN_ALL);
    return IntStream.range(0, times.length)
        .filter(i -> times[i] > 0)
        .boxed()
        .sorted(Comparator.comparingLong(i -> -times[i]))
        .takeWhile(i -> room.addAndGet(-length(schemas.get(i))) >= 0)
        .sorted()
        .map(schemas::get)
        .toList();
  }

  private int length(ExtractedSchema schema) {
    return corpus.examples().get(schema.rows().get(0)).text().length();
  }

  private long timesNear(ExtractedSchema schema, double[] winning) {
    double[] weights = fit(schema);
    long times = 0;
    for (int i = 0; i < winning.length; i++) {
      double own = LeastSquares.predict(weights, records.get(i));
      double bar = CONTENDER * winning[i];
      times += own >= bar && schema.textWeight(own, records.get(i)) >= bar ? 1 : 0;
    }
    return times;
  }

  /** Equation 6. */
  private double[] fit(ExtractedSchema schema) {
    return squares.fitOnes(schema.rows().stream().mapToInt(Integer::intValue).toArray());
  }

  /** The large terms, on a base that is what the dropped ones add on average. */
  private Weight sparse(double[] weights, double least, int most, int factor) {
    List<Integer> large =
        IntStream.range(0, weights.length)
            .filter(feature -> Math.abs(weights[feature]) >= least)
            .boxed()
            .sorted(Comparator.comparingDouble(f -> -Math.abs(weights[f]) * Math.sqrt(shares[f])))
            .limit(most)
            .toList();
    double base = 0;
    for (int feature = 0; feature < weights.length; feature++) {
      base += large.contains(feature) ? 0 : weights[feature] * shares[feature];
    }
    return new Weight(
        scaled(base * factor),
        large.stream()
            .map(
                f ->
                    new Weight.Term(
                        scaled(weights[f] * factor), corpus.features().get(f).condition()))
            .filter(term -> term.amount() != 0)
            .toList());
  }

  private static int scaled(double weight) {
    return (int) Math.round(weight * Weight.SCALE);
  }
}
