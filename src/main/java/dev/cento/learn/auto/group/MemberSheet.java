package dev.cento.learn.auto.group;

import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.auto.write.ConditionWriter;
import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row for each member that a text says, with what conditions can test about its place. */
final class MemberSheet {
  /** Many words are tried, so each needs twice the usual evidence. */
  private static final double LEAST = 2 * Proof.SIGNIFICANT;

  /** The share of a word's texts in which a second comparison must hold to be required too. */
  private static final double NEARLY_ALL = 0.85;

  /** A record's attribute with more values than this is too easily fitted to members' words. */
  private static final int FEW_VALUES = 3;

  private final List<Mention> mentions = new ArrayList<>();
  private final Sheet sheet;
  private final Set<String> copied;
  private final Map<Column, Condition> flags = new HashMap<>();
  private final List<Column> changes = new ArrayList<>();
  private final Set<Column> worded = new HashSet<>();
  private final Set<String> valueWords = new HashSet<>();
  private final Rows first;
  private final Proof proof;

  /** Each run holds one text's members, in the order in which a rule would take them. */
  MemberSheet(Family family, List<List<Mention>> runs, Set<String> copied) {
    this.copied = copied;
    runs.forEach(mentions::addAll);
    sheet =
        new Sheet(
            mentions.stream()
                .map(m -> new Example(m.values(), "", m.text().example().position()))
                .toList(),
            family.types());
    first = Rows.where(sheet.size(), row -> !sameText(row, row - 1));
    for (Column field : sheet.attributes()) {
      if (copied.contains(field.name()) && !field.isClosed()) {
        IntStream.range(0, field.distinct())
            .mapToObj(field::text)
            .forEach(value -> valueWords.add(value.toLowerCase(Locale.ROOT)));
      }
      if (field.type() == Column.Type.TEXT || (field.isNumber() && copied.contains(field.name()))) {
        Operand previous = new Operand.Previous(field.name());
        Column before =
            sheet.add(context("previous", previous, field.type()), row -> previous(field, row));
        changes.add(sheet.addComparison(field, before));
      }
    }
    if (!family.isList()) {
      sheet.add(
          context(family.name(), new Operand.Name(family.name()), Column.Type.NUMBER),
          row -> new Value.Text(Integer.toString(mentions.get(row).index() + 1)));
    }
    sheet.attributes().stream()
        .filter(field -> field.present().count() == sheet.size())
        .findFirst()
        .ifPresent(
            field -> {
              flag(new Operand.Next(field.name()), row -> sameText(row, row + 1));
              if (family.isList()) {
                flag(new Operand.Previous(field.name()), row -> !first.has(row));
              }
            });
    addRecord(family);
    proof = new Proof(sheet, null, column -> new BitSet());
  }

  private static Column.Definition context(String name, Operand operand, Column.Type type) {
    return new Column.Definition(name, Column.Origin.CONTEXT, operand, List.of(), type);
  }

  private boolean sameText(int row, int other) {
    return other >= 0
        && other < mentions.size()
        && mentions.get(row).text().equals(mentions.get(other).text());
  }

  private @Nullable Value previous(Column field, int row) {
    for (int at = row - 1; sameText(row, at); at--) {
      if (field.present().has(at)) {
        return field.value(field.code(at));
      }
    }
    return null;
  }

  private void flag(Operand neighbour, IntPredicate has) {
    Column column =
        sheet.add(
            context("neighbour", neighbour, Column.Type.TEXT),
            row -> new Value.Text(has.test(row) ? "yes" : "no"));
    flags.put(column, new Condition.Has(neighbour));
  }

  /** Adds the record's switches, and whether a field equals one of the record's texts. */
  private void addRecord(Family family) {
    Sheet records =
        new Sheet(
            mentions.stream()
                .map(m -> m.text().example())
                .map(row -> new Example(family.others(row), "", row.position()))
                .toList(),
            Map.of());
    for (Column outer : records.attributes()) {
      List<Column> alike =
          sheet.attributes().stream()
              .filter(
                  field ->
                      field.present().stream().filter(row -> same(field, outer, row)).count() > 1)
              .toList();
      if (outer.type() == Column.Type.TEXT
          && (outer.distinct() <= FEW_VALUES || !alike.isEmpty())) {
        Column column =
            sheet.add(
                context(outer.name(), outer.operand(), outer.type()),
                row -> outer.present().has(row) ? outer.value(outer.code(row)) : null);
        alike.stream()
            .filter(field -> !field.isNumber())
            .forEach(field -> sheet.addComparison(field, column));
      }
    }
  }

  static boolean same(Column one, Column other, int row) {
    return other.present().has(row) && one.text(one.code(row)).equals(other.text(other.code(row)));
  }

  Sheet sheet() {
    return sheet;
  }

  List<Mention> mentions() {
    return mentions;
  }

  /** The members that come first in their texts. */
  Rows first() {
    return first;
  }

  Rows having(String field) {
    return sheet.column(field).filter(Column::isAttribute).map(Column::present).orElse(sheet.all());
  }

