package dev.cento.teach;

import dev.cento.revise.BookEdits;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.NameUse.Role;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edits that change a rule's words, or add a rule, each kind from the smallest up. */
final class WordingEdits {
  /** Enough for a new wording to win over the old one, and too little to outbid any other. */
  private static final int LEAD = Weight.SCALE / 1000;

  /** A comma and a conjunction can stand on either side of a new member of a series. */
  private static final int JOINER_TOKENS = 2;

  private final Comparison texts;
  private final RecordFacts facts;

  WordingEdits(Comparison texts) {
    this.texts = texts;
    facts = texts.facts;
  }

  Stream<Edit.Candidate> candidates(List<SentencePair> pairs) {
    return IntStream.range(0, pairs.size())
        .boxed()
        .filter(i -> !pairs.get(i).isUnchanged(texts))
        .flatMap(i -> candidates(pairs, i));
  }

  private Stream<Edit.Candidate> candidates(List<SentencePair> pairs, int index) {
    SentencePair pair = pairs.get(index);
    if (pair.wanted().to() == 0) {
      return Stream.of(further -> leaveOut(pair.rules(), further));
    } else if (!pair.rules().isEmpty()) {
      return rewordings(pair);
    }
    // A sentence that says no fact cannot stand alone, and goes with its neighbour.
    Stream<SentencePair> joined =
        IntStream.of(index - 1, index + 1)
            .filter(i -> i >= 0 && i < pairs.size() && pairs.get(i).isUnchanged(texts))
            .mapToObj(i -> pairs.get(i).with(pair));
    return Stream.concat(
        Stream.of(
            further -> newSentence(pair.wanted(), further),
            further -> closing(pair.wanted(), further)),
        joined.flatMap(this::rewordings));
  }

  private Stream<Edit.Candidate> rewordings(SentencePair pair) {
    WordDiff diff = new WordDiff(texts, pair);
    List<Span> spans =
        new ArrayList<>(pair.rules().stream().flatMap(Span::all).filter(Span::isShown).toList());
    Collections.reverse(spans);
    List<Edit.Candidate> found = new ArrayList<>();
    for (Span span : spans) {
      if (span.part instanceof Wording.Series series) {
        found.addAll(seriesEdits(span, series, diff, pair.wanted()));
      }
    }
    for (Span span : spans) {
      if (span.isWhole() && isInnerPart(span, pair)) {
        if (span.host.statement() instanceof FragmentSet && diff.isGone(span)) {
          found.add(further -> leaveOut(List.of(span), further));
        }
        diff.changedInto(span)
            .map(range -> withInsertions(span, range, spans, diff))
            .filter(range -> !diff.intact(span).equals(Optional.of(range)))
            .ifPresent(range -> found.addAll(reword(span, diff, range)));
      }
    }
    if (pair.rules().size() == 1) {
      found.addAll(reword(pair.rules().get(0), diff, pair.wanted()));
    } else {
      found.add(further -> merge(pair, further));
    }
    return found.stream();
  }

  /** A fragment, or a link that does not end its sentence, can change without its neighbours. */
  private static boolean isInnerPart(Span whole, SentencePair pair) {
    return whole.host.statement() instanceof Rule.Link link
        ? !link.ends()
        : !pair.rules().contains(whole);
  }

  /**
   * Words that are put next to a fragment belong to it if it changes anyway, if it is all that its
   * sentence says, or if they stand between two members of a series.
   */
  private Range withInsertions(Span member, Range range, List<Span> spans, WordDiff diff) {
    Span list =
        spans.stream().filter(span -> span.children.contains(member)).findFirst().orElse(member);
    boolean sentence =
        spans.stream()
            .allMatch(
                span ->
                    !span.isWhole()
                        || span.from > member.from
                        || span.to < member.to
                        || span.to - span.from <= member.to - member.from + 1);
    boolean anyway = sentence || diff.intact(member).isEmpty();
    Range result = range;
    for (Range run : diff.runs()) {
      boolean before = run.to() == range.from() && (anyway || member.from > list.from);
      boolean after =
          run.from() == range.to()
              && (anyway || member.to < list.to)
              && !texts.beginsSentence(run.from() + 1);
      result = (before || after) && diff.isInsertion(run) ? result.with(run) : result;
    }
    return result;
  }

