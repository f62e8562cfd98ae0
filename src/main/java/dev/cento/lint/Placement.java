package dev.cento.lint;

import dev.cento.inspect.DeadEnd;
import dev.cento.inspect.SourceMap;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Where in a text a rule or fragment could stand, by what can come before and round it. */
final class Placement {
  private final BookFormulas formulas;
  private final Map<Integer, Step> steps = new HashMap<>();

  /** The phrases that pick from each choice, by the choice's first phrase. */
  private final Map<Integer, List<Phrase>> pickers = new HashMap<>();

  private final Map<Integer, Proposition> picked = new HashMap<>();
  private final Map<Integer, Proposition> known = new HashMap<>();
  private final Map<List<Integer>, Proposition> preceded = new HashMap<>();
  private final BitSet reached = new BitSet();
  private final BitSet finished = new BitSet();

  Placement(BookFormulas formulas) {
    this.formulas = formulas;
    formulas.program().steps().forEach(step -> steps.put(step.phrase().id(), step));
    for (Phrase phrase : formulas.program().phrases()) {
      for (Part part : phrase.parts()) {
        for (int choice : part.choices()) {
          formulas.book().options(choice).stream()
              .findFirst()
              .ifPresent(
                  first ->
                      pickers.computeIfAbsent(first.id(), id -> new ArrayList<>()).add(phrase));
        }
      }
    }
    List<Step> links = formulas.program().steps().stream().filter(Step::link).toList();
    spread(links, step -> step.opens() || step.continues(), true, reached);
    spread(links, step -> step.context() == Step.ENDED, false, finished);
  }

  /** What keeps a rule out of every text, whatever the record. */
  Optional<String> fault(Phrase phrase) {
    Step step = steps.get(phrase.id());
    if (step == null) {
      return Optional.empty();
    } else if (step.link() && !reached.get(step.id())) {
      return Optional.of("no chain of links leads to it from one that `opens` or `continues`");
    } else if (step.link() && !finished.get(step.id())) {
      return Optional.of(
          "no chain of links leads from it to one that `ends`; "
              + DeadEnd.remedy(step, finishing(), formulas.book()));
    }
    boolean closes = step.follows() && step.context() == Step.ENDED;
    return step.opens() || closes || formulas.book().maySayAnything(phrase)
        ? Optional.empty()
        : Optional.of(
            "it says no fact, and only a new fact brings in a later link or sentence; `always add` adds a sentence without one");
  }

  private List<Step> finishing() {
    return formulas.program().steps().stream().filter(step -> finished.get(step.id())).toList();
  }

  /** True of every record whose text holds the phrase: it is usable, and so is what it hangs on. */
  Proposition of(Phrase phrase) {
    Proposition formula = known.get(phrase.id());
    if (formula == null) {
      formula = formulas.usable().of(phrase).and(setting(phrase));
      known.put(phrase.id(), formula);
    }
    return formula;
  }

  private Proposition setting(Phrase phrase) {
    Step step = steps.get(phrase.id());
    if (step != null) {
      Proposition undisplaced = formulas.usable().undisplaced(step.phrase());
      return step.opens() || step.continues()
          ? undisplaced
          : undisplaced.and(preceded.computeIfAbsent(step.after(), tags -> preceded(step)));
    } else if (phrase.kind() == Phrase.Kind.ADDITION) {
      return Proposition.TRUE;
    }
    int first = formulas.book().siblings(phrase).get(0).id();
    Proposition formula = picked.get(first);
    if (formula == null) {
      formula = Proposition.any(pickers.getOrDefault(first, List.of()).stream().map(this::of));
      picked.put(first, formula);
    }
    return formula;
  }

  private Proposition preceded(Step step) {
    return Proposition.any(
        formulas.program().steps().stream()
            .filter(before -> formulas.book().mayFollow(step, before))
            .map(before -> formulas.usable().of(before.phrase())));
  }

  /** Marks the links that lie on a chain from, or to, one of the seeds. */
  private void spread(List<Step> links, Predicate<Step> seed, boolean forwards, BitSet marked) {
    Deque<Step> open = new ArrayDeque<>(links.stream().filter(seed).toList());
    List<Step> rest = links.stream().filter(seed.negate()).toList();
    Set<List<?>> done = new HashSet<>();
    SourceMap book = formulas.book();
    while (!open.isEmpty()) {
      Step step = open.pop();
      marked.set(step.id());
      if (done.add(
          forwards
              ? List.of(step.part(), step.context())
              : List.of(step.part(), step.follows(), step.after()))) {
        Predicate<Step> adjoins =
            other ->
                other.part().equals(step.part())
                    && (forwards ? book.mayFollow(other, step) : book.mayFollow(step, other));
        rest.stream().filter(adjoins).forEach(open::add);
        rest = rest.stream().filter(adjoins.negate()).toList();
      }
    }
  }
}
