package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The links chosen for one mode.
 *
 * @param links the most used first
 * @param endings the states in which a sentence may end
 */
public record Chains(Grammar grammar, Ordering order, List<Link> links, Set<State> endings) {
  /**
   * Rounds of pruning; each takes a share of the excess, so that links can stand in for each other.
   */
  private static final int ROUNDS = 5;

  /** A link that serves less than this share of the records goes, if others can say its fact. */
  private static final double WORTH_A_LINE = 0.002;

  /** A detour that scores this much worse is made of joins that no text makes. */
  private static final double MAX_LOSS = 8;

  /** With fewer texts, it means nothing that none of them stops at some point. */
  private static final int FEW = 100;

  /**
   * A step for one member, with the states that it follows.
   *
   * @param member 1, unless its attribute is a repeat
   * @param scores for each state before it, the step's score
   * @param use for each state before it, the weight of the records that take it from there
   */
  public record Link(
      Edge.Step step, int member, Map<State, Double> scores, Map<State, Double> use) {

    public double total() {
      return use.values().stream().mapToDouble(weight -> weight).sum();
    }
  }

  private record Key(Edge.Step step, int member) {
    static Key of(Edge edge, int member) {
      return new Key(
          edge.step(),
          edge.step().facts().anyMatch(f -> f.stem().kind() == Stem.Kind.REPEATED) ? member : 1);
    }
  }

  /**
   * Chooses about {@code budget} links, or more where facts would otherwise go unsaid.
   *
   * @param effort the share of the usual number of further records that are checked for that
   */
  public static Chains choose(
      Grammar grammar,
      Ordering order,
      List<Passage> passages,
      Served served,
      int budget,
      double effort) {
    Map<Row, Double> probes = Probes.of(grammar.corpus(), passages, served);
    Decoder full = new Decoder(grammar, order);

    Map<Row, Decoder.Path> paths = new LinkedHashMap<>();
    probes
        .keySet()
        .forEach(
            row -> Optional.ofNullable(full.decode(row)).ifPresent(path -> paths.put(row, path)));
    List<Decoder.Path> spares = spares(grammar, full, passages, served);
    double least = WORTH_A_LINE * probes.values().stream().mapToDouble(weight -> weight).sum();
    for (int round = ROUNDS; round > 0; round--) {
      List<Link> links = collect(paths, probes, spares);
      int excess =
          Math.max(
              links.size() - budget,
              (int) links.stream().filter(link -> link.total() < least).count());
      Set<Key> kept =
          links.stream()
              .limit(links.size() - Math.max(0, excess * 2L / (round + 1)))
              .map(link -> new Key(link.step, link.member))
              .collect(Collectors.toSet());
      spares.forEach(spare -> keys(spare).forEach(kept::add));
      reroute(grammar, order, paths, kept);
    }
    Completion completion =
        new Completion(grammar, order, Stream.concat(paths.values().stream(), spares.stream()));
    Probes.further(grammar.corpus(), passages, effort).stream()
        .filter(row -> !served.wholly(row))
        .forEach(row -> completion.say(row).ifPresent(path -> paths.putIfAbsent(row, path)));
    Set<State> endings = new LinkedHashSet<>();
    Stream.concat(paths.values().stream(), spares.stream())
        .flatMap(Decoder.Path::steps)
        .map(Decoder.Path::ended)
        .filter(Objects::nonNull)
        .forEach(endings::add);
    List<Link> links = collect(paths, probes, spares);
    links.stream()
        .map(link -> link.step.to())
        .filter(
            state ->
                state.ending() == State.Ending.YES
                    || (state.ending() == State.Ending.IF_NEED_BE && passages.size() < FEW))
        .forEach(endings::add);

    return new Chains(grammar, order, links, endings);
  }

  /** For each fact, a sentence of its own: with those, any record can be said in full. */
  private static List<Decoder.Path> spares(
      Grammar grammar, Decoder decoder, List<Passage> passages, Served served) {
    List<Decoder.Path> spares = new ArrayList<>();
    Probes.holders(grammar.corpus(), passages)
        .forEach(
            (key, rows) -> {
              for (Row row : rows) {
                Decoder.Path path =
                    served.inSentence(row, key.getKey())
                        ? null
                        : decoder.sentence(row, key.getKey());
                if (path != null && path.unsaid() == 0 && path.steps().allMatch(Chains::isSafe)) {
                  spares.add(path);
                }
              }
            });
    return spares;
  }

  private static boolean isSafe(Decoder.Path step) {
    Edge edge = step.edge();
    State ended = step.ended();
    return (edge == null
            || edge.step().phrases().stream().allMatch(phrase -> phrase.rareWords() == 0))
        && (ended == null || ended.ending() == State.Ending.YES);
  }

  /** Sends the records that use a dropped link another way, unless they would then say less. */
  private static void reroute(
      Grammar grammar, Ordering order, Map<Row, Decoder.Path> paths, Set<Key> kept) {
    Set<Edge.Step> steps =
        kept.stream().map(Key::step).collect(Collectors.toCollection(HashSet::new));
    Decoder decoder =
        new Decoder(grammar, order, edge -> steps.contains(edge.step()), edge -> 0, state -> true);
    Decoder thrifty =
        new Decoder(
            grammar,
            order,
            edge -> true,
            edge -> steps.contains(edge.step()) ? 0 : Completion.NEW_LINK,
            state -> true);
    for (Map.Entry<Row, Decoder.Path> entry : paths.entrySet()) {
      Decoder.Path old = entry.getValue();
      if (!keys(old).allMatch(kept::contains)) {
        Decoder.Path other = decoder.decode(entry.getKey());
        if (other != null
            && other.unsaid() <= old.unsaid()
            && other.score() >= old.score() - MAX_LOSS) {
          entry.setValue(other);
        } else {
          Decoder.Path cheap = thrifty.decode(entry.getKey());
          if (cheap != null && cheap.unsaid() <= old.unsaid()) {
            entry.setValue(cheap);
          }
          keys(entry.getValue()).forEach(kept::add);
          keys(entry.getValue()).forEach(key -> steps.add(key.step));
        }
      }
    }
  }

  private static Stream<Key> keys(Decoder.Path path) {
    return path.steps()
        .flatMap(step -> Stream.ofNullable(step.edge()).map(edge -> Key.of(edge, step.member())));
  }

  private static List<Link> collect(
      Map<Row, Decoder.Path> paths, Map<Row, Double> probes, List<Decoder.Path> spares) {
    Map<Key, Link> links = new LinkedHashMap<>();
    paths.forEach((row, path) -> count(path, probes.getOrDefault(row, 0.0), links));
    spares.forEach(path -> count(path, 0.001, links));
    return links.values().stream()
        .sorted(Comparator.comparingDouble(link -> -link.total()))
        .toList();
  }

  private static void count(Decoder.Path path, double weight, Map<Key, Link> links) {
    for (Decoder.Path step : path.steps().toList()) {
      Edge edge = step.edge();
      if (edge != null) {
        Link link =
            links.computeIfAbsent(
                Key.of(edge, step.member()),
                key ->
                    new Link(key.step, key.member, new LinkedHashMap<>(), new LinkedHashMap<>()));
        link.scores.put(edge.from(), edge.score());
        link.use.merge(edge.from(), weight, Double::sum);
      }
    }
  }
}
