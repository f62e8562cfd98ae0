package dev.cento.program;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Runs a program directly. It is thread-safe. */
public final class Interpreter {
  /** Bounds the table of plans at some tens of megabytes. */
  private static final int MOST_PLANS = 20_000;

  private final Program program;
  private final StepIndex index;
  private final Values.Compiled compiled;
  private final int[] atoms;
  private final Map<BitSet, Plan> plans = new ConcurrentHashMap<>();

  public Interpreter(Program program) {
    this.program = program;
    index = new StepIndex(program);
    compiled = new Values.Compiled(program);
    atoms =
        IntStream.range(0, program.checks().size())
            .filter(id -> program.checks().get(id) instanceof Check.Atom)
            .toArray();
  }

  public Program program() {
    return program;
  }

  /**
   * The text for a record.
   *
   * @throws IllegalArgumentException naming the cause, for a bad value or a record with no text
   */
  public Result generate(Map<String, ?> record) {
    return inquire(record, OptionalLong.empty()).best();
  }

  /** One of the near-best texts for a record; always the same one for the same seed. */
  public Result generate(Map<String, ?> record, long seed) {
    return inquire(record, OptionalLong.of(seed)).best();
  }

  /**
   * Reads a record, for questions about its texts.
   *
   * @throws IllegalArgumentException for a bad value
   */
  public Inquiry inquire(Map<String, ?> record, OptionalLong seed) {
    Values values = new Values(compiled, record);
    BitSet holding = new BitSet();
    for (int id : atoms) {
      if (values.holds((Check.Atom) program.checks().get(id))) {
        holding.set(id);
      }
    }
    Limits limits =
        seed.isPresent()
            ? Limits.seeded(Variety.mix(program, values, seed.getAsLong()))
            : Limits.NONE;
    return new Inquiry(this, values, holding, limits);
  }

  /**
   * The plan for the shape in which just these atoms hold, before any check of the finished text.
   *
   * @throws IllegalArgumentException if there is none
   */
  public Plan plan(BitSet holding) {
    return select(new Shape(program, holding), Limits.NONE, 1).get(0);
  }

  Plan remembered(BitSet holding) {
    Plan plan = plans.get(holding);
    if (plan == null) {
      plan = plan(holding);
      if (plans.size() >= MOST_PLANS) {
        plans.clear();
      }
      plans.put(holding, plan);
    }
    return plan;
  }

  List<Plan> select(Shape shape, Limits limits, int count) {
    return new Selection(program, index, shape, limits).best(count);
  }
}
