package dev.cento.emit;

import static dev.cento.emit.JavaSyntax.literal;

import dev.cento.program.Check;
import dev.cento.program.Program;
import dev.cento.program.Slot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Prints slots and checks as the calls that declare them in a generated class. */
final class JavaLogic {
  /** A longer expression is declared once, so that definitions built on each other stay small. */
  private static final int LONGEST_INLINE = 300;

  /** Keeps one call's arguments far below the size of a method. */
  private static final int MOST_ARGUMENTS = 50;

  private final Program program;
  private final List<String> constants;
  private final JavaMethods methods;
  private final Map<Integer, String> slots = new HashMap<>();
  private final Map<Integer, String> checks =
      new HashMap<>(Map.of(Program.ALWAYS, "ALWAYS", Program.NEVER, "NEVER"));
  private int shared;

  JavaLogic(Program program, List<String> constants, JavaMethods methods) {
    this.program = program;
    this.constants = constants;
    this.methods = methods;
  }

  /** How many expressions were declared apart. */
  int shared() {
    return shared;
  }

  String slot(int id) {
    return once(slots, id, () -> print(program.slots().get(id)));
  }

  String check(int id) {
    return once(checks, id, () -> print(program.checks().get(id)));
  }

  private String print(Slot slot) {
    if (slot instanceof Slot.Given given) {
      return "Facts." + constants.get(given.fact());
    } else if (slot instanceof Slot.Constant constant) {
      return "constant(" + literal(constant.text()) + ")";
    } else if (slot instanceof Slot.Arithmetic sum) {
      return "compute(" + slot(sum.left()) + ", " + sum.operator() + ", " + slot(sum.right()) + ")";
    }
    return call("first", ((Slot.First) slot).slots().stream().map(this::slot).toList());
  }

  private String print(Check check) {
    if (check instanceof Check.Has has) {
      return "has(" + slot(has.slot()) + ")";
    } else if (check instanceof Check.Is is) {
      return "is(" + slot(is.slot()) + ", " + literal(is.text()) + ")";
    } else if (check instanceof Check.Same same) {
      return "same(" + slot(same.left()) + ", " + slot(same.right()) + ")";
    } else if (check instanceof Check.Compare compare) {
      return "compare("
          + slot(compare.left())
          + ", "
          + compare.relation()
          + ", "
          + slot(compare.right())
          + ")";
    } else if (check instanceof Check.Not not) {
      return "not(" + check(not.check()) + ")";
    } else if (check instanceof Check.All all) {
      return excluded(all)
          .map(values -> "isNot(" + values + ")")
          .orElseGet(() -> call("all", all.checks().stream().map(this::check).toList()));
    }
    Check.Any any = (Check.Any) check;
    return valueTests(any)
        .map(tests -> "isOneOf(" + arguments(tests) + ")")
        .orElseGet(() -> call("any", any.checks().stream().map(this::check).toList()));
  }

  /** The slot and its texts, where this is what {@code !=} or {@code not in} was lowered to. */
  private Optional<String> excluded(Check.All all) {
    List<Check> parts = all.checks().stream().map(program.checks()::get).toList();
    if (parts.size() == 2
        && parts.get(0) instanceof Check.Has has
        && parts.get(1) instanceof Check.Not not) {
      return valueTests(program.checks().get(not.check()))
          .filter(tests -> tests.get(0).slot() == has.slot())
          .map(this::arguments);
    }
    return Optional.empty();
  }

  /** The check's alternatives, where each tests one and the same slot for a text. */
  private Optional<List<Check.Is>> valueTests(Check check) {
    List<Check> parts =
        check instanceof Check.Any any
            ? any.checks().stream().map(program.checks()::get).toList()
            : List.of(check);
    List<Check.Is> tests =
        parts.stream().filter(Check.Is.class::isInstance).map(Check.Is.class::cast).toList();
    return tests.size() == parts.size()
            && tests.size() <= MOST_ARGUMENTS
            && tests.stream().map(Check.Is::slot).distinct().count() == 1
        ? Optional.of(tests)
        : Optional.empty();
  }

  private String arguments(List<Check.Is> tests) {
    return slot(tests.get(0).slot())
        + tests.stream().map(test -> ", " + literal(test.text())).collect(Collectors.joining());
  }

  /** A call of an associative function, nested where it has many arguments. */
  private String call(String function, List<String> arguments) {
    if (arguments.size() <= MOST_ARGUMENTS) {
      return function + "(" + String.join(", ", arguments) + ")";
    }
    return call(
        function,
        Chunks.of(arguments, MOST_ARGUMENTS).stream()
            .map(some -> share(call(function, some)))
            .toList());
  }

  private String once(Map<Integer, String> printed, int id, Supplier<String> print) {
    String expression = printed.get(id);
    if (expression == null) {
      expression = print.get();
      expression = expression.length() > LONGEST_INLINE ? share(expression) : expression;
      printed.put(id, expression);
    }
    return expression;
  }

  private String share(String expression) {
    String name = "shared[" + shared++ + "]";
    methods.statement(name + " = " + expression);
    return name;
  }
}
