package dev.cento.learn.auto.write;

import dev.cento.learn.auto.chain.Chains;
import dev.cento.learn.auto.chain.Grammar;
import dev.cento.learn.auto.chain.State;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.schema.Choice;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Names;
import dev.cento.learn.text.Tally;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Writes one mode's chains as an order and links. */
final class LinkWriter {
  /** Below every link, so that chains compete by their total shortfall, and below every schema. */
  private static final Weight ORDER = Weight.of(5_000);

  /** The weight lost for each point of score: a seed can then swap wordings of like score. */
  private static final double PER_POINT = 0.03;

  /** The least shortfall for each fact, which keeps a link below an expert's. */
  private static final double PER_FACT = 0.01;

  private static final double LOWEST = 0.51;

  /** Weights are written to three decimals, and a term that is smaller than this is left out. */
  private static final int PRECISION = 10;

  private static final int LEAST_TERM = 200;
  private static final int MAX_TERMS = 3;

  private final Wordings wordings;
  private final Names names;
  private final Section section;
  private final Grammar grammar;
  private final List<Chains.Link> links;
  private final IdentityHashMap<Chains.Link, String> linkNames = new IdentityHashMap<>();
  private final Map<State, String> labels = new LinkedHashMap<>();
  private final Map<Stem, Double> best = new HashMap<>();

  LinkWriter(Wordings wordings, Names names, Section section) {
    this.wordings = wordings;
    this.names = names;
    this.section = section;
    grammar = section.chains().grammar();
    links = section.chains().links();
    Tally<State> ways = new Tally<>();
    for (Chains.Link link : links) {
      ways.add(link.step().to());
      linkNames.put(
          link,
          names.next(
              RuleWords.ofLink(section.prefix(), link.step().phrases(), link.member()), "link"));
      double top = Collections.max(link.scores().values()) / link.step().facts().count();
      link.step().facts().forEach(fact -> best.merge(fact.stem(), top, Math::max));
    }
    Names labelNames = section.prefix().isEmpty() ? names : names.copy();
    for (Chains.Link link : links) {
      labels.computeIfAbsent(
          link.step().to(),
          to ->
              ways.count(to) == 1
                  ? name(link)
                  : labelNames.next(RuleWords.ofLabel(link.step().phrases()), "then"));
    }
  }

  List<Commented<Statement>> write() {
    if (links.isEmpty() && section.schemas().stream().allMatch(Choice::opens)) {
      return List.of();
    }
    List<Commented<Statement>> statements = new ArrayList<>(List.of(Commented.bare(order())));
    List<Stem> stems =
        section.chains().order().written().stream().map(Column::stem).distinct().toList();
    links.stream()
        .sorted(
            Comparator.comparing((Chains.Link link) -> !link.scores().containsKey(State.OPENING))
                .thenComparingInt(
                    link -> stems.indexOf(link.step().phrases().get(0).fact().stem())))
        .forEach(link -> statements.add(link(link)));
    for (boolean asks : List.of(false, true)) {
      for (State.Ending ending : List.of(State.Ending.YES, State.Ending.IF_NEED_BE)) {
        ender(asks, ending).ifPresent(statements::add);
      }
    }
    return statements;
  }

  private String name(Chains.Link link) {
    return Objects.requireNonNull(linkNames.get(link));
  }

  private Statement order() {
    Set<String> said = new HashSet<>();
    links.forEach(
        link -> link.step().facts().forEach(fact -> said.add(member(link).name(fact.stem()))));
    section
        .schemas()
        .forEach(
            choice ->
                choice
                    .template()
                    .phrases()
                    .forEach(
                        placed ->
                            placed
                                .phrase()
                                .facts()
                                .forEach(
                                    fact ->
                                        said.add(
                                            new Member(placed.member(), true).name(fact.stem())))));
    List<String> attributes =
        section.chains().order().written().stream()
            .map(column -> new Member(column.member(), true).name(column.stem()))
            .filter(said::contains)
            .distinct()
            .toList();
    return new Statement.Order(
        names.next(withPrefix("order"), "order"),
        attributes,
        wordings.inMode(section.mode()),
        ORDER);
  }

  private List<String> withPrefix(String word) {
    return section.prefix().isEmpty() && word.equals("order")
        ? List.of("usual")
        : Stream.concat(section.prefix().stream(), Stream.of(word)).toList();
  }

  private static Member member(Chains.Link link) {
    return new Member(
        link.member(), link.step().facts().anyMatch(fact -> fact.stem().kind() == Stem.Kind.GROUP));
  }

