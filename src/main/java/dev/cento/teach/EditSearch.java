package dev.cento.teach;

import dev.cento.revise.BookEdits;
import dev.cento.revise.BookRunner;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the edits that give one corrected text. Each step takes the first candidate, from the
 * smallest up, that brings the text nearer and spoils no approved text.
 */
final class EditSearch {
  /** More steps than a text has places to differ in. */
  private static final int MOST_STEPS = 24;

  /** How many rules may be forbidden to let a new one win. */
  private static final int MOST_RIVALS = 5;

  /** How many closed values or presences may set a record apart, before its subject does. */
  private static final int MOST_SEPARATORS = 2;

  private final String file;
  private final ValuePrinter printer;
  private final Correction correction;
  private final List<Approved> approved;
  private final Reach reach;
  private final Set<String> obstacles = new LinkedHashSet<>();

  /**
   * A text that edits must not spoil: a test's, or that of a correction still to be made.
   *
   * @param title how a message names it
   */
  record Approved(String title, Map<String, ?> record, Predicate<BookRunner> holds) {}

  /** A book that is free of errors, and what there is to say about the edits that led to it. */
  record Taught(Rulebook book, BookRunner runner, List<String> warnings) {}

  /** How far an edit carries over. */
  enum Reach {
    THIS_RECORD,
    LIKE_RECORDS,
    EVERYWHERE
  }

  EditSearch(
      String file,
      ValuePrinter printer,
      Correction correction,
      List<Approved> approved,
      Reach reach) {
    this.file = file;
    this.printer = printer;
    this.correction = correction;
    this.approved = approved;
    this.reach = reach;
  }

  /** The approved texts that no edit could be kept from changing. */
  Set<String> obstacles() {
    return obstacles;
  }

  Optional<Taught> from(Taught start) {
    Optional<Taught> now = Optional.of(start);
    for (int step = 0;
        step < MOST_STEPS && now.isPresent() && !distance(now.get().runner).exact();
        step++) {
      Comparison texts = compare(now.get());
      now = first(candidates(texts), texts, now.get());
    }
    return now.filter(taught -> distance(taught.runner).exact()).or(() -> asOneSchema(start));
  }

  private Comparison compare(Taught taught) {
    RecordFacts facts = new RecordFacts(taught.runner.checked(), correction.record(), printer);
    return new Comparison(taught.book, taught.runner, correction, facts, reach == Reach.EVERYWHERE);
  }

  private List<Supplier<Stream<Edit.Candidate>>> candidates(Comparison texts) {
    RuleSwitches switches = new RuleSwitches(texts);
    List<SentencePair> pairs = SentencePair.in(texts);
    boolean onlyOrder = pairs.stream().allMatch(pair -> pair.isUnchanged(texts));
    Supplier<Stream<Edit.Candidate>> rewordings = () -> new WordingEdits(texts).candidates(pairs);
    if (reach == Reach.THIS_RECORD) {
      return List.of(rewordings);
    }
    return List.of(
        switches::approvals,
        new TableEdits(texts, file)::candidates,
        switches::widenings,
        switches::narrowings,
        onlyOrder ? () -> switches.reorderings(pairs) : rewordings);
  }

  /** The sentences that `always add` puts at the end stay outside it. */
  private Optional<Taught> asOneSchema(Taught start) {
    Comparison texts = compare(start);
    Map<Boolean, List<Span>> rules =
        texts.derivation.rules().stream()
            .collect(Collectors.partitioningBy(rule -> rule.host.statement() instanceof Rule));
    int added =
        rules.getOrDefault(false, List.of()).stream().mapToInt(rule -> rule.to - rule.from).sum();
    Range range = new Range(0, texts.wanted.size() - added);
    WordingEdits edits = new WordingEdits(texts);
    SentencePair all = new SentencePair(rules.getOrDefault(true, List.of()), range);
    return Stream.<Edit.Candidate>of(
            further -> edits.merge(all, further), further -> edits.wholeText(range, further))
        .filter(candidate -> range.to() > 0)
        .flatMap(candidate -> attempt(candidate, texts, start).stream())
        .filter(taught -> distance(taught.runner).exact())
        .findFirst();
  }

  private Optional<Taught> first(
      List<Supplier<Stream<Edit.Candidate>>> kinds, Comparison texts, Taught now) {
    for (Supplier<Stream<Edit.Candidate>> kind : kinds) {
      for (Edit.Candidate candidate : kind.get().toList()) {
        Optional<Taught> next = attempt(candidate, texts, now);
        if (next.isPresent()) {
          return next;
        }
      }
    }
    return Optional.empty();
  }

  /** Makes the edit for fewer and fewer records, until it leaves the approved texts alone. */
  private Optional<Taught> attempt(Edit.Candidate candidate, Comparison texts, Taught now) {
    List<Condition> further = reach == Reach.THIS_RECORD ? texts.facts.alone(List.of()) : List.of();
    List<Approved> spoiled = new ArrayList<>();
    while (true) {
      Edit edit = candidate.under(further);
      Taught next = edit.book().equals(now.book) ? null : nearer(edit, texts).orElse(null);
      if (next == null) {
        return Optional.empty();
      }
      List<Approved> broken =
          approved.stream().filter(text -> !text.holds.test(next.runner)).toList();
      if (broken.isEmpty()) {
        List<String> warnings = new ArrayList<>(now.warnings);
        warnings.addAll(edit.warnings());
        if (!spoiled.isEmpty()) {
          warnings.add(
              "this contradicts "
                  + spoiled.get(0).title
                  + (spoiled.size() > 1 ? " and " + (spoiled.size() - 1) + " more" : "")
                  + ", so the change holds only where "
                  + DslPrinter.print(Condition.all(further)));
        }
        return Optional.of(new Taught(next.book, next.runner, warnings));
      } else if (spoiled.containsAll(broken)) {
        broken.stream()
            .filter(text -> text.record.equals(correction.record()))
            .forEach(text -> obstacles.add(text.title));
        return Optional.empty();
      }
      broken.stream().filter(text -> !spoiled.contains(text)).forEach(spoiled::add);
      further =
          reach == Reach.THIS_RECORD
              ? texts.facts.alone(texts.facts.names())
              : separating(spoiled, texts);
    }
  }

