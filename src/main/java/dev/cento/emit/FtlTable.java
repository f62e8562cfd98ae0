package dev.cento.emit;

import static dev.cento.emit.Ftl.string;

import dev.cento.program.Interpreter;
import dev.cento.program.Numbering;
import dev.cento.program.Part;
import dev.cento.program.Plan;
import dev.cento.program.Program;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The plan for every shape, chosen at compile time and held as a decision diagram. A template can
 * keep nothing between two records, and its search takes a hundred times as long as a look-up.
 *
 * @param cases for each level of the diagram, the expression that picks a branch
 * @param lists the rows of each table, by its name
 * @param doubt an expression that holds where the finished {@code text} may break a house rule
 */
public record FtlTable(
    List<String> cases, int root, Map<String, List<String>> lists, String doubt) {
  /** Keeps a table to some hundred kilobytes. */
  private static final int MOST_SHAPES = 150_000;

  /** Shapes times phrases; keeps compiling to some seconds. */
  private static final int MOST_WORK = 60_000_000;

  /** Both the plan and the node that stand for "not decided here". */
  private static final int UNDECIDED = 0;

  private static final int NODES_IN_ROW = 3;
  private static final int PLANS_IN_ROW = 4;

  static Optional<FtlTable> of(
      Program program, FtlValues values, FtlConditions conditions, FtlRules rules) {
    Shapes shapes = Shapes.of(program);
    if (shapes.count() > Math.min(MOST_SHAPES, MOST_WORK / (program.phrases().size() + 1))) {
      return Optional.empty();
    }
    Interpreter interpreter = new Interpreter(program);
    Map<List<List<Part>>, List<List<Part>>> distinct = new ConcurrentHashMap<>();
    List<List<List<Part>>> chosen =
        IntStream.range(0, (int) shapes.count())
            .parallel()
            .mapToObj(
                shape ->
                    distinct.computeIfAbsent(runs(interpreter, shapes.atoms(shape)), plan -> plan))
            .toList();
    Numbering<List<Part>> runs = new Numbering<>();
    Numbering<List<Integer>> plans = new Numbering<>();
    plans.number(List.of());
    List<Integer> level =
        chosen.stream()
            .map(plan -> plans.number(plan.stream().map(runs::number).toList()))
            .toList();
    Numbering<List<Integer>> nodes = new Numbering<>();
    nodes.number(List.of());
    for (int i = shapes.dimensions().size() - 1; i >= 0; i--) {
      level =
          Chunks.of(level, shapes.dimensions().get(i).cases().size()).stream()
              .map(
                  branches ->
                      branches.stream().allMatch(branch -> branch == UNDECIDED)
                          ? UNDECIDED
                          : nodes.number(branches))
              .toList();
    }
    Map<String, List<String>> lists = new LinkedHashMap<>();
    lists.put(
        "runs", runs.all().stream().map(run -> Ftl.list(run.stream().map(rules::part))).toList());
    lists.put("plans", rows(plans.all(), PLANS_IN_ROW));
    lists.put("nodes", rows(nodes.all(), NODES_IN_ROW));
    List<String> cases =
        shapes.dimensions().stream()
            .map(dimension -> branch(dimension, values, conditions))
            .toList();
    return Optional.of(new FtlTable(cases, level.get(0), lists, doubt(program)));
  }

  /** A case that is left out picks a branch past the last. */
  private static String branch(
      Shapes.Dimension dimension, FtlValues values, FtlConditions conditions) {
    if (dimension instanceof Shapes.ByValue fact) {
      IntUnaryOperator place = known -> known < 0 ? fact.cases().size() : known;
      Ftl cases = new Ftl();
      fact.known().forEach((text, known) -> cases.put(text, place.applyAsInt(known)));
      return cases + "[" + values.value(fact.fact()) + "]!" + place.applyAsInt(fact.other());
    }
    return "(" + conditions.standalone(((Shapes.ByAtom) dimension).check()) + ")?then(1, 0)";
  }

  /**
   * Each rule's words and copies, with a run between two sentences; no runs if there is no text.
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
      runs.get(runs.size() - 1).add(item.part());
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
                    .collect(Collectors.joining(", ")))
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
