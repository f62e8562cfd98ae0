package dev.cento.emit;

import static dev.cento.emit.JavaSyntax.literal;

import dev.cento.program.Failures;
import dev.cento.program.Program;
import dev.cento.program.Style;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/**
 * A program as the source of one Java class.
 *
 * @param className with its package
 */
public record JavaTarget(String className, String source) {
  /** The types that a generated class declares, imports or takes from {@code java.lang}. */
  private static final Pattern TAKEN =
      Pattern.compile(
          "Input|Builder|Result|Facts?|Rules\\d+|Book|Phrase|Kind|Choice|Weight|Tags|Order|Duty|Check|Probe"
              + "|Type|Format|Copy|Filled|Selection|Chain|Search|State|Plan|Draft|Layout|Hole|Words|Ending"
              + "|Start|Span|Finisher|Taboo|Revision|JsonLine|Buffered(Reader|Writer)|IOException|Writer"
              + "|InputStreamReader|OutputStreamWriter|Serializable|Big(Decimal|Integer)|RoundingMode"
              + "|CharacterCodingException|StandardCharsets|(Array)?List|Arrays|Collection|Comparator"
              + "|(Hash)?(Map|Set)|Locale|(Bi|Int)Predicate|(Bi|U)naryOperator|Function|Matcher|Pattern"
              + "|String(Builder)?|Object|Integer|Long|Double|Number|Boolean|Math|System|Override"
              + "|IllegalArgumentException|var|yield|record|sealed|permits");

  /**
   * Prints the class.
   *
   * @param main whether it also gets an entry point that reads records from standard input
   * @throws IllegalArgumentException if a class cannot have that name
   */
  public static JavaTarget of(Program program, String className, boolean main) {
    int dot = className.lastIndexOf('.');
    String simple = className.substring(dot + 1);
    Optional<String> fault = fault(className);
    if (fault.isPresent()) {
      throw new IllegalArgumentException(fault.get());
    }
    JavaRules rules = new JavaRules(program);
    JavaInput input = new JavaInput(program, simple);
    Map<String, Object> model = new HashMap<>(Survey.constants());
    model.putAll(style(program.style()));
    model.put("bookName", JavaSyntax.name(program.name()));
    model.put("package", JavaSyntax.name(className.substring(0, Math.max(0, dot))));
    model.put("class", JavaSyntax.name(simple));
    model.put("main", main);
    model.put("wide", program.facts().size() + program.house().duties().size() > Long.SIZE);
    model.put("groups", !program.groups().isEmpty());
    model.put("taboos", !program.house().taboos().isEmpty());
    model.put("tooManyWays", literal(Failures.TOO_MANY_WAYS));
    model.put("constants", rules.constants());
    model.put("ruleClasses", rules.classes());
    model.put("shared", rules.shared());
    model.put("setters", input.setters());
    model.put("enums", input.enums());
    return new JavaTarget(className, Templates.java(model));
  }

  /** Why a generated class cannot have this name, if it cannot. */
  public static Optional<String> fault(String className) {
    String simple = className.substring(className.lastIndexOf('.') + 1);
    if (!SourceVersion.isName(className) || className.startsWith("java.")) {
      return Optional.of(
          "`" + className + "` is not a name for a Java class; an example is com.acme.Listings");
    }
    return TAKEN.matcher(simple).matches()
        ? Optional.of(
            "the generated class uses the name `" + simple + "` itself; try " + className + "Texts")
        : Optional.empty();
  }

  /** Where the source belongs under a source folder. */
  public Path path() {
    return Path.of(className.replace('.', '/') + ".java");
  }

  private static Map<String, Object> style(Style style) {
    return Map.ofEntries(
        Map.entry("letters", style.letters().name()),
        Map.entry("maximum", style.maximum()),
        Map.entry("listBetween", literal(style.lists().between())),
        Map.entry("listBeforeLast", literal(style.lists().beforeLast())),
        Map.entry("sentenceBetween", literal(style.sentenceBetween())),
        Map.entry("thousands", literal(style.numbers().thousands())),
        Map.entry("decimals", literal(style.numbers().decimals())),
        Map.entry("sentenceEnd", literal(style.sentenceEnd().pattern())),
        Map.entry("closes", literal(Style.CLOSES.pattern())),
        Map.entry("firstWord", literal(Style.FIRST_WORD.pattern())),
        Map.entry("lastWord", literal(Style.LAST_WORD.pattern())));
  }
}
