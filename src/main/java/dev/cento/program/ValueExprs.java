package dev.cento.program;

import static java.util.function.Predicate.not;

import dev.cento.rulebook.Operand;
import dev.cento.runtime.Dates;
import dev.cento.runtime.Finishing;
import dev.cento.runtime.Formats;
import dev.cento.runtime.LetterCase;
import dev.cento.runtime.Operations;
import dev.cento.runtime.Reading;
import dev.cento.runtime.SoundChange;
import dev.cento.runtime.Tag;
import dev.cento.runtime.TaggedWords;
import dev.cento.runtime.Words;
import java.util.Collection;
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
    List<Expr> all = exprs.stream().flatMap(ValueExprs::within).toList();
    Expr none = Expr.literal(List.of());
    return Map.of(
        "DIVISION", calls(all, "divided").findAny().isPresent(),
        "MARKUP", fields(all, Finishing.class, "markup").anyMatch(not(Expr.literal("")::equals)),
        "TAGS",
            Stream.concat(fields(all, Tag.class, "text"), fields(all, TaggedWords.class, "pieces"))
                .findAny()
                .isPresent(),
        "SOUNDS", fields(all, Words.class, "changes").anyMatch(not(none::equals)),
        "PARTICLES", fields(all, SoundChange.class, "follows").anyMatch(Expr.literal(true)::equals),
        "JOINER_SOUNDS",
            calls(all, "joined").anyMatch(call -> !call.arguments().get(2).equals(none)),
        "OWN_LETTERS",
            fields(all, LetterCase.class, "initials").anyMatch(map -> !map.children().isEmpty()),
        "RECASING",
            fields(all, Finishing.class, "casing")
                .anyMatch(Set.of(Expr.literal("lower"), Expr.literal("upper"))::contains));
  }

  private static Stream<Expr.Call> calls(List<Expr> exprs, String name) {
    return exprs.stream()
        .flatMap(
            it ->
                it instanceof Expr.Call call && call.name().equals(name)
                    ? Stream.of(call)
                    : Stream.empty());
  }

  private static Stream<Expr> fields(List<Expr> exprs, Class<?> owner, String name) {
    return exprs.stream()
        .flatMap(
            it ->
                it instanceof Expr.Struct struct && struct.owner() == owner
                    ? Stream.ofNullable(struct.fields().get(name))
                    : Stream.empty());
  }

  /** An expression and all those inside it. */
  static Stream<Expr> within(Expr expr) {
    return Stream.concat(Stream.of(expr), expr.children().stream().flatMap(ValueExprs::within));
  }
}
