package dev.cento.explain;

import dev.cento.inspect.Defeat;
import dev.cento.inspect.Prose;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.inspect.Verdict;
import dev.cento.program.HouseRules;
import dev.cento.program.Obstacle;
import dev.cento.program.Phrase;
import dev.cento.program.Plan;
import dev.cento.program.Program;
import dev.cento.program.RecordTexts;
import dev.cento.program.Result;
import dev.cento.program.Step;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Explains the texts of one rulebook. It is thread-safe. */
public final class Explainer {
  /** How many runners-up, rival fragments and near misses are given: few enough to be read. */
  private static final int FEW = 3;

  /** A weight with more terms than this, as a fit on every feature gives, shows those that hold. */
  private static final int MOST_TERMS = 6;

  private final SourceMap book;
  private final FactWords factWords;
  private final ProposalTrials proposals;

  public Explainer(SourceMap book) {
    this.book = book;
    factWords = new FactWords(book.checked().book());
    proposals = new ProposalTrials(book);
  }

  /** The main text's. A record with a bad value or no text gets an explanation of that. */
  public Explanation explain(Map<String, ?> record, OptionalLong seed) {
    return explainAll(record, seed).get(0);
  }

  /** The main text's, and then each named part's. A bad value gives one for them all. */
  public List<Explanation> explainAll(Map<String, ?> record, OptionalLong seed) {
    RecordVerdicts main;
    try {
      main = new RecordVerdicts(book, record, seed);
    } catch (IllegalArgumentException badValue) {
      return List.of(Explanation.failed(null, String.valueOf(badValue.getMessage()), List.of()));
    }
    return book.program().texts().stream()
        .map(text -> explain(main.part(text.name()), record, seed))
        .toList();
  }

  private Explanation explain(RecordVerdicts verdicts, Map<String, ?> record, OptionalLong seed) {
    String part = verdicts.part().isEmpty() ? null : verdicts.part();
    Result result = verdicts.winner().orElse(null);
    if (result == null) {
      return Explanation.failed(part, verdicts.failure().orElseThrow(), nearest(verdicts));
    }
    Map<String, String> unlisted = part == null ? result.unlisted() : Map.of();
    List<String> unsaid = part == null ? result.unsaid() : List.of();
    List<String> notes = new ArrayList<>(droppedOut(result.plan(), verdicts));
    unlisted.forEach(
        (name, value) ->
            notes.add(
                "`"
                    + name
                    + "` has the value "
                    + Prose.value(value)
                    + ", which the rulebook does not list"));
    return new Explanation(
        part,
        result.text(),
        null,
        new Pieces(book, factWords, new OtherWordings(book, verdicts, result.plan())).of(result),
        weights(result.plan(), verdicts),
        unsaid.stream()
            .map(
                name ->
                    new Explanation.Unsaid(
                        name,
                        unlisted.containsKey(name)
                            ? "the rulebook does not list its value"
                            : unsaid(name, verdicts),
                        proposals.saying(name, record, seed)))
            .toList(),
        part == null ? result.plan().missed() : 0,
        runnersUp(result, verdicts.texts()),
        notes,
        house(verdicts),
        result.text().isEmpty() ? nearest(verdicts) : List.of());
  }

  /** The optional parts and members of series that fit the record, but would repeat a fact. */
  private List<String> droppedOut(Plan plan, RecordVerdicts verdicts) {
    Set<String> notes = new LinkedHashSet<>();
    for (Step step : book.program().dropsRepeats() ? plan.steps() : List.<Step>of()) {
      Set<Integer> held =
          plan.items().stream()
              .filter(item -> item.rule() != null && item.rule().id() == step.phrase().id())
              .flatMap(item -> Stream.ofNullable(item.phrase()))
              .flatMap(phrase -> phrase.says().stream())
              .collect(Collectors.toSet());
      List<String> repeats =
          plan.said().stream()
              .sorted()
              .filter(fact -> !held.contains(fact) && verdicts.canSay(step.phrase(), fact))
              .filter(fact -> !book.program().facts().get(fact).subject())
              .map(fact -> book.program().facts().get(fact).name())
              .toList();
      if (!repeats.isEmpty()) {
        notes.add(
            book.source(step.phrase()).cite()
                + " leaves out "
                + Prose.names(repeats)
                + ", which another rule says");
      }
    }
    return List.copyOf(notes);
  }

  private List<Explanation.Weighing> weights(Plan plan, RecordVerdicts verdicts) {
    List<Explanation.Weighing> weights = new ArrayList<>();
    Set<Integer> used = RecordVerdicts.phrases(plan).map(Phrase::id).collect(Collectors.toSet());
    for (Plan.Weighed weighed : plan.weights()) {
      Phrase phrase = weighed.phrase();
      Weight written;
      List<Verdict> rivals = List.of();
      if (phrase.source() instanceof Rule rule) {
        written = rule.weight();
      } else {
        written = ((FragmentSet.Fragment) phrase.source()).weight();
        rivals =
            verdicts.ranked(phrase).stream()
                .filter(rival -> !used.contains(rival.id()))
                .limit(FEW)
                .map(rival -> verdicts.outweighed(rival, phrase))
                .toList();
      }
      weights.add(
          weighing(book.source(phrase), written, weighed.terms(), weighed.weight(), plan, rivals));
    }
    plan.order()
        .ifPresent(
            ordered -> {
              Statement.Order order = ordered.order().source();
              Weight written = order == null ? Weight.ONE : order.weight();
              Source source = book.source(ordered.order());
              weights.add(
                  weighing(source, written, ordered.terms(), ordered.weight(), plan, List.of()));
            });
    return weights.stream().distinct().toList();
  }

