package dev.cento.lint;

import dev.cento.inspect.SourceMap;
import dev.cento.program.Check;
import dev.cento.program.Program;
import dev.cento.program.Slot;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.syntax.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the records that a rulebook can be given, as variables, with its checks as formulas on them.
 *
 * <p>A derived value, or the way in which two values compare, is a variable of its own, as if it
 * did not follow from the facts. So there are more solutions than records: a refutation is a proof,
 * but a solution must be tried in the interpreter. A field's variable stands for one member of its
 * list.
 */
final class RecordSpace {
  private final Program program;
  private final SampleValues samples;
  private final Map<Object, Proposition.Variable> variables = new HashMap<>();
  private final Map<Integer, List<String>> values = new HashMap<>();
  private final List<Proposition> present = new ArrayList<>();
  private final BitSet lists = new BitSet();
  private final List<Proposition> checks = new ArrayList<>();

  private record Presence(int slot) {}

  private record Filling(int choice) {}

  private record Item(int slot, String text) {}

  private record Pair(int first, int second, boolean numbers) {}

  RecordSpace(SourceMap book) {
    program = book.program();
    samples = new SampleValues(book);
    for (int slot = 0; slot < program.slots().size(); slot++) {
      present.add(presence(slot));
    }
    program.checks().forEach(check -> checks.add(translate(check)));
  }

  Proposition holds(int check) {
    return checks.get(check);
  }

  Proposition has(int fact) {
    return present.get(fact);
  }

  /**
   * A set with {@code for each} has a fragment for all its members, which one alone cannot tell.
   */
  Proposition fills(int choice, Program.Each each) {
    return has(each.list()).and(free(new Filling(choice)));
  }

  /** Every value is a listed one, every table has its row, and nothing divides by zero. */
  Proposition ordinary() {
    List<Proposition> all = new ArrayList<>();
    program.facts().forEach(fact -> all.add(holds(fact.unlisted()).not()));
    for (int id = 0; id < program.slots().size(); id++) {
      if (program.slots().get(id) instanceof Slot.Computed computed) {
        all.add(has(id).or(Proposition.all(computed.inputs().stream().map(this::has)).not()));
      }
    }
    return Proposition.all(all.stream());
  }

  private Proposition free(Object key) {
    return Proposition.among(variable(key, 2), IntStream.of(1));
  }

  /** The values that stand for all that a slot can hold. */
  List<String> values(int slot) {
    return values.computeIfAbsent(slot, samples::of);
  }

  /** The slot is present, and the value that stands for its own passes the test. */
  Proposition holding(int slot, Predicate<String> test) {
    List<String> own = values(slot);
    Proposition among =
        Proposition.among(
            variable(slot),
            IntStream.rangeClosed(1, own.size()).filter(v -> test.test(own.get(v - 1))));
    if (slot >= program.facts().size()) {
      return has(slot).and(among);
    }
    int list = program.facts().get(slot).list();
    return list < 0 ? among : among.and(holding(list, value -> true));
  }

  /** Whether a value stands for all the texts that the rulebook does not name. */
  boolean isOther(int fact, String value) {
    return value.equals(samples.other(fact));
  }

  /** A record for every shape there is, if they are known and no more than this many. */
  Optional<List<Map<String, Object>>> everyRecord(int most) {
    if (!samples.areComplete()) {
      return Optional.empty();
    }
    List<Proposition.Variable> all =
        variables.values().stream()
            .sorted(Comparator.comparingInt(Proposition.Variable::id))
            .toList();
    Map<Proposition.Variable, Integer> strides = new HashMap<>();
    long count = 1;
    for (Proposition.Variable variable : all) {
      strides.put(variable, (int) count);
      count *= variable.size();
      if (count > most) {
        return Optional.empty();
      }
    }
    return Optional.of(
        IntStream.range(0, (int) count)
            .mapToObj(n -> record(v -> n / strides.getOrDefault(v, 1) % v.size()))
            .distinct()
            .sorted(Comparator.comparingInt(Map::size))
            .toList());
  }

  /** The barest record of a solution, and then random ones that have more and more facts. */
  Stream<Map<String, Object>> suiting(Proposition formula, int tries) {
    Random random = new Random(0);
    return IntStream.range(0, tries)
        .mapToObj(
            n ->
                Solver.solve(formula, n == 0 ? null : random)
                    .map(
                        left ->
                            record(v -> pick(v, left, n == 0 ? null : random, (double) n / tries))))
        .takeWhile(Optional::isPresent)
        .flatMap(Optional::stream)
        .distinct();
  }

