package dev.cento.emit;

import static dev.cento.emit.Ftl.string;

import dev.cento.program.Interpreter;
import dev.cento.program.Part;
import dev.cento.program.Plan;
import dev.cento.program.Program;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The plan for every shape, chosen at compile time. A template can keep nothing between two
 * records, and its search takes a hundred times as long as a look-up.
 *
 * @param offsets expressions whose sum is a record's shape, or negative for one that is not listed
 * @param lists the rows of each table, by its name
 * @param doubt an expression that holds where the finished {@code text} may break a house rule
 */
public record FtlTable(List<String> offsets, Map<String, List<String>> lists, String doubt) {
  /** Keeps a table to some hundred kilobytes. */
  private static final int MOST_SHAPES = 60_000;

  /** Shapes times phrases; keeps compiling to some seconds. */
  private static final int MOST_WORK = 100_000_000;

  private static final int NUMBERS_IN_ROW = 20;
  private static final int PLANS_IN_ROW = 4;

  static Optional<FtlTable> of(Program program, FtlLogic logic, FtlRules rules) {
    int most = Math.min(MOST_SHAPES, MOST_WORK / (program.phrases().size() + 1));
    return Shapes.upTo(program, most)
        .map(
            shapes ->
                new FtlTable(
                    offsets(program, shapes, logic),
                    lists(program, shapes, rules),
                    doubt(program)));
  }

  private static List<String> offsets(Program program, Shapes shapes, FtlLogic logic) {
    List<String> offsets = new ArrayList<>();
    for (int i = 0; i < shapes.dimensions().size(); i++) {
      int stride = shapes.stride(i);
      if (shapes.dimensions().get(i) instanceof Shapes.ByValue fact) {
        Map<String, Integer> byText = new LinkedHashMap<>(Map.of("", -shapes.count()));
        for (int place = 0; place < fact.texts().size(); place++) {
          byText.put(fact.texts().get(place), place * stride);
        }
        int other =
            fact.cases().size() > fact.texts().size()
                ? fact.texts().size() * stride
                : -shapes.count();
        offsets.add("(" + Ftl.hash(byText) + "[" + logic.value(fact.fact()) + "]!(" + other + "))");
      } else if (shapes.dimensions().get(i) instanceof Shapes.ByAtom atom) {
        offsets.add(logic.check(program.checks().get(atom.check())) + "?then(" + stride + ", 0)");
      }
    }
    return offsets;
  }

  private static Map<String, List<String>> lists(Program program, Shapes shapes, FtlRules rules) {
    Interpreter interpreter = new Interpreter(program);
    List<List<List<Part>>> chosen =
        IntStream.range(0, shapes.count())
            .parallel()
            .mapToObj(shape -> runs(interpreter, shapes.atoms(shape)))
            .toList();
    Map<List<Part>, Integer> runs = new LinkedHashMap<>();
    Map<List<Integer>, Integer> plans = new LinkedHashMap<>();
    List<Integer> planByShape = new ArrayList<>();
    for (List<List<Part>> plan : chosen) {
      List<Integer> places =
          plan.stream().map(run -> runs.computeIfAbsent(run, unseen -> runs.size())).toList();
      planByShape.add(plan.isEmpty() ? -1 : plans.computeIfAbsent(places, unseen -> plans.size()));
    }
    Map<String, List<String>> lists = new LinkedHashMap<>();
    lists.put(
        "runs",
        runs.keySet().stream()
            .map(run -> run.isEmpty() ? "[\"\"]" : Ftl.list(run.stream().map(rules::part)))
            .toList());
    lists.put("plans", rows(List.copyOf(plans.keySet()), PLANS_IN_ROW));
    lists.put("planByShape", rows(planByShape, NUMBERS_IN_ROW));
    return lists;
  }

  /**
   * Each rule's words and copies, with an empty run between sentences; no runs if there is no text.
   */
  private static List<List<Part>> runs(Interpreter interpreter, BitSet atoms) {
    List<Plan.Item> items;
    try {
      items = interpreter.plan(atoms).items();
    } catch (IllegalArgumentException noText) {
      return List.of();
    }
    List<List<Part>> runs = new ArrayList<>();
    int previous = -1;
    for (Plan.Item item : items) {
      int rule = item.rule() == null ? -1 : item.rule().id();
      if (rule != previous || rule < 0) {
        runs.add(new ArrayList<>());
      }
      if (rule >= 0) {
        runs.get(runs.size() - 1).add(item.part());
      }
      previous = rule;
    }
    return runs;
  }

  private static List<String> rows(List<?> items, int size) {
    return Chunks.of(items, size).stream()
        .map(
            row ->
                row.stream()
                    .map(item -> item.toString().replace(" ", ""))
                    .collect(Collectors.joining(",")))
        .toList();
  }

  private static String doubt(Program program) {
    List<String> tests = new ArrayList<>();
    if (program.style().maximum() > 0) {
      tests.add("text?length gt " + program.style().maximum());
    }
    String forbidden =
        program.house().taboos().stream()
            .map(taboo -> taboo.pattern().pattern())
            .collect(Collectors.joining("|"));
    if (!forbidden.isEmpty()) {
      tests.add("text?matches(" + string("(?s).*(?:" + forbidden + ").*") + ")");
    }
    return String.join(" || ", tests);
  }
}
