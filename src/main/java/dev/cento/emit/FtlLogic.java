package dev.cento.emit;

import static dev.cento.emit.Ftl.string;

import dev.cento.program.Check;
import dev.cento.program.Program;
import dev.cento.program.Slot;
import dev.cento.rulebook.Condition;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints slots and checks as FreeMarker expressions. */
final class FtlLogic {
  private final Program program;

  /** A value's key in the hash {@code v}, and the expression that computes it. */
  public record Value(String key, String value) {}

  FtlLogic(Program program) {
    this.program = program;
  }

  /** Derived values have no names, and no attribute's name starts with a digit. */
  String key(int slot) {
    return slot < program.facts().size() ? program.facts().get(slot).name() : String.valueOf(slot);
  }

  String value(int slot) {
    return program.slots().get(slot) instanceof Slot.Constant constant
        ? string(constant.text())
        : "v[" + string(key(slot)) + "]";
  }

  List<Value> slots() {
    return IntStream.range(0, program.slots().size())
        .mapToObj(slot -> new Value(string(key(slot)), compute(program.slots().get(slot))))
        .toList();
  }

  String check(Check check) {
    if (check instanceof Check.Has has) {
      return value(has.slot()) + "?has_content";
    } else if (check instanceof Check.Is is) {
      return is.text().isEmpty()
          ? "false"
          : "_is(" + value(is.slot()) + ", " + string(is.text()) + ")";
    } else if (check instanceof Check.Same same) {
      return "("
          + value(same.left())
          + "?has_content && _same("
          + value(same.left())
          + ", "
          + value(same.right())
          + "))";
    } else if (check instanceof Check.Compare compare) {
      String signs =
          compare.relation() == Condition.Relation.UNEQUAL ? "<>" : compare.relation().symbol();
      return "_compare("
          + value(compare.left())
          + ", "
          + string(signs)
          + ", "
          + value(compare.right())
          + ")";
    } else if (check instanceof Check.Not not) {
      return "!c" + not.check();
    } else if (check instanceof Check.All all) {
      return all.checks().isEmpty() ? "true" : join(all.checks(), " && ");
    }
    List<Integer> any = ((Check.Any) check).checks();
    return any.isEmpty() ? "false" : join(any, " || ");
  }

  /** A long chain is halved, since FreeMarker evaluates it by recursion. */
  private static String join(List<Integer> checks, String operator) {
    int half = checks.size() / 2;
    return checks.size() <= Byte.SIZE
        ? checks.stream().map(check -> "c" + check).collect(Collectors.joining(operator))
        : "("
            + join(checks.subList(0, half), operator)
            + ")"
            + operator
            + "("
            + join(checks.subList(half, checks.size()), operator)
            + ")";
  }

  private String compute(Slot slot) {
    if (slot instanceof Slot.Given given) {
      return read(program.facts().get(given.fact()));
    } else if (slot instanceof Slot.Constant constant) {
      return string(constant.text());
    } else if (slot instanceof Slot.Arithmetic sum) {
      return "_compute(s"
          + sum.left()
          + ", "
          + string(sum.operator().symbol())
          + ", s"
          + sum.right()
          + ")";
    }
    return "_first(" + Ftl.list(((Slot.First) slot).slots().stream().map(id -> "s" + id)) + ")";
  }

  private static String read(Program.Fact fact) {
    String name = string(fact.name());
    String given = "record[" + name + "]!\"\"";
    if (fact.from() != null) {
      given =
          "_list(%s, %s)?has_content?then(%1$s, record[%s]!\"\")"
              .formatted(given, name, string(fact.from()));
    }
    String arguments = "(" + given + ", " + name;
    return switch (fact.type()) {
      case TEXT, DATE, TIME, RECORDS -> "_text" + arguments + ")";
      case NUMBER -> "_number" + arguments + ")";
      case LIST -> "_list" + arguments + ")";
      case LISTED -> {
        Ftl spellings = new Ftl();
        fact.spellings().forEach(spellings::text);
        yield "_listed"
            + arguments
            + ", "
            + spellings
            + ", "
            + string(String.join(" | ", fact.values()))
            + ")";
      }
    };
  }
}
