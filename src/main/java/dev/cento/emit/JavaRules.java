package dev.cento.emit;

import static dev.cento.emit.JavaSyntax.literal;

import dev.cento.program.Expr;
import dev.cento.program.FactUse;
import dev.cento.program.HouseRules;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Step;
import dev.cento.program.Style;
import dev.cento.program.ValueExprs;
import dev.cento.rulebook.Attribute;
import dev.cento.runtime.Restrictions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Prints a program as the statements that declare it to the runtime's {@code Book}. */
final class JavaRules {
  /** Keeps one call's arguments far below the size of a method. */
  static final int MOST_ARGUMENTS = 50;

  private final Program program;
  private final JavaMethods methods = new JavaMethods();
  private final JavaLogic logic;
  private final Labels labels;
  private final List<String> constants;

  /** What each text stands for from here on. Markup can make it stand for other words later. */
  private final Map<String, Part.Words> words = new HashMap<>();

  JavaRules(Program program) {
    this.program = program;
    Set<String> taken = new HashSet<>();
    constants =
        program.facts().stream().map(fact -> JavaSyntax.constant(fact.name(), taken)).toList();
    labels = new Labels(program);
    logic = new JavaLogic(program, labels, constants, methods);
    attributes();
    methods.section("allWords");
    program.words().filter(plain -> !words.containsKey(plain.text())).forEach(this::words);
    methods.section("fragments");
    labels.sets().forEach((id, name) -> fragments(program.choices().get(id), literal(name)));
    methods.section("allRules");
    program.texts().forEach(this::rules);
    if (program.needsOrders()) {
      orders();
    }
    houseRules();
  }

  /** The name of each fact's number. */
  List<String> constants() {
    return constants;
  }

  List<JavaMethods.Holder> classes() {
    return methods.classes();
  }

  private void attributes() {
    methods.section("attributes");
    for (int id = 0; id < constants.size(); id++) {
      Program.Fact fact = program.facts().get(id);
      List<String> calls = new ArrayList<>();
      Optional.ofNullable(fact.from()).ifPresent(key -> calls.add("from(" + literal(key) + ")"));
      addIf(calls, fact.subject(), "subject()");
      addIf(calls, fact.importance() > 0, "importance(" + fact.importance() + ")");
      addIf(calls, fact.list() >= 0, "fieldOf(" + logic.slot(fact.list()) + ")");
      String head =
          fact.type() == Attribute.Type.RECORDS
              ? "records(" + literal(fact.name()) + ")"
              : "attribute("
                  + literal(fact.name())
                  + ", given -> "
                  + logic.exprs.body(ValueExprs.read(program, fact))
                  + ")";
      methods.statement(head, calls, field(id));
    }
    logic.derive();
    // These come after all attributes, since their checks can be about any of them.
    for (int id = 0; id < constants.size(); id++) {
      Program.Fact fact = program.facts().get(id);
      List<Integer> need = List.of(fact.required(), fact.reported(), fact.insisted());
      List<String> calls = new ArrayList<>();
      if (!need.equals(List.of(Program.ALWAYS, Program.ALWAYS, Program.NEVER))) {
        calls.addAll(calls("need", need.stream().map(logic::check).toList()));
      }
      addIf(
          calls,
          fact.unlisted() != Program.NEVER,
          "unlistedWhen(" + logic.check(fact.unlisted()) + ")");
      if (!calls.isEmpty()) {
        methods.statement(field(id), calls, field(id));
      }
    }
    program
        .groups()
        .forEach((stem, size) -> methods.statement("group(" + literal(stem) + ", " + size + ")"));
    if (program.dropsRepeats()) {
      methods.statement("dropRepeats(" + new FactUse(program).refills() + ")");
    }
  }

  private String field(int id) {
    return "fields.get(" + logic.slot(id) + ")";
  }

  private void fragments(Program.Choice set, String name) {
    for (Phrase fragment : program.options(set)) {
      List<String> calls = calls(fragment);
      calls.add("salt(" + fragment.salt() + ")");
      methods.statement("fragment(" + name + ")", calls, "latest(set(" + name + ").options)");
    }
    if (set.rotates()) {
      methods.statement("set(" + name + ").rotating()");
    }
    if (set.each() != null) {
      methods.statement(
          "set(" + name + ").over(" + logic.loop(set.each()) + ", " + joiners(set.joiners()) + ")");
    }
  }

  private void rules(Program.Text text) {
    Style style = text.style();
    List<Step> steps = program.steps(text);
    List<String> settings = new ArrayList<>();
    addIf(
        settings,
        steps.stream().anyMatch(Step::paragraph),
        "paragraphs(" + logic.exprs.constant(style.paragraph().made()) + ")");
    addIf(settings, style.maximum() > 0, "limit(" + style.maximum() + ")");
    methods.statement(
        "section("
            + literal(text.name())
            + ", "
            + logic.exprs.constant(ValueExprs.style(style))
            + ", "
            + logic.exprs.constant(style.joiner().made())
            + ")",
        settings,
        "latest(sections)");
    for (Step step : steps) {
      List<String> calls = calls(step.phrase());
      addIf(calls, step.opens(), "opens()");
      addIf(calls, step.continues(), "continues()");
      addIf(calls, step.paragraph(), "startsParagraph()");
      Optional.ofNullable(step.each())
          .ifPresent(each -> calls.add("over(" + logic.loop(each) + ")"));
      int salt = step.phrase().salt();
      addIf(calls, salt != Restrictions.salt(step.name() + " 0"), "salt(" + salt + ")");
      if (step.link()) {
        calls.add("asLink(" + joints(step) + ")");
      }
      methods.statement(
          "rule(" + literal(step.name()) + ")", calls, "latest(latest(sections).rules)");
    }
  }

