package dev.cento.inspect;

import dev.cento.program.Obstacle;
import dev.cento.program.Phrase;
import dev.cento.program.Plan;
import dev.cento.program.Program;
import dev.cento.program.RecordTexts;
import dev.cento.program.Result;
import dev.cento.program.Step;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Table;
import dev.cento.runtime.Restrictions;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the verdict on any rule for one record, in its main text or a part. It is for one thread.
 */
public final class RecordVerdicts {
  private final SourceMap book;
  private final Map<String, ?> record;
  private final String part;
  private final RecordTexts texts;
  private final @Nullable Result winner;
  private final @Nullable String failure;

  /**
   * Finds the record's text, if it has one.
   *
   * @throws IllegalArgumentException for a bad value
   */
  public RecordVerdicts(SourceMap book, Map<String, ?> record, OptionalLong seed) {
    this(book, record, "", book.interpreter().textsFor(record, seed));
  }

  private RecordVerdicts(SourceMap book, Map<String, ?> record, String part, RecordTexts texts) {
    this.book = book;
    this.record = record;
    this.part = part;
    this.texts = texts;
    Result best = null;
    String cause = null;
    try {
      best = texts.best();
    } catch (IllegalArgumentException noText) {
      cause = noText.getMessage();
    }
    winner = best;
    failure = cause;
  }

  /** The same for a named part. */
  public RecordVerdicts part(String name) {
    return name.equals(part) ? this : new RecordVerdicts(book, record, name, texts.part(name));
  }

  /** The name of the part, which is empty for the main text. */
  public String part() {
    return part;
  }

  /** The schemas and links of this text. */
  public List<Step> steps() {
    return book.program().steps().stream().filter(step -> step.part().equals(part)).toList();
  }

  public RecordTexts texts() {
    return texts;
  }

  public Optional<Result> winner() {
    return Optional.ofNullable(winner);
  }

  /** Why the record has no text. */
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  /** The phrases that a text holds. Those of an added sentence are not among its weights. */
  public static Stream<Phrase> phrases(Plan plan) {
    return Stream.concat(
        plan.weights().stream().map(Plan.Weighed::phrase),
        plan.items().stream()
            .flatMap(
                item ->
                    Stream.concat(
                        Stream.ofNullable(item.rule()), Stream.ofNullable(item.phrase()))));
  }

  /** The verdicts on the rule, the order and each fragment of the set that have this name. */
  public List<Verdict> on(String name) {
    List<Verdict> verdicts = new ArrayList<>();
    Rulebook rules = book.checked().book();
    rules.all(Rule.class).stream()
        .filter(rule -> rule.name().equals(name))
        .forEach(rule -> verdicts.add(on(rule)));
    for (FragmentSet set : rules.all(FragmentSet.class)) {
      if (set.name().equals(name)) {
        set.fragments().forEach(fragment -> verdicts.add(on(fragment.value())));
      }
    }
    book.program().orders().stream()
        .filter(order -> order.name().equals(name))
        .forEach(order -> verdicts.add(on(order)));
    return verdicts;
  }

  /**
   * The verdict on one rule or fragment, given its {@link SourceMap#members}, where it does best.
   */
  public Verdict on(List<Phrase> members) {
    return members.stream()
        .flatMap(member -> book.parts(member).stream())
        .distinct()
        .map(name -> part(name).here(members))
        .min(Comparator.comparing(Verdict::outcome))
        .orElseGet(() -> here(members));
  }

  private Verdict here(List<Phrase> members) {
    Source source = book.source(members.get(0));
    Predicate<Phrase> own = phrase -> members.stream().anyMatch(m -> m.id() == phrase.id());
    if (winner != null && phrases(winner.plan()).anyMatch(own)) {
      return new Verdict(source, Verdict.Outcome.USED, List.of(), null);
    }
    List<Phrase> usable = members.stream().filter(this::isUsable).toList();
    if (usable.isEmpty()) {
      return unusable(Collections.min(members, Comparator.comparingInt(this::distance)));
    }
    if (usable.stream().allMatch(phrase -> heavier(phrase).isPresent())) {
      return outweighed(usable.get(0), heavier(usable.get(0)).orElseThrow());
    }
    if (winner == null) {
      return unusable(source, "the record has no text: " + failure);
    }
    Optional<Result> best = texts.using(own);
    if (best.isEmpty()) {
      return unusable(source, unplaced(usable));
    }
    Defeat defeat = Defeat.of(best.get().plan(), winner.plan(), book, texts);
    return lost(source, defeat, best.get().text());
  }

  private Verdict on(Node ruleOrFragment) {
    Source source = book.source(ruleOrFragment);
    List<Phrase> members = book.members(ruleOrFragment);
    if (source.proposed()) {
      return unusable(source, "it is only proposed; remove the mark `proposed` to approve it");
    }
    return members.isEmpty()
        ? unusable(source, "no rule picks from its set with `<" + source.name() + ">`")
        : on(members);
  }

