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

/** The builder methods and enums of a generated class's typed input. */
final class JavaInput {
  /** An enum of more values helps nobody, and one of thousands does not compile. */
  private static final int MOST_CONSTANTS = 200;

  private final List<Setter> setters = new ArrayList<>();
  private final Map<List<Object>, Values> enums = new LinkedHashMap<>();
  private final Set<String> methods = new HashSet<>(Set.of("build", "equals"));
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
              "arraylist"));

  /**
   * One method of the builder.
   *
   * @param stored the expression that it puts into the record
   */
  public record Setter(
      String attribute, String key, String method, String type, String stored, String meaning) {}

  /** An enum, with the text of each constant. */
  public record Values(String attribute, String name, Map<String, String> constants) {}

  JavaInput(Program program, String className) {
    types.add(className.toLowerCase(Locale.ROOT));
    program.facts().forEach(this::add);
  }

  List<Setter> setters() {
    return setters;
  }

  List<Values> enums() {
    return List.copyOf(enums.values());
  }

  private void add(Program.Fact fact) {
    String method = JavaSyntax.method(fact.name(), methods);
    switch (fact.type()) {
      case TEXT -> add(fact, method, "String", "value", "any text");
      case LIST ->
          add(
              fact,
              method,
              "List<String>",
              "value == null ? null : new ArrayList<>(value)",
              "the items");
      case NUMBER -> {
        add(fact, method, "Number", "value", "a number, which prints in its shortest plain form");
        add(fact, method, "String", "value", "a number's digits, which print as given");
      }
      case LISTED -> {
        if (fact.spellings().keySet().equals(Set.of("yes", "no", "true", "false"))
            && fact.values().size() == 2) {
          add(fact, method, "Boolean", "value", "true for yes, and false for no");
        } else if (fact.values().size() > MOST_CONSTANTS) {
          add(fact, method, "String", "value", "one of the listed values");
        } else {
          add(
              fact,
              method,
              enumOf(fact).name(),
              "value == null ? null : value.text",
              "one of the listed values");
        }
      }
    }
  }

  private void add(Program.Fact fact, String method, String type, String stored, String meaning) {
    setters.add(
        new Setter(
            JavaSyntax.name(fact.name()), literal(fact.name()), method, type, stored, meaning));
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
