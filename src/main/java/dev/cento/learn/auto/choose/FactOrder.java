package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.table.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The order in which texts say their facts. */
public final class FactOrder {
  private final int[][] before;
  private final List<Column> order = new ArrayList<>();
  private final int[] rank;

  public FactOrder(AlignedCorpus corpus) {
    int size = corpus.sheet().columns().size();
    before = new int[size][];
    double[] places = new double[size];
    int[] texts = new int[size];
    for (int row = 0; row < corpus.sheet().size(); row++) {
      List<Column> said =
          corpus.text(row).stream().flatMap(s -> s.columns().stream()).distinct().toList();
      for (int i = 0; i < said.size(); i++) {
        int index = said.get(i).index();
        places[index] += (i + 0.5) / said.size();
        texts[index]++;
        before[index] = before[index] == null ? new int[size] : before[index];
        said.subList(i + 1, said.size()).forEach(later -> before[index][later.index()]++);
      }
    }
    corpus.sheet().columns().stream()
        .filter(column -> texts[column.index()] > 0 || corpus.owner(column) != null)
        .sorted(
            Comparator.comparingDouble(
                column -> places[column.index()] / Math.max(1, texts[column.index()])))
        .forEach(order::add);
    for (int pass = 0; pass < 2; pass++) {
      List.copyOf(order).forEach(this::move);
    }
    // After a sentence about another thing, a pronoun would be taken for that thing.
    order.sort(
        Comparator.comparingInt(
            column ->
                corpus.owner(column) != null ? 2 : column.equals(corpus.secondSubject()) ? 1 : 0));
    rank = new int[size];
    Arrays.fill(rank, size);
    for (int i = 0; i < order.size(); i++) {
      rank[order.get(i).index()] = i;
    }
  }

  /** Moves a column to where the fewest pairs of facts go against it, if that is fewer than now. */
  private void move(Column column) {
    int from = order.indexOf(column);
    order.remove(from);
    int[] against = new int[order.size() + 1];
    int best = from;
    for (int at = 0; at < order.size(); at++) {
      against[at + 1] = against[at] + count(column, order.get(at)) - count(order.get(at), column);
    }
    for (int at = 0; at < against.length; at++) {
      best = against[at] < against[best] ? at : best;
    }
    order.add(best, column);
  }

  private int count(Column first, Column second) {
    return before[first.index()] == null ? 0 : before[first.index()][second.index()];
  }

  /** The columns that some text says. */
  public List<Column> columns() {
    return order;
  }

  int rank(Column column) {
    return rank[column.index()];
  }
}