  /** The members in their new order, and then a new member for a fact that was not said. */
  private List<Edit.Candidate> seriesEdits(
      Span span, Wording.Series series, WordDiff diff, Range within) {
    List<Span> members = span.children.stream().filter(Span::isWhole).toList();
    List<String> shown = members.stream().map(member -> member.host.name()).toList();
    Iterator<String> moved =
        members.stream()
            .sorted(Comparator.comparingInt(member -> diff.placeOf(member.from)))
            .map(member -> member.host.name())
            .iterator();
    List<String> sorted =
        series.sets().stream().map(set -> shown.contains(set) ? moved.next() : set).toList();
    List<Edit.Candidate> found = new ArrayList<>();
    if (!sorted.equals(series.sets())) {
      found.add(further -> Edit.guess(withSeries(span, sorted, series.conjunction())));
    }
    for (Range run : texts.notSaid().isEmpty() ? List.<Range>of() : diff.runs(within)) {
      List<Span> earlier =
          members.stream().filter(member -> diff.placeOf(member.from) < run.from()).toList();
      int place =
          earlier.isEmpty()
              ? series.sets().indexOf(shown.get(0))
              : series.sets().indexOf(earlier.get(earlier.size() - 1).host.name()) + 1;
      for (int head = 0; head <= JOINER_TOKENS; head++) {
        for (int tail = 0; tail <= JOINER_TOKENS && head + tail < run.to() - run.from(); tail++) {
          Range words = new Range(run.from() + head, run.to() - tail);
          found.add(further -> newMember(span, series, place, words, further));
        }
      }
    }
    return found;
  }

  private Edit newMember(
      Span span, Wording.Series series, int place, Range words, List<Condition> further) {
    Rewording fresh = fresh(words, further);
    if (fresh.newFacts().isEmpty()) {
      return Edit.guess(texts.book);
    }
    FragmentSet set = Rewording.set(fresh.name(), fresh.wording, fresh.says, fresh.ties);
    List<String> sets = new ArrayList<>(series.sets());
    sets.add(place, set.name());
    Rulebook book =
        BookEdits.add(withSeries(span, sets, series.conjunction()), Commented.bare(set));
    return new Edit(fresh.completed(book), true, fresh.warnings, null);
  }

  private Rulebook withSeries(Span span, List<String> sets, Wording.Conjunction conjunction) {
    Rewriter swap =
        Rewriter.ofWordings(
            wording ->
                new Wording(
                    wording.parts().stream()
                        .map(
                            part ->
                                part.equals(span.part)
                                    ? new Wording.Series(sets, conjunction)
                                    : part)
                        .toList()));
    return span.host.replace(texts.book, swap.fragment(span.host.body()));
  }

  /** By preferring a wording that the book has, by changing this one, or by a new one beside it. */
  private List<Edit.Candidate> reword(Span whole, WordDiff diff, Range range) {
    Host host = whole.host;
    Function<List<Condition>, Rewording> read =
        further -> new Rewording(texts, diff, whole.children, range, further);
    return List.of(
        further -> preferTwin(host, read.apply(further)),
        further -> inPlace(host, read.apply(further)),
        further -> beside(host, read.apply(further)));
  }

