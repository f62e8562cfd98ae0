package dev.cento.emit;

import static dev.cento.emit.JavaSyntax.literal;

import dev.cento.program.Elision;
import dev.cento.program.HouseRules;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Step;
import dev.cento.program.Variety;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Prints a program as the statements that declare it in a generated class. */
final class JavaRules {
  /** Keeps one call's arguments far below the size of a method. */
  private static final int MOST_ARGUMENTS = 50;

  private final Program program;
  private final JavaMethods methods = new JavaMethods();
  private final JavaLogic logic;
  private final List<String> constants;
  private final Map<Integer, String> sets;

  JavaRules(Program program) {
    this.program = program;
    Set<String> taken = new HashSet<>();
    constants =
        program.facts().stream().map(fact -> JavaSyntax.constant(fact.name(), taken)).toList();
    logic = new JavaLogic(program, constants, methods);
    sets = Survey.setNames(program);
    attributes();
    fragments();
    rules();
    orders();
    houseRules();
    elisions();
  }

  /** The name of each fact's number. */
  List<String> constants() {
    return constants;
  }

  List<List<JavaMethods.Method>> classes() {
    return methods.classes();
  }

  int shared() {
    return logic.shared();
  }

  private void attributes() {
    methods.section("attributes");
    for (int id = 0; id < constants.size(); id++) {
      Program.Fact fact = program.facts().get(id);
      List<String> calls =
          calls("values", fact.values().stream().map(JavaSyntax::literal).toList());
      fact.spellings()
          .forEach(
              (spelling, value) -> {
                if (!spelling.equals(value.toLowerCase(Locale.ROOT))) {
                  calls.add("spelling(" + literal(spelling) + ", " + literal(value) + ")");
                }
              });
      Optional.ofNullable(fact.from()).ifPresent(key -> calls.add("from(" + literal(key) + ")"));
      addIf(calls, fact.subject(), "subject()");
      addIf(calls, fact.importance() > 0, "importance(" + fact.importance() + ")");
      String head =
          "attribute("
              + logic.slot(id)
              + ", "
              + literal(fact.name())
              + ", Type."
              + fact.type()
              + ")";
      methods.statement(head, calls, "facts[" + logic.slot(id) + "]");
    }
    // These come after all attributes, since their checks can be about any of them.
    for (int id = 0; id < constants.size(); id++) {
      Program.Fact fact = program.facts().get(id);
      List<String> calls = new ArrayList<>();
      addIf(
          calls,
          fact.required() != Program.ALWAYS,
          "required(" + logic.check(fact.required()) + ")");
      addIf(
          calls,
          fact.reported() != Program.ALWAYS,
          "reported(" + logic.check(fact.reported()) + ")");
      addIf(
          calls,
          fact.insisted() != Program.NEVER,
          "insisted(" + logic.check(fact.insisted()) + ")");
      if (!calls.isEmpty()) {
        methods.statement("facts[" + logic.slot(id) + "]", calls, "facts[" + logic.slot(id) + "]");
      }
    }
    program
        .groups()
        .forEach((stem, size) -> methods.statement("group(" + literal(stem) + ", " + size + ")"));
  }

  private void fragments() {
    methods.section("fragments");
    sets.forEach(
        (choice, name) -> {
          for (int id : program.choices().get(choice).phrases()) {
            Phrase fragment = program.phrases().get(id);
            List<String> calls = calls(fragment);
            calls.add("salted(" + fragment.salt() + ")");
            methods.statement(
                "fragment(" + literal(name) + ")",
                calls,
                "latest(pick(" + literal(name) + ").phrases)");
          }
        });
  }

  private void rules() {
    methods.section("rules");
    for (Step step : program.steps()) {
      List<String> calls = calls(step.phrase());
      for (Step.Bonus bonus : step.bonuses()) {
        calls.add(
            "plusAfter(" + bonus.amount() + ", " + literal(program.tags().get(bonus.tag())) + ")");
      }
      addIf(calls, step.opens(), "opens()");
      addIf(calls, step.continues(), "continues()");
      addIf(calls, step.follows() && step.after().isEmpty(), "afterAny()");
      calls.addAll(calls("after", tags(step.after())));
      if (step.context() != Step.ENDED) {
        calls.add(
            "leaves(" + String.join(", ", tags(program.contexts().get(step.context()))) + ")");
      }
      int salt = step.phrase().salt();
      addIf(calls, salt != Variety.salt(step.name() + " 0"), "salted(" + salt + ")");
      String head = (step.link() ? "link(" : "schema(") + literal(step.name()) + ")";
      methods.statement(head, calls, "latest(rules)");
    }
  }

