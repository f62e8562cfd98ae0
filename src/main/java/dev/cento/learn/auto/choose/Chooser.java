package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses the schemas for each kind of text: gives each fact a sentence of its own, and then adds,
 * changes or drops whatever gains more than its lines cost.
 */
public final class Chooser {
  /** Enough rows to compare two wordings. */
  private static final int SAMPLE = 200;

  private static final int ROUNDS = 2;

  /**
   * A line must raise the likeness of all texts by this much, and of one text by {@link #LEAST}.
   */
  private static final double PRICE = 0.0004;

  private static final double LEAST = 0.15;

  /** What a schema, a phrase and a mention of a set each take, in lines. */
  private static final double SCHEMA = 1.5;

  private static final double PHRASE = 0.7;
  private static final double MENTION = 0.1;

  /** Readers lose track of a longer series. */
  private static final int LONGEST_SERIES = 4;

  private final Phrasebook phrasebook;
  private final AlignedCorpus corpus;
  private final FactOrder order;
  private final FactNeeds needs;
  private final Arranger arranger;
  private final NgramOverlap overlap;
  private final Cohesion cohesion;

  public Chooser(Phrasebook phrasebook, FactOrder order, FactNeeds needs, Arranger arranger) {
    this.phrasebook = phrasebook;
    corpus = phrasebook.corpus();
    this.order = order;
    this.needs = needs;
    this.arranger = arranger;
    overlap = new NgramOverlap(phrasebook);
    cohesion = new Cohesion(phrasebook);
  }

  /** A section for each kind of text. What an earlier one has costs a later one nothing. */
  public List<Section> choose() {
    List<Section> sections = new ArrayList<>();
    List<Rows> modes = corpus.modes();
    // Two at a time, whatever the machine, so that the result does not depend on it.
    for (int i = 0; i < modes.size(); i += i == 0 ? 1 : 2) {
      List<Section> earlier = List.copyOf(sections);
      sections.addAll(
          modes.subList(i, Math.min(modes.size(), i == 0 ? 1 : i + 2)).parallelStream()
              .map(mode -> new Search(mode, earlier).run())
              .toList());
    }
    return sections;
  }

  private final class Search {
    private final Rows mode;
    private final Candidates candidates;
    private final Trial trial;
    private final Set<Object> written = new HashSet<>();
    private final Map<List<Column>, List<Integer>> shapes = new HashMap<>();
    private final Map<List<Column>, NgramOverlap.References> references = new HashMap<>();
    private final double price = Math.max(LEAST, PRICE * corpus.sheet().size());
    private final int longest;
    private Section section;
    private double value;

    Search(Rows mode, List<Section> earlier) {
      this.mode = mode;
      trial = new Trial(arranger, cohesion, overlap.marks(mode));
      candidates = new Candidates(phrasebook, mode, arranger);
      earlier.stream()
          .flatMap(Section::plans)
          .forEach(
              plan -> {
                written.add(plan);
                plan.sets().forEach(written::add);
              });
      mode.stream()
          .forEach(row -> shapes.computeIfAbsent(shape(row), key -> new ArrayList<>()).add(row));
      int[] lengths =
          phrasebook.sightings().stream()
              .mapToInt(s -> s.cores().size())
              .filter(n -> n > 1)
              .sorted()
              .toArray();
      longest =
          Math.max(
              LONGEST_SERIES - 1,
              lengths.length == 0
                  ? 0
                  : Math.min(LONGEST_SERIES + 1, lengths[lengths.length * 49 / 50]));
      section = new Section(mode, List.of(), List.of());
    }

    private List<Column> shape(int row) {
      return order.columns().stream().filter(column -> needs.isRequired(column, row)).toList();
    }

    Section run() {
      int[] rows = mode.stream().toArray();
      int sampled = Math.min(rows.length, SAMPLE);
      IntStream.range(0, sampled)
          .forEach(i -> sample(row(rows[i]), (double) rows.length / sampled));
      section = new Section(mode, List.of(), fallbacks(List.of()));
      for (int round = 0; round < ROUNDS; round++) {
        settle(section);
        for (boolean opening : new boolean[] {true, false}) {
          add(opening);
          refineAll(opening);
        }
        join();
        prune(false);
        prune(true);
        // Rows outside the sample join it if a fact of theirs goes unsaid.
        IntStream.range(sampled, round == 0 ? rows.length : 0)
            .mapToObj(i -> row(rows[i]))
            .filter(row -> !trial.covers(section, row))
            .limit(SAMPLE)
            .toList()
            .forEach(row -> sample(row, 1));
      }
      List<SentencePlan> later = new ArrayList<>(section.later());
      List<SentencePlan> spare = new ArrayList<>();
      for (SentencePlan plan : fallbacks(later)) {
        SentencePlan joined = spare.isEmpty() ? null : spare.get(spare.size() - 1).joined(plan);
        if (joined != null
            && candidates.isValid(joined, false)
            && joined.cores().size() <= longest) {
          spare.set(spare.size() - 1, joined);
        } else {
          spare.add(plan);
        }
      }
      later.addAll(spare);
      // With more sentences to follow them, other openers may now be best.
      settle(new Section(mode, section.openers(), later));
      prune(true);
      refineAll(true);
      add(true);
      prune(true);
      return new Section(mode, withBlanks(withLastResort(later), later), later);
    }