  private Verdict on(Program.Order order) {
    Source source = book.source(order);
    if (!texts.holds(order.when())) {
      Condition when = order.source() == null ? Condition.ALWAYS : order.source().when();
      return unusable(
          source,
          texts.holds(book.check(when))
              ? "a house rule forbids it, or insists on another order"
              : unmet(when));
    }
    if (winner == null) {
      return unusable(source, "the record has no text: " + failure);
    }
    Optional<Source> used = winner.plan().order().map(ordered -> book.source(ordered.order()));
    if (used.isPresent() && used.get().equals(source)) {
      return new Verdict(source, Verdict.Outcome.USED, List.of(), null);
    }
    String reason =
        used.map(other -> "it gives no better text than " + other.cite())
            .orElse("the text has no link, so no order's weight counts");
    return lost(source, new Defeat(reason, false), null);
  }

  /** Whether a phrase is usable, and says a fact itself or through a usable pick. */
  public boolean canSay(Phrase phrase, int fact) {
    return canSay(phrase, fact, new BitSet());
  }

  private boolean canSay(Phrase phrase, int fact, BitSet seen) {
    if (seen.get(phrase.id()) || !book.maySay(phrase, fact) || !isUsable(phrase)) {
      return false;
    }
    seen.set(phrase.id());
    return phrase.says().contains(fact)
        || book.offered(phrase).anyMatch(inner -> canSay(inner, fact, seen));
  }

  /** Whether nothing stands in a phrase's way, though it may lose. */
  public boolean isUsable(Phrase phrase) {
    return texts.obstacles(phrase).isEmpty();
  }

  /** How far a phrase is from being usable. */
  public int distance(Phrase phrase) {
    return texts.obstacles(phrase).stream()
        .mapToInt(obstacle -> obstacle instanceof Obstacle.Absent ? 2 : 1)
        .sum();
  }

  public Verdict unusable(Phrase phrase) {
    List<String> absent = new ArrayList<>();
    List<String> reasons = new ArrayList<>();
    for (Obstacle obstacle : texts.obstacles(phrase)) {
      if (obstacle instanceof Obstacle.Absent value) {
        absent.add(value.name());
      } else {
        reasons.add(describe(obstacle, phrase));
      }
    }
    if (!absent.isEmpty()) {
      reasons.addAll(0, lacking(absent));
    }
    return new Verdict(book.source(phrase), Verdict.Outcome.UNUSABLE, reasons, null);
  }

  /** A table's column is absent for want of a row, where the record has the table's attribute. */
  private List<String> lacking(List<String> absent) {
    List<String> names = new ArrayList<>(absent);
    List<String> reasons = new ArrayList<>();
    for (Table table : book.checked().book().all(Table.class)) {
      List<String> columns =
          table.columns().stream().map(Table.Column::name).filter(absent::contains).toList();
      String key = held(book.fact(table.attribute()));
      if (!columns.isEmpty() && record.containsKey(key)) {
        names.removeAll(columns);
        reasons.add(
            "`table %s` gives no %s where %s"
                .formatted(table.attribute(), Prose.names(columns), given(key)));
      }
    }
    if (!names.isEmpty()) {
      reasons.add(0, "the record lacks " + Prose.names(names));
    }
    return reasons;
  }

  /** The name under which a record holds a fact: for a field, its list's. */
  private String held(int fact) {
    List<Program.Fact> facts = book.program().facts();
    return fact < 0
        ? ""
        : facts.get(facts.get(fact).list() < 0 ? fact : facts.get(fact).list()).name();
  }

  private String given(String name) {
    return name + " = " + Prose.value(Objects.requireNonNull(record.get(name)));
  }

  private static Verdict unusable(Source source, String reason) {
    return new Verdict(source, Verdict.Outcome.UNUSABLE, List.of(reason), null);
  }

  /** The verdict on a usable fragment whose slot takes another. */
  public Verdict outweighed(Phrase fragment, Phrase taken) {
    int own = texts.weigh(fragment).weight();
    int other = texts.weigh(taken).weight();
    String rival = book.source(taken).cite();
    if (own > other) {
      String why =
          book.set(fragment).rotates()
              ? "its set rotates, and the text has used " + rival + " less"
              : "it does not fit where the text has " + rival;
      return lost(book.source(fragment), new Defeat(why, false), null);
    }
    String reason =
        own == other
            ? "it ties at " + Prose.weight(own) + " with " + rival + ", whose wording sorts first"
            : "it weighs "
                + Prose.weight(own)
                + ", and "
                + rival
                + " weighs "
                + Prose.weight(other);
    return lost(
        book.source(fragment), new Defeat(reason, other - own <= Restrictions.MOST_JITTER), null);
  }

