package dev.cento.emit;

import static dev.cento.emit.Ftl.string;

import dev.cento.program.Expr;
import dev.cento.program.FactUse;
import dev.cento.program.HouseRules;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Slot;
import dev.cento.program.Step;
import dev.cento.program.Style;
import dev.cento.program.ValueExprs;
import dev.cento.rulebook.Attribute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a program's rules as the tables of a template. */
final class FtlRules {
  /** With this many clusters of facts interleaved in an order, searching them apart pays. */
  private static final int MANY_CLUSTERS = 4;

  /** Choosing among so few phrases without slots is quicker than remembering the choice. */
  private static final int FEW_OPTIONS = 4;

  private final Program program;
  private final Labels labels;
  private final FtlValues values;
  private final FtlConditions conditions;
  private final FactUse use;
  private final Map<Part.Words, String> words = new LinkedHashMap<>();
  private final Set<String> wordKeys = new HashSet<>();

  FtlRules(Program program, Labels labels, FtlValues values, FtlConditions conditions) {
    this.program = program;
    this.labels = labels;
    this.values = values;
    this.conditions = conditions;
    use = new FactUse(program);
  }

  /** The rules of the main text and of each part, by the start of its entry. */
  Map<String, List<String>> texts() {
    Map<String, List<String>> texts = new LinkedHashMap<>();
    for (Program.Text text : program.texts()) {
      Style style = text.style();
      List<Step> steps = program.steps(text);
      boolean paragraphs = steps.stream().anyMatch(Step::paragraph);
      Stream<Ftl> duties =
          program.house().duties().stream()
              .filter(duty -> Objects.requireNonNullElse(duty.part(), "").equals(text.name()))
              .map(
                  duty ->
                      new Ftl()
                          .text("rule", duty.rule())
                          .put("key", keys(List.of(duty.mark())))
                          .put("when", conditions.name(duty.when()))
                          .flag("alone", duty.alone()));
      String head =
          new Ftl()
              .putIf(!text.name().isEmpty(), "name", string(text.name()))
              .putIf(style.maximum() > 0, "maximum", style.maximum())
              .putIf(!program.house().duties().isEmpty(), "duties", Ftl.list(duties))
              .put("joiner", part(style.joiner()))
              .putIf(paragraphs, "paragraph", paragraphs ? part(style.paragraph()) : "")
              .put("style", values.print(ValueExprs.style(style)))
              .toString();
      texts.put(
          string(text.name()) + ": " + head.substring(0, head.length() - 1),
          steps.stream().map(step -> rule(step, style)).toList());
    }
    return texts;
  }

  /** The phrases of each fragment set and choice of forms. */
  Map<String, List<String>> sets() {
    Map<String, List<String>> sets = new LinkedHashMap<>();
    for (int id = 0; id < program.choices().size(); id++) {
      List<Phrase> phrases = program.options(program.choices().get(id));
      if (phrases.stream().noneMatch(phrase -> phrase.kind() == Phrase.Kind.OPTIONAL)) {
        sets.put(
            string(setName(id)),
            phrases.stream().map(phrase -> phrase(new Ftl(), phrase, "when").toString()).toList());
      }
    }
    return sets;
  }

  /** The other tables that are lists, by name. */
  Map<String, List<String>> lists(boolean grouped) {
    HouseRules house = program.house();
    Map<String, List<String>> lists = new LinkedHashMap<>();
    lists.put(
        "orders",
        program.needsOrders()
            ? program.orders().stream().map(order -> order(order, grouped)).toList()
            : List.of());
    lists.put("additions", house.additions().stream().map(this::addition).toList());
    lists.put(
        "taboos",
        house.taboos().stream()
            .map(
                taboo ->
                    new Ftl()
                        .put("when", conditions.name(taboo.when()))
                        .text("pattern", taboo.pattern().pattern())
                        .toString())
            .toList());
    lists.values().removeIf(List::isEmpty);
    lists.put("facts", IntStream.range(0, program.facts().size()).mapToObj(this::fact).toList());
    return lists;
  }

  /** The entries for all words that are printed so far. */
  List<String> words() {
    return words.entrySet().stream()
        .map(entry -> entry.getValue() + ": " + values.print(entry.getKey().made()))
        .toList();
  }