    private TrialRow row(int row) {
      return new TrialRow(row, corpus, order, needs, longest);
    }

    private void sample(TrialRow row, double weight) {
      trial.add(
          row,
          weight,
          references.computeIfAbsent(
              shape(row.row()),
              shape -> overlap.references(shapes.getOrDefault(shape, List.of()))));
    }

    /** For each fact that these plans cannot say alone, short sentences that do. */
    private List<SentencePlan> fallbacks(List<SentencePlan> have) {
      List<SentencePlan> plans = new ArrayList<>();
      List<SentencePlan> single = new ArrayList<>(candidates.single(false));
      single.sort(Comparator.comparingLong(plan -> told(plan.cores().get(0).set()).size()));
      for (Column fact : order.columns()) {
        Rows open =
            fact.isAttribute() && !corpus.isRepeatable(fact)
                ? needs.of(fact).required().and(mode)
                : corpus.sheet().none();
        for (SentencePlan plan : have) {
          open = open.without(saysAlone(plan, fact));
        }
        for (SentencePlan plan : single) {
          if (saysAlone(plan, fact).countBoth(open) > 0) {
            plans.add(plan);
            open = open.without(saysAlone(plan, fact));
          }
        }
      }
      return plans;
    }

    private List<Column> told(PhraseSet set) {
      return set.facts().stream()
          .filter(fact -> fact.isAttribute() && !corpus.isRepeatable(fact))
          .toList();
    }

    private Rows saysAlone(SentencePlan plan, Column fact) {
      Rows rows = corpus.sheet().none();
      for (SentencePlan.Core core : plan.cores()) {
        rows = told(core.set()).equals(List.of(fact)) ? rows.or(core.set().truth()) : rows;
      }
      return plan.subject() == null ? rows : rows.and(plan.subject().truth());
    }

    /** The openers, and last one for records that lack what they all need: a name and any verb. */
    private List<SentencePlan> withLastResort(List<SentencePlan> later) {
      List<SentencePlan> openers = new ArrayList<>(section.openers());
      if (openers.stream()
          .anyMatch(
              plan ->
                  plan.cores().stream()
                      .flatMap(core -> core.set().phrases().stream())
                      .anyMatch(p -> p.facts().stream().allMatch(corpus::isRepeatable)))) {
        return openers;
      }
      Set<PhraseSet> used =
          Stream.concat(openers.stream(), later.stream())
              .flatMap(SentencePlan::sets)
              .collect(Collectors.toSet());
      SentencePlan resort = null;
      Set<Column> said = new HashSet<>();
      for (SentencePlan plan : candidates.single(true)) {
        SentencePlan.Core core = plan.cores().get(0);
        if (plan.subject() != null
            && told(plan.subject()).isEmpty()
            && used.contains(core.set())
            && !said.containsAll(told(core.set()))) {
          SentencePlan longer = resort == null ? plan : resort.with(resort.cores().size(), core);
          if (candidates.isValid(longer, true)) {
            resort = longer;
          } else if (resort != null && Objects.equals(resort.subject(), plan.subject())) {
            openers.add(plan);
          }
          said.addAll(told(core.set()));
        }
      }
      Stream.ofNullable(resort).forEach(openers::add);
      return openers.stream().distinct().toList();
    }

    /**
     * The openers, and for each value that they all need, the best one for records that lack it.
     */
    private List<SentencePlan> withBlanks(List<SentencePlan> chosen, List<SentencePlan> later) {
      List<SentencePlan> openers = new ArrayList<>(chosen);
      for (Column column : order.columns()) {
        if (column.isAttribute()
            && !corpus.isRepeatable(column)
            && !column.equals(corpus.mode())
            && corpus.mode() == null
            && openers.stream().allMatch(plan -> plan.needs(column))) {
          Stream.concat(
                  openers.stream()
                      .flatMap(
                          plan ->
                              Stream.ofNullable(plan.subject())
                                  .flatMap(
                                      subject ->
                                          phrasebook.without(subject.lead(), column).stream())
                                  .map(
                                      subject ->
                                          plan.withSubject(new PhraseSet(List.of(subject))))),
                  candidates.sentences(true).stream())
              .filter(
                  plan ->
                      !plan.needs(column)
                          && (corpus.subject() == null || plan.needs(corpus.subject())))
              .collect(
                  Collectors.toMap(
                      plan -> plan,
                      plan -> value(new Section(mode, List.of(plan), later)),
                      Math::max,
                      LinkedHashMap::new))
              .entrySet()
              .stream()
              .max(Map.Entry.comparingByValue())
              .ifPresent(best -> openers.add(best.getKey()));
        }
      }
      return openers;
    }

