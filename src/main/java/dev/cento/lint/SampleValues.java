package dev.cento.lint;

import dev.cento.inspect.FactsRead;
import dev.cento.inspect.SourceMap;
import dev.cento.program.Check;
import dev.cento.program.Program;
import dev.cento.program.Slot;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** For each slot, values enough to stand for all: one of every kind that its checks tell apart. */
final class SampleValues {
  /** Spread wide, so that some pair of them meets a comparison or a sum of two attributes. */
  private static final List<String> SPARE_NUMBERS = List.of("10", "2", "30", "100", "1000");

  /** Lets two attributes hold the same text. */
  private static final String SHARED_TEXT = "‹same›";

  private static final List<String> DATES =
      List.of("2027-03-05", "2027-03-01", "2027-03-06", "2026-07-12", "2028-12-24");
  private static final List<String> TIMES = List.of("15:42", "09:00", "00:30", "22:15");

  /** Enough of a table's rows to meet several of its values. */
  private static final int ROWS = 6;

  private final Program program;

  /** Values that an attribute must have for a rule to make use of it, by its name. */
  private final Map<String, List<String>> usual = new HashMap<>();

  private final Map<Integer, Set<String>> texts = new HashMap<>();
  private final Map<Integer, NavigableSet<BigDecimal>> bounds = new HashMap<>();
  private final BitSet interdependent;

  SampleValues(SourceMap book) {
    program = book.program();
    Rulebook rules = book.checked().book();
    for (Table table : rules.all(Table.class)) {
      usual.put(
          table.attribute(),
          table.rows().stream().map(row -> row.value().key()).limit(ROWS).toList());
    }
    Contents.of(rules).all(Wording.Copy.class).stream()
        .flatMap(copy -> copy.formats().stream())
        .filter(Wording.Format::namesValue)
        .forEach(format -> usual.put(format.argument(), List.of("EUR")));
    List<Integer> joint = new ArrayList<>();
    for (Slot slot : program.slots()) {
      if (slot instanceof Slot.Computed computed) {
        joint.addAll(computed.inputs());
      }
    }
    for (Check check : program.checks()) {
      if (check instanceof Check.Is is) {
        texts.computeIfAbsent(is.slot(), slot -> new LinkedHashSet<>()).add(is.text());
      } else if (check instanceof Check.Same same) {
        joint.addAll(List.of(same.left(), same.right()));
      } else if (check instanceof Check.Compare compare) {
        Optional<BigDecimal> left = constant(compare.left());
        Optional<BigDecimal> right = constant(compare.right());
        right.ifPresent(bound -> bound(compare.left(), bound));
        left.ifPresent(bound -> bound(compare.right(), bound));
        if (left.isEmpty() && right.isEmpty()) {
          joint.addAll(List.of(compare.left(), compare.right()));
        }
      }
    }
    Stream.concat(texts.keySet().stream(), bounds.keySet().stream())
        .filter(slot -> slot >= program.facts().size())
        .forEach(joint::add);
    interdependent = new FactsRead(program).inSlots(joint);
  }

  /** Whether every check looks at one fact, so that the samples give every shape there is. */
  boolean areComplete() {
    return interdependent.isEmpty() && program.facts().stream().allMatch(fact -> fact.list() < 0);
  }

  Optional<BigDecimal> constant(int slot) {
    return program.slots().get(slot) instanceof Slot.Constant it && Spelling.isNumber(it.text())
        ? Optional.of(new BigDecimal(it.text()))
        : Optional.empty();
  }

  /** The texts that checks look for in a slot. */
  List<String> named(int slot) {
    return List.copyOf(texts.getOrDefault(slot, Set.of()));
  }

  /** A text that no check looks for. */
  String other(int slot) {
    String text =
        "‹" + (slot < program.facts().size() ? program.facts().get(slot).name() : "") + "›";
    while (texts.getOrDefault(slot, Set.of()).contains(text)) {
      text += "›";
    }
    return text;
  }

  /**
   * The plainest comes first. For a list, each is an item that stands beside those that checks look
   * for.
   */
  List<String> of(int slot) {
    if (program.slots().get(slot) instanceof Slot.Constant constant) {
      return List.of(constant.text());
    } else if (slot >= program.facts().size()) {
      return Stream.of(List.of(other(slot)), named(slot), numbers(slot))
          .flatMap(List::stream)
          .distinct()
          .toList();
    }
    Program.Fact fact = program.facts().get(slot);
    List<String> own =
        switch (fact.type()) {
          // Records are trimmed, so none holds a value that is listed with a space at its end.
          case LISTED ->
              Stream.concat(
                      fact.values().stream().filter(value -> value.equals(value.trim())),
                      Stream.of(other(slot)).filter(other -> fact.unlisted() != Program.NEVER))
                  .toList();
          case LIST, RECORDS -> List.of(other(slot));
          case NUMBER -> numbers(slot);
          case DATE -> DATES;
          case TIME -> TIMES;
          case TEXT ->
              Stream.of(
                      List.of(other(slot)),
                      named(slot),
                      interdependent.get(slot) ? List.of(SHARED_TEXT) : List.<String>of())
                  .flatMap(List::stream)
                  .toList();
        };
    List<String> first =
        fact.type() == Attribute.Type.LISTED
            ? List.of()
            : usual.getOrDefault(fact.name(), List.of());
    List<String> last =
        fact.type() == Attribute.Type.DATE || fact.type() == Attribute.Type.TIME
            ? named(slot)
            : List.of();
    return Stream.of(first, own, last).flatMap(List::stream).distinct().toList();
  }

  private void bound(int slot, BigDecimal bound) {
    bounds.computeIfAbsent(slot, unseen -> new TreeSet<>()).add(bound);
  }

  /** Each bound, and a number in each stretch between and beyond them; negative ones last. */
  private List<String> numbers(int slot) {
    NavigableSet<BigDecimal> own = bounds.getOrDefault(slot, Collections.emptyNavigableSet());
    NavigableSet<BigDecimal> points = new TreeSet<>(own);
    for (BigDecimal bound : own) {
      BigDecimal next = own.higher(bound);
      BigDecimal above = bound.add(BigDecimal.ONE);
      boolean room = next == null || above.compareTo(next) < 0;
      points.add(room ? above : bound.add(next).divide(BigDecimal.valueOf(2)));
    }
    points.add(own.isEmpty() ? BigDecimal.TEN : own.first().subtract(BigDecimal.ONE));
    if (interdependent.get(slot)) {
      SPARE_NUMBERS.forEach(spare -> points.add(new BigDecimal(spare)));
    }
    return points.stream()
        .sorted(
            Comparator.comparing((BigDecimal n) -> n.signum() <= 0)
                .thenComparing(n -> n.scale() > 0))
        .map(BigDecimal::toPlainString)
        .toList();
  }
}
