package dev.cento.learn.auto.schema;

import dev.cento.learn.auto.chain.Ordering;
import dev.cento.learn.auto.chain.Served;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells which records one mode's schemas say in full, one after another, without any link. */
public record Cover(Phrased corpus, Ordering order, List<Choice> schemas) implements Served {
  @Override
  public boolean wholly(Row row) {
    List<Column> facts =
        order.columns().stream().filter(c -> corpus.corpus().requires(row, c)).toList();
    List<Choice> suited = schemas.stream().filter(s -> s.template().suits(corpus, row)).toList();
    List<BitSet> later = suited.stream().filter(s -> !s.opens()).map(s -> said(s, facts)).toList();
    Set<BitSet> tried = new HashSet<>();
    return suited.stream()
        .filter(Choice::opens)
        .anyMatch(s -> finishes(said(s, facts), facts.size(), later, tried));
  }

  @Override
  public boolean inSentence(Row row, Column column) {
    return schemas.stream()
        .filter(s -> !s.opens() && s.template().suits(corpus, row))
        .anyMatch(s -> s.template().columns().allMatch(index -> index == column.index()));
  }

  private static boolean finishes(BitSet done, int facts, List<BitSet> later, Set<BitSet> tried) {
    int next = done.nextClearBit(0);
    if (next >= facts) {
      return true;
    }
    for (BitSet sentence : later) {
      BitSet both = (BitSet) done.clone();
      both.or(sentence);
      if (sentence.get(next)
          && !sentence.intersects(done)
          && tried.add(both)
          && finishes(both, facts, later, tried)) {
        return true;
      }
    }
    return false;
  }

  private static BitSet said(Choice schema, List<Column> facts) {
    List<Integer> indexes = facts.stream().map(Column::index).toList();
    BitSet said = new BitSet();
    schema.template().columns().map(indexes::indexOf).filter(at -> at >= 0).forEach(said::set);
    return said;
  }
}