    private double value(Section tried) {
      Set<PhraseSet> sets = new HashSet<>();
      double lines = 0;
      for (SentencePlan plan : tried.plans().toList()) {
        if (!written.contains(plan)) {
          lines += SCHEMA + MENTION * (double) plan.sets().count();
          plan.sets().filter(set -> !written.contains(set)).forEach(sets::add);
        }
      }
      return trial.score(tried)
          - price * (lines + PHRASE * sets.stream().mapToInt(set -> set.phrases().size()).sum());
    }

    private boolean accept(Section tried) {
      double better = value(tried);
      if (better <= value + 1e-9) {
        return false;
      }
      settle(tried);
      return true;
    }

    private void settle(Section chosen) {
      section = chosen;
      trial.settle(chosen);
      value = value(chosen);
    }

    private record Offer(SentencePlan plan, int place, double gain) {}

    /** Adds the sentence that gains most, again and again. Gains only shrink, so few are redone. */
    private void add(boolean opening) {
      List<SentencePlan> plans = new ArrayList<>(candidates.sentences(opening));
      PriorityQueue<Offer> offers =
          new PriorityQueue<>(
              Comparator.comparingDouble((Offer o) -> -o.gain)
                  .thenComparingInt(o -> plans.indexOf(o.plan)));
      plans.forEach(plan -> offers.add(offer(plan, opening)));
      while (!offers.isEmpty() && offers.peek().gain > -price * SCHEMA) {
        Offer offer = offer(offers.remove().plan, opening);
        if (!offers.isEmpty() && offer.gain < offers.peek().gain) {
          offers.add(offer);
          continue;
        }
        Section before = section;
        double worth = value;
        settle(section.with(opening, offer.place, false, offer.plan));
        refine(opening, offer.place);
        if (value <= worth + 1e-9) {
          settle(before);
          if (offer.gain <= 0) {
            return;
          }
        }
      }
    }

    private Offer offer(SentencePlan plan, boolean opening) {
      int size = section.plans(opening).size();
      Offer best = new Offer(plan, 0, Double.NEGATIVE_INFINITY);
      for (int place = size;
          place >= 0 && !section.plans(opening).contains(plan);
          place = place == 0 ? -1 : opening && place == size ? size / 2 : 0) {
        double gain = value(section.with(opening, place, false, plan)) - value;
        best = gain > best.gain ? new Offer(plan, place, gain) : best;
      }
      return best;
    }

    private void refineAll(boolean opening) {
      for (int place = 0; place < section.plans(opening).size(); place++) {
        refine(opening, place);
      }
    }

    private void refine(boolean opening, int place) {
      boolean changed = true;
      for (int pass = 0; pass < ROUNDS && changed; pass++) {
        changed = false;
        for (UnaryOperator<SentencePlan> change :
            candidates.changes(section.plans(opening).get(place), opening)) {
          SentencePlan old = section.plans(opening).get(place);
          SentencePlan plan = change.apply(old);
          changed |=
              !plan.equals(old)
                  && candidates.isValid(plan, opening)
                  && accept(section.with(opening, place, true, plan));
        }
      }
    }

    /** Joins later sentences that have one subject. */
    private void join() {
      for (int place = section.later().size() - 1; place > 0; place--) {
        SentencePlan plan = section.later().get(place);
        Section best = section;
        double most = value;
        for (int other = 0; other < place; other++) {
          SentencePlan joined = section.later().get(other).joined(plan);
          Section tried = section.with(false, place, true, null).with(false, other, true, joined);
          double worth = joined != null && candidates.isValid(joined, false) ? value(tried) : most;
          best = worth > most ? tried : best;
          most = Math.max(most, worth);
        }
        accept(best);
      }
    }

    /** Drops the sentences that do not pay, and moves each other opener to its best place. */
    private void prune(boolean opening) {
      for (int place = section.plans(opening).size() - 1; place >= 0; place--) {
        SentencePlan plan = section.plans(opening).get(place);
        Section without = section.with(opening, place, true, null);
        boolean moved = accept(without) || !opening;
        for (int other = 0; other <= without.openers().size() && !moved; other++) {
          moved = accept(without.with(true, other, false, plan));
        }
      }
    }
  }
}
