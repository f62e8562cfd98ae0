package dev.cento.emit;

import dev.cento.program.Check;
import dev.cento.program.Expr;
import dev.cento.program.Program;
import dev.cento.program.Slot;
import dev.cento.program.ValueExprs;
import dev.cento.rulebook.Attribute;
import dev.cento.runtime.Operations;
import java.math.BigDecimal;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The values of a record, or of one member of its lists, each worked out when it is asked for. */
final class OracleValues {
  private final Oracle oracle;
  private final Program program;
  private final Object[] facts;
  private final Object[] known;

  final List<OracleValues> members;
  final int list;

  /** Sets a member's facts apart from the other members'. */
  final String tag;

  /** The members of the loop that it is in. */
  private final List<OracleValues> run;

  private OracleValues(
      Oracle oracle,
      Object[] facts,
      List<OracleValues> members,
      int list,
      String tag,
      List<OracleValues> run) {
    this.oracle = oracle;
    this.program = oracle.program;
    this.facts = facts;
    this.known = new Object[program.slots().size()];
    this.members = members;
    this.list = list;
    this.tag = tag;
    this.run = run;
  }

  static OracleValues of(Oracle oracle, Map<String, ?> record) {
    List<Program.Fact> declared = oracle.program.facts();
    Object[] facts = read(oracle, record, -1, new Object[declared.size()]);
    List<OracleValues> members = new ArrayList<>();
    for (int list = 0; list < declared.size(); list++) {
      int before = members.size();
      if (declared.get(list).type() == Attribute.Type.RECORDS
          && record.get(declared.get(list).name()) instanceof List<?> items) {
        for (Object item : items) {
          Object[] own = read(oracle, (Map<?, ?>) item, list, new Object[declared.size()]);
          if (Stream.of(own).anyMatch(Objects::nonNull)) {
            members.add(
                new OracleValues(oracle, own, members, list, "#" + members.size(), List.of()));
          }
        }
        facts[list] = members.size() > before ? String.valueOf(members.size() - before) : null;
      }
    }
    members.forEach(
        member ->
            Arrays.setAll(member.facts, id -> facts[id] == null ? member.facts[id] : facts[id]));
    return new OracleValues(oracle, facts, members, -1, "", List.of());
  }

  private static Object[] read(Oracle oracle, Map<?, ?> record, int list, Object[] values) {
    for (int id = 0; id < values.length; id++) {
      Program.Fact fact = oracle.program.facts().get(id);
      if (fact.list() == list && fact.type() != Attribute.Type.RECORDS) {
        var reader = oracle.compiled(fact, () -> ValueExprs.read(oracle.program, fact));
        values[id] = reader.apply(new Object[] {record.get(fact.name())});
        if (values[id] == null && fact.from() != null) {
          values[id] = reader.apply(new Object[] {record.get(fact.from())});
        }
      }
    }
    return values;
  }

  Object get(int id) {
    Slot slot = program.slots().get(id);
    if (slot instanceof Slot.Given) {
      return facts[id];
    } else if (slot instanceof Slot.Total total) {
      List<Object> each =
          chosen(total.over()).stream().map(member -> member.get(total.value())).toList();
      if (each.stream().anyMatch(Objects::isNull)) {
        return null;
      }
      return total.adds()
          ? each.stream().reduce("0", Operations::plus)
          : each.stream().findFirst().orElse(null);
    } else if (slot instanceof Slot.Neighbour near) {
      int place = run.indexOf(this) + near.direction();
      for (; !run.isEmpty() && place >= 0 && place < run.size(); place += near.direction()) {
        if (run.get(place).get(near.value()) != null) {
          return run.get(place).get(near.value());
        }
      }
      return null;
    }
    return evaluate(ValueExprs.slot(program, slot));
  }

  Object evaluate(Expr expr) {
    new Slot.Computed(expr).inputs().forEach(input -> known[input] = get(input));
    return oracle.compiled(expr, () -> expr).apply(known);
  }

  boolean holds(int id) {
    Check check = program.checks().get(id);
    if (check instanceof Check.Has has) {
      return get(has.slot()) != null;
    } else if (check instanceof Check.Is is) {
      Object value = get(is.slot());
      return value instanceof List<?> items ? items.contains(is.text()) : is.text().equals(value);
    } else if (check instanceof Check.Atom atom) {
      return (Boolean) evaluate(ValueExprs.test(atom));
    } else if (check instanceof Check.Not not) {
      return !holds(not.check());
    }
    return check instanceof Check.All
        ? check.parts().stream().allMatch(this::holds)
        : check.parts().stream().anyMatch(this::holds);
  }

  /** The members of a loop, each aware of its neighbours. */
  List<OracleValues> each(Program.Each each) {
    List<OracleValues> loop = new ArrayList<>();
    chosen(each)
        .forEach(
            it -> loop.add(new OracleValues(oracle, it.facts, members, it.list, it.tag, loop)));
    return loop;
  }

  private List<OracleValues> chosen(Program.Each each) {
    Comparator<Object> rising =
        each.numeric()
            ? Comparator.comparing(value -> new BigDecimal((String) value))
            : Collator.getInstance(Locale.US);
    return members.stream()
        .filter(member -> member.list == each.list() && member.holds(each.where()))
        .sorted(
            Comparator.comparing(
                member -> each.by() < 0 ? null : member.get(each.by()),
                Comparator.nullsLast(each.descending() ? rising.reversed() : rising)))
        .limit(each.first())
        .toList();
  }
}
