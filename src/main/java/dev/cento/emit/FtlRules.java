package dev.cento.emit;

import static dev.cento.emit.Ftl.string;

import dev.cento.program.Failures;
import dev.cento.program.HouseRules;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Step;
import dev.cento.program.StepIndex;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a program's rules as the tables of a template. */
final class FtlRules {
  private final Program program;
  private final FtlLogic logic;
  private final Map<Integer, String> setNames;
  private final List<String> starts;

  FtlRules(Program program, FtlLogic logic) {
    this.program = program;
    this.logic = logic;
    setNames = Survey.setNames(program);
    starts = Survey.starts(program);
  }

  List<String> rules() {
    return program.steps().stream().map(this::rule).toList();
  }

  /** The phrases of each fragment set and plural. */
  Map<String, List<String>> sets() {
    Map<String, List<String>> sets = new LinkedHashMap<>();
    for (int id = 0; id < program.choices().size(); id++) {
      List<Phrase> phrases = phrases(id);
      if (phrases.stream().noneMatch(phrase -> phrase.kind() == Phrase.Kind.OPTIONAL)) {
        sets.put(
            string(setName(id)),
            phrases.stream().map(phrase -> phrase(new Ftl(), phrase).toString()).toList());
      }
    }
    return sets;
  }

  /** The other tables that are lists, by name. */
  Map<String, List<String>> lists() {
    HouseRules house = program.house();
    Map<String, List<String>> lists = new LinkedHashMap<>();
    lists.put("orders", program.orders().stream().map(this::order).toList());
    lists.put("duties", house.duties().stream().map(this::duty).toList());
    lists.put("additions", house.additions().stream().map(this::addition).toList());
    lists.put("taboos", house.taboos().stream().map(FtlRules::taboo).toList());
    lists.put("facts", IntStream.range(0, program.facts().size()).mapToObj(this::fact).toList());
    lists.put(
        "byNeeds",
        new StepIndex(program)
            .byNeeds().entrySet().stream()
                .map(
                    group ->
                        new Ftl()
                            .put("needs", keys(group.getKey()))
                            .put("rules", Ftl.list(group.getValue().stream().map(Step::id)))
                            .toString())
                .toList());
    lists.put("starts", starts.stream().map(start -> string("(?:" + start + ")(?s).*")).toList());
    return lists;
  }

  List<String> words() {
    return Stream.concat(
            Stream.of("\"\": " + words(program.style().joiner())),
            Survey.words(program).stream().map(words -> string(words.text()) + ": " + words(words)))
        .toList();
  }

  /** A fact or a duty's mark as it stands in a set of facts. */
  String key(int fact) {
    int facts = program.facts().size();
    return "<"
        + (fact < facts
            ? program.facts().get(fact).name()
            : "use " + program.house().duties().get(fact - facts).rule())
        + ">";
  }

  String part(Part part) {
    if (part instanceof Part.Words words) {
      return string(words.text());
    } else if (part instanceof Part.Copy copy) {
      return new Ftl()
          .text("copy", logic.key(copy.slot()))
          .putIf(
              !copy.formats().isEmpty(),
              "formats",
              Ftl.strings(
                  copy.formats().stream()
                      .map(format -> format.kind().name().toLowerCase(Locale.ROOT))))
          .flag("listed", program.isListed(copy.slot()) && !program.house().taboos().isEmpty())
          .toString();
    }
    Part.Pick pick = (Part.Pick) part;
    return (pick.optional()
            ? new Ftl().put("optional", phrase(new Ftl(), phrases(pick.choice()).get(0)))
            : new Ftl().text("pick", setName(pick.choice())))
        .toString();
  }

  private String rule(Step step) {
    Map<String, Boolean> after = new LinkedHashMap<>();
    step.after().forEach(tag -> after.put(program.tags().get(tag), true));
    Map<String, Integer> bonuses = new LinkedHashMap<>();
    step.bonuses()
        .forEach(
            bonus -> bonuses.merge(program.tags().get(bonus.tag()), bonus.amount(), Integer::sum));
    Ftl rule =
        phrase(new Ftl().text("name", step.name()), step.phrase())
            .putIf(!bonuses.isEmpty(), "bonuses", Ftl.hash(bonuses))
            .flag("link", step.link())
            .flag("opens", step.opens())
            .flag("continues", step.continues())
            .putIf(step.follows(), "after", Ftl.hash(after));
    if (step.context() != Step.ENDED) {
      rule.put(
          "leaves",
          Ftl.strings(program.contexts().get(step.context()).stream().map(program.tags()::get)));
    }
    return rule.toString();
  }