  private static Explanation.Weighing weighing(
      Source source,
      Weight written,
      List<Weight.Term> held,
      int weight,
      Plan plan,
      List<Verdict> rivals) {
    List<Explanation.Term> terms =
        (written.terms().size() > MOST_TERMS ? held : written.terms())
            .stream()
                .map(
                    term ->
                        new Explanation.Term(
                            Prose.weight(term.amount()),
                            DslPrinter.print(term.condition()),
                            held.contains(term)))
                .toList();
    long unseeded = written.base() + held.stream().mapToLong(Weight.Term::amount).sum();
    return new Explanation.Weighing(
        source,
        Prose.weight(weight),
        Prose.weight(written.base()),
        terms,
        Prose.weight(weight - unseeded),
        weight == plan.lowest(),
        rivals);
  }

  private List<Explanation.RunnerUp> runnersUp(Result winner, RecordTexts texts) {
    List<Result> top;
    try {
      top = texts.top(FEW + 1);
    } catch (IllegalArgumentException tooManyWays) {
      // Keeping several texts visits more states than finding the best one did.
      return List.of();
    }
    return top.stream()
        .skip(1)
        .map(
            other ->
                new Explanation.RunnerUp(
                    other.text(),
                    other.plan().steps().stream().map(step -> book.source(step.phrase())).toList(),
                    Defeat.of(other.plan(), winner.plan(), book, texts).reason()))
        .toList();
  }

  private String unsaid(String name, RecordVerdicts verdicts) {
    List<Program.Fact> facts = book.program().facts();
    int fact = book.fact(name);
    if (!book.saying(fact).isEmpty() && !verdicts.texts().holds(facts.get(fact).required())) {
      return "it is optional, and the winner does not say it";
    }
    List<Phrase> saying =
        book.saying(fact).stream()
            .filter(phrase -> book.parts(phrase).contains("") || book.parts(phrase).isEmpty())
            .toList();
    Obstacle dropped = new Obstacle.Dropped(name);
    if (saying.isEmpty()) {
      return book.saying(fact).isEmpty() ? "no rule says it" : "only a named part says it";
    } else if (verdicts.texts().obstacles(saying.get(0)).contains(dropped)) {
      return "it was dropped to fit the maximum length";
    } else if (duties(verdicts).anyMatch(HouseRules.Duty::alone)) {
      return "`always use` makes one schema the whole text";
    }
    List<String> able =
        verdicts.steps().stream()
            .filter(step -> verdicts.canSay(step.phrase(), fact))
            .map(Step::name)
            .distinct()
            .toList();
    if (!able.isEmpty()) {
      return Prose.names(able)
          + (facts.get(fact).list() < 0
              ? " can say it, but not in a better text"
              : " can say it, but not for every member of `"
                  + facts.get(facts.get(fact).list()).name()
                  + "`, or not in a better text");
    }
    Phrase forbidden = saying.stream().filter(verdicts::isOnlyForbidden).findFirst().orElse(null);
    if (forbidden != null) {
      return verdicts.unusable(forbidden).because();
    }
    return saying.stream()
        .filter(phrase -> !verdicts.isUsable(phrase))
        .min(Comparator.comparingInt(verdicts::distance))
        .map(verdicts::unusable)
        .map(
            near ->
                "no rule that says it fits this record: for "
                    + near.source().cite()
                    + ", "
                    + near.because())
        .orElse("no rule that says it fits this record");
  }

  private Stream<HouseRules.Duty> duties(RecordVerdicts verdicts) {
    return book.program().house().duties().stream()
        .filter(duty -> Objects.requireNonNullElse(duty.part(), "").equals(verdicts.part()))
        .filter(duty -> verdicts.texts().holds(duty.when()));
  }

  /** The rules that were insisted on, and those that would have fitted but for a house rule. */
  private List<String> house(RecordVerdicts verdicts) {
    List<String> notes = new ArrayList<>();
    duties(verdicts).forEach(duty -> notes.add(verdicts.insisting(duty.rule()) + " applies"));
    Map<Control, Set<String>> barred = new LinkedHashMap<>();
    boolean anyTaboo = !book.program().house().taboos().isEmpty();
    for (Phrase phrase : book.program().phrases()) {
      boolean ofThisText =
          book.parts(phrase).contains(verdicts.part())
              || (book.parts(phrase).isEmpty() && verdicts.part().isEmpty());
      if (ofThisText
          && (anyTaboo || phrase.guards().stream().anyMatch(g -> g.cause() instanceof Control))
          && verdicts.isOnlyForbidden(phrase)) {
        String title = "`" + book.source(phrase).title() + "`";
        for (Obstacle obstacle : verdicts.texts().obstacles(phrase)) {
          barred
              .computeIfAbsent(((Obstacle.Forbidden) obstacle).rule(), r -> new LinkedHashSet<>())
              .add(phrase.weighted() ? title : "a part of " + title);
        }
      }
    }
    barred.forEach(
        (rule, titles) ->
            notes.add(book.cite(rule) + " rules out " + Prose.list(List.copyOf(titles))));
    return notes;
  }

  /** The rules that a house rule insists on come first, since they are then the cause. */
  private List<Verdict> nearest(RecordVerdicts verdicts) {
    List<String> insisted = duties(verdicts).map(HouseRules.Duty::rule).toList();
    Set<String> seen = new HashSet<>();
    return verdicts.steps().stream()
        .filter(step -> insisted.isEmpty() ? step.opens() : insisted.contains(step.name()))
        .map(step -> Map.entry(step.phrase(), verdicts.distance(step.phrase())))
        .sorted(Map.Entry.comparingByValue())
        .filter(near -> seen.add(near.getKey().name()) && near.getValue() > 0)
        .limit(FEW)
        .map(near -> verdicts.unusable(near.getKey()))
        .toList();
  }
}
