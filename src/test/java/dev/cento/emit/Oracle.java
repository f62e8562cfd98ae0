package dev.cento.emit;

import dev.cento.program.Expr;
import dev.cento.program.HouseRules;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Step;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Selection as docs/language.md states it, slowly: it fills every rule afresh and tries every
 * sequence of rules. It shares only values and finishing with the runtime, and names no cause where
 * there is no text.
 */
final class Oracle implements Generator {
  private static final long PRIME = Integer.MAX_VALUE;
  private static final long BROKEN = 1_000_000;

  final Program program;
  private final Map<Object, Function<Object[], Object>> compiled = new ConcurrentHashMap<>();

  /** A fact, or the mark of an {@code always use}; for a field, with its member's tag. */
  record Told(int id, String tag) {}

  /**
   * A filled phrase.
   *
   * @param pieces words, copies and further fills
   * @param weight its own, or null
   * @param inner the weights of the fragments in it
   */
  record Fill(
      Phrase phrase,
      OracleValues values,
      List<Object> pieces,
      Set<Told> says,
      Integer weight,
      List<Integer> inner,
      List<Fill> synonyms) {}

  private record Sequence(
      List<Step> steps, List<Fill> fills, long cost, int lowest, long shortfall) {}

  record Written(String text, Set<Told> said, Phrase culprit) {}

  private static final Comparator<Sequence> BY_SCORE =
      Comparator.comparingLong(Sequence::cost)
          .thenComparingInt(it -> -it.lowest())
          .thenComparingLong(Sequence::shortfall);

  private static final Comparator<Sequence> BY_NAMES =
      Comparator.comparing(it -> it.steps().stream().mapToInt(Step::id).toArray(), Arrays::compare);

  Oracle(Program program) {
    this.program = program;
  }

  Function<Object[], Object> compiled(Object key, Supplier<Expr> expr) {
    return compiled.computeIfAbsent(key, unseen -> expr.get().compile());
  }

  @Override
  public String text(String part, Map<String, ?> record, OptionalLong seed) {
    Program.Text text =
        program.texts().get(part == null ? 0 : program.partNames().indexOf(part) + 1);
    OracleValues values = OracleValues.of(this, record);
    Set<Integer> dropped = new HashSet<>();
    Set<Integer> tried = new HashSet<>();
    Written best = permitted(text, values, seed, dropped);
    int maximum = text.style().maximum();
    while (best != null && maximum > 0 && best.text().codePoints().count() > maximum) {
      Integer fact = firstToDrop(best, part == null, values, tried);
      tried.add(fact);
      dropped.add(fact);
      Written shorter = permitted(text, values, seed, dropped);
      if (shorter == null || shorter.text().isEmpty()) {
        dropped.remove(fact);
      } else {
        best = shorter;
      }
    }
    if (best == null) {
      throw new IllegalArgumentException();
    }
    return best.text();
  }

  private Integer firstToDrop(
      Written written, boolean main, OracleValues values, Set<Integer> tried) {
    List<Program.Fact> facts = program.facts();
    List<Integer> order =
        program.orders().stream()
            .filter(it -> values.holds(it.when()))
            .min(Comparator.comparingInt(it -> -weigh(it.weight(), it.terms(), values)))
            .orElseThrow()
            .facts();
    return written.said().stream()
        .map(Told::id)
        .filter(id -> id < facts.size() && !tried.contains(id) && !facts.get(id).subject())
        .filter(id -> !main || !values.holds(facts.get(id).insisted()))
        .min(
            Comparator.comparing((Integer id) -> values.holds(facts.get(id).required()))
                .thenComparing(id -> facts.get(id).importance())
                .thenComparing(id -> -order.indexOf(id)))
        .orElseThrow(IllegalArgumentException::new);
  }

  private Written permitted(
      Program.Text text, OracleValues values, OptionalLong seed, Set<Integer> dropped) {
    Set<Integer> banned = new HashSet<>();
    while (true) {
      Written written = new Attempt(text, values, seed, dropped, banned).written();
      if (written == null || written.culprit() == null) {
        return written;
      }
      banned.add(written.culprit().id());
    }
  }

  private static int weigh(int base, List<Phrase.Term> terms, OracleValues values) {
    return base
        + terms.stream()
            .filter(term -> values.holds(term.check()))
            .mapToInt(Phrase.Term::amount)
            .sum();
  }

