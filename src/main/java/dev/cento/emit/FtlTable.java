package dev.cento.emit;

import static dev.cento.emit.Ftl.string;

import dev.cento.program.Expr;
import dev.cento.program.Interpreter;
import dev.cento.program.Numbering;
import dev.cento.program.Part;
import dev.cento.program.Plan;
import dev.cento.program.Program;
import dev.cento.program.ValueExprs;
import dev.cento.runtime.Finishing;
import dev.cento.runtime.TextLayout;
import dev.cento.runtime.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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

  /**
   * Some words and the copy after them, or the words that end a text.
   *
   * @param lead the words as they are finished beside a value that changes nothing
   * @param changing found in any other value; null at the end of a text
   */
  private record Run(List<Part> parts, String lead, @Nullable String changing) {}

  static Optional<FtlTable> of(
      Program program, FtlValues values, FtlConditions conditions, FtlRules rules) {
    Shapes shapes = Shapes.of(program);
    if (shapes.count() > Math.min(MOST_SHAPES, MOST_WORK / (program.phrases().size() + 1))) {
      return Optional.empty();
    }
    Interpreter interpreter = new Interpreter(program);
    Map<List<Part>, List<Run>> distinct = new ConcurrentHashMap<>();
    Map<Expr, Object> made = new ConcurrentHashMap<>();
    Function<Expr, Object> constants =
        expr -> made.computeIfAbsent(expr, unseen -> expr.compile().apply(new Object[0]));
    Finishing style = (Finishing) constants.apply(ValueExprs.style(program.style()));
    List<List<Run>> chosen =
        IntStream.range(0, (int) shapes.count())
            .parallel()
            .mapToObj(
                shape ->
                    distinct.computeIfAbsent(
                        parts(interpreter, shapes.atoms(shape)),
                        parts -> runs(parts, style, constants)))
            .toList();
    Numbering<Run> runs = new Numbering<>();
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
    Numbering<String> changing = new Numbering<>();
    lists.put(
        "runs",
        runs.all().stream()
            .map(
                run ->
                    new Ftl()
                        .text("lead", run.lead())
                        .putIf(
                            run.changing() != null,
                            "unless",
                            changing.number(Objects.toString(run.changing(), "")))
                        .put("parts", Ftl.list(run.parts().stream().map(rules::part)))
                        .toString())
            .toList());
    lists.put("changing", changing.all().stream().map(Ftl::string).toList());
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

  /** A text's words and copies; none if there is no text. */
  private static List<Part> parts(Interpreter interpreter, BitSet atoms) {
    try {
      return interpreter.plan(atoms).items().stream().map(Plan.Item::part).toList();
    } catch (IllegalArgumentException noText) {
      return List.of();
    }
  }

  private static List<Run> runs(
      List<Part> parts, Finishing style, Function<Expr, Object> constants) {
    Words[] pieces =
        parts.stream()
            .map(part -> part instanceof Part.Words words ? constants.apply(words.made()) : null)
            .toArray(Words[]::new);
    List<String> changing = new ArrayList<>();
    List<String> leads = new TextLayout(style, pieces).plainLeads(changing);
    List<Run> runs = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= parts.size() && !parts.isEmpty(); end++) {
      if (end == parts.size() || pieces[end] == null) {
        int hole = runs.size();
        runs.add(
            new Run(
                parts.subList(start, Math.min(end + 1, parts.size())),
                leads.isEmpty() ? "" : leads.get(hole),
                end == parts.size() ? null : leads.isEmpty() ? "" : changing.get(hole)));
        start = end + 1;
      }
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
