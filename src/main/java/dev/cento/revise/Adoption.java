package dev.cento.revise;

import dev.cento.check.Checker;
import dev.cento.revise.Generator.Output;
import dev.cento.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides which parts of a fresh training to adopt. Two trainings on nearly the same rows differ
 * all over, mostly by chance, so a change is adopted only where the corpus shows it to be clearly
 * better.
 */
final class Adoption {
  /** Trials run on this many of the records, and on those that lack a fact. */
  private static final int SAMPLE = 2500;

  /** A trial makes way for the fresh book's choices on this many records at once. */
  private static final int TARGETS = 6;

  /** The unit alone, then with the rest of its texts, and then with rival after rival. */
  private static final int STEPS = 6;

  /**
   * With more trials than this, so much has changed that the whole fresh book is the better bet.
   */
  private static final int MOST_TRIALS = 400;

  /** One change can open the way for another, or cost a fact outside the sample. */
  private static final int ROUNDS = 4;

  private final String file;
  private final Graft graft;
  private final Map<Unit, List<Object>> freshUnits;
  private final List<Case> cases;
  private final int rows;
  private final Edits edits;
  private final Output[] wanted;
  private final Map<String, Conflict> declined = new LinkedHashMap<>();
  private Rulebook book;
  private Output[] current;
  private int trials;

  /** The records on which the fresh book does otherwise, because of one unit. */
  private record Lead(Unit unit, List<Integer> records, Gain gain) {}

  /**
   * Starts from a book that has the fresh one's declarations.
   *
   * @param fresh with its rules named as in {@code start}
   */
  Adoption(String file, Rulebook start, Rulebook fresh, List<Case> cases, Edits edits) {
    this.file = file;
    this.cases = cases;
    this.edits = edits;
    graft = new Graft(fresh);
    freshUnits = Unit.in(fresh);
    rows = cases.stream().mapToInt(Case::rows).sum();
    wanted = run(new Generator(Checker.check(file, fresh)), all(), new Output[cases.size()]);
    Optional<Generator> generator = Generator.attempt(file, start);
    book = generator.isPresent() ? start : fresh;
    current = generator.map(g -> run(g, all(), wanted)).orElse(wanted);
  }

  /** The book with the changes that are worth making. */
  Rulebook settle() {
    Set<Unit> usedBefore = used();
    for (int round = 0; round < ROUNDS && improve(); round++) {
      Generator.attempt(file, book).ifPresent(g -> current = run(g, all(), current));
    }
    usedBefore.removeAll(used());
    usedBefore.removeIf(unit -> freshUnits.containsKey(unit) || edits.touch(unit));
    attempt(graft.take(book, usedBefore), all(), gain -> gain.facts() >= 0 && gain.rows() == 0);
    if (isWorthAll(gain(wanted, all()))) {
      Set<Unit> everything = new LinkedHashSet<>(freshUnits.keySet());
      everything.addAll(Unit.in(book).keySet());
      attempt(graft.take(book, takeable(everything)), all(), this::isWorthAll);
    }
    return book;
  }

  /** The gains that were given up because they would have displaced an edit. */
  List<Conflict> declined() {
    return List.copyOf(declined.values());
  }

  private boolean isWorthAll(Gain gain) {
    return gain.isClear(rows);
  }

  private boolean improve() {
    List<Integer> sample =
        all().stream()
            .filter(i -> i < SAMPLE || current[i].missed() > wanted[i].missed())
            .limit(2 * SAMPLE)
            .toList();
    boolean any = false;
    for (Lead old : leads(sample)) {
      Lead lead = lead(old.unit, old.records);
      if (trials < MOST_TRIALS && lead.gain.isClear(rows)) {
        any |= follow(lead, sample);
      }
    }
    return any;
  }

