package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Stem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The order of attributes that the fewest pairs in the texts go against.
 *
 * @param written as a rulebook gives it, with one column for each attribute of a group
 * @param columns every column, with a group's members one after another
 */
public record Ordering(List<Column> written, List<Column> columns) {
  /** What other modes' texts count for, beside this mode's. */
  private static final double BORROWED = 0.02;

  /** Texts' worth of belief that a second value comes after all the first ones. */
  private static final double REPEATS_LAST = 0.3;

  private static final int SAMPLE = 5000;

  public static Ordering of(Phrased corpus, List<Passage> passages) {
    List<Column> columns = corpus.corpus().table().columns();
    double[][] before = new double[columns.size()][columns.size()];
    count(passages, before, 1);
    count(
        corpus.passages(),
        before,
        BORROWED
            * Math.min(1, (double) passages.size() / Math.min(SAMPLE, corpus.passages().size())));
    List<Column> order =
        new ArrayList<>(columns.stream().filter(c -> c.equals(standIn(c))).toList());
    for (Column a : order) {
      for (Column b : order) {
        before[a.index()][b.index()] +=
            a.member() < b.member() && !isGrouped(a) && !isGrouped(b) ? REPEATS_LAST : 0;
      }
    }
    double[] lateness = new double[columns.size()];
    for (Column a : order) {
      for (Column b : order) {
        double ahead = before[b.index()][a.index()];
        double behind = before[a.index()][b.index()];
        lateness[a.index()] += (ahead - behind) / (ahead + behind + 1);
      }
    }
    order.sort(Comparator.comparingDouble(column -> lateness[column.index()]));
    for (boolean moved = true; moved; ) {
      moved = false;
      for (Column column : List.copyOf(order)) {
        moved |= moveToBestPlace(order, column, before);
      }
    }
    return new Ordering(order, unrolled(order, columns));
  }

  private static boolean isGrouped(Column column) {
    return column.stem().kind() == Stem.Kind.GROUP;
  }

  /** A group's attributes are ordered once, through one member. */
  private static Column standIn(Column column) {
    return isGrouped(column) ? column.stem().columns().iterator().next() : column;
  }

  private static void count(List<Passage> passages, double[][] before, double weight) {
    for (Passage passage : passages.subList(0, Math.min(SAMPLE, passages.size()))) {
      List<Column> said = passage.uses().flatMap(use -> use.anchor().columns().stream()).toList();
      for (int i = 0; i < said.size(); i++) {
        for (int j = i + 1; j < said.size(); j++) {
          Column a = said.get(i);
          Column b = said.get(j);
          if (!isGrouped(a) || !isGrouped(b) || a.member() == b.member()) {
            before[standIn(a).index()][standIn(b).index()] += weight;
          }
        }
      }
    }
  }

  private static boolean moveToBestPlace(List<Column> order, Column column, double[][] before) {
    int from = order.indexOf(column);
    order.remove(from);
    double[] kept = new double[order.size() + 1];
    for (int at = 0; at < order.size(); at++) {
      int other = order.get(at).index();
      kept[at + 1] = kept[at] + before[other][column.index()] - before[column.index()][other];
    }
    int best = from;
    for (int at = 0; at < kept.length; at++) {
      best = kept[at] > kept[best] + 1e-6 ? at : best;
    }
    order.add(best, column);
    return best != from;
  }

  private static List<Column> unrolled(List<Column> order, List<Column> columns) {
    List<Stem> grouped = order.stream().filter(Ordering::isGrouped).map(Column::stem).toList();
    List<Column> all = new ArrayList<>();
    for (Column column : order) {
      if (!isGrouped(column)) {
        all.add(column);
      } else if (column.stem().equals(grouped.get(0))) {
        columns.stream()
            .filter(Ordering::isGrouped)
            .sorted(
                Comparator.comparingInt(Column::member)
                    .thenComparingInt(c -> grouped.indexOf(c.stem())))
            .forEach(all::add);
      }
    }
    return all;
  }
}