  private Ftl phrase(Ftl hash, Phrase phrase) {
    List<Integer> picks =
        IntStream.range(0, phrase.parts().size())
            .filter(i -> phrase.parts().get(i) instanceof Part.Pick)
            .boxed()
            .toList();
    return hash.put("text", Ftl.list(phrase.parts().stream().map(this::part)))
        .put("says", keys(phrase.says()))
        .putIf(phrase.when() != Program.ALWAYS, "when", phrase.when())
        .putIf(phrase.weighted(), "weight", phrase.weight())
        .putIf(!phrase.terms().isEmpty(), "terms", terms(phrase.terms()))
        .putIf(!picks.isEmpty(), "picks", picks)
        .put("id", phrase.id())
        .putIf(phrase.weighted(), "salt", phrase.salt())
        .putIf(
            !program.house().taboos().isEmpty(),
            "kind",
            Arrays.asList(Phrase.Kind.values()).indexOf(phrase.kind()));
  }

  private String order(Program.Order order) {
    return new Ftl()
        .text("name", order.name())
        .put("facts", keys(order.facts()))
        .put("when", order.when())
        .put("weight", order.weight())
        .put("terms", terms(order.terms()))
        .toString();
  }

  private String duty(HouseRules.Duty duty) {
    return new Ftl()
        .text("rule", duty.rule())
        .text("key", key(duty.mark()))
        .put("when", duty.when())
        .put("alone", duty.alone())
        .text("failure", Failures.unusable(duty))
        .toString();
  }

  private String addition(HouseRules.Addition addition) {
    return phrase(new Ftl(), addition.phrase())
        .put("applies", addition.when())
        .text("failure", addition.failure())
        .toString();
  }

  private static String taboo(HouseRules.Taboo taboo) {
    return new Ftl()
        .text("pattern", taboo.pattern().pattern())
        .put("when", taboo.when())
        .toString();
  }

  private String fact(int id) {
    Program.Fact fact = program.facts().get(id);
    return new Ftl()
        .text("name", fact.name())
        .text("key", key(id))
        .put("required", fact.required())
        .put("insisted", fact.insisted())
        .put("importance", fact.importance())
        .put("salt", fact.salt())
        .toString();
  }

  private String words(Part.Words words) {
    String core = words.core();
    return new Ftl()
        .text("core", core)
        .flag("spaceBefore", words.spaceBefore())
        .flag("spaceAfter", words.spaceAfter())
        .flag("closes", words.closes())
        .flag("dot", Part.Words.startsWithFullStop(core))
        .flag("stop", words.stop())
        .putIf(!words.firstWord().isEmpty(), "firstWord", string(" " + words.firstWord()))
        .putIf(!words.lastWord().isEmpty(), "lastWord", string(words.lastWord() + " "))
        .putIf(
            !words.endings().isEmpty(),
            "endings",
            Ftl.list(words.endings().stream().map(this::ending)))
        .toString();
  }

  private Ftl ending(Part.Ending ending) {
    return new Ftl()
        .put("length", ending.length())
        .put("spaceBefore", ending.elision().spaceBefore())
        .text("replacement", ending.replacement())
        .put("spaceAfter", ending.elision().spaceAfter())
        .put("start", starts.indexOf(ending.elision().before().pattern()));
  }

  private static String terms(List<Phrase.Term> terms) {
    return Ftl.list(terms.stream().map(term -> List.of(term.amount(), term.check())));
  }

  private String keys(List<Integer> facts) {
    return Ftl.strings(facts.stream().map(this::key));
  }

  private String setName(int choice) {
    return setNames.getOrDefault(choice, "plural " + choice);
  }

  private List<Phrase> phrases(int choice) {
    return program.choices().get(choice).phrases().stream().map(program.phrases()::get).toList();
  }
}
