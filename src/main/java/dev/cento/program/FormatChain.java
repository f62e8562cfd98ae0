package dev.cento.program;

import dev.cento.language.Conventions;
import dev.cento.language.WordsAnalysis;
import dev.cento.rulebook.Wording.Format;
import dev.cento.runtime.Formats;
import dev.cento.runtime.LetterCase;
import dev.cento.runtime.NumberMarks;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lowers one copy's formats, and the joining of its list, to calls of the runtime. */
final class FormatChain {
  /** Those that write a number in full, with the language's marks. */
  private static final Set<Format.Kind> WRITTEN_OUT =
      Set.of(Format.Kind.ORDINAL, Format.Kind.WORDS, Format.Kind.MONEY);

  private final List<Format> given;
  private final Conventions conventions;
  private final @Nullable Expr currency;
  private final List<String> currencies;

  FormatChain(List<Format> given, Conventions conventions) {
    this(given, conventions, null, List.of());
  }

  private FormatChain(
      List<Format> given,
      Conventions conventions,
      @Nullable Expr currency,
      List<String> currencies) {
    this.given = given;
    this.conventions = conventions;
    this.currency = currency;
    this.currencies = currencies;
  }

  /** The same, with the value that {@code money} names, and all that it can be if that is known. */
  FormatChain withCurrency(Expr value, List<String> possible) {
    return new FormatChain(given, conventions, value, possible);
  }

  /** Those that change a number's digits, then the one that writes it, then those for texts. */
  List<Format> formats() {
    Format writer =
        given.stream()
            .filter(format -> stage(format) == 1)
            .max(
                Comparator.comparing((Format format) -> WRITTEN_OUT.contains(format.kind()))
                    .thenComparing(format -> format.kind() != Format.Kind.LOCAL))
            .orElse(null);
    boolean money = has(Format.Kind.MONEY);
    return given.stream()
        .distinct()
        .filter(format -> stage(format) != 1 || format.equals(writer))
        .filter(format -> !money || format.kind() != Format.Kind.CENTS)
        .sorted(Comparator.comparingInt(FormatChain::stage))
        .toList();
  }

  private static int stage(Format format) {
    return switch (format.kind()) {
      case PLAIN, CENTS, NEAREST -> 0;
      case LOCAL, GROUPED, ORDINAL, WORDS, MONEY, DATE, TIME -> 1;
      default -> 2;
    };
  }

  private boolean has(Format.Kind kind) {
    return given.stream().anyMatch(format -> format.kind() == kind);
  }

  /** The number with the decimals that the text shows, by which its plural goes. */
  Expr digits(Expr number) {
    Expr digits = number;
    for (Format format : formats()) {
      if (stage(format) == 0) {
        digits = call(format, digits);
      } else if (WRITTEN_OUT.contains(format.kind())) {
        digits = call(Format.PLAIN, digits);
      }
    }
    return digits;
  }

  /** The text to copy. */
  Expr text(Expr value, boolean list) {
    Expr text = value;
    for (Format format : formats()) {
      text = call(format, text);
    }
    if (!list) {
      return text;
    }
    List<String> joiners =
        has(Format.Kind.NO_COMMAS)
            ? List.of(" ", " ", " ")
            : conventions.joiners(has(Format.Kind.OR));
    return run("joined", text, joiners, WordsAnalysis.joinerChanges(joiners, conventions));
  }

  private Expr call(Format format, Expr value) {
    return switch (format.kind()) {
      case OR, NO_COMMAS -> value;
      case TITLE ->
          run(
              "title",
              value,
              conventions.language().letters(),
              conventions.language().minorWords());
      case ORDINAL, WORDS -> run("spelledOut", value, conventions.numberWords(given));
      case DATE, TIME ->
          run(
              "byPattern",
              value,
              conventions.dateFields(format.argument(), format.kind() == Format.Kind.TIME));
      case MONEY ->
          run(
              "money",
              value,
              currency != null ? currency : format.argument(),
              conventions.money(currency != null ? currencies : List.of(format.argument())),
              has(Format.Kind.CENTS));
      default -> byName(format, value);
    };
  }

  /**
   * A format that needs no data of its own is the runtime's method of its name. After the value,
   * that can take the number marks, the letter case and the format's argument.
   */
  private Expr byName(Format format, Expr value) {
    String name = format.kind().name().replace("_", "");
    Method method =
        Stream.of(Formats.class.getMethods())
            .filter(candidate -> candidate.getName().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("the runtime has no format " + name));
    Stream<Object> data =
        Stream.of(method.getParameterTypes())
            .skip(1)
            .map(
                type ->
                    type == NumberMarks.class
                        ? conventions.marks()
                        : type == LetterCase.class
                            ? conventions.language().letters()
                            : format.argument());
    return run(method.getName(), Stream.concat(Stream.of(value), data).toArray());
  }

  private static Expr run(String method, Object... arguments) {
    return Expr.call(
        Formats.class, method, Stream.of(arguments).map(RuntimeLiterals::of).toArray());
  }
}
