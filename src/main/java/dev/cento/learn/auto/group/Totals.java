package dev.cento.learn.auto.group;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.table.Column;
import dev.cento.program.Renderer;
import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The counts and sums over a list that texts give, such as a score. */
final class Totals {
  /** Counts by value are tried for a field with no more values than this. */
  private static final int FEW_VALUES = 5;

  private Totals() {}

  /** A definition, with its value for each row. */
  record Total(String name, Operand operand, Function<Example, BigDecimal> value) {}

  /** The list's length, which conditions may need, and each other total that texts hold. */
  static List<Total> of(Family list, List<Example> rows, Lexicon lexicon, Renderer renderer) {
    List<Total> totals = new ArrayList<>();
    Set<String> keys = new TreeSet<>();
    rows.forEach(row -> keys.addAll(list.others(row).keySet()));
    for (Column field : list.sheet(rows).attributes()) {
      String name = field.name();
      if (field.isNumber()
          && field.present().count() == rows.stream().mapToInt(r -> list.members(r).size()).sum()) {
        Function<Example, BigDecimal> sum =
            row ->
                list.members(row).stream()
                    .map(
                        member ->
                            new BigDecimal(Objects.requireNonNull(member.get(name)).items().get(0)))
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
        Operand operand =
            new Operand.Aggregate(
                Operand.Total.SUM, field.operand(), list.name(), Condition.ALWAYS);
        totals.add(new Total("total " + name, operand, sum));
      } else if (field.type() == Column.Type.TEXT) {
        for (int code = 0; field.distinct() <= FEW_VALUES && code < field.distinct(); code++) {
          Value value = field.value(code);
          totals.add(
              count(
                  list,
                  name,
                  field.text(code),
                  new Operand.Quoted(field.text(code)),
                  row -> value));
        }
        keys.forEach(
            key ->
                totals.add(
                    count(list, name, key, new Operand.Name(key), row -> row.data().get(key))));
      }
    }
    List<Passage> texts = rows.stream().map(row -> new Passage(row, lexicon)).toList();
    totals.removeIf(total -> !isGiven(total, texts, renderer));
    totals.add(
        new Total(
            list.name() + " count",
            new Operand.Aggregate(Operand.Total.COUNT, null, list.name(), Condition.ALWAYS),
            row -> BigDecimal.valueOf(list.members(row).size())));
    return totals;
  }

  private static Total count(
      Family list,
      String field,
      String name,
      Operand other,
      Function<Example, @Nullable Value> value) {
    Condition where =
        new Condition.Compare(new Operand.Name(field), Condition.Relation.EQUAL, other);
    return new Total(
        name + " " + list.name(),
        new Operand.Aggregate(Operand.Total.COUNT, null, list.name(), where),
        row -> {
          Value wanted = value.apply(row);
          return BigDecimal.valueOf(
              list.members(row).stream()
                  .filter(m -> wanted != null && wanted.equals(m.get(field)))
                  .count());
        });
  }

  /** Whether most texts hold the total, and far more of them than hold another row's. */
  private static boolean isGiven(Total total, List<Passage> texts, Renderer renderer) {
    int own = 0;
    int others = 0;
    for (int row = 0; row < texts.size(); row++) {
      Passage text = texts.get(row);
      Example other = texts.get((row + 1) % texts.size()).example();
      own += holds(text, total.value.apply(text.example()), renderer) ? 1 : 0;
      others += holds(text, total.value.apply(other), renderer) ? 1 : 0;
    }
    int all = texts.size();
    double surprise =
        Chance.ways(2 * all, own + others) - Chance.ways(all, own) - Chance.ways(all, others);
    return 2 * own > all && own > others && surprise > Proof.SIGNIFICANT;
  }

  private static boolean holds(Passage text, BigDecimal number, Renderer renderer) {
    return Stream.of(
            Wording.Format.PLAIN,
            Wording.Format.GROUPED,
            Wording.Format.of(Wording.Format.Kind.WORDS))
        .flatMap(format -> renderer.print(List.of(format), number.toPlainString()).stream())
        .anyMatch(printed -> !text.find("", List.of(), printed).isEmpty());
  }
}
