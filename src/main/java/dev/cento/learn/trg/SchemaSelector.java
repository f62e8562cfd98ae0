package dev.cento.learn.trg;

import dev.cento.learn.fit.LeastSquares;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The schemas' weights (section 3.2.2). The paper gives every schema a weight for every feature;
 * this keeps the schemas that come near to winning, and their terms that are large enough to count.
 */
final class SchemaSelector {
  /** A schema stays if, for some record of the corpus, it weighs this share of the winner. */
  private static final double CONTENDER = 0.7;

  /** A term stays if it is this share of a typical winner's weight. */
  private static final double LEAST_TERM = 0.05;

  /** With more, a book doubles in size for a few more of the full model's choices. */
  private static final int MOST_TERMS = 16;

  /** A schema that stays, with its weight. */
  record Weighted(Schema schema, Weight weight) {}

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
    records = corpus.rows().stream().filter(row -> seen.add(Arrays.toString(row))).toList();
  }

  List<Weighted> weigh(List<Schema> schemas) {
    // The full weights are worked out twice, since all of them at once may not fit in memory.
    double[] winning = new double[records.size()];
    for (Schema schema : schemas) {
      double[] weights = fit(schema);
      for (int i = 0; i < winning.length; i++) {
        double own = LeastSquares.predict(weights, records.get(i));
        if (own > winning[i]) {
          winning[i] = Math.max(winning[i], schema.textWeight(own, records.get(i)));
        }
      }
    }
    double typical = Arrays.stream(winning).sorted().toArray()[winning.length / 2];
    List<Weighted> kept = new ArrayList<>();
    for (Schema schema : schemas) {
      double[] weights = fit(schema);
      if (IntStream.range(0, winning.length)
          .anyMatch(i -> reaches(schema, weights, i, CONTENDER * winning[i]))) {
        kept.add(new Weighted(schema, sparse(weights, LEAST_TERM * typical)));
      }
    }
    return kept;
  }

  private boolean reaches(Schema schema, double[] weights, int record, double bar) {
    double own = LeastSquares.predict(weights, records.get(record));
    return own >= bar && schema.textWeight(own, records.get(record)) >= bar;
  }

  /** Equation 6. */
  private double[] fit(Schema schema) {
    return squares.fitOnes(schema.rows().stream().mapToInt(Integer::intValue).toArray());
  }

  /** The large terms, on a base that is what the dropped ones add on average. */
  private Weight sparse(double[] weights, double least) {
    List<Integer> large =
        IntStream.range(0, weights.length)
            .filter(feature -> Math.abs(weights[feature]) >= least)
            .boxed()
            .sorted(Comparator.comparingDouble(f -> -Math.abs(weights[f]) * Math.sqrt(shares[f])))
            .limit(MOST_TERMS)
            .toList();
    double base = 0;
    for (int feature = 0; feature < weights.length; feature++) {
      base += large.contains(feature) ? 0 : weights[feature] * shares[feature];
    }
    return new Weight(
        scaled(base),
        large.stream()
            .map(f -> new Weight.Term(scaled(weights[f]), corpus.features().get(f).condition()))
            .filter(term -> term.amount() != 0)
            .toList());
  }

  private static int scaled(double weight) {
    return (int) Math.round(weight * Weight.SCALE);
  }
}
