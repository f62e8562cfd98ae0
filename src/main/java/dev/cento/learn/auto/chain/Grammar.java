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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Every step that one mode's texts can take, scored for fluency and for agreement. */
public final class Grammar {
  /** How much the log chance of a step counts beside its agreement. */
  private static final double FLUENCY = Knobs.of("alpha", 0.5);

  /** Other modes' texts fill the gaps in this one's, at this share of their chance. */
  private static final double BORROWED = 0.01;

  /** The count given to a step that no text takes, where it only adds to a finished clause. */
  private static final double UNSEEN = 0.002;

  /** What each rare word costs: more than any common wording, since it may be a claim. */
  private static final double RARE_WORD = 4;

  private static final int MAX_RARE_WORDS = 3;

  /** The steps kept for each state and fact; the rest never win. */
  private static final int KEPT = 40;

  /** A mode with fewer uses of a fact is judged with all the texts. */
  private static final int ENOUGH = 12;

  private final Shared shared;
  private final Transitions own;
  private final int mode;
  private final Set<String> vocabulary = new HashSet<>();
  private final Map<State, Map<Stem, List<Edge>>> edges = new HashMap<>();
  private final Map<Phrase, Double> worth = new HashMap<>();
  private final Map<Fact, List<Agreement>> agreements = new HashMap<>();

  /** What all the modes have in common. */
  public record Shared(
      Phrased corpus, States states, Transitions all, Map<Fact, List<Mention>> mentions) {
    public static Shared of(Phrased corpus) {
      States states = new States(corpus.passages());
      Map<Fact, List<Mention>> mentions = new HashMap<>();
      for (Passage passage : corpus.passages()) {
        passage
            .uses()
            .forEach(
                use ->
                    mentions
                        .computeIfAbsent(use.phrase().fact(), k -> new ArrayList<>())
                        .add(new Mention(passage, use)));
      }
      return new Shared(corpus, states, new Transitions(corpus.passages(), states), mentions);
    }
  }

  record Mention(Passage passage, Phrase.Use use) {}

  public Grammar(Shared shared, List<Passage> passages) {
    this.shared = shared;
    mode = shared.corpus.mode(passages.get(0).row());
    own =
        passages.size() == shared.corpus.passages().size()
            ? shared.all
            : new Transitions(passages, shared.states);
    passages.forEach(
        passage -> passage.uses().forEach(use -> vocabulary.addAll(use.phrase().symbols())));
  }

  public Phrased corpus() {
    return shared.corpus;
  }

  public States states() {
    return shared.states;
  }

  /** How many of the mode's texts use all of a step's phrases, at most. */
  public int uses(Edge.Step step) {
    return step.phrases().stream()
        .mapToInt(phrase -> own.uses(phrase) > 0 ? own.uses(phrase) : shared.all.uses(phrase))
        .min()
        .orElse(0);
  }

  /** The steps from a state, best first, by each attribute that they say. */
  Map<Stem, List<Edge>> from(State state) {
    Map<Stem, List<Edge>> found = edges.get(state);
    if (found == null) {
      found = index(candidates(state));
      edges.put(state, found);
    }
    return found;
  }

  /** The score of ending the sentence. */
  public double ending(State state) {
    double overall = (shared.all.ends(state) + UNSEEN) / (shared.all.visits(state) + 1);
    return FLUENCY * StrictMath.log((own.ends(state) + 2 * overall) / (own.visits(state) + 2));
  }