  /** The usable fragments of this one's set, as its slot ranks them. */
  public List<Phrase> ranked(Phrase fragment) {
    return book.siblings(fragment).stream()
        .filter(sibling -> texts.holds(sibling.when()) && isUsable(sibling))
        .sorted(Comparator.comparingInt(sibling -> -texts.weigh(sibling).weight()))
        .toList();
  }

  private Optional<Phrase> heavier(Phrase phrase) {
    return phrase.kind() == Phrase.Kind.FRAGMENT
        ? ranked(phrase).stream().findFirst().filter(first -> first.id() != phrase.id())
        : Optional.empty();
  }

  private static Verdict lost(Source source, Defeat defeat, @Nullable String text) {
    Verdict.Outcome outcome = defeat.close() ? Verdict.Outcome.CLOSE : Verdict.Outcome.LOST;
    return new Verdict(source, outcome, List.of(defeat.reason()), text);
  }

  private String describe(Obstacle obstacle, Phrase phrase) {
    if (obstacle instanceof Obstacle.Unmet unmet) {
      return unmet(unmet.when());
    } else if (obstacle instanceof Obstacle.Forbidden forbidden) {
      return book.cite(forbidden.rule()) + " rules it out";
    } else if (obstacle instanceof Obstacle.Displaced displaced) {
      return insisting(displaced.rule()) + " makes another schema the whole text";
    } else if (obstacle instanceof Obstacle.Dropped dropped) {
      return "`" + dropped.name() + "` was dropped to fit the maximum length";
    }
    String set = ((Obstacle.Unfilled) obstacle).set();
    return phrase.parts().stream()
        .flatMap(slot -> slot.choices().stream())
        .filter(choice -> book.program().choices().get(choice).name().equals(set))
        .flatMap(choice -> book.options(choice).stream())
        .filter(fragment -> !isUsable(fragment))
        .min(Comparator.comparingInt(this::unfitness))
        .map(this::unusable)
        .map(near -> ": for " + near.source().wording() + ", " + near.because())
        .map(near -> "no fragment of `<" + set + ">` fits" + near)
        .orElse("`<" + set + ">` has no fragment");
  }

  /** A fragment that only a house rule stops tells more than one that is untrue of the record. */
  private int unfitness(Phrase fragment) {
    return isOnlyForbidden(fragment) ? 0 : distance(fragment);
  }

  public boolean isOnlyForbidden(Phrase phrase) {
    List<Obstacle> obstacles = texts.obstacles(phrase);
    return !obstacles.isEmpty()
        && obstacles.stream().allMatch(Obstacle.Forbidden.class::isInstance);
  }

  /** The {@code always use} that calls for this schema or link here. */
  public String insisting(String rule) {
    return book.checked().book().all(Control.AlwaysUse.class).stream()
        .filter(always -> always.fragment() == null && always.name().equals(rule))
        .filter(always -> texts.holds(book.check(always.when())))
        .map(book::cite)
        .findFirst()
        .orElseThrow();
  }

  /** Names only the parts that fail, with the values that they look at. */
  private String unmet(Condition when) {
    List<Condition> failing =
        StatedConditions.parts(when).stream()
            .filter(each -> !texts.holds(book.check(each)))
            .toList();
    List<Condition> shown = failing.isEmpty() ? List.of(when) : failing;
    BitSet facts = new FactsRead(book.program()).inChecks(shown.stream().map(book::check).toList());
    List<String> names = facts.stream().mapToObj(this::held).distinct().toList();
    List<String> held = names.stream().filter(record::containsKey).map(this::given).toList();
    String evidence = held.isEmpty() ? "lacks " + Prose.names(names) : "has " + Prose.list(held);
    return "`"
        + DslPrinter.print(Condition.all(shown))
        + "` does not hold"
        + (facts.isEmpty() ? "" : " (the record " + evidence + ")");
  }

  /** Why no text holds a phrase that is usable in itself. */
  private String unplaced(List<Phrase> usable) {
    if (!(usable.get(0).source() instanceof Rule rule)) {
      return "no text for this record has a slot that picks from its set";
    }
    List<Step> others = steps().stream().filter(s -> isUsable(s.phrase())).toList();
    List<Step> own = others.stream().filter(step -> step.name().equals(rule.name())).toList();
    Step step = own.get(0);
    if (!step.opens()
        && !step.continues()
        && others.stream().noneMatch(before -> book.mayFollow(step, before))) {
      return step.after().isEmpty()
          ? "no link that it could follow can be used for this record"
          : "it comes only after "
              + Prose.names(step.after().stream().map(book.program().tags()::get).toList())
              + ", and no such link can be used for this record";
    }
    if (own.stream().allMatch(member -> DeadEnd.is(member, others, book))) {
      return "it does not end its sentence, and no link that can follow it fits this record; "
          + DeadEnd.remedy(step, others, book);
    }
    return step.opens()
        ? "no text that begins with it can be finished within the house rules and the maximum length"
        : "no text leads to it: it must say the next fact in the order, repeat no other, and reach the end of a sentence";
  }
}