  /** Some facts, and the marks of {@code always use}, as a set. */
  String keys(Collection<Integer> facts) {
    int count = program.facts().size();
    return string(
        facts.stream()
            .map(
                fact ->
                    fact < count
                        ? labels.slot(fact)
                        : "use:" + program.house().duties().get(fact - count).rule())
            .map(name -> "<" + name + "> ")
            .collect(Collectors.joining()));
  }

  /** Whether some order has so many clusters of facts begun and not ended at one place. */
  boolean interleaves(boolean atAll) {
    for (Program.Order order : program.orders()) {
      List<Integer> sequence = sequence(order);
      int[] open = new int[sequence.size()];
      for (List<Integer> cluster : use.clusters(sequence)) {
        IntStream.range(
                sequence.indexOf(cluster.get(0)), sequence.indexOf(cluster.get(cluster.size() - 1)))
            .forEach(place -> open[place]++);
      }
      if (Arrays.stream(open).anyMatch(count -> count >= (atAll ? 1 : MANY_CLUSTERS))) {
        return true;
      }
    }
    return false;
  }

  /** Words or a copy. */
  String part(Part part) {
    if (part instanceof Part.Words plain) {
      return words.computeIfAbsent(
          plain,
          unseen ->
              string(
                  wordKeys.add(plain.text()) ? plain.text() : plain.text() + "\t" + words.size()));
    }
    Part.Copy copy = (Part.Copy) part;
    boolean plain =
        copy.text().equals(Expr.slot(copy.slot()))
            && !(program.slots().get(copy.slot()) instanceof Slot.Constant);
    Ftl hash = new Ftl().text("copy", labels.slot(copy.slot()));
    if (program.isListed(copy.slot()) && !program.house().taboos().isEmpty()) {
      Ftl listed = new Ftl();
      program.facts().get(copy.slot()).values().forEach(value -> listed.put(value, 1));
      hash.put("listed", listed);
    }
    return (plain ? hash : hash.text("format", values.format(copy.text()))).toString();
  }

  /** Takes the facts that its phrase has copied before it. */
  private Ftl slot(Part part, Set<Integer> copied) {
    Ftl slot;
    if (part instanceof Part.Series series) {
      slot =
          new Ftl()
              .put("series", Ftl.list(series.choices().stream().map(this::pick)))
              .put("joiners", Ftl.list(series.joiners().stream().map(this::part)))
              .put("when", conditions.name(Program.ALWAYS));
    } else {
      Part.Pick pick = (Part.Pick) part;
      slot =
          pick.optional()
              ? new Ftl()
                  .put(
                      "optional",
                      phrase(
                          new Ftl(),
                          program.options(program.choices().get(pick.choice())).get(0),
                          "when"))
              : pick(pick.choice());
    }
    return slot.putIf(program.dropsRepeats() && !copied.isEmpty(), "after", keys(copied));
  }

  private Ftl pick(int id) {
    Program.Choice choice = program.choices().get(id);
    List<Phrase> options = program.options(choice);
    boolean small =
        options.size() <= FEW_OPTIONS
            && options.stream()
                .flatMap(option -> option.parts().stream())
                .allMatch(part -> part.choices().isEmpty());
    Ftl pick =
        new Ftl()
            .text("set", setName(id))
            .put("when", conditions.name(use.needs(id), Program.ALWAYS))
            .flag("small", small)
            .flag("rotates", choice.rotates());
    return choice.each() == null ? pick : loop(pick, choice.each(), choice.joiners());
  }

  private Ftl loop(Ftl hash, Program.Each each, List<Part.Words> joiners) {
    return hash.put("each", values.each(each).put("where", conditions.name(each.where())))
        .put("joiners", Ftl.list(joiners.stream().map(this::part)));
  }