  /** The edited book if its text is nearer, with the rules forbidden that stand in its way. */
  private Optional<Taught> nearer(Edit edit, Comparison texts) {
    Distance before = Distance.between(texts.outcome.text(), correction.text());
    Edit.Precedence precedence = edit.precedence();
    Rulebook book = edit.book();
    for (int round = 0; round <= MOST_RIVALS; round++) {
      Taught next = valid(book, texts.facts).orElse(null);
      if (next == null) {
        break;
      }
      BookRunner.Outcome outcome = next.runner.run(correction.record(), correction.part());
      Distance after = Distance.between(outcome.text(), correction.text());
      List<String> used = ruleNames(outcome);
      Optional<String> rival =
          precedence == null || after.exact()
              ? Optional.empty()
              : used.stream()
                  .filter(name -> !name.equals(precedence.added()))
                  .filter(
                      name ->
                          precedence.displaced().contains(name)
                              || !ruleNames(texts.outcome).contains(name))
                  .findFirst();
      if (precedence == null || rival.isEmpty()) {
        boolean better = edit.guess() ? after.onlyMends(before) : after.isBelow(before);
        return outcome.failure() == null && better ? Optional.of(next) : Optional.empty();
      }
      book =
          BookEdits.add(
              next.book,
              Commented.bare(new Control.NeverUse(rival.get(), null, precedence.where())));
    }
    return Optional.empty();
  }

  /** The book as it is, or else with the format or the listed values that the edit needs. */
  private Optional<Taught> valid(Rulebook book, RecordFacts facts) {
    return Stream.of(book, BookEdits.inNewestFormat(book), facts.listedIn(book))
        .distinct()
        .flatMap(
            version ->
                BookRunner.attempt(file, version)
                    .map(runner -> new Taught(version, runner, List.of()))
                    .stream())
        .findFirst();
  }

  /** Conditions that this record meets and the others do not: closed values and presences first. */
  private List<Condition> separating(List<Approved> others, Comparison texts) {
    RecordFacts facts = texts.facts;
    List<String> changed =
        facts.among(
            SentencePair.in(texts).stream()
                .filter(pair -> !pair.isUnchanged(texts))
                .flatMap(pair -> pair.rules().stream())
                .flatMap(Span::names));
    List<String> names =
        Stream.of(
                changed,
                facts.names(),
                texts.whole.all(Attribute.class).stream().map(Attribute::name).toList())
            .flatMap(List::stream)
            .distinct()
            .toList();
    Map<Condition, Predicate<Approved>> kinds = new LinkedHashMap<>();
    Map<Condition, Predicate<Approved>> values = new LinkedHashMap<>();
    names.stream()
        .filter(facts::isSubject)
        .forEach(name -> values.put(facts.sameValue(name), other -> differs(name, other)));
    for (String name : names) {
      (facts.isClosed(name) ? kinds : values)
          .put(facts.sameValue(name), other -> differs(name, other));
      kinds.putIfAbsent(
          facts.samePresence(name), other -> other.record.containsKey(name) != facts.holds(name));
    }
    List<Condition> byKind = cover(others, kinds);
    return !byKind.isEmpty() && byKind.size() <= MOST_SEPARATORS
        ? byKind
        : cover(others, values).isEmpty() ? facts.alone(facts.names()) : cover(others, values);
  }

  private boolean differs(String name, Approved other) {
    return !String.valueOf(other.record.get(name))
        .equalsIgnoreCase(String.valueOf(correction.record().get(name)));
  }

  /**
   * Takes the condition that excludes most, until none is left. Empty if some cannot be excluded.
   */
  private static List<Condition> cover(
      List<Approved> others, Map<Condition, Predicate<Approved>> excludes) {
    List<Approved> left = new ArrayList<>(others);
    List<Condition> chosen = new ArrayList<>();
    while (!left.isEmpty()) {
      Map.Entry<Condition, Predicate<Approved>> best =
          excludes.entrySet().stream()
              .min(
                  Comparator.comparingLong(
                      entry -> -left.stream().filter(entry.getValue()).count()))
              .orElse(null);
      if (best == null || !left.removeIf(best.getValue())) {
        return List.of();
      }
      chosen.add(best.getKey());
    }
    return chosen;
  }

  private Distance distance(BookRunner runner) {
    return Distance.between(
        runner.run(correction.record(), correction.part()).text(), correction.text());
  }

  private static List<String> ruleNames(BookRunner.Outcome outcome) {
    return outcome.used().stream()
        .flatMap(node -> node instanceof Rule rule ? Stream.of(rule.name()) : Stream.empty())
        .toList();
  }
}
