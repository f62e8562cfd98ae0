package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.table.Row;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Adds to some chosen links the fewest joins and links with which further records are said. */
final class Completion {
  /** What a path pays for one more link. */
  static final double NEW_LINK = 3;

  /** And for one more label after a link. */
  private static final double NEW_JOIN = 1;

  private final Set<Edge> joins = new HashSet<>();
  private final Set<Edge.Step> steps = new HashSet<>();
  private final Set<State> endings = new HashSet<>();

  /** Ever more free: with nothing new, with new joins, and with new links. */
  private final List<Decoder> decoders;

  Completion(Grammar grammar, Ordering order, Stream<Decoder.Path> chosen) {
    chosen.forEach(this::keep);
    ToDoubleFunction<Edge> cost =
        edge -> joins.contains(edge) ? 0 : steps.contains(edge.step()) ? NEW_JOIN : NEW_LINK;
    decoders =
        List.of(
            new Decoder(
                grammar,
                order,
                joins::contains,
                cost,
                state -> state.ending() == State.Ending.YES || endings.contains(state)),
            new Decoder(grammar, order, edge -> steps.contains(edge.step()), cost, state -> true),
            new Decoder(grammar, order, edge -> true, cost, state -> true));
  }

  /** The path that says most of a record with least that is new. Later records can reuse it. */
  Optional<Decoder.Path> say(Row row) {
    Decoder.Path best = null;
    for (int i = 0; i < decoders.size() && (best == null || best.unsaid() > 0); i++) {
      Decoder.Path path = decoders.get(i).decode(row);
      if (path != null && (best == null || path.unsaid() < best.unsaid())) {
        best = path;
      }
    }
    Optional<Decoder.Path> said = Optional.ofNullable(best);
    said.ifPresent(this::keep);
    return said;
  }

  private void keep(Decoder.Path path) {
    for (Decoder.Path step : path.steps().toList()) {
      Optional.ofNullable(step.edge()).filter(joins::add).map(Edge::step).ifPresent(steps::add);
      Optional.ofNullable(step.ended()).ifPresent(endings::add);
    }
  }
}