  private static int pick(
      Proposition.Variable variable,
      Map<Proposition.Variable, BitSet> solution,
      @Nullable Random random,
      double fullness) {
    BitSet left = solution.get(variable);
    int[] allowed = (left == null ? IntStream.range(0, variable.size()) : left.stream()).toArray();
    if (random == null || allowed.length == 1) {
      return allowed[0];
    }
    int first = allowed[0] == 0 ? 1 : 0;
    return first == 1 && random.nextDouble() >= fullness
        ? 0
        : allowed[first + random.nextInt(allowed.length - first)];
  }

  private Map<String, Object> record(Function<Proposition.Variable, Integer> choice) {
    return record(-1, choice);
  }

  /** The facts of the record itself or, given a list, of its one member. */
  private Map<String, Object> record(int list, Function<Proposition.Variable, Integer> choice) {
    Map<String, Object> record = new LinkedHashMap<>();
    for (int id = 0; id < program.facts().size(); id++) {
      int fact = id;
      int chosen = program.facts().get(fact).list() == list ? choice.apply(variable(fact)) : 0;
      if (chosen > 0) {
        Object value = values(fact).get(chosen - 1);
        if (program.facts().get(fact).type() == Attribute.Type.RECORDS) {
          value = List.of(record(fact, choice));
        } else if (lists.get(fact)) {
          List<String> items =
              samples.named(fact).stream().filter(t -> choice.apply(item(fact, t)) == 1).toList();
          value = items.isEmpty() ? List.of(value) : items;
        }
        record.put(program.facts().get(fact).name(), value);
      }
    }
    return record;
  }

  /** Value 0 is absence, and the others are the slot's samples. */
  private Proposition.Variable variable(int slot) {
    return variable(slot, values(slot).size() + 1);
  }

  private Proposition.Variable variable(Object key, int size) {
    int id = variables.size();
    return variables.computeIfAbsent(key, unseen -> new Proposition.Variable(id, size));
  }

  private Proposition.Variable item(int slot, String text) {
    return variable(new Item(slot, text), 2);
  }

  private Proposition presence(int id) {
    Slot slot = program.slots().get(id);
    if (slot instanceof Slot.Given) {
      lists.set(id, program.facts().get(id).type() == Attribute.Type.LIST);
      return holding(id, value -> true);
    } else if (slot instanceof Slot.Arithmetic sum) {
      return has(sum.left()).and(has(sum.right()));
    } else if (slot instanceof Slot.First first) {
      lists.set(id, first.slots().stream().anyMatch(lists::get));
      return Proposition.any(first.slots().stream().map(this::has));
    } else if (!(slot instanceof Slot.Constant)) {
      lists.set(
          id,
          slot instanceof Slot.Computed computed
              ? computed.inputs().stream().anyMatch(lists::get)
              : slot instanceof Slot.Neighbour near && lists.get(near.value()));
      return free(new Presence(id));
    }
    return Proposition.TRUE;
  }

  private Proposition translate(Check check) {
    if (check instanceof Check.Not not) {
      return holds(not.check()).not();
    } else if (check instanceof Check.All all) {
      return Proposition.all(all.checks().stream().map(this::holds));
    } else if (check instanceof Check.Any any) {
      return Proposition.any(any.checks().stream().map(this::holds));
    } else if (check instanceof Check.Has has) {
      return has(has.slot());
    } else if (check instanceof Check.Is is) {
      if (program.slots().get(is.slot()) instanceof Slot.Constant constant) {
        return constant.text().equals(is.text()) ? Proposition.TRUE : Proposition.FALSE;
      }
      return lists.get(is.slot())
          ? has(is.slot()).and(Proposition.among(item(is.slot(), is.text()), IntStream.of(1)))
          : holding(is.slot(), is.text()::equals);
    } else if (check instanceof Check.Same same) {
      return compare(same.left(), Condition.Relation.EQUAL, same.right(), false);
    }
    Check.Compare compare = (Check.Compare) check;
    Condition.Relation relation = compare.relation();
    BigDecimal left = samples.constant(compare.left()).orElse(null);
    BigDecimal right = samples.constant(compare.right()).orElse(null);
    if (right != null) {
      return number(compare.left(), value -> relation.holds(value.compareTo(right)));
    }
    return left != null
        ? number(compare.right(), value -> relation.holds(left.compareTo(value)))
        : compare(compare.left(), relation, compare.right(), true);
  }

  private Proposition number(int slot, Predicate<BigDecimal> test) {
    return holding(slot, value -> Spelling.isNumber(value) && test.test(new BigDecimal(value)));
  }

  /** The pair's variable is the sign of the earlier slot minus the later, plus 1. */
  private Proposition compare(int left, Condition.Relation relation, int right, boolean numbers) {
    Pair pair = new Pair(Math.min(left, right), Math.max(left, right), numbers);
    int direction = Integer.signum(right - left);
    IntStream signs = IntStream.range(0, 3).filter(v -> relation.holds((v - 1) * direction));
    return has(left).and(has(right)).and(Proposition.among(variable(pair, 3), signs));
  }
}