  /** One selection. */
  private final class Attempt {
    private final Program.Text text;
    private final OracleValues record;
    private final OptionalLong seed;
    private final Set<Integer> dropped;
    private final Set<Integer> banned;
    private final List<HouseRules.Duty> duties;
    private final Set<Told> added = new HashSet<>();
    private final Map<List<Object>, Optional<Fill>> rules = new HashMap<>();
    private final Map<Told, Long> costs = new HashMap<>();
    private Sequence best;

    Attempt(
        Program.Text text,
        OracleValues record,
        OptionalLong seed,
        Set<Integer> dropped,
        Set<Integer> banned) {
      this.text = text;
      this.record = record;
      this.seed = seed;
      this.dropped = dropped;
      this.banned = banned;
      duties =
          program.house().duties().stream()
              .filter(
                  it ->
                      Objects.toString(it.part(), "").equals(text.name())
                          && record.holds(it.when()))
              .toList();
    }

    /** Null if there is no text. */
    Written written() {
      List<Fill> additions = new ArrayList<>();
      for (HouseRules.Addition addition : program.house().additions()) {
        if (text.name().isEmpty() && record.holds(addition.when())) {
          additions.add(fill(addition.phrase(), record, Set.of(), Set.of()));
        }
      }
      if (additions.contains(null) || duties.stream().filter(HouseRules.Duty::alone).count() > 1) {
        return null;
      }
      additions.forEach(addition -> added.addAll(addition.says()));
      Sequence empty = new Sequence(List.of(), List.of(), 0, Integer.MAX_VALUE, 0);
      for (Program.Order order : program.orders()) {
        if (record.holds(order.when())) {
          extend(empty, sequence(order), Set.of(), weigh(order.weight(), order.terms(), record));
        }
      }
      if (best == null && (text.name().isEmpty() || !duties.isEmpty())) {
        return null;
      }
      Sequence chosen = best == null ? empty : best;
      Set<Told> said = new HashSet<>(added);
      chosen.fills().forEach(fill -> said.addAll(fill.says()));
      return costs.keySet().stream()
              .anyMatch(fact -> costs.get(fact) == BROKEN && !said.contains(fact))
          ? null
          : new OracleText(Oracle.this, text, record)
              .finish(chosen.steps(), with(chosen.fills(), additions), said);
    }

    /** The facts to say, in order. It notes what leaving each unsaid costs. */
    private List<Told> sequence(Program.Order order) {
      List<Told> facts = new ArrayList<>();
      for (int id : order.facts()) {
        if (program.facts().get(id).type() == Attribute.Type.RECORDS) {
          record.members.stream()
              .filter(member -> member.list == id)
              .forEach(member -> order.facts().forEach(field -> add(field, member, facts)));
        } else {
          add(id, record, facts);
        }
      }
      for (HouseRules.Duty duty : duties) {
        facts.add(new Told(duty.mark(), ""));
        costs.put(new Told(duty.mark(), ""), BROKEN);
      }
      return facts;
    }

    private void add(int id, OracleValues values, List<Told> facts) {
      Program.Fact fact = program.facts().get(id);
      if (fact.list() == values.list && values.get(id) != null && !dropped.contains(id)) {
        Told told = new Told(id, values.tag);
        boolean insisted = text.name().isEmpty() && values.holds(fact.insisted());
        facts.add(told);
        costs.put(
            told,
            added.contains(told) ? 0 : insisted ? BROKEN : values.holds(fact.required()) ? 1 : 0);
      }
    }

    private long cost(List<Told> facts) {
      return facts.stream().mapToLong(costs::get).sum();
    }

    private void extend(Sequence sofar, List<Told> todo, Set<Told> said, int orderWeight) {
      if (best != null && BY_SCORE.compare(sofar, best) > 0) {
        return;
      }
      Step last = sofar.steps().isEmpty() ? null : sofar.steps().get(sofar.steps().size() - 1);
      List<Integer> tags =
          last == null || last.context() == Step.ENDED
              ? null
              : program.contexts().get(last.context());
      if (last != null && tags == null) {
        Sequence whole =
            new Sequence(
                sofar.steps(),
                sofar.fills(),
                sofar.cost() + cost(todo),
                sofar.lowest(),
                sofar.shortfall());
        best =
            best == null || BY_SCORE.thenComparing(BY_NAMES).compare(whole, best) < 0
                ? whole
                : best;
      }
      for (Step step : program.steps(text)) {
        Fill fill = mayStand(step, last, tags) ? rule(step, said) : null;
        int lead = fill == null ? -1 : last == null ? 0 : lead(step, fill, todo, tags != null);
        if (lead >= 0) {
          int weight =
              fill.weight()
                  + step.bonuses().stream()
                      .filter(it -> tags != null && tags.contains(it.tag()))
                      .mapToInt(Step.Bonus::amount)
                      .sum();
          List<Integer> weights = with(fill.inner(), List.of(weight));
          extend(
              new Sequence(
                  with(sofar.steps(), List.of(step)),
                  with(sofar.fills(), List.of(fill)),
                  sofar.cost() + cost(todo.subList(0, lead)),
                  Collections.min(
                      with(weights, List.of(sofar.lowest(), step.link() ? orderWeight : weight))),
                  sofar.shortfall()
                      + weights.stream().mapToLong(it -> Math.max(0, Weight.SCALE - it)).sum()),
              todo.stream().skip(lead).filter(fact -> !fill.says().contains(fact)).toList(),
              said(said, fill.says()),
              orderWeight);
        }
      }
    }

