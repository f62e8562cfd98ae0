package dev.cento.emit;

import static dev.cento.emit.JavaSyntax.literal;

import dev.cento.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The builder methods and enums of a generated class's typed input. */
final class JavaInput {
  /** An enum of more values helps nobody, and one of thousands does not compile. */
  private static final int MOST_CONSTANTS = 200;

  private final Program program;
  private final Map<List<Object>, Values> enums = new LinkedHashMap<>();
  private final Set<String> types =
      new HashSet<>(
          Set.of(
              "builder",
              "input",
              "string",
              "number",
              "boolean",
              "object",
              "list",
              "map",
              "hashmap",
              "arraylist",
              "localdate",
              "localtime"));

  /**
   * One method of the builder.
   *
   * @param stored the expression that it puts into the record
   */
  public record Setter(
      String attribute, String key, String method, String type, String stored, String meaning) {}

  /** An enum, with the text of each constant. */
  public record Values(String attribute, String name, Map<String, String> constants) {}

  /** The input, or the class for a member of one of its lists of records. */
  public record Typed(String attribute, String name, List<Setter> setters) {}

  /** All that the template prints. */
  public record Model(Typed record, List<Typed> members, List<Values> enums) {}

  private final List<Typed> members = new ArrayList<>();

  private JavaInput(Program program) {
    this.program = program;
  }

  static Model of(Program program, String className) {
    JavaInput input = new JavaInput(program);
    input.types.add(className.toLowerCase(Locale.ROOT));
    Typed record = new Typed("", "Input", input.setters(-1));
    return new Model(record, input.members, List.copyOf(input.enums.values()));
  }

  /** Those for the fields of a list, or with -1 for the record's own attributes. */
  private List<Setter> setters(int list) {
    Set<String> methods = new HashSet<>(Set.of("build", "equals"));
    List<Setter> setters = new ArrayList<>();
    for (int id = 0; id < program.facts().size(); id++) {
      Program.Fact fact = program.facts().get(id);
      if (fact.list() == list) {
        String method = JavaSyntax.method(fact.name(), methods);
        for (Form form : forms(fact, id)) {
          setters.add(
              new Setter(
                  JavaSyntax.name(fact.name()),
                  literal(fact.name()),
                  method,
                  form.type(),
                  form.stored(),
                  form.meaning()));
        }
      }
    }
    return setters;
  }

  /** One type in which an attribute can be given. */
  private record Form(String type, String stored, String meaning) {
    Form(String type, String meaning) {
      this(type, "value", meaning);
    }
  }

  private List<Form> forms(Program.Fact fact, int id) {
    return switch (fact.type()) {
      case TEXT -> List.of(new Form("String", "any text"));
      case LIST ->
          List.of(
              new Form(
                  "List<String>", "value == null ? null : new ArrayList<>(value)", "the items"));
      case NUMBER ->
          List.of(
              new Form("Number", "a number, which prints in its shortest plain form"),
              new Form("String", "a number's digits, which print as given"));
      case DATE -> List.of(new Form("LocalDate", "a date"));
      case TIME -> List.of(new Form("LocalTime", "a time of day"));
      case LISTED ->
          fact.unlisted() == Program.NEVER
              ? List.of(listed(fact))
              : Stream.of(listed(fact), new Form("String", "one of the listed values, or another"))
                  .filter(
                      form ->
                          fact.values().size() <= MOST_CONSTANTS
                              || form.meaning().endsWith("another"))
                  .toList();
      case RECORDS -> {
        String name = JavaSyntax.type(fact.name(), types);
        members.add(new Typed(JavaSyntax.name(fact.name()), name, setters(id)));
        yield List.of(
            new Form(
                "List<" + name + ">",
                "value == null ? null : value.stream().map(one -> one.values).toArray()",
                "the records"));
      }
    };
  }

  private Form listed(Program.Fact fact) {
    if (fact.values().stream()
        .map(value -> value.toLowerCase(Locale.ROOT))
        .sorted()
        .toList()
        .equals(List.of("no", "yes"))) {
      return new Form("Boolean", "true for yes, and false for no");
    }
    return fact.values().size() > MOST_CONSTANTS
        ? new Form("String", "one of the listed values")
        : new Form(
            enumOf(fact).name(), "value == null ? null : value.text", "one of the listed values");
  }

  /** The members of a group share one enum. */
  private Values enumOf(Program.Fact fact) {
    String stem = fact.name().replaceFirst("_\\d+$", "");
    return enums.computeIfAbsent(
        List.of(stem, fact.values()),
        unseen -> {
          Set<String> taken = new HashSet<>();
          Map<String, String> constants = new LinkedHashMap<>();
          fact.values()
              .forEach(value -> constants.put(JavaSyntax.constant(value, taken), literal(value)));
          return new Values(JavaSyntax.name(stem), JavaSyntax.type(stem, types), constants);
        });
  }
}
