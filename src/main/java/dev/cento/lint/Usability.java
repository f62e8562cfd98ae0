package dev.cento.lint;

import dev.cento.inspect.SourceMap;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Step;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records for which each phrase can be used, as formulas. */
final class Usability {
  private final SourceMap book;
  private final RecordSpace space;
  private final boolean withHouseRules;
  private final List<Proposition> phrases = new ArrayList<>();
  private final Map<Integer, Proposition> choices = new HashMap<>();

  /**
   * Works out every phrase.
   *
   * @param withHouseRules false to see what could be used if there were no house rules
   */
  Usability(SourceMap book, RecordSpace space, boolean withHouseRules) {
    this.book = book;
    this.space = space;
    this.withHouseRules = withHouseRules;
    for (Phrase phrase : book.program().phrases()) {
      phrases.add(needs(phrase).and(guards(phrase)).and(picks(phrase)));
    }
  }

  Proposition of(Phrase phrase) {
    return phrases.get(phrase.id());
  }

  Proposition ofAny(List<Phrase> members) {
    return Proposition.any(members.stream().map(this::of));
  }

  /** The record has the facts that the phrase itself says. */
  Proposition needs(Phrase phrase) {
    int facts = book.program().facts().size();
    return Proposition.all(phrase.says().stream().filter(id -> id < facts).map(space::has));
  }

  /**
   * Some rule can begin the main text. Those that need least come first, for the sake of short
   * examples.
   */
  Proposition opening() {
    return Proposition.any(
        book.program().steps().stream()
            .filter(step -> step.opens() && step.part().isEmpty())
            .map(Step::phrase)
            .sorted(Comparator.comparingLong(Usability::demands))
            .map(this::of));
  }

  private static long demands(Phrase phrase) {
    return phrase.says().size() + phrase.guards().size() + required(phrase).count();
  }

  /** Some rule of the main text, or added sentence, is usable and can say the fact. */
  Proposition saying(int fact) {
    int list = book.program().facts().get(fact).list();
    return list < 0 ? naming(fact) : naming(fact).or(naming(list));
  }

  private Proposition naming(int fact) {
    Map<Integer, Proposition> known = new HashMap<>();
    Stream<Proposition> steps =
        book.program().steps().stream()
            .filter(step -> step.part().isEmpty() && book.maySay(step.phrase(), fact))
            .map(step -> saying(step.phrase(), fact, known).and(undisplaced(step.phrase())));
    Stream<Proposition> additions =
        book.program().house().additions().stream()
            .map(add -> space.holds(add.when()).and(saying(add.phrase(), fact, known)));
    return Proposition.any(Stream.concat(steps, additions));
  }

  private Proposition saying(Phrase phrase, int fact, Map<Integer, Proposition> known) {
    if (!book.maySay(phrase, fact)) {
      return Proposition.FALSE;
    } else if (phrase.says().contains(fact)) {
      return of(phrase);
    }
    Proposition formula = known.get(phrase.id());
    if (formula == null) {
      formula =
          of(phrase).and(Proposition.any(book.offered(phrase).map(p -> saying(p, fact, known))));
      known.put(phrase.id(), formula);
    }
    return formula;
  }

  /** No {@code always use} makes another schema the whole of the rule's text. */
  Proposition undisplaced(Phrase rule) {
    return undisplaced(rule.name(), rule.source() instanceof Rule own ? own.part() : null);
  }

  /** None makes any schema the whole main text, which leaves facts out on purpose. */
  Proposition unforced() {
    return undisplaced("", null);
  }

  private Proposition undisplaced(String rule, @Nullable String part) {
    return Proposition.all(
        book.program().house().duties().stream()
            .filter(duty -> withHouseRules && duty.alone() && !duty.rule().equals(rule))
            .filter(duty -> Objects.equals(duty.part(), part))
            .map(duty -> space.holds(duty.when()).not()));
  }

  private Proposition guards(Phrase phrase) {
    return Proposition.all(
        phrase.guards().stream()
            .filter(guard -> withHouseRules || !(guard.cause() instanceof Control))
            .map(guard -> space.holds(guard.check())));
  }

  private Proposition picks(Phrase phrase) {
    return Proposition.all(
        required(phrase).map(part -> Proposition.any(part.choices().stream().map(this::choice))));
  }

  /** The picks and series that a phrase cannot do without. */
  private static Stream<Part> required(Phrase phrase) {
    return phrase.parts().stream()
        .filter(
            part ->
                !part.choices().isEmpty() && !(part instanceof Part.Pick pick && pick.optional()));
  }

  private Proposition choice(int id) {
    Program.Each each = book.program().choices().get(id).each();
    return choices.computeIfAbsent(
        id, unseen -> each == null ? ofAny(book.options(id)) : space.fills(id, each));
  }
}
