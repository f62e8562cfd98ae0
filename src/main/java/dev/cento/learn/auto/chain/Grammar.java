package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every step that one mode's texts can take, scored for fluency and for agreement. */
public final class Grammar {
  /** How much the log chance of a step counts beside its agreement. */
  private static final double FLUENCY = 0.7;

  /** Other modes' texts fill the gaps in this one's, at this share of their chance. */
  private static final double BORROWED = 0.02;

  /**
   * The chance of a join that no text makes, where a usual phrase is added to a finished clause.
   */
  private static final double UNSEEN = 0.002;

  /** The phrases of each fact that may be added so. */
  private static final int ADDABLE = 2;

  /** What the full stop between two sentences is worth as a word. */
  private static final double STOP = 0.3;

  /** What it costs to tie phrases into one step: each such step is another rule to read. */
  private static final double TIE = 0.5;

  /** What it costs to start a later sentence as texts start their first, by naming the subject. */
  private static final double NAMING_AGAIN = 3;

  /** What it costs to end a sentence where no text does, so that it stays a last resort. */
  private static final double EARLY = 3;

  /** What it costs to swap the subject and its pronoun. */
  private static final double MOVED = 1;

  /** A step must have this share of the uses of the state that it leaves, or of its fact. */
  private static final double LEAST_SHARE = 0.01;

  /** The steps kept for each state and fact; the rest never win. */
  private static final int KEPT = 10;

  private final Model model;
  private final Transitions own;
  private final Lexicon lexicon;
  private final Optional<Pronoun> pronoun;
  private final Map<Phrase, Double> addable = new LinkedHashMap<>();
  private final Map<State, Map<Stem, List<Edge>>> edges = new HashMap<>();

  public Grammar(Model model, List<Passage> passages) {
    this.model = model;
    own =
        passages.size() == model.corpus().passages().size()
            ? model.all()
            : new Transitions(passages, model.states());
    lexicon = new Lexicon(model, own, passages);
    pronoun = Pronoun.of(own, model.corpus().style().subjects());
    Tally<List<Object>> taken = new Tally<>();
    ToDoubleFunction<Phrase> chance =
        phrase ->
            own.afterClause().share(phrase) + BORROWED * model.all().afterClause().share(phrase);
    for (Phrase phrase :
        model.all().afterClause().keys().stream()
            .filter(lexicon::has)
            .sorted(Comparator.comparingDouble(chance).reversed())
            .toList()) {
      List<Object> kind = List.of(phrase.facts(), phrase.tests());
      taken.add(kind);
      if (taken.count(kind) <= ADDABLE) {
        addable.put(phrase, UNSEEN * chance.applyAsDouble(phrase));
      }
    }
  }

  public Phrased corpus() {
    return model.corpus();
  }

  /** How many texts use the rarest of a step's phrases. */
  public int uses(Edge.Step step) {
    return step.phrases().stream()
        .mapToInt(
            phrase ->
                own.used().count(phrase) > 0 ? own.used().count(phrase) : phrase.uses().size())
        .min()
        .orElse(0);
  }

  /** The steps from a state, best first, by each attribute that they say. */
  Map<Stem, List<Edge>> from(State state) {
    return edges.computeIfAbsent(state, k -> index(candidates(state)));
  }

  /** The score of ending the sentence. */
  public double ending(State state) {
    double overall = (model.all().ends(state) + UNSEEN) / (model.all().visits(state) + 1);
    return FLUENCY * StrictMath.log((own.ends(state) + 2 * overall) / (own.visits(state) + 2))
        - (state.ending() == State.Ending.YES ? 0 : EARLY);
  }

  private List<Edge> candidates(State from) {
    Set<Edge.Step> steps = new LinkedHashSet<>();
    Consumer<Phrase> added =
        phrase -> model.states().inClause(phrase, from.asks()).ifPresent(steps::add);
    for (Transitions counts :
        Stream.of(own, from.equals(State.OPENING) ? own : model.all()).distinct().toList()) {
      Tally<Edge.Step> seen = counts.steps(from);
      seen.keys().stream()
          .filter(step -> isAttested(counts, from, step, seen.count(step)))
          .forEach(steps::add);
      counts.alike(from).filter(lexicon::has).forEach(added);
    }
    addable.keySet().stream().filter(phrase -> takesAddition(from, phrase)).forEach(added);
    List<Edge> all = new ArrayList<>(runs(from));
    steps.forEach(step -> all.add(new Edge(from, step, score(from, step))));
    if (from.equals(State.BETWEEN) && corpus().style().finalStop()) {
      runs(State.OPENING).stream()
          .filter(
              edge ->
                  edge.step().to().kind().whole()
                      && corpus()
                          .style()
                          .subjects()
                          .contains(edge.step().phrases().get(0).fact().stem()))
          .forEach(edge -> all.add(new Edge(from, edge.step(), edge.score() - NAMING_AGAIN)));
    }
    pronoun.ifPresent(
        it -> it.twin(from).ifPresent(twin -> all.addAll(moved(it, twin, from, steps))));
    all.removeIf(edge -> edge.score() == Double.NEGATIVE_INFINITY);
    all.sort(Comparator.comparingDouble(edge -> -edge.score()));
    return all;
  }

