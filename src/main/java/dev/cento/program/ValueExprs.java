package dev.cento.program;

import dev.cento.rulebook.Markup;
import dev.cento.rulebook.Operand;
import dev.cento.runtime.Dates;
import dev.cento.runtime.Formats;
import dev.cento.runtime.Operations;
import dev.cento.runtime.Reading;
import dev.cento.runtime.SoundChange;
import dev.cento.runtime.Tag;
import dev.cento.runtime.TaggedWords;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a program does with values and words, as expressions that every engine can run. */
public final class ValueExprs {
  private ValueExprs() {}

  /** Reads what the host gave for a fact. */
  public static Expr read(Program program, Program.Fact fact) {
    Expr given = Expr.input();
    return switch (fact.type()) {
      case TEXT -> Expr.call(Reading.class, "readText", given, fact.name());
      case NUMBER -> Expr.call(Reading.class, "readNumber", given, fact.name());
      case LIST -> Expr.call(Reading.class, "readList", given, fact.name());
      case DATE -> Expr.call(Dates.class, "readDate", given, fact.name());
      case TIME -> Expr.call(Dates.class, "readTime", given, fact.name());
      case LISTED ->
          fact.unlisted() != Program.NEVER
              ? readOrOther(program, fact)
              : Expr.call(
                  Reading.class,
                  "readListed",
                  given,
                  fact.name(),
                  program.style().conventions().spellings(fact.values()),
                  String.join(" | ", fact.values()));
      case RECORDS -> throw new IllegalArgumentException("only the fields of records are read");
    };
  }

  /** Reads a listed fact that takes other values too. */
  private static Expr readOrOther(Program program, Program.Fact fact) {
    Map<String, String> spellings = program.style().conventions().spellings(fact.values());
    return Expr.call(Reading.class, "readListedOrOther", Expr.input(), fact.name(), spellings);
  }

  /** Computes a slot that is not a fact's. */
  public static Expr slot(Program program, Slot slot) {
    if (slot instanceof Slot.Constant constant) {
      return Expr.literal(constant.text());
    } else if (slot instanceof Slot.Computed computed) {
      return computed.expr();
    } else if (slot instanceof Slot.First first) {
      return firstOf(first.slots());
    }
    Slot.Arithmetic sum = (Slot.Arithmetic) slot;
    String name =
        switch (sum.operator()) {
          case PLUS -> "plus";
          case MINUS -> "minus";
          case TIMES -> program.style().conventions().isFormatOne() ? "roundedTimes" : "times";
          case DIVIDED, ELSE -> throw new IllegalArgumentException("it has a slot of its own");
        };
    return operation(name, sum.left(), sum.right());
  }

  private static Expr firstOf(List<Integer> slots) {
    int half = slots.size() / 2;
    if (half == 0) {
      return slots.isEmpty() ? Expr.call(Operations.class, "absent") : Expr.slot(slots.get(0));
    }
    return Expr.call(
        Operations.class,
        "either",
        firstOf(slots.subList(0, half)),
        firstOf(slots.subList(half, slots.size())));
  }

  /** Tests a {@link Check.Same} or a {@link Check.Compare}. */
  public static Expr test(Check.Atom atom) {
    if (atom instanceof Check.Same same) {
      return operation("sameText", same.left(), same.right());
    }
    Check.Compare compare = (Check.Compare) atom;
    boolean below = compare.relation().holds(-1);
    boolean level = compare.relation().holds(0);
    if (below == compare.relation().holds(1)) {
      return operation(level ? "equal" : "unequal", compare.left(), compare.right());
    }
    return below
        ? operation(level ? "atMost" : "less", compare.left(), compare.right())
        : operation(level ? "atMost" : "less", compare.right(), compare.left());
  }

  static Expr function(Operand.Function function, List<Expr> arguments) {
    Object[] given = arguments.toArray();
    return switch (function) {
      case ABS -> Expr.call(Operations.class, "abs", given);
      case REMAINDER -> Expr.call(Operations.class, "remainder", given);
      case DAYS -> Expr.call(Dates.class, "daysBetween", given);
      case NEAREST -> Expr.call(Formats.class, "nearest", given);
      case YEAR, MONTH, DAY, WEEKDAY, HOUR, MINUTE ->
          Expr.call(Dates.class, "partOf", given[0], function.name().toLowerCase(Locale.ROOT));
    };
  }

  private static Expr operation(String name, int left, int right) {
    return Expr.call(Operations.class, name, Expr.slot(left), Expr.slot(right));
  }

  /** Makes the runtime's {@link Words} for some words of a rule. */
  public static Expr words(Style style, String text) {
    return RuntimeLiterals.of(style.analysis().words(text));
  }

  /** Likewise for the words between two sentences or paragraphs. */
  public static Expr between(Style style, String text) {
    return RuntimeLiterals.of(style.analysis().between(text));
  }

  /** Makes the runtime's {@link Finishing}. */
  public static Expr style(Style style) {
    return RuntimeLiterals.of(style.analysis().finishing());
  }

  /** Which optional features of the runtimes are needed by a program's expressions, all of them. */
  public static Map<String, Boolean> features(Collection<Expr> exprs) {
    Set<Object> used = new HashSet<>();
    exprs.stream()
        .flatMap(ValueExprs::within)
        .forEach(
            expr -> {
              if (expr instanceof Expr.Call call) {
                used.add(call.name());
              } else if (expr instanceof Expr.Struct struct) {
                used.add(struct.owner());
                if (!Expr.literal("")
                    .equals(struct.fields().getOrDefault("markup", Expr.literal("")))) {
                  used.add(Markup.class);
                }
              }
            });
    return Map.of(
        "DIVISION", used.contains("divided"),
        "MARKUP", used.contains(Markup.class),
        "TAGS", used.contains(Tag.class) || used.contains(TaggedWords.class),
        "SOUNDS", used.contains(SoundChange.class));
  }

  /** An expression and all those inside it. */
  static Stream<Expr> within(Expr expr) {
    return Stream.concat(Stream.of(expr), expr.children().stream().flatMap(ValueExprs::within));
  }
}
