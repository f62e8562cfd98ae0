package dev.cento.explain;

import dev.cento.inspect.Defeat;
import dev.cento.inspect.Prose;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.inspect.Verdict;
import dev.cento.program.HouseRules;
import dev.cento.program.Inquiry;
import dev.cento.program.Obstacle;
import dev.cento.program.Phrase;
import dev.cento.program.Plan;
import dev.cento.program.Program;
import dev.cento.program.Result;
import dev.cento.program.Step;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** Explains the texts of one rulebook. It is thread-safe. */
public final class Explainer {
  /** How many runners-up, rival fragments and near misses are given: few enough to be read. */
  private static final int FEW = 3;

  /** A weight with more terms than this, as a fit on every feature gives, shows those that hold. */
  private static final int MOST_TERMS = 6;

  private final SourceMap book;
  private final FactWords factWords;
  private final Proposals proposals;

  public Explainer(SourceMap book) {
    this.book = book;
    factWords = new FactWords(book.checked().book());
    proposals = new Proposals(book);
  }

  /** A record with a bad value or no text gets an explanation of that. */
  public Explanation explain(Map<String, ?> record, OptionalLong seed) {
    RecordVerdicts verdicts;
    try {
      verdicts = new RecordVerdicts(book, record, seed);
    } catch (IllegalArgumentException badValue) {
      return Explanation.failed(String.valueOf(badValue.getMessage()), List.of());
    }
    Result result = verdicts.winner().orElse(null);
    if (result == null) {
      return Explanation.failed(verdicts.failure().orElseThrow(), nearest(verdicts));
    }
    return new Explanation(
        result.text(),
        null,
        new Pieces(book, factWords, new Alternatives(book, verdicts, result.plan())).of(result),
        weights(result.plan(), verdicts),
        result.unsaid().stream()
            .map(
                n ->
                    new Explanation.Unsaid(
                        n, unsaid(n, verdicts), proposals.saying(n, record, seed)))
            .toList(),
        result.plan().missed(),
        runnersUp(result, verdicts.inquiry()),
        house(verdicts),
        List.of());
  }

  private List<Explanation.Weighing> weights(Plan plan, RecordVerdicts verdicts) {
    List<Explanation.Weighing> weights = new ArrayList<>();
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
                .filter(rival -> rival.id() != phrase.id())
                .limit(FEW)
                .map(rival -> verdicts.outweighed(rival, phrase))
                .toList();
      }
      weights.add(
          weighing(book.source(phrase), written, weighed.terms(), weighed.weight(), plan, rivals));
    }
    plan.order()
        .ifPresent(
            used -> {
              Statement.Order order = used.order().source();
              Weight written = order == null ? Weight.ONE : order.weight();
              Source source = book.source(used.order());
              weights.add(weighing(source, written, used.terms(), used.weight(), plan, List.of()));
            });
    return weights;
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

  private List<Explanation.RunnerUp> runnersUp(Result winner, Inquiry inquiry) {
    List<Result> top;
    try {
      top = inquiry.top(FEW + 1);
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
                    Defeat.of(other.plan(), winner.plan(), book, inquiry).reason()))
        .toList();
  }

  private String unsaid(String name, RecordVerdicts verdicts) {
    List<Program.Fact> facts = book.program().facts();
    int fact = book.fact(name);
    if (!verdicts.inquiry().holds(facts.get(fact).required())) {
      return "it is optional, and the winner does not say it";
    }
    List<Phrase> saying = book.saying(fact);
    Obstacle dropped = new Obstacle.Dropped(name);
    if (saying.isEmpty()) {
      return "no rule says it";
    } else if (verdicts.inquiry().obstacles(saying.get(0)).contains(dropped)) {
      return "it was dropped to fit the maximum length";
    } else if (duties(verdicts).anyMatch(HouseRules.Duty::alone)) {
      return "`always use` makes one schema the whole text";
    }
    List<String> able =
        book.program().steps().stream()
            .filter(step -> verdicts.canSay(step.phrase(), fact))
            .map(Step::name)
            .distinct()
            .toList();
    if (!able.isEmpty()) {
      return Prose.names(able) + " can say it, but not in a better text";
    }
    Phrase nearest = saying.stream().filter(verdicts::isOnlyForbidden).findFirst().orElse(null);
    return nearest == null
        ? "no rule that says it fits this record"
        : verdicts.unusable(nearest).because();
  }

  private Stream<HouseRules.Duty> duties(RecordVerdicts verdicts) {
    return book.program().house().duties().stream()
        .filter(duty -> verdicts.inquiry().holds(duty.when()));
  }

  /** The rules that were insisted on, and those that would have fitted but for a house rule. */
  private List<String> house(RecordVerdicts verdicts) {
    List<String> notes = new ArrayList<>();
    duties(verdicts).forEach(duty -> notes.add(verdicts.insisting(duty.rule()) + " applies"));
    Map<Control, Set<String>> barred = new LinkedHashMap<>();
    boolean anyTaboo = !book.program().house().taboos().isEmpty();
    for (Phrase phrase : book.program().phrases()) {
      if ((anyTaboo || phrase.guards().stream().anyMatch(g -> g.cause() instanceof Control))
          && verdicts.isOnlyForbidden(phrase)) {
        String title = "`" + book.source(phrase).title() + "`";
        for (Obstacle obstacle : verdicts.inquiry().obstacles(phrase)) {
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
    return book.program().steps().stream()
        .filter(step -> insisted.isEmpty() ? step.opens() : insisted.contains(step.name()))
        .map(step -> Map.entry(step.phrase(), verdicts.distance(step.phrase())))
        .sorted(Map.Entry.comparingByValue())
        .filter(near -> seen.add(near.getKey().name()) && near.getValue() > 0)
        .limit(FEW)
        .map(near -> verdicts.unusable(near.getKey()))
        .toList();
  }
}