  /** The clauses that follow the subject's name, put after its pronoun, or the other way round. */
  private List<Edge> moved(Pronoun it, State twin, State from, Set<Edge.Step> present) {
    Set<List<String>> have =
        present.stream().map(step -> step.phrases().get(0).symbols()).collect(Collectors.toSet());
    List<Edge> moved = new ArrayList<>();
    Tally<Edge.Step> seen = own.steps(twin);
    for (Edge.Step step : seen.keys()) {
      Phrase phrase = step.phrases().get(0);
      if (step.to().ending() == State.Ending.YES
          && isAttested(own, twin, step, seen.count(step))
          && model.states().makesClause(phrase, twin)) {
        it.moved(phrase, from)
            .filter(other -> !have.contains(other.symbols()))
            .ifPresent(
                other ->
                    moved.add(
                        new Edge(
                            from,
                            new Edge.Step(List.of(other), step.to()),
                            score(twin, step)
                                - lexicon.worth(phrase)
                                - stop(twin)
                                + lexicon.worth(other)
                                + stop(from)
                                - MOVED)));
      }
    }
    return moved;
  }

  private static double stop(State from) {
    return from.equals(State.BETWEEN) ? STOP - Agreement.PER_WORD : 0;
  }

  /** A finished clause takes any addition, and a whole one those of a kind that it has taken. */
  private boolean takesAddition(State from, Phrase phrase) {
    return from.ending() != State.Ending.NO
        || (from.kind().whole() && own.additions(from, phrase.fact().stem()) > 1);
  }

  /** A slip that one text makes is not learned, unless there is little else to go by. */
  private boolean isAttested(Transitions counts, State from, Edge.Step step, int count) {
    int chances = step.facts().mapToInt(fact -> counts.mentions(fact)).min().orElse(0);
    return count >= Math.min(2, 2 * LEAST_SHARE * Math.min(counts.visits(from), 2 * chances))
        && (model.all().visits(step.to()) > 1 || LEAST_SHARE * 4 * chances < 1);
  }

  /** Phrases that texts use together, as one step, which frees them from the order. */
  private List<Edge> runs(State from) {
    List<Edge> tied = new ArrayList<>();
    Tally<List<Edge.Step>> runs = own.runs(from);
    for (List<Edge.Step> run : runs.keys()) {
      Edge.Step whole =
          new Edge.Step(
              run.stream().flatMap(step -> step.phrases().stream()).toList(),
              run.get(run.size() - 1).to());
      if (isAttested(own, from, whole, runs.count(run))) {
        double score = -TIE;
        State at = from;
        for (Edge.Step step : run) {
          score += score(at, step);
          at = step.to();
        }
        tied.add(new Edge(from, whole, score));
      }
    }
    return tied;
  }

  private static Map<Stem, List<Edge>> index(List<Edge> all) {
    Map<Stem, List<Edge>> byStem = new LinkedHashMap<>();
    Tally<List<Object>> kept = new Tally<>();
    for (Edge edge : all) {
      List<Phrase> phrases = edge.step().phrases();
      List<Object> kind =
          List.of(
              edge.step().facts().toList(),
              edge.step().to().ending(),
              phrases.get(0).tests().isEmpty());
      kept.add(kind);
      if (kept.count(kind) <= Math.max(1, KEPT / phrases.size() / phrases.size())) {
        edge.step()
            .facts()
            .map(Fact::stem)
            .distinct()
            .forEach(stem -> byStem.computeIfAbsent(stem, k -> new ArrayList<>()).add(edge));
      }
    }
    return byStem;
  }

  private double score(State from, Edge.Step step) {
    Phrase phrase = step.phrases().get(0);
    if (!lexicon.has(phrase)
        || !(model.states().isInPlace(from, step) || model.all().isUsual(from, phrase))) {
      return Double.NEGATIVE_INFINITY;
    }
    double chance = own.chance(from, step) + BORROWED * model.all().chance(from, step);
    if (takesAddition(from, phrase)) {
      chance += addable.getOrDefault(phrase, 0.0);
    }

    return FLUENCY * StrictMath.log(Math.min(1, chance / phrase.reach()))
        + lexicon.worth(phrase)
        + stop(from);
  }
}