  private Commented<Statement> link(Chains.Link link) {
    Member member = member(link);
    List<Phrase> phrases = link.step().phrases();
    Wording wording =
        wordings.of(phrases.stream().flatMap(phrase -> phrase.pieces().stream()).toList(), member);
    Wordings.Body body =
        wordings.body(
            wording,
            phrases.stream().map(phrase -> Map.entry(phrase, member)).toList(),
            section.mode());
    double top = link.step().facts().mapToDouble(fact -> best.getOrDefault(fact.stem(), 0.0)).sum();
    long facts = link.step().facts().count();
    Map<State, Integer> weights = new LinkedHashMap<>();
    link.scores().keySet().stream()
        .sorted(Comparator.comparingDouble(from -> -link.use().getOrDefault(from, 0.0)))
        .forEach(
            from ->
                weights.put(
                    from,
                    weight(
                        PER_FACT * facts
                            + PER_POINT * (top - link.scores().getOrDefault(from, 0.0)))));
    String label = labels.get(link.step().to());
    boolean opens = weights.containsKey(State.OPENING);
    Condition when =
        opens && member.each()
            ? Condition.all(List.of(body.when(), Conditions.FIRST_MEMBER))
            : body.when();
    Rule.Link rule =
        new Rule.Link(
            name(link),
            wording,
            opens,
            weights.containsKey(State.BETWEEN),
            after(weights.keySet()),
            name(link).equals(label) ? null : label,
            false,
            body.says(),
            weights.size() == 1 ? when : body.when(),
            weight(weights, link.use()));
    return Commented.beside(rule, Section.texts(grammar.uses(link.step())));
  }

  private Optional<Commented<Statement>> ender(boolean asks, State.Ending ending) {
    Map<State, Integer> weights = new LinkedHashMap<>();
    Map<State, Double> use = new HashMap<>();
    links.forEach(link -> use.merge(link.step().to(), link.total(), Double::sum));
    labels.keySet().stream()
        .filter(
            state ->
                section.chains().endings().contains(state)
                    && state.asks() == asks
                    && state.ending() == ending)
        .forEach(
            state ->
                weights.put(state, weight(Math.max(PER_FACT, -PER_POINT * grammar.ending(state)))));
    if (weights.isEmpty()) {
      return Optional.empty();
    }
    boolean usual = ending == State.Ending.YES;
    String name =
        names.next(withPrefix((asks ? "question" : "stop") + (usual ? "" : "_early")), "stop");
    List<String> after = weights.size() == labels.size() ? List.of() : after(weights.keySet());
    Wording wording = Wording.of(new Wording.Words(wordings.stop(asks)));
    Rule.Link rule =
        new Rule.Link(
            name,
            wording,
            false,
            false,
            after,
            null,
            true,
            List.of(),
            wordings.inMode(section.mode()),
            weight(weights, use));
    return Optional.of(
        usual
            ? Commented.bare(rule)
            : Commented.beside(rule, "no text ends here; for records with fewer facts"));
  }

  private List<String> after(Set<State> states) {
    return states.stream().map(labels::get).filter(Objects::nonNull).sorted().toList();
  }

  private static int weight(double shortfall) {
    return (int) Math.round(Math.max(LOWEST, 1 - shortfall) * Weight.SCALE / PRECISION) * PRECISION;
  }

  /**
   * The base and the terms that come closest to the weight after each state, by how often it
   * counts.
   */
  private Weight weight(Map<State, Integer> weights, Map<State, Double> use) {
    List<Integer> fixed =
        weights.keySet().stream()
            .filter(state -> !labels.containsKey(state))
            .map(weights::get)
            .toList();
    Weight chosen = Weight.ONE;
    double least = Double.POSITIVE_INFINITY;
    for (int base : fixed.isEmpty() ? weights.values() : fixed) {
      ToIntFunction<State> gap = state -> weights.getOrDefault(state, base) - base;
      ToDoubleFunction<State> error =
          state ->
              Math.sqrt(use.getOrDefault(state, 0.0) + 1)
                  * gap.applyAsInt(state)
                  * gap.applyAsInt(state);
      List<State> terms =
          weights.keySet().stream()
              .filter(
                  state ->
                      labels.containsKey(state) && Math.abs(gap.applyAsInt(state)) >= LEAST_TERM)
              .sorted(Comparator.comparingDouble(error).reversed())
              .limit(MAX_TERMS)
              .toList();
      double left =
          weights.keySet().stream().filter(state -> !terms.contains(state)).mapToDouble(error).sum()
              + terms.size();
      if (left < least) {
        least = left;
        chosen =
            new Weight(
                base,
                terms.stream()
                    .map(
                        state ->
                            new Weight.Term(
                                gap.applyAsInt(state),
                                new Condition.After(Objects.requireNonNull(labels.get(state)))))
                    .toList());
      }
    }
    return chosen;
  }
}