  private Edit preferTwin(Host host, Rewording now) {
    int lead = host.body().weight().base() + LEAD;
    for (Host twin : Host.in(texts.book)) {
      boolean sameRole =
          host.statement() instanceof FragmentSet
              ? twin.statement().equals(host.statement())
              : twin.statement() instanceof Rule;
      if (sameRole
          && twin.body().wording().equals(now.wording)
          && !twin.equals(host)
          && !twin.isProposed()) {
        Weight old = twin.body().weight();
        Condition where = RecordFacts.narrowed(Condition.ALWAYS, now.ties);
        Weight weight =
            where.equals(Condition.ALWAYS)
                ? new Weight(lead, old.terms())
                : new Weight(
                    old.base(),
                    Stream.concat(
                            old.terms().stream(),
                            Stream.of(new Weight.Term(lead - old.base(), where)))
                        .toList());
        return Edit.guess(twin.replace(texts.book, twin.body().withWeight(weight)));
      }
    }
    return Edit.guess(texts.book);
  }

  private Edit inPlace(Host host, Rewording now) {
    Fragment body = body(host, now);
    boolean general = body.when().equals(host.body().when()) && !now.isSpelledOut();
    Rulebook book = general ? host.replace(texts.book, body) : texts.book;
    if (book.equals(texts.book)) {
      return Edit.guess(book);
    }
    return new Edit(
        now.completed(book),
        false,
        now.warnings,
        now.omitted.isEmpty()
            ? null
            : new Edit.Precedence(null, Set.of(), RecordFacts.narrowed(body.when(), now.needs())));
  }

  private Edit beside(Host host, Rewording now) {
    Fragment body = body(host, now);
    boolean isSet = host.statement() instanceof FragmentSet;
    String name = BookEdits.freeName(host.name(), BookEdits.names(texts.whole));
    Rulebook book = host.addBeside(texts.book, name, body.withWeight(ahead(body.weight(), isSet)));
    Condition where = RecordFacts.narrowed(body.when(), isSet ? List.of() : now.needs());
    return new Edit(
        now.completed(book),
        false,
        now.warnings,
        isSet
            ? new Edit.Precedence(null, Set.of(), where)
            : new Edit.Precedence(name, Set.of(host.name()), where));
  }

  /** Above 1, only a fragment gains by more weight. */
  private static Weight ahead(Weight weight, boolean isFragment) {
    return new Weight(
        weight.base() + (isFragment || weight.base() < Weight.SCALE ? LEAD : 0), weight.terms());
  }

  private static Fragment body(Host host, Rewording now) {
    Fragment old = host.body();
    List<String> says =
        Stream.concat(
                old.says().stream(), now.says.stream().filter(name -> !host.says().contains(name)))
            .toList();
    return new Fragment(
        now.wording, says, RecordFacts.narrowed(old.when(), now.ties), old.weight());
  }

  /** One schema in place of several rules. */
  Edit merge(SentencePair pair, List<Condition> further) {
    if (pair.rules().isEmpty() || !(pair.rules().get(0).host.statement() instanceof Rule first)) {
      return Edit.guess(texts.book);
    }
    Rewording now =
        new Rewording(texts, new WordDiff(texts, pair), pair.rules(), pair.wanted(), further);
    Condition when = RecordFacts.narrowed(Condition.ALWAYS, now.ties);
    int heaviest =
        pair.rules().stream()
            .mapToInt(rule -> rule.host.body().weight().base())
            .max()
            .orElseThrow();
    boolean opens = pair.wanted().from() == 0;
    String name = BookEdits.freeName(first.name(), BookEdits.names(texts.whole));
    Rule schema =
        new Rule.Schema(
            name,
            now.wording,
            opens,
            !opens,
            List.copyOf(now.says),
            when,
            ahead(Weight.of(heaviest), false),
            first.part(),
            first.startsParagraph(),
            false,
            null);
    Set<String> displaced =
        pair.rules().stream().map(rule -> rule.host.name()).collect(Collectors.toSet());
    Rulebook book = BookEdits.addAfter(texts.book, first::equals, Commented.bare(schema));
    return new Edit(
        now.completed(book),
        false,
        now.warnings,
        new Edit.Precedence(name, displaced, RecordFacts.narrowed(when, now.needs())));
  }