    private boolean mayStand(Step step, Step last, List<Integer> tags) {
      Optional<HouseRules.Duty> alone = duties.stream().filter(HouseRules.Duty::alone).findFirst();
      if (last == null) {
        return step.opens() && alone.map(duty -> duty.rule().equals(step.name())).orElse(true);
      }
      return alone.isEmpty()
          && (tags == null
              ? step.continues()
              : step.follows()
                  && (step.after().isEmpty() || !Collections.disjoint(step.after(), tags)));
    }

    /** How many facts a later rule passes over, or -1 if it repeats one or says nothing new. */
    private int lead(Step step, Fill fill, List<Told> todo, boolean inSentence) {
      if (!fill.says().stream().allMatch(fact -> todo.contains(fact) || isRepeatable(fact))) {
        return -1;
      }
      boolean onlyEnds =
          inSentence
              && step.context() == Step.ENDED
              && fill.says().stream()
                  .noneMatch(fact -> fact.id() < program.facts().size() && todo.contains(fact));
      return onlyEnds
          ? 0
          : fill.says().stream()
              .mapToInt(todo::indexOf)
              .filter(place -> place >= 0)
              .min()
              .orElse(-1);
    }

    private boolean isRepeatable(Told fact) {
      return fact.id() >= program.facts().size()
          || program.facts().get(fact.id()).subject()
          || program.facts().get(fact.id()).type() == Attribute.Type.RECORDS;
    }

    /** Format 1 fills a rule in the same way whatever is said. */
    private Set<Told> said(Set<Told> before, Set<Told> more) {
      Set<Told> all = new HashSet<>(before);
      more.stream().filter(fact -> program.dropsRepeats() && !isRepeatable(fact)).forEach(all::add);
      return all;
    }

    private Fill rule(Step step, Set<Told> said) {
      return rules
          .computeIfAbsent(
              List.of(step.id(), said), key -> Optional.ofNullable(fillRule(step, said)))
          .orElse(null);
    }

    private Fill fillRule(Step step, Set<Told> barred) {
      Set<Told> said = said(barred, added);
      if (step.each() == null) {
        return fill(step.phrase(), record, barred, said);
      }
      List<Fill> members = new ArrayList<>();
      for (OracleValues member : record.each(step.each())) {
        Optional.ofNullable(fill(step.phrase(), member, barred, said(said, says(members))))
            .ifPresent(members::add);
      }
      Integer weight = members.stream().map(Fill::weight).min(Integer::compare).orElse(null);
      List<Integer> inner = members.stream().flatMap(member -> member.inner().stream()).toList();
      return members.isEmpty()
          ? null
          : new Fill(
              step.phrase(),
              record,
              joined(members, Collections.nCopies(3, text.style().joiner())),
              says(members),
              weight,
              inner,
              List.of());
    }

