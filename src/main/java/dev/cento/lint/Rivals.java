package dev.cento.lint;

import dev.cento.inspect.SourceMap;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Step;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the phrases that beat another wherever both can be used: a fragment of the same set, or a
 * rule that says the same and can stand in the same places, with a weight that is always better.
 */
final class Rivals {
  /** The heaviest rivals nearly always settle it, and comparing all pairs would be quadratic. */
  private static final int MOST_COMPARED = 200;

  private final SourceMap book;
  private final Map<Integer, Step> steps = new HashMap<>();
  private final Map<List<Object>, List<Step>> alike = new HashMap<>();

  /**
   * A phrase that beats another.
   *
   * @param margin the least by which it is heavier
   */
  record Rival(Phrase phrase, long margin) {}

  Rivals(SourceMap book) {
    this.book = book;
    book.program().steps().stream()
        .sorted(Comparator.comparingInt(step -> -step.phrase().weight()))
        .forEach(
            step -> {
              steps.put(step.phrase().id(), step);
              alike.computeIfAbsent(role(step), unseen -> new ArrayList<>()).add(step);
            });
  }

  List<Rival> of(Phrase phrase) {
    Step step = steps.get(phrase.id());
    return step == null ? ofFragment(phrase) : ofStep(step);
  }

  private List<Rival> ofFragment(Phrase fragment) {
    List<Rival> rivals = new ArrayList<>();
    for (Phrase other : book.siblings(fragment).stream().limit(MOST_COMPARED).toList()) {
      long margin = margin(other, fragment);
      if ((margin > 0 || (margin == 0 && other.id() < fragment.id()))
          && !mayDropOutAlone(other, fragment)) {
        rivals.add(new Rival(other, margin));
      }
    }
    return rivals;
  }

  /** Whether one fragment can give way for a fact that is already said, where the other stays. */
  private boolean mayDropOutAlone(Phrase one, Phrase other) {
    return book.program().dropsRepeats()
        && IntStream.range(0, book.program().facts().size())
            .anyMatch(fact -> book.maySay(one, fact) && !other.says().contains(fact));
  }

  private List<Rival> ofStep(Step step) {
    long most =
        step.phrase().weight()
            + step.phrase().terms().stream().mapToLong(t -> Math.max(0, t.amount())).sum()
            + step.bonuses().stream().mapToLong(b -> Math.max(0, b.amount())).sum();
    List<Rival> rivals = new ArrayList<>();
    List<Step> others = alike.getOrDefault(role(step), List.of());
    for (Step other : others.subList(0, Math.min(others.size(), MOST_COMPARED))) {
      if (covers(other, step)) {
        long margin =
            margin(other.phrase(), step.phrase())
                + other.bonuses().stream().mapToLong(b -> Math.min(0, b.amount())).sum()
                - step.bonuses().stream().mapToLong(b -> Math.max(0, b.amount())).sum();
        // From 1 up there is no shortfall, so a weaker rule elsewhere in the text makes it a tie.
        if ((margin > 0 && most < Weight.SCALE) || (margin >= 0 && other.id() < step.id())) {
          rivals.add(new Rival(other.phrase(), margin));
        }
      }
    }
    return rivals;
  }

  /** Whether one step can stand wherever the other can. */
  private static boolean covers(Step wide, Step narrow) {
    boolean follows =
        wide.follows()
            && (wide.after().isEmpty()
                || (!narrow.after().isEmpty() && wide.after().containsAll(narrow.after())));
    return (wide.opens() || !narrow.opens())
        && (wide.continues() || !narrow.continues())
        && (follows || !narrow.follows());
  }

  /** The least that one weight minus another can be. Terms on the same check cancel. */
  private static long margin(Phrase phrase, Phrase other) {
    Map<Integer, Long> byCheck = new HashMap<>();
    phrase.terms().forEach(term -> byCheck.merge(term.check(), (long) term.amount(), Long::sum));
    other.terms().forEach(term -> byCheck.merge(term.check(), (long) -term.amount(), Long::sum));
    return byCheck.values().stream().mapToLong(amount -> Math.min(0, amount)).sum()
        + phrase.weight()
        - other.weight();
  }

  /**
   * Equal for steps that say the same facts, bring the same fragments and leave the same context.
   */
  private List<Object> role(Step step) {
    return Arrays.asList(
        step.part(), step.each(), step.link(), step.context(), content(step.phrase()));
  }

  private List<Object> content(Phrase phrase) {
    List<Object> sequence = new ArrayList<>();
    for (Part part : phrase.parts()) {
      if (part instanceof Part.Series series) {
        sequence.add(series.choices());
      } else if (part instanceof Part.Copy copy) {
        sequence.add(Set.copyOf(copy.says()));
      } else if (part instanceof Part.Pick pick) {
        List<Phrase> options = book.options(pick.choice());
        if (pick.optional()) {
          sequence.add(List.of(options.get(0).when(), content(options.get(0))));
        } else if (options.stream().anyMatch(Phrase::weighted)) {
          sequence.add(pick.choice());
        }
      }
    }
    // Where repeats drop out, what a slot says depends on the slots before it.
    boolean ordered =
        book.program().dropsRepeats() && sequence.stream().anyMatch(List.class::isInstance);
    return List.of(
        phrase.says(),
        ordered
            ? sequence
            : sequence.stream()
                .filter(slot -> !(slot instanceof Set))
                .collect(Collectors.groupingBy(slot -> slot, Collectors.counting())));
  }
}
