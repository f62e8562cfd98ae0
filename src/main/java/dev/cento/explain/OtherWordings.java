package dev.cento.explain;

import dev.cento.inspect.Prose;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.program.Phrase;
import dev.cento.program.Plan;
import dev.cento.program.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the other wordings that fit one record, for each piece of its text. */
final class OtherWordings {
  /** More than this would push the rest of an explanation out of sight. */
  private static final int MOST = 4;

  private final SourceMap book;
  private final RecordVerdicts verdicts;
  private final Plan plan;
  private final Map<Integer, List<Phrase>> rivalRules = new HashMap<>();

  OtherWordings(SourceMap book, RecordVerdicts verdicts, Plan plan) {
    this.book = book;
    this.verdicts = verdicts;
    this.plan = plan;
  }

  /**
   * For a fragment, the rest of its set. For a fact, the wordings that say it themselves. For the
   * other words of a rule, the rules that say most of the same facts.
   */
  List<Explanation.Alternative> of(Phrase piece, Phrase rule, List<String> attributes) {
    Source own = book.source(piece);
    List<Integer> facts =
        attributes.stream().map(book::fact).filter(fact -> fact >= 0 && !isSubject(fact)).toList();
    Stream<Phrase> others =
        facts.isEmpty() && own.equals(book.source(rule))
            ? rivalRules.computeIfAbsent(rule.id(), unseen -> rivalRules(rule)).stream()
            : Stream.concat(
                wholes(piece)
                    .filter(whole -> whole.kind() == Phrase.Kind.FRAGMENT)
                    .flatMap(fragment -> verdicts.ranked(fragment).stream()),
                facts.stream().flatMap(this::saying).sorted(heaviestFirst()));
    Set<Source> seen = new HashSet<>(List.of(own));
    return others
        .filter(other -> book.parts(other).contains(verdicts.part()))
        .filter(other -> seen.add(book.source(other)))
        .limit(MOST)
        .map(other -> new Explanation.Alternative(book.source(other), Prose.weight(weight(other))))
        .toList();
  }

  private Stream<Phrase> saying(int fact) {
    return book.saying(fact).stream().filter(verdicts::isUsable).flatMap(this::wholes);
  }

  /** The usable rule or fragment that a phrase is, or is an optional part of. */
  private Stream<Phrase> wholes(Phrase phrase) {
    return phrase.weighted()
        ? Stream.of(phrase)
        : book.members(phrase.source()).stream().filter(verdicts::isUsable).limit(1);
  }

  private List<Phrase> rivalRules(Phrase rule) {
    Set<Integer> facts =
        plan.items().stream()
            .filter(item -> item.rule() != null && item.rule().id() == rule.id())
            .flatMap(item -> Stream.ofNullable(item.phrase()))
            .flatMap(phrase -> phrase.says().stream())
            .collect(Collectors.toSet());
    boolean opens = !plan.steps().isEmpty() && plan.steps().get(0).phrase().id() == rule.id();
    return verdicts.steps().stream()
        .filter(step -> opens ? step.opens() : step.continues() || step.follows())
        .map(Step::phrase)
        .map(
            other ->
                Map.entry(other, facts.stream().filter(f -> verdicts.canSay(other, f)).count()))
        .filter(shared -> shared.getValue() > 0)
        .sorted(
            Map.Entry.<Phrase, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry::getKey, heaviestFirst()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private boolean isSubject(int fact) {
    return book.program().facts().get(fact).subject();
  }

  private Comparator<Phrase> heaviestFirst() {
    return Comparator.comparingInt(phrase -> -weight(phrase));
  }

  private int weight(Phrase phrase) {
    return verdicts.texts().weigh(phrase).weight();
  }
}