  private String joints(Step link) {
    StringBuilder joints = new StringBuilder("joints()");
    if (link.follows()) {
      joints.append(".follows(").append(tags(link.after())).append(')');
    }
    for (Step.Bonus bonus : link.bonuses()) {
      joints
          .append(".plusAfter(")
          .append(bonus.amount())
          .append(", ")
          .append(tags(List.of(bonus.tag())))
          .append(')');
    }
    if (link.context() != Step.ENDED) {
      joints.append(".leaves(").append(tags(program.contexts().get(link.context()))).append(')');
    }
    return joints.toString();
  }

  private void orders() {
    methods.section("allOrders");
    for (Program.Order order : program.orders()) {
      List<String> calls = calls("then", order.facts().stream().map(logic::slot).toList());
      calls.addAll(terms(order.terms()));
      methods.statement(
          "order(" + logic.check(order.when()) + ", " + order.weight() + ")",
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
      methods.statement(
          head,
          calls(addition.phrase()),
          "latest(List.copyOf(sections.get(0).additions.keySet()))");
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

  private List<String> calls(Phrase phrase) {
    List<String> calls = calls("text", phrase.parts().stream().map(this::part).toList());
    calls.addAll(conditions(phrase));
    addIf(calls, phrase.weighted(), "weight(" + phrase.weight() + ")");
    calls.addAll(terms(phrase.terms()));
    return calls;
  }

  private List<String> conditions(Phrase phrase) {
    List<String> calls =
        calls(
            "says",
            phrase.declared().stream()
                .filter(fact -> fact < constants.size())
                .map(logic::slot)
                .toList());
    addIf(calls, phrase.when() != Program.ALWAYS, "when(" + logic.check(phrase.when()) + ")");
    return calls;
  }

  private List<String> terms(List<Phrase.Term> terms) {
    return terms.stream()
        .map(term -> "plus(" + term.amount() + ", " + logic.check(term.check()) + ")")
        .toList();
  }

  private String part(Part part) {
    if (part instanceof Part.Words plain) {
      return words(plain);
    } else if (part instanceof Part.Copy copy) {
      return copy(copy);
    } else if (part instanceof Part.Series series) {
      return "new Listing("
          + joiners(series.joiners())
          + series.choices().stream().map(id -> ", " + choice(id)).collect(Collectors.joining())
          + ")";
    }
    return choice(((Part.Pick) part).choice());
  }

  private String copy(Part.Copy copy) {
    String insert =
        copy.text().equals(Expr.slot(copy.slot())) && copy.says().equals(List.of(copy.slot()))
            ? "copy(" + logic.slot(copy.slot()) + ")"
            : "new Insert(v -> "
                + logic.exprs.body(copy.text())
                + copy.says().stream()
                    .map(fact -> ", " + logic.slot(fact))
                    .collect(Collectors.joining())
                + ")";
    return program.isListed(copy.slot()) && !program.house().taboos().isEmpty()
        ? insert + ".listedUnless(" + logic.check(program.facts().get(copy.slot()).unlisted()) + ")"
        : insert;
  }

  private String choice(int id) {
    String set = labels.sets().get(id);
    if (set != null) {
      return "set(" + literal(set) + ")";
    }
    List<Phrase> options = program.options(program.choices().get(id));
    boolean optional = options.get(0).kind() == Phrase.Kind.OPTIONAL;
    return options.stream()
        .map(
            option ->
                option.parts().stream()
                        .map(this::part)
                        .collect(Collectors.joining(", ", optional ? "phrase(" : "form(", ")"))
                    + conditions(option).stream()
                        .map(call -> "." + call)
                        .collect(Collectors.joining()))
        .collect(Collectors.joining(", ", optional ? "optional(" : "oneOf(", ")"));
  }

  private String joiners(List<Part.Words> joiners) {
    return joiners.stream()
        .map(joiner -> "words(" + words(joiner) + ")")
        .collect(Collectors.joining(", "));
  }

  /** The text, once it is declared to stand for these words. */
  private String words(Part.Words plain) {
    if (!plain.equals(words.put(plain.text(), plain))) {
      methods.statement(
          "words(" + literal(plain.text()) + ", " + logic.exprs.constant(plain.made()) + ")");
    }
    return literal(plain.text());
  }

  private String tags(List<Integer> tags) {
    return tags.stream()
        .map(tag -> literal(program.tags().get(tag)))
        .collect(Collectors.joining(", "));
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