  private Edit newSentence(Range range, List<Condition> further) {
    Rewording now = fresh(range, further);
    if (now.newFacts().isEmpty()) {
      return Edit.guess(texts.book);
    }
    Condition when = RecordFacts.narrowed(Condition.ALWAYS, now.ties);
    boolean opens = range.from() == 0;
    Rule schema =
        new Rule.Schema(
            now.name(),
            now.wording,
            opens,
            !opens,
            List.copyOf(now.says),
            when,
            Weight.ONE,
            texts.correction.part(),
            texts.spaceBefore(range.from()).contains("\n\n"),
            false,
            null);
    return new Edit(
        now.completed(BookEdits.add(texts.book, Commented.bare(schema))),
        false,
        now.warnings,
        null);
  }

  /** A last sentence that says no fact stays last, whatever else a record holds. */
  private Edit closing(Range range, List<Condition> further) {
    Rewording now = fresh(range, further);
    if (range.to() < texts.wanted.size()
        || texts.correction.part() != null
        || !Contents.of(now.wording).names().isEmpty()) {
      return Edit.guess(texts.book);
    }
    Statement add =
        new Control.AlwaysAdd(now.wording, RecordFacts.narrowed(Condition.ALWAYS, now.ties));
    return new Edit(
        now.completed(BookEdits.add(texts.book, Commented.bare(add))), true, now.warnings, null);
  }

  /** The last resort: the whole text as one schema, which serves this record and no other. */
  Edit wholeText(Range range, List<Condition> further) {
    Rewording now =
        new Rewording(
            texts,
            new WordDiff(texts, new SentencePair(List.of(), range)),
            List.of(),
            range,
            further);
    List<String> copied = facts.among(Contents.of(now.wording).used(Role.VALUE).stream());
    List<String> inWords =
        facts
            .among(
                Stream.concat(
                    texts.derivation.rules().stream().flatMap(Span::names), now.says.stream()))
            .stream()
            .filter(name -> !copied.contains(name))
            .toList();
    List<Condition> ties = new ArrayList<>(facts.alone(facts.names()));
    ties.addAll(further);
    Condition when = RecordFacts.narrowed(Condition.ALWAYS, ties);
    Rule schema =
        new Rule.Schema(
            now.name(),
            now.wording,
            true,
            false,
            inWords.stream().filter(facts::isClosed).toList(),
            when,
            Weight.ONE,
            texts.correction.part(),
            false,
            false,
            null);
    Rulebook book =
        BookEdits.add(
            BookEdits.add(texts.book, Commented.bare(schema)),
            Commented.bare(new Control.AlwaysUse(schema.name(), null, when)));
    String warning =
        "no smaller change gives this text, so schema "
            + schema.name()
            + " holds all of it, for this record alone";
    return new Edit(
        now.freezesValue() ? texts.book : book,
        false,
        Stream.concat(now.warnings.stream(), Stream.of(warning)).toList(),
        null);
  }

  /** Forbids some rules or a set, for like records, whose facts then need not be said. */
  private Edit leaveOut(List<Span> gone, List<Condition> further) {
    List<String> omitted =
        facts.among(gone.stream().flatMap(Span::names)).stream()
            .filter(name -> !facts.isSubject(name))
            .toList();
    Condition where =
        RecordFacts.narrowed(Condition.all(ChangedClaims.likeRecords(texts, omitted)), further);
    Rulebook book = Needs.silent(texts.book, omitted, where);
    Host first = gone.get(0).host;
    book = BookEdits.add(book, Commented.bare(new Control.NeverUse(first.name(), null, where)));
    Set<String> displaced =
        first.statement() instanceof FragmentSet
            ? Set.of()
            : gone.stream().map(rule -> rule.host.name()).collect(Collectors.toSet());
    return new Edit(
        book, true, Needs.warnings(omitted, where), new Edit.Precedence(null, displaced, where));
  }

  private Rewording fresh(Range range, List<Condition> further) {
    return new Rewording(
        texts, new WordDiff(texts, new SentencePair(List.of(), range)), List.of(), range, further);
  }
}
