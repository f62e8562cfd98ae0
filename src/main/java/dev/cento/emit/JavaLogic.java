package dev.cento.emit;

import static dev.cento.emit.JavaSyntax.literal;

import dev.cento.program.Check;
import dev.cento.program.Program;
import dev.cento.program.Slot;
import dev.cento.program.ValueExprs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints slots, checks and loops as the calls that declare them in a generated class. */
final class JavaLogic {
  /** A longer condition is declared once, so that definitions built on each other stay small. */
  private static final int LONGEST_INLINE = 300;

  final JavaExprs exprs;
  private final Program program;
  private final Labels labels;
  private final List<String> constants;
  private final JavaMethods methods;
  private final Map<Integer, String> checks =
      new HashMap<>(Map.of(Program.ALWAYS, "ALWAYS", Program.NEVER, "NEVER"));
  private int unnamed;

  JavaLogic(Program program, Labels labels, List<String> constants, JavaMethods methods) {
    this.program = program;
    this.labels = labels;
    this.constants = constants;
    this.methods = methods;
    exprs = new JavaExprs(methods, this::value);
  }

  /** A slot's number. */
  String slot(int id) {
    return id >= 0 && id < constants.size() ? "Facts." + constants.get(id) : String.valueOf(id);
  }

  private String value(int id) {
    return program.slots().get(id) instanceof Slot.Constant constant
        ? literal(constant.text())
        : "v[" + slot(id) + "]";
  }

  /** Declares the slots that are not facts. A constant stands in its uses instead. */
  void derive() {
    for (int id = constants.size(); id < program.slots().size(); id++) {
      Slot slot = program.slots().get(id);
      String head = "derive(new Formula(" + id + ", v -> ";
      if (slot instanceof Slot.Total total) {
        methods.statement(
            head
                + value(total.value())
                + ").total("
                + loop(total.over())
                + ", "
                + total.adds()
                + "))");
      } else if (slot instanceof Slot.Neighbour near) {
        methods.statement(head + value(near.value()) + ").neighbour(" + near.direction() + "))");
      } else if (!(slot instanceof Slot.Constant)) {
        methods.statement(head + exprs.body(ValueExprs.slot(program, slot)) + "))");
      }
    }
  }

  String loop(Program.Each each) {
    boolean constant = each.by() >= 0 && program.slots().get(each.by()) instanceof Slot.Constant;
    return Stream.of(
            slot(each.list()),
            check(each.where()),
            slot(constant ? -1 : each.by()),
            each.numeric(),
            each.descending(),
            each.first())
        .map(String::valueOf)
        .collect(Collectors.joining(", ", "new Loop(", ")"));
  }

  String check(int id) {
    String expression = checks.get(id);
    if (expression == null) {
      expression = print(program.checks().get(id));
      if (expression.length() > LONGEST_INLINE || expression.startsWith("test(")) {
        expression = named(labels.check(id), expression);
      }
      checks.put(id, expression);
    }
    return expression;
  }

  private String print(Check check) {
    var among =
        program.among(check).filter(tests -> tests.getValue().size() <= JavaRules.MOST_ARGUMENTS);
    if (among.isPresent()) {
      int slot = among.get().getKey();
      List<String> texts = among.get().getValue();
      if (program.slots().get(slot) instanceof Slot.Constant constant) {
        return check(texts.contains(constant.text()) ? Program.ALWAYS : Program.NEVER);
      }
      return "is("
          + slot(slot)
          + texts.stream().map(text -> ", " + literal(text)).collect(Collectors.joining())
          + ")";
    } else if (check instanceof Check.Has has) {
      return has.slot() < constants.size()
          ? "has(" + slot(has.slot()) + ")"
          : "test(v -> " + value(has.slot()) + " != null)";
    } else if (check instanceof Check.Atom atom) {
      return "test(v -> " + exprs.body(ValueExprs.test(atom)) + ")";
    }
    String function =
        check instanceof Check.Not ? "not" : check instanceof Check.All ? "all" : "any";
    return call(function, check.parts().stream().map(this::check).toList());
  }

  /** A call of an associative function, nested where it has many arguments. */
  private String call(String function, List<String> arguments) {
    if (arguments.size() <= JavaRules.MOST_ARGUMENTS) {
      return function + "(" + String.join(", ", arguments) + ")";
    }
    return call(
        function,
        Chunks.of(arguments, JavaRules.MOST_ARGUMENTS).stream()
            .map(some -> named("#" + ++unnamed, call(function, some)))
            .toList());
  }

  private String named(String name, String expression) {
    methods.statement("define(" + literal(name) + ", " + expression + ")");
    return "defined(" + literal(name) + ")";
  }
}
