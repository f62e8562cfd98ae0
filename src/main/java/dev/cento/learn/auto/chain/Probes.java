package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Records on which links are chosen: the corpus's own, and others a step away from them. */
final class Probes {
  /** Rows enough to find the links that matter; rare facts get their own probes. */
  private static final int SAMPLE = 600;

  /** Records for each way of saying a fact, so that it meets several neighbours. */
  private static final int PER_FACT = 5;

  /** What a made-up record counts for beside a real one. */
  private static final double MADE_UP = 0.2;

  /** An attribute that this share of the records has is taken to be in all of them. */
  private static final double USUAL = 0.9;

  /** Real records that are checked for facts left unsaid. */
  private static final int FURTHER = 2000;

  /** Mixed records that are checked too, for each real one. */
  private static final int MIXTURES = 3;

  private Probes() {}

  /** Each record with its weight, but for those that schemas say in full. */
  static Map<Row, Double> of(Phrased corpus, List<Passage> passages, Served served) {
    Map<Row, Double> probes = new LinkedHashMap<>();
    Random random = new Random(0);
    List<Row> sample = passages.stream().limit(SAMPLE).map(Passage::row).toList();
    sample.forEach(row -> probes.merge(row, 1.0, Double::sum));
    holders(corpus, passages)
        .forEach(
            (key, rows) -> {
              Column column = key.getKey();
              boolean grouped = column.stem().kind() == Stem.Kind.GROUP;
              for (int i = 0; i < PER_FACT; i++) {
                Row holder = rows.get(i % rows.size());
                Row other = sample.get(random.nextInt(sample.size()));
                probes.putIfAbsent(holder, MADE_UP);
                if (!grouped && column.member() == 1) {
                  probes.putIfAbsent(other.with(column, holder.code(column)), MADE_UP);
                }
                if (!grouped && !corpus.style().subjects().contains(column.stem())) {
                  probes.putIfAbsent(holder.with(column, Variable.ABSENT), MADE_UP);
                }
                if (i == 1 && !grouped) {
                  probes.putIfAbsent(thinned(corpus, holder, Set.of(column), random), MADE_UP);
                }
                if (i == 0 && !grouped) {
                  probes.putIfAbsent(alone(corpus, holder, column, sample), MADE_UP);
                }
                if (i == 0 && key.getValue().code() == Fact.ANY && !column.stem().isNumeric()) {
                  probes.putIfAbsent(holder.with(column, Variable.UNSEEN), MADE_UP);
                }
              }
            });
    probes.keySet().removeIf(served::wholly);
    return probes;
  }

  /** Records that the links must be able to say, if any can: more real ones, and mixtures. */
  static List<Row> further(Phrased corpus, List<Passage> passages, double effort) {
    Set<Row> rows = new LinkedHashSet<>();
    passages.stream().limit((long) (effort * FURTHER)).forEach(passage -> rows.add(passage.row()));
    Random random = new Random(0);
    for (int i = 0; i < effort * Math.min(SAMPLE, MIXTURES * passages.size()); i++) {
      Row row = passages.get(random.nextInt(passages.size())).row();
      Row other = passages.get(random.nextInt(passages.size())).row();
      for (Column column : corpus.corpus().table().columns()) {
        boolean single =
            column.stem().kind() != Stem.Kind.GROUP
                && column.member() == 1
                && !corpus.style().subjects().contains(column.stem());

        for (Column each :
            single && random.nextBoolean() ? column.stem().columns() : List.<Column>of()) {
          row = row.with(each, other.code(each));
        }
      }
      row = spliced(corpus, row, other, random);
      rows.add(i % MIXTURES == 0 ? thinned(corpus, row, Set.of(), random) : row);
    }
    return List.copyOf(rows);
  }

  /** The record with one member of its group, if it has one, taken from another record. */
  private static Row spliced(Phrased corpus, Row into, Row from, Random random) {
    List<Column> group =
        corpus.corpus().table().columns().stream()
            .filter(c -> c.stem().kind() == Stem.Kind.GROUP)
            .toList();
    ToIntFunction<Row> members =
        row -> group.stream().filter(row::has).mapToInt(Column::member).max().orElse(1);
    int member = 1 + random.nextInt(members.applyAsInt(into));
    int source = member == 1 ? 1 : 2 + random.nextInt(Math.max(1, members.applyAsInt(from) - 1));
    Row row = into;
    for (Column column : group) {
      if (column.member() == member && source <= members.applyAsInt(from)) {
        row = row.with(column, column.stem().code(from, source));
      }
    }
    return row;
  }

  /** The record with the kept facts, its subject, and about half of the rest. */
  private static Row thinned(Phrased corpus, Row holder, Set<Column> kept, Random random) {
    Row row = holder;
    for (Column column : corpus.corpus().table().columns()) {
      if (corpus.corpus().requires(row, column)
          && !kept.contains(column)
          && !corpus.style().subjects().contains(column.stem())
          && column.stem().kind() != Stem.Kind.GROUP
          && random.nextBoolean()) {
        row = row.with(column, Variable.ABSENT);
      }
    }
    return row;
  }

  /** The record with one fact, and otherwise only those that every record has. */
  private static Row alone(Phrased corpus, Row holder, Column kept, List<Row> sample) {
    Row row = holder;
    for (Column column : corpus.corpus().table().columns()) {
      if (row.has(column)
          && !column.equals(kept)
          && corpus.corpus().requires(row, column)
          && sample.stream().filter(other -> other.has(column)).count() < USUAL * sample.size()) {
        row = row.with(column, Variable.ABSENT);
      }
    }
    return row;
  }

  /** A few of the records that hold each fact which must be said. */
  static Map<Map.Entry<Column, Fact>, List<Row>> holders(Phrased corpus, List<Passage> passages) {
    Map<Map.Entry<Column, Fact>, List<Row>> holders = new LinkedHashMap<>();
    for (Passage passage : passages) {
      for (Column column : corpus.corpus().table().columns()) {
        if (corpus.corpus().requires(passage.row(), column)) {
          List<Row> rows =
              holders.computeIfAbsent(
                  Map.entry(column, corpus.fact(passage.row(), column)), k -> new ArrayList<>());
          if (rows.size() < PER_FACT) {
            rows.add(passage.row());
          }
        }
      }
    }
    return holders;
  }
}
