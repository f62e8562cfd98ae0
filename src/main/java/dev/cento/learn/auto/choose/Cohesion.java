package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.phrase.Sentence;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Which facts people put in one sentence, and which in their first. */
final class Cohesion {
  /** What grouping facts as people do counts for, beside sharing their words. */
  private static final double WEIGHT = 0.12;

  /** Past so many rows it counts for less and less, since runs of words then show the same. */
  private static final int FEW = 300;

  private final Map<Column, Rows> first = new HashMap<>();
  private final Map<List<Column>, Rows> together = new HashMap<>();
  private final Map<Column, Rows> saying = new HashMap<>();
  private final Map<List<Column>, Double> known = new ConcurrentHashMap<>();
  private final Rows none;
  private final double weight;

  Cohesion(Phrasebook phrasebook) {
    Sheet sheet = phrasebook.corpus().sheet();
    none = sheet.none();
    weight = WEIGHT * Math.min(1, StrictMath.sqrt((double) FEW / sheet.size()));
    for (Sentence sentence : phrasebook.sentences()) {
      List<Column> facts =
          sentence.symbols().stream().flatMap(s -> s.columns().stream()).distinct().toList();
      for (Column fact : facts) {
        saying.computeIfAbsent(fact, f -> sheet.none()).add(sentence.row());
        if (sentence.index() == 0) {
          first.computeIfAbsent(fact, f -> sheet.none()).add(sentence.row());
        }
        facts.forEach(
            other ->
                together
                    .computeIfAbsent(List.of(fact, other), pair -> sheet.none())
                    .add(sentence.row()));
      }
    }
  }

  /**
   * Above 0 for a sentence whose facts mostly share one in texts, and are mostly in such a place.
   */
  double of(List<Column> facts, boolean opens) {
    double sum = 0;
    for (int i = 0; i < facts.size(); i++) {
      Column fact = facts.get(i);
      sum +=
          opens
              ? known.computeIfAbsent(List.of(fact), key -> lean(first.get(fact), saying(fact)))
              : 0;
      double most = -1;
      for (Column other : facts.subList(0, i)) {
        most = Math.max(most, lean(other, fact));
      }
      sum += i == 0 ? 0 : most;
    }
    return weight * sum;
  }

  /**
   * Below 0 if a sentence is parted from earlier facts that texts nearly always put with its own.
   */
  double ofBreak(List<Column> earlier, List<Column> facts) {
    double most = 0;
    for (Column fact : facts) {
      for (Column other : earlier) {
        most = Math.max(most, lean(other, fact));
      }
    }
    return -weight * most * most;
  }

  private double lean(Column one, Column other) {
    return known.computeIfAbsent(
        List.of(one, other), pair -> lean(together.get(pair), saying(one).and(saying(other))));
  }

  private Rows saying(Column fact) {
    return saying.getOrDefault(fact, none);
  }

  /** From -1 if none of the rows has it to 1 if all do. */
  private static double lean(@Nullable Rows some, Rows all) {
    return (2.0 * (some == null ? 0 : some.count()) - all.count()) / (all.count() + 1);
  }
}
