package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves attributes to where links join them best. Counting pairs cannot see that two facts belong
 * side by side, and leaves near-ties to chance.
 */
public final class Reordering {
  private static final int SAMPLE = 60;

  /** With fewer texts, or more attributes, the trials are too noisy or too many. */
  private static final int ENOUGH = 100;

  private static final int MAX_COLUMNS = 20;

  /** How many places an attribute is moved at a time. */
  private static final int REACH = 3;

  private static final int ROUNDS = 2;

  /** The score for each record that a move must gain, so that a few more rows do not undo it. */
  private static final double LEAST_GAIN = 0.05;

  /** What an unsaid fact costs: more than any wording. */
  private static final double UNSAID = 20;

  private Reordering() {}

  public static Ordering of(Grammar grammar, Ordering start, List<Passage> passages) {
    List<Row> rows = passages.stream().limit(SAMPLE).map(Passage::row).toList();
    List<Column> movable =
        start.written().stream()
            .filter(c -> rows.stream().anyMatch(row -> grammar.corpus().corpus().requires(row, c)))
            .toList();
    if (passages.size() < ENOUGH
        || movable.size() > MAX_COLUMNS
        || grammar.corpus().corpus().table().members() > 0) {
      return start;
    }
    Ordering best = start;
    for (int round = 0; round < ROUNDS; round++) {
      Ordering before = best;
      for (Column column : movable) {
        best =
            placed(
                grammar,
                best,
                column,
                movable,
                rows.stream().filter(row -> row.has(column)).toList());
      }
      if (best.equals(before)) {
        break;
      }
    }
    return best;
  }

  private static Ordering placed(
      Grammar grammar, Ordering order, Column column, List<Column> movable, List<Row> rows) {
    List<Column> used = order.written().stream().filter(movable::contains).toList();
    int from = used.indexOf(column);
    Ordering best = order;
    double most = score(grammar, order, rows) + LEAST_GAIN * SAMPLE;
    for (Column place :
        used.subList(Math.max(0, from - REACH), Math.min(used.size(), from + REACH + 1))) {
      List<Column> moved = new ArrayList<>(order.written());
      int to = moved.indexOf(place);
      moved.remove(column);
      moved.add(to, column);
      Ordering other = new Ordering(moved, moved);
      double score = other.equals(order) ? most : score(grammar, other, rows);
      if (score > most) {
        best = other;
        most = score;
      }
    }
    return best;
  }

  private static double score(Grammar grammar, Ordering order, List<Row> rows) {
    Decoder decoder = new Decoder(grammar, order);
    return rows.stream()
        .map(decoder::decode)
        .mapToDouble(path -> path == null ? -2 * UNSAID : path.score() - UNSAID * path.unsaid())
        .sum();
  }
}
