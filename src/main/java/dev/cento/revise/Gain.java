package dev.cento.revise;

import java.util.Comparator;

/**
 * How much better some texts are than others, summed over the corpus's rows.
 *
 * @param facts how many more required facts they say
 * @param closeness how much closer they are to what people wrote, where 1 is a whole text
 * @param squares the sum of each row's closeness squared
 * @param rows how many rows get another text
 */
record Gain(int facts, double closeness, double squares, int rows) {
  static final Gain NONE = new Gain(0, 0, 0, 0);

  /** The larger first, and facts before closeness, as in selection. */
  static final Comparator<Gain> ORDER =
      Comparator.comparingInt(Gain::facts).thenComparingDouble(Gain::closeness).reversed();

  /** Hundreds of changes are tried, so a gain must be this many standard errors clear of chance. */
  private static final double CLEAR = 2.5;

  /** Texts that come less near than this, on average, are just other words for the same. */
  private static final double LEAST_MEAN = 0.03;

  /** A gain of this share of the whole corpus is clear however few its rows are. */
  private static final double LARGE_SHARE = 0.02;

  Gain plus(Gain other) {
    return new Gain(
        facts + other.facts,
        closeness + other.closeness,
        squares + other.squares,
        rows + other.rows);
  }

  boolean isClear(int corpusRows) {
    if (facts != 0) {
      return facts > 0;
    }
    return closeness > LEAST_MEAN * rows
        && (closeness >= CLEAR * Math.sqrt(squares) || closeness >= LARGE_SHARE * corpusRows);
  }
}