  private List<Edge> candidates(State from) {
    boolean opening = from.equals(states().opening());
    Set<Edge.Step> steps = new LinkedHashSet<>();
    for (Transitions counts : opening ? List.of(own) : List.of(own, shared.all)) {
      steps.addAll(counts.steps(from).keys());
      counts
          .alike(from)
          .filter(this::isUsable)
          .forEach(
              phrase ->
                  steps.add(
                      new Edge.Step(List.of(phrase), states().after(from, phrase, from.asks()))));
    }
    if (from.ending() != State.Ending.NO) {
      shared.all.afterClause().keys().stream()
          .filter(this::isUsable)
          .forEach(
              phrase ->
                  steps.add(
                      new Edge.Step(List.of(phrase), states().inClause(phrase, from.asks()))));
    }
    List<Edge> all = new ArrayList<>();
    steps.forEach(step -> all.add(new Edge(from, step, score(from, step))));
    Tally<List<Edge.Step>> runs = own.runs(from);
    for (List<Edge.Step> run : runs.keys()) {
      if (runs.count(run) > 1 || own.visits(from) < ENOUGH * ENOUGH) {
        all.add(tied(from, run));
      }
    }
    all.removeIf(edge -> edge.score() == Double.NEGATIVE_INFINITY);
    all.sort(Comparator.comparingDouble(edge -> -edge.score()));
    return all;
  }

  /** A run is one step, which frees it from the order. Where the order agrees, its parts win. */
  private Edge tied(State from, List<Edge.Step> run) {
    double score = -0.01;
    State at = from;
    for (Edge.Step step : run) {
      score += score(at, step);
      at = step.to();
    }
    return new Edge(
        from,
        new Edge.Step(run.stream().flatMap(step -> step.phrases().stream()).toList(), at),
        score);
  }

  private static Map<Stem, List<Edge>> index(List<Edge> all) {
    Map<Stem, List<Edge>> byStem = new LinkedHashMap<>();
    Tally<List<Object>> kept = new Tally<>();
    for (Edge edge : all) {
      List<Object> kind = List.of(edge.step().facts().toList(), edge.step().to().ending());
      kept.add(kind);
      if (kept.count(kind) <= KEPT / edge.step().phrases().size() / edge.step().phrases().size()) {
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
    if (!isUsable(phrase)) {
      return Double.NEGATIVE_INFINITY;
    }
    double chance = own.chance(from, step) + BORROWED * shared.all.chance(from, step);
    if (from.ending() != State.Ending.NO) {
      chance +=
          UNSEEN
              / (shared.all.visits(from) + 1)
              * (own.afterClause().share(phrase)
                  + BORROWED * shared.all.afterClause().share(phrase));
    }
    double stop = from.equals(states().between()) ? Knobs.of("stop", 0.3) - Agreement.PER_WORD : 0;
    return FLUENCY * StrictMath.log(Math.min(1, chance / phrase.reach()))
        + worth.computeIfAbsent(phrase, this::worth)
        + stop;
  }

  /** Another mode's phrase may be borrowed if its lead is made of words that this mode uses too. */
  private boolean isUsable(Phrase phrase) {
    int uses = shared.all.uses(phrase);
    int all = shared.mentions.getOrDefault(phrase.fact(), List.of()).size();
    if (uses == 0
        || phrase.rareWords() > MAX_RARE_WORDS
        || (uses == 1
            && all > ENOUGH * ENOUGH
            && own.uses(phrase) * own.visits(states().opening()) != 0
            && own.visits(states().opening()) > ENOUGH * ENOUGH)) {
      return false;
    }
    return own.uses(phrase) > 0
        || (uses > 1
            && phrase.symbols().stream()
                .limit(2)
                .allMatch(s -> Phrase.isSlot(s) || vocabulary.contains(s)));
  }

  private double worth(Phrase phrase) {
    List<Agreement> pair = agreements.computeIfAbsent(phrase.fact(), this::agreements);
    return Agreement.gain(phrase.symbols(), pair.get(0), pair.get(1))
        - RARE_WORD * phrase.rareWords();
  }

  private List<Agreement> agreements(Fact fact) {
    List<Mention> all = shared.mentions.getOrDefault(fact, List.of());
    List<Mention> here =
        all.stream()
            .filter(m -> corpus().mode(m.passage.row()) == mode)
            .limit(Agreement.SAMPLE)
            .toList();
    List<Mention> sample =
        here.size() >= ENOUGH
            ? here
            : Stream.concat(here.stream(), all.stream().limit(ENOUGH)).toList();
    return List.of(
        new Agreement(sample.stream().map(m -> m.use.phrase().symbols()).toList()),
        new Agreement(sample.stream().map(m -> Agreement.symbols(m.passage)).toList()));
  }
}