  /** A lead for each unit that only one of the two books uses for some records. */
  private List<Lead> leads(List<Integer> sample) {
    Map<Unit, List<Integer>> differing = new LinkedHashMap<>();
    Map<Unit, List<Integer>> lacking = new LinkedHashMap<>();
    for (int i : sample) {
      if (!current[i].equals(wanted[i])) {
        for (Unit unit : telling(i)) {
          differing.computeIfAbsent(unit, u -> new ArrayList<>()).add(i);
          if (current[i].missed() > wanted[i].missed()) {
            lacking.computeIfAbsent(unit, u -> new ArrayList<>()).add(i);
          }
        }
      }
    }
    return Stream.concat(lacking.entrySet().stream(), differing.entrySet().stream())
        .map(entry -> lead(entry.getKey(), entry.getValue()))
        .distinct()
        .sorted(Comparator.comparing(Lead::gain, Gain.ORDER))
        .toList();
  }

  /** The units that one text uses and the other does not; all of them where a rule was reworded. */
  private List<Unit> telling(int record) {
    List<Unit> was = current[record].used();
    List<Unit> now = wanted[record].used();
    List<Unit> own =
        Stream.concat(now.stream(), was.stream())
            .filter(u -> !was.contains(u) || !now.contains(u))
            .toList();
    return own.isEmpty() ? now : own;
  }

  private Lead lead(Unit unit, List<Integer> records) {
    return new Lead(unit, records, gain(wanted, records));
  }

  /**
   * Takes more and more of the fresh book, until the lead's records gain and the others allow it.
   */
  private boolean follow(Lead lead, List<Integer> sample) {
    List<Integer> targets =
        lead.records.stream()
            .sorted(Comparator.comparing(i -> gain(wanted, List.of(i)), Gain.ORDER))
            .limit(TARGETS)
            .toList();
    Set<Unit> units = new LinkedHashSet<>(List.of(lead.unit));
    Output[] latest = current;
    Rulebook tried = book;
    for (int step = 0; step < STEPS; step++) {
      for (int i :
          step == 0 ? List.<Integer>of() : targets.subList(0, step <= 2 ? 1 : targets.size())) {
        units.addAll(wanted[i].used());
        if (step > 1 && !latest[i].text().equals(wanted[i].text())) {
          units.addAll(latest[i].used());
        }
      }
      Rulebook candidate = graft.take(book, takeable(units));
      Optional<Generator> generator =
          candidate.equals(tried) ? Optional.empty() : Generator.attempt(file, candidate);
      tried = candidate;
      if (generator.isPresent()) {
        latest = run(generator.get(), lead.records, current);
        if (gain(latest, lead.records).isClear(rows)
            && attempt(candidate, sample, gain -> gain.isClear(rows))) {
          return true;
        }
      }
    }
    return false;
  }

  private List<Unit> takeable(Set<Unit> units) {
    return units.stream()
        .filter(unit -> freshUnits.containsKey(unit) || !edits.touch(unit))
        .toList();
  }

  private boolean attempt(Rulebook candidate, List<Integer> records, Predicate<Gain> enough) {
    Optional<Generator> generator =
        candidate.equals(book) ? Optional.empty() : Generator.attempt(file, candidate);
    if (generator.isEmpty()) {
      return false;
    }
    trials++;
    Output[] outputs = run(generator.get(), records, current);
    Gain gain = gain(outputs, records);
    if (!enough.test(gain)) {
      return false;
    }
    List<Conflict> displaced = edits.displacedBy(candidate);
    displaced.forEach(conflict -> declined.putIfAbsent(conflict.title(), conflict));
    if (displaced.isEmpty()) {
      book = candidate;
      current = outputs;
    }
    return displaced.isEmpty();
  }

  private Gain gain(Output[] outputs, List<Integer> records) {
    return records.stream()
        .map(i -> cases.get(i).gain(current[i], outputs[i]))
        .reduce(Gain.NONE, Gain::plus);
  }

  /** The outputs for these records, and for the others as they were. */
  private Output[] run(Generator generator, List<Integer> records, Output[] others) {
    Output[] outputs = others.clone();
    records.parallelStream().forEach(i -> outputs[i] = generator.run(cases.get(i).record()));
    return outputs;
  }

  private List<Integer> all() {
    return IntStream.range(0, cases.size()).boxed().toList();
  }

  private Set<Unit> used() {
    return Arrays.stream(current)
        .flatMap(output -> output.used().stream())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