  private void orders() {
    methods.section("orders");
    for (Program.Order order : program.orders()) {
      List<String> calls = calls("facts", order.facts().stream().map(logic::slot).toList());
      calls.addAll(terms(order.terms()));
      String when = logic.check(order.when());
      methods.statement(
          "order(" + literal(order.name()) + ", " + when + ", " + order.weight() + ")",
          calls,
          "latest(orders)");
    }
  }

  private void houseRules() {
    methods.section("houseRules");
    for (HouseRules.Duty duty : program.house().duties()) {
      methods.statement(
          "alwaysUse("
              + literal(duty.rule())
              + ", "
              + logic.check(duty.when())
              + ", "
              + duty.alone()
              + ")");
    }
    for (HouseRules.Addition addition : program.house().additions()) {
      String head =
          "alwaysAdd(" + logic.check(addition.when()) + ", " + literal(addition.failure()) + ")";
      methods.statement(head, calls(addition.phrase()), "latest(additions)");
    }
    for (HouseRules.Taboo taboo : program.house().taboos()) {
      methods.statement(
          "neverSay("
              + logic.check(taboo.when())
              + ", "
              + literal(taboo.pattern().pattern())
              + ")");
    }
  }

  private void elisions() {
    methods.section("elisions");
    List<String> starts = Survey.starts(program);
    starts.forEach(pattern -> methods.statement("start(" + literal(pattern) + ")"));
    for (Part.Words words : Survey.words(program)) {
      for (Part.Ending ending : words.endings()) {
        Elision elision = ending.elision();
        String replacement = ending.replacement() + (elision.spaceAfter() ? " " : "");
        methods.statement(
            "elide("
                + literal(words.text())
                + ", "
                + literal(elision.words())
                + ", "
                + literal(replacement)
                + ", "
                + starts.indexOf(elision.before().pattern())
                + ")");
      }
    }
  }

  private List<String> calls(Phrase phrase) {
    List<String> calls = calls("text", parts(phrase));
    calls.addAll(conditions(phrase));
    addIf(calls, phrase.weighted(), "weight(" + phrase.weight() + ")");
    calls.addAll(terms(phrase.terms()));
    return calls;
  }

  private List<String> conditions(Phrase phrase) {
    List<String> declared =
        phrase.says().stream()
            .filter(fact -> fact < constants.size())
            .filter(
                fact ->
                    phrase.parts().stream()
                        .noneMatch(part -> part instanceof Part.Copy copy && copy.slot() == fact))
            .map(logic::slot)
            .toList();
    List<String> calls = calls("says", declared);
    addIf(calls, phrase.when() != Program.ALWAYS, "when(" + logic.check(phrase.when()) + ")");
    return calls;
  }

  private List<String> terms(List<Phrase.Term> terms) {
    return terms.stream()
        .map(term -> "plus(" + term.amount() + ", " + logic.check(term.check()) + ")")
        .toList();
  }

  private List<String> parts(Phrase phrase) {
    return phrase.parts().stream().map(part -> part(part, phrase)).toList();
  }

  private String part(Part part, Phrase owner) {
    if (part instanceof Part.Words words) {
      return literal(words.text());
    } else if (part instanceof Part.Copy copy) {
      boolean says = copy.slot() < constants.size() && owner.says().contains(copy.slot());
      return (says ? "copy(" : "value(")
          + logic.slot(copy.slot())
          + copy.formats().stream()
              .map(format -> ", Format." + format.kind())
              .collect(Collectors.joining())
          + ")";
    }
    Part.Pick pick = (Part.Pick) part;
    String set = sets.get(pick.choice());
    if (set != null) {
      return "pick(" + literal(set) + ")";
    }
    List<Phrase> phrases =
        program.choices().get(pick.choice()).phrases().stream()
            .map(program.phrases()::get)
            .toList();
    return pick.optional()
        ? inner("optional", phrases.get(0))
        : "plural(" + inner("form", phrases.get(0)) + ", " + inner("form", phrases.get(1)) + ")";
  }

  private String inner(String function, Phrase phrase) {
    return function
        + "("
        + String.join(", ", parts(phrase))
        + ")"
        + conditions(phrase).stream().map(call -> "." + call).collect(Collectors.joining());
  }

  private List<String> tags(List<Integer> tags) {
    return tags.stream().map(program.tags()::get).map(JavaSyntax::literal).toList();
  }

  /** As many calls of a method as these arguments need. */
  private static List<String> calls(String method, List<String> arguments) {
    return Chunks.of(arguments, MOST_ARGUMENTS).stream()
        .map(some -> method + "(" + String.join(", ", some) + ")")
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static void addIf(List<String> calls, boolean wanted, String call) {
    if (wanted) {
      calls.add(call);
    }
  }
}