  /** Whether it is about a member's number in its group. */
  boolean isNumbering(Requirement requirement) {
    Column column = requirement.column();
    return column.origin() == Column.Origin.CONTEXT && column.isNumber();
  }

  /** Whether the word is a value of an open field, and so belongs to some members only. */
  boolean isValue(String word) {
    return valueWords.contains(word);
  }

  /** Whether some words were found to go with the field's values. */
  boolean isWorded(String field) {
    return worded.stream().anyMatch(column -> column.name().equals(field));
  }

  /** What the members with some words have in common: values if any do, and else presences. */
  List<Requirement> conditions(Rows used, Rows base) {
    List<Requirement> found =
        new ArrayList<>(
            proof.conditions(
                used, base, sheet.columns(), r -> !r.values().isEmpty() && isAllowed(r), LEAST));
    // A stronger condition, such as being last, can hide the value that the words say.
    Predicate<Requirement> saying = r -> isAllowed(r) && !says(List.of(r)).isEmpty();
    if (found.stream().noneMatch(saying)) {
      sheet.attributes().stream()
          .filter(field -> field.isClosed() && !copied.contains(field.name()))
          .forEach(field -> values(field, used, base).ifPresent(found::add));
    }
    if (found.stream().anyMatch(saying)) {
      found.removeIf(r -> flags.containsKey(r.column()) && !used.isWithin(r.rows()));
    }
    if (found.isEmpty()) {
      return proof.conditions(used, base, List.of(), r -> r.values().isEmpty(), LEAST);
    }
    // The two ends of a range move together, and texts cannot show which of them a verb follows.
    for (Requirement one : List.copyOf(found)) {
      if (changes.contains(one.column()) && !one.isListed()) {
        changes.stream()
            .filter(other -> other.sources().get(0).isNumber())
            .map(other -> Requirement.bound(other, direction(one), BigDecimal.ZERO))
            .filter(twin -> used.countBoth(twin.rows()) >= NEARLY_ALL * used.count())
            .filter(twin -> base.countBoth(twin.rows()) < NEARLY_ALL * base.count())
            .forEach(found::add);
      }
    }
    found.forEach(requirement -> worded.add(requirement.column()));
    return found;
  }

  /** The values for which writers often choose some words, if others hardly ever get them. */
  private static Optional<Requirement> values(Column field, Rows used, Rows base) {
    int[] hits = field.histogram(used);
    int[] all = field.histogram(base);
    Requirement often =
        Requirement.among(
            field, code -> hits[code] > 1 && hits[code] >= RivalWords.PLAIN / 2 * all[code]);
    double surprise =
        Chance.surprise(
            used.countBoth(often.rows()), used.count(), base.countBoth(often.rows()), base.count());
    return surprise - Chance.ways(field.distinct(), often.values().size()) >= LEAST
        ? Optional.of(often)
        : Optional.empty();
  }

  private static Requirement.Kind direction(Requirement bound) {
    return bound.kind() == Requirement.Kind.ABOVE || bound.kind() == Requirement.Kind.AT_LEAST
        ? Requirement.Kind.ABOVE
        : Requirement.Kind.BELOW;
  }

  /** Codes are listed and amounts are bounded. A neighbour's value counts only in comparison. */
  private boolean isAllowed(Requirement requirement) {
    Column column = requirement.column();
    if (column.origin() == Column.Origin.COMPARISON || flags.containsKey(column)) {
      return true;
    }
    if (column.operand() instanceof Operand.Previous) {
      return false;
    }
    return column.isNumber()
        ? requirement.isListed()
            == (column.isAttribute() && column.isClosed() && !copied.contains(column.name()))
        : column.isAttribute() || column.distinct() <= FEW_VALUES;
  }

  /** The changes that all of these members show, so that no text can tell against them. */
  List<Requirement> unvarying(Rows rows) {
    return changes.stream()
        .filter(change -> change.sources().get(0).isNumber())
        .flatMap(
            change ->
                Stream.of(Requirement.Kind.ABOVE, Requirement.Kind.BELOW)
                    .map(kind -> Requirement.bound(change, kind, BigDecimal.ZERO)))
        .filter(requirement -> rows.isWithin(requirement.rows()))
        .toList();
  }

  /** The fields that words under these conditions say without copying them. */
  List<String> says(List<Requirement> requirements) {
    List<String> says = new ArrayList<>();
    for (Requirement requirement : requirements) {
      Column column = requirement.column();
      if (column.isAttribute()
          && !requirement.values().isEmpty()
          && !copied.contains(column.name())) {
        says.add(column.name());
      }
    }
    return says.stream().distinct().toList();
  }

  Condition condition(List<Requirement> requirements) {
    List<Condition> all = new ArrayList<>();
    for (Requirement requirement : Requirement.combined(requirements)) {
      Condition flag = flags.get(requirement.column());
      all.add(
          flag == null
              ? ConditionWriter.of(requirement)
              : requirement.values().contains("yes") ? flag : new Condition.Not(flag));
    }
    return Condition.all(all);
  }
}