    private Fill fill(Phrase phrase, OracleValues values, Set<Told> barred, Set<Told> said) {
      Set<Told> own = facts(phrase.says(), values);
      if (!values.holds(phrase.when())
          || banned.contains(phrase.id())
          || !Collections.disjoint(own, barred)
          || phrase.says().stream()
              .anyMatch(
                  id ->
                      id < program.facts().size()
                          && (values.get(id) == null || dropped.contains(id)))) {
        return null;
      }
      List<Object> pieces = new ArrayList<>();
      Set<Told> says = new HashSet<>();
      for (Part part : phrase.parts()) {
        Set<Told> before = said(said, says);
        Object piece = part;
        if (part instanceof Part.Copy copy) {
          says.addAll(facts(copy.says(), values));
        } else if (part instanceof Part.Pick pick) {
          piece = choose(pick.choice(), phrase, values, pick.optional() ? before : barred, before);
        } else if (part instanceof Part.Series series) {
          List<Fill> members = new ArrayList<>();
          for (int choice : series.choices()) {
            Set<Told> now = said(before, says(members));
            Optional.ofNullable(choose(choice, phrase, values, now, now)).ifPresent(members::add);
          }
          piece = group(phrase, members, series.joiners());
        }
        if (piece == null && !(part instanceof Part.Pick pick && pick.optional())) {
          return null;
        }
        Optional.ofNullable(piece).ifPresent(pieces::add);
        says.addAll(says(pieces));
      }
      says.addAll(own);
      Integer weight =
          phrase.weighted()
              ? weigh(phrase.weight(), phrase.terms(), values) - jitter(phrase)
              : null;
      return new Fill(phrase, values, pieces, says, weight, weights(pieces), new ArrayList<>());
    }

    private Fill choose(
        int id, Phrase owner, OracleValues values, Set<Told> barred, Set<Told> said) {
      Program.Choice choice = program.choices().get(id);
      if (choice.each() != null && values.list < 0) {
        List<Fill> members = new ArrayList<>();
        for (OracleValues member : record.each(choice.each())) {
          members.add(choose(id, owner, member, barred, said(said, says(members))));
        }
        return members.contains(null) ? null : group(owner, members, choice.joiners());
      }
      List<Fill> usable =
          program.options(choice).stream()
              .map(option -> fill(option, values, barred, said))
              .filter(Objects::nonNull)
              .sorted(Comparator.comparing(fill -> fill.weight() == null ? 0 : -fill.weight()))
              .toList();
      if (choice.rotates()) {
        usable.stream()
            .filter(it -> it.says().equals(usable.get(0).says()))
            .forEach(it -> usable.get(0).synonyms().add(it));
      }
      return usable.isEmpty() ? null : usable.get(0);
    }

    private Fill group(Phrase owner, List<Fill> members, List<Part.Words> joiners) {
      return members.isEmpty()
          ? null
          : new Fill(
              owner,
              record,
              joined(members, joiners),
              says(members),
              null,
              weights(members),
              List.of());
    }

    private Set<Told> facts(List<Integer> ids, OracleValues values) {
      Set<Told> facts = new HashSet<>();
      for (int id : ids) {
        facts.add(
            new Told(
                id,
                id < program.facts().size() && program.facts().get(id).list() >= 0
                    ? values.tag
                    : ""));
        for (OracleValues member : values.list < 0 ? record.members : List.of(values)) {
          IntStream.range(0, program.facts().size())
              .filter(
                  field ->
                      member.list == id
                          && program.facts().get(field).list() == id
                          && member.get(field) != null)
              .forEach(field -> facts.add(new Told(field, member.tag)));
        }
      }
      return facts;
    }

    private int jitter(Phrase phrase) {
      long mix = Math.floorMod(seed.orElse(0), PRIME);
      for (int id = 0; id < program.facts().size(); id++) {
        Object value = record.get(id);
        String all =
            value instanceof List<?> items
                ? items.stream().map(String::valueOf).collect(Collectors.joining())
                : Objects.toString(value, "");
        mix = (mix + (long) all.length() * program.facts().get(id).salt()) % PRIME;
      }
      long x = (mix + phrase.salt()) % PRIME;
      x = (x * x + phrase.salt()) % PRIME;
      return seed.isPresent() ? (int) (x * x % PRIME % 501) : 0;
    }
  }

  private static List<Object> joined(List<Fill> members, List<Part.Words> joiners) {
    List<Object> pieces = new ArrayList<>(List.of(members.get(0)));
    for (int i = 1; i < members.size(); i++) {
      pieces.add(joiners.get(members.size() == 2 ? 0 : i == members.size() - 1 ? 2 : 1));
      pieces.add(members.get(i));
    }
    return pieces;
  }

  private static Stream<Fill> fills(List<?> pieces) {
    return pieces.stream().filter(Fill.class::isInstance).map(Fill.class::cast);
  }

  private static Set<Told> says(List<?> pieces) {
    return fills(pieces).flatMap(fill -> fill.says().stream()).collect(Collectors.toSet());
  }

  private static List<Integer> weights(List<?> pieces) {
    return fills(pieces)
        .flatMap(fill -> Stream.concat(Stream.ofNullable(fill.weight()), fill.inner().stream()))
        .toList();
  }

  private static <T> List<T> with(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