  private String rule(Step step, Style style) {
    Map<String, Integer> after = new LinkedHashMap<>();
    step.after().forEach(tag -> after.put(program.tags().get(tag), 1));
    Map<String, Integer> bonuses = new LinkedHashMap<>();
    step.bonuses()
        .forEach(
            bonus -> bonuses.merge(program.tags().get(bonus.tag()), bonus.amount(), Integer::sum));
    Ftl rule =
        phrase(
                new Ftl().text("name", step.name()),
                step.phrase(),
                step.each() == null ? "when" : "memberWhen")
            .putIf(!bonuses.isEmpty(), "bonuses", Ftl.hash(bonuses))
            .flag("link", step.link())
            .flag("opens", step.opens())
            .flag("continues", step.continues())
            .flag("paragraph", step.paragraph())
            .putIf(step.follows(), "after", Ftl.hash(after));
    if (program.dropsRepeats() && (step.continues() || step.follows())) {
      rule.put("reach", keys(use.reach(step.phrase())));
    }
    if (step.each() != null) {
      loop(rule, step.each(), Collections.nCopies(3, style.joiner()))
          .put("when", conditions.name(Set.of(step.each().list()), Program.ALWAYS));
    }
    if (step.context() != Step.ENDED) {
      rule.put(
          "leaves",
          Ftl.strings(program.contexts().get(step.context()).stream().map(program.tags()::get)));
    }
    return rule.toString();
  }

  private Ftl phrase(Ftl hash, Phrase phrase, String when) {
    List<Object> text = new ArrayList<>();
    List<Integer> slots = new ArrayList<>();
    Set<Integer> copied = new TreeSet<>();
    for (Part part : phrase.parts()) {
      if (part instanceof Part.Copy copy) {
        copy.says().stream()
            .filter(fact -> !program.facts().get(fact).subject())
            .forEach(copied::add);
      }
      if (!part.choices().isEmpty()) {
        slots.add(text.size());
      }
      text.add(part.choices().isEmpty() ? part(part) : slot(part, copied));
    }
    boolean forbids = !program.house().taboos().isEmpty();
    return hash.put("text", Ftl.list(text.stream()))
        .put("says", keys(phrase.says()))
        .flag(
            "lists",
            phrase.says().stream()
                .anyMatch(
                    id ->
                        id < program.facts().size()
                            && program.facts().get(id).type() == Attribute.Type.RECORDS))
        .put(when, conditions.name(use.needs(phrase), phrase.when()))
        .putIf(phrase.weighted(), "weight", phrase.weight())
        .putIf(!phrase.terms().isEmpty(), "terms", terms(phrase.terms()))
        .putIf(!slots.isEmpty(), "slots", slots)
        .putIf(forbids || phrase.weighted(), "id", phrase.id())
        .putIf(phrase.weighted(), "salt", phrase.salt())
        .putIf(forbids, "kind", phrase.kind().number());
  }

  private List<Integer> sequence(Program.Order order) {
    return Stream.concat(
            order.facts().stream(), program.house().duties().stream().map(HouseRules.Duty::mark))
        .toList();
  }

  private String order(Program.Order order, boolean grouped) {
    List<Integer> sequence = sequence(order);
    Ftl hash =
        new Ftl()
            .text("name", order.name())
            .put("facts", keys(sequence))
            .put("when", conditions.name(order.when()))
            .put("weight", order.weight())
            .putIf(!order.terms().isEmpty(), "terms", terms(order.terms()));
    return (grouped
            ? hash.put(
                "grouped", keys(use.clusters(sequence).stream().flatMap(List::stream).toList()))
            : hash)
        .toString();
  }

  private String addition(HouseRules.Addition addition) {
    return phrase(new Ftl(), addition.phrase(), "when")
        .put("applies", conditions.name(addition.when()))
        .text("failure", addition.failure())
        .toString();
  }

  private String fact(int id) {
    Program.Fact fact = program.facts().get(id);
    Stream<String> fields =
        program.orders().get(0).facts().stream()
            .filter(field -> program.facts().get(field).list() == id)
            .map(labels::slot);
    return new Ftl()
        .text("name", fact.name())
        .put("key", keys(List.of(id)))
        .flag("subject", fact.subject())
        .put("required", conditions.name(fact.required()))
        .putIf(fact.insisted() != Program.NEVER, "insisted", conditions.name(fact.insisted()))
        .putIf(fact.type() == Attribute.Type.RECORDS, "fields", Ftl.strings(fields))
        .put("importance", fact.importance())
        .put("salt", fact.salt())
        .toString();
  }

  private String terms(List<Phrase.Term> terms) {
    return Ftl.list(
        terms.stream().map(term -> List.of(term.amount(), conditions.name(term.check()))));
  }

  private String setName(int choice) {
    return labels.sets().getOrDefault(choice, "forms " + choice);
  }
}
