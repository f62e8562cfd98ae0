package dev.cento.teach;

import dev.cento.learn.text.Token;
import dev.cento.revise.BookEdits;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.NameUse.Role;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The wording that gives some wanted tokens in place of a rule's or fragment's current ones, and
 * the conditions under which it is true. Whatever is unchanged keeps its slots, optional parts and
 * sets.
 */
final class Rewording {
  final Wording wording;

  /** The conditions that the new wording needs, beyond its rule's own. */
  final Set<Condition> ties;

  /** The facts that it says in words, beyond those of its rule. */
  final Set<String> says;

  /** The facts that the current words say and the wanted ones leave out. */
  final Set<String> omitted;

  /** The sets that hold conditional additions to the wording. */
  private final List<FragmentSet> sets = new ArrayList<>();

  final List<String> warnings;
  private final List<NewWords> runs;

  private final Comparison texts;
  private final RecordFacts facts;
  private final WordDiff diff;
  private final List<Span> spans;
  private final Range range;
  private final Set<NewWords> additions;
  private final Set<String> names;
  private boolean spelledOut;

  /** Parts that stand for some wanted tokens; a part that is not shown stands for none. */
  private record Placed(Range range, List<Wording.Part> parts, Space space) {}

  /** Which of the spaces round some tokens the parts hold themselves. */
  private enum Space {
    NEITHER,
    BEFORE,
    AFTER
  }

  /**
   * Works out the wording.
   *
   * @param spans what gives the current tokens: one wording's parts, or several whole rules
   * @param further conditions that the change must have in any case
   */
  Rewording(
      Comparison texts, WordDiff diff, List<Span> spans, Range range, List<Condition> further) {
    this.texts = texts;
    this.diff = diff;
    this.spans = spans;
    this.range = range;
    facts = texts.facts;
    names = BookEdits.names(texts.whole);
    ChangedClaims claims = new ChangedClaims(texts, diff, spans, range, further);
    runs = claims.runs;
    additions = claims.additions;
    ties = new LinkedHashSet<>(claims.ties);
    says = new LinkedHashSet<>(claims.says);
    omitted = claims.omitted;
    warnings = new ArrayList<>(claims.warnings);
    wording = withOuterSpaces(parts(spans, range));
    warnings.addAll(Needs.warnings(omitted, RecordFacts.narrowed(Condition.ALWAYS, ties)));
  }

  /** The facts that it says and the current text does not. */
  List<String> newFacts() {
    List<String> notSaid = texts.notSaid();
    return runs.stream()
        .flatMap(run -> Stream.concat(run.says.stream(), run.copied().stream()))
        .filter(notSaid::contains)
        .toList();
  }

  /** The conditions that a record holds the facts which the wording cannot do without. */
  List<Condition> needs() {
    Wording required =
        new Wording(
            wording.parts().stream()
                .filter(
                    part -> !(part instanceof Wording.Optional || part instanceof Wording.Series))
                .toList());
    return texts.sayable(required).stream()
        .filter(name -> facts.holds(name) && !facts.isSubject(name))
        .map(facts::samePresence)
        .toList();
  }

  /**
   * Whether it holds the words of a fragment, or some members of a series, in place of the slot.
   */
  boolean isSpelledOut() {
    return spelledOut;
  }

  boolean freezesValue() {
    return runs.stream().anyMatch(NewWords::freezesListMember);
  }

  /** A book that holds the wording, with the sets and the attributes' marks that go with it. */
  Rulebook completed(Rulebook book) {
    if (freezesValue() || book.equals(texts.book)) {
      return texts.book;
    }
    Condition where = RecordFacts.narrowed(Condition.ALWAYS, ties);
    Rulebook result = Needs.silent(book, omitted, where);
    if (spans.isEmpty()) {
      // Selection passes over a sentence whose facts need not be said.
      result = Needs.required(result, newFacts(), facts);
    }
    for (FragmentSet set : sets) {
      result = BookEdits.add(result, Commented.bare(set));
    }
    return result;
  }

  /** A name for a rule that is all new words. */
  String name() {
    return name(runs.get(0));
  }

  /** A link holds the space before it, and any wording can have one at either end. */
  private Wording withOuterSpaces(List<Wording.Part> inner) {
    if (spans.isEmpty() || spans.get(0).isWhole()) {
      return new Wording(inner);
    }
    Host host = spans.get(0).host;
    String source = DslPrinter.print(host.body().wording());
    boolean inChain = host.statement() instanceof Rule.Link && !texts.beginsSentence(range.from());
    List<Wording.Part> parts = new ArrayList<>(inner);
    parts.add(
        0,
        new Wording.Words(
            inChain ? texts.spaceBefore(range.from()) : source.startsWith("\" ") ? " " : ""));
    parts.add(new Wording.Words(source.endsWith(" \"") ? " " : ""));
    return new Wording(parts);
  }

  /** The parts that give the tokens of a range, made of these spans as far as they are kept. */
  private List<Wording.Part> parts(List<Span> children, Range within) {
    List<Placed> placed = new ArrayList<>();
    place(children, within, placed);
    for (NewWords run : runs) {
      boolean free =
          within.contains(run.range)
              && run.range
                  .places()
                  .allMatch(w -> placed.stream().noneMatch(p -> p.range.contains(w)));
      if (free && additions.contains(run) && !within.equals(run.range)) {
        placed.add(addition(run, within));
      } else {
        run.slots.forEach(
            (from, slot) -> {
              if (within.contains(from) && placed.stream().noneMatch(p -> p.range.contains(from))) {
                placed.add(
                    new Placed(new Range(from, slot.to()), List.of(slot.copy()), Space.NEITHER));
              }
            });
      }
    }
    List<Wording.Part> parts = new ArrayList<>();
    boolean spaceTaken = true;
    for (int place = within.from(); place <= within.to(); ) {
      int here = place;
      List<Placed> starting = placed.stream().filter(p -> p.range.from() == here).toList();
      Placed shown = starting.stream().filter(p -> p.range.to() > here).findFirst().orElse(null);
      starting.stream()
          .filter(p -> p.range.to() == here && p.space != Space.AFTER)
          .forEach(p -> parts.addAll(p.parts));
      if (!spaceTaken && place < within.to() && (shown == null || shown.space != Space.BEFORE)) {
        parts.add(new Wording.Words(texts.spaceBefore(place)));
      }
      starting.stream()
          .filter(p -> p.range.to() == here && p.space == Space.AFTER)
          .forEach(p -> parts.addAll(p.parts));
      if (shown != null) {
        parts.addAll(shown.parts);
      } else if (place < within.to()) {
        parts.add(new Wording.Words(word(place)));
      }
      spaceTaken = shown != null && shown.space == Space.AFTER;
      place = shown == null ? place + 1 : shown.range.to();
    }
    return parts;
  }

  /** A fragment that began without a capital can also stand inside a sentence. */
  private String word(int place) {
    boolean beforeFixedWord =
        runs.stream()
            .anyMatch(
                run ->
                    run.range.from() == place + 1
                        && !additions.contains(run)
                        && !run.slots.containsKey(place + 1));
    String text = beforeFixedWord ? texts.wanted.get(place).text() : diff.written(place);
    boolean inFragment =
        !spans.isEmpty()
            && !spans.get(0).isWhole()
            && spans.get(0).host.statement() instanceof FragmentSet;
    if (inFragment
        && place == range.from()
        && texts.beginsSentence(place)
        && !DslPrinter.print(spans.get(0).host.body().wording()).matches("(?s)\"\\p{Lu}.*")) {
      return text.substring(0, 1).toLowerCase(Locale.ROOT) + text.substring(1);
    }
    return text;
  }

  private void place(List<Span> children, Range within, List<Placed> placed) {
    for (Span span : children) {
      Wording.Part part = span.part;
      Optional<Range> intact = diff.intact(span).filter(within::contains);
      if (part == null) {
        inline(span);
        place(span.children, within, placed);
      } else if (!span.isShown()) {
        placeHidden(span, part, within, placed);
      } else if (part instanceof Wording.Optional optional) {
        placeOptional(span, optional, within, placed);
      } else if (intact.isPresent()) {
        placed.add(kept(part, intact.get()));
      } else if (part instanceof Wording.Copy) {
        diff.reformatted(span).ifPresent(now -> placed.add(kept(now.slot(), now.range())));
      } else if (part instanceof Wording.Choice choice) {
        placeChoice(span, choice, placed);
      } else if (!(part instanceof Wording.Words)) {
        placeMembers(span, within, placed);
      }
    }
  }

  private Placed kept(Wording.Part part, Range place) {
    if (part instanceof Wording.Words words) {
      // An elision took the space after these words, and needs it back.
      boolean elided =
          words.text().endsWith(" ")
              && place.to() < range.to()
              && texts.spaceBefore(place.to()).isEmpty()
              && texts.wanted.get(place.to()).isWord();
      boolean recased =
          !texts.wanted.get(place.from()).text().equals(Token.split(words.text()).get(0).text())
              && !texts.beginsSentence(place.from())
              && words.text().strip().equalsIgnoreCase(texts.text(place));
      return new Placed(
          place,
          List.of(
              new Wording.Words(
                  recased ? texts.text(place) : words.text().strip() + (elided ? " " : ""))),
          Space.NEITHER);
    }
    return new Placed(place, List.of(part), Space.NEITHER);
  }

  /** A rule or fragment whose words become part of this wording brings its conditions along. */
  private void inline(Span whole) {
    if (!diff.isGone(whole)) {
      ties.addAll(RecordFacts.conjuncts(whole.host.body().when()));
      List<String> copied = Contents.of(whole.host.body().wording()).used(Role.VALUE);
      List<String> said = facts.among(whole.host.says().stream());
      said.stream().filter(name -> !copied.contains(name)).forEach(says::add);
      if (!(whole.host.statement() instanceof FragmentSet)
          && diff.isGone(whole.to - 1)
          && whole.to < spans.get(spans.size() - 1).to) {
        fixEnd(
            whole.children.stream().filter(span -> !span.isShown() || !diff.isGone(span)).toList());
      }
      if (whole.host.statement() instanceof FragmentSet) {
        facts
            .among(whole.needed().flatMap(Span::ownNames))
            .forEach(
                name ->
                    ties.add(
                        facts.isClosed(name) ? facts.sameValue(name) : facts.samePresence(name)));
      }
    }
  }

  /** Words that now go on from the end of a sentence were shown after this ending only. */
  private void fixEnd(List<Span> children) {
    for (int i = children.size() - 1; i >= 0; i--) {
      Span span = children.get(i);
      if (span.isShown()) {
        if (span.part instanceof Wording.Optional) {
          require(span);
        } else if (span.part instanceof Wording.Series series) {
          String last = span.children.get(span.children.size() - 1).host.name();
          series.sets().stream()
              .skip(series.sets().indexOf(last) + 1L)
              .forEach(set -> forgo(new Wording.Pick(set)));
        }
        fixEnd(span.children);
        return;
      } else if (span.part != null) {
        forgo(span.part);
      }
    }
  }

  /** A pick or series that changed is spelled out: each member as a pick, or else as its words. */
  private void placeMembers(Span span, Range within, List<Placed> placed) {
    spelledOut = true;
    for (Span member : span.children) {
      Optional<Range> intact = diff.intact(member).filter(within::contains);
      if (member.isWhole()
          && intact.isPresent()
          && ((FragmentSet) member.host.statement()).each() == null) {
        placed.add(kept(new Wording.Pick(member.host.name()), intact.get()));
        require(member);
      } else if (member.isWhole()) {
        place(List.of(member), within, placed);
      }
    }
    if (span.part instanceof Wording.Series series) {
      series.sets().stream()
          .filter(set -> span.children.stream().noneMatch(member -> member.host.name().equals(set)))
          .forEach(set -> forgo(new Wording.Pick(set)));
    }
  }

  private void placeChoice(Span span, Wording.Choice choice, List<Placed> placed) {
    String shown = texts.current.get(span.from).word();
    Range now =
        diff.changedInto(span)
            .filter(
                r -> runs.stream().anyMatch(run -> run.range.contains(r) && run.slots.isEmpty()))
            .orElse(null);
    List<String> same =
        choice.forms().stream().filter(form -> form.strip().equalsIgnoreCase(shown)).toList();
    if (now != null && same.size() == 1) {
      List<String> forms =
          choice.forms().stream()
              .map(form -> same.contains(form) ? texts.text(now) : form)
              .toList();
      placed.add(kept(new Wording.Choice(choice.name(), forms), now));
    } else if (!omitted.contains(choice.name())) {
      boolean plural = choice.forms().size() == 2 && facts.is(choice.name(), Attribute.Type.NUMBER);
      ties.add(plural ? facts.sameNumber(choice.name()) : facts.sameValue(choice.name()));
    }
  }

  /** An optional part stays optional if its words stay together. It takes in small additions. */
  private void placeOptional(Span span, Wording.Optional part, Range within, List<Placed> placed) {
    Range now = diff.changedInto(span).filter(within::contains).orElse(null);
    if (now == null
        || span.names().noneMatch(name -> !omitted.contains(name) && !says.contains(name))) {
      if (!diff.isGone(span)) {
        require(span);
      }
      place(span.children, within, placed);
      return;
    }
    for (NewWords run : runs) {
      boolean beside = run.range.to() == now.from() || run.range.from() == now.to();
      if (beside
          && diff.replacedBy(run.range).isEmpty()
          && !additions.contains(run)
          && within.contains(run.range)) {
        if (placed.stream().anyMatch(other -> other.range.contains(run.range))) {
          // It joins two optional parts, and makes sense only with both.
          require(span);
        } else {
          now = now.with(run.range);
        }
      }
    }
    placed.add(
        optional(
            parts(span.children, now),
            now,
            (holdsSpaceAfter(part) && now.to() < within.to()) || now.from() == within.from()));
  }

  private Placed optional(List<Wording.Part> inner, Range place, boolean spaceAfter) {
    List<Wording.Part> parts = new ArrayList<>(inner);
    if (spaceAfter) {
      parts.add(new Wording.Words(place.to() == range.to() ? "" : texts.spaceBefore(place.to())));
    } else {
      parts.add(0, new Wording.Words(texts.spaceBefore(place.from())));
    }
    return new Placed(
        place,
        List.of(new Wording.Optional(new Wording(parts))),
        spaceAfter ? Space.AFTER : Space.BEFORE);
  }

  /** A part that this record does not show stays beside a neighbour that is kept. */
  private void placeHidden(Span span, Wording.Part part, Range within, List<Placed> placed) {
    if (part instanceof Wording.Words words && words.text().isBlank()) {
      return;
    }
    int afterPrevious = diff.placeAfter(span.from - 1);
    int beforeNext = diff.placeOf(span.from);
    boolean spaceAfter = holdsSpaceAfter(part);
    int place = (spaceAfter && beforeNext >= 0) || afterPrevious < 0 ? beforeNext : afterPrevious;
    if (!spaceAfter
        && afterPrevious >= 0
        && beforeNext > afterPrevious
        && new Range(afterPrevious, beforeNext).places().allMatch(diff::isNew)) {
      place = beforeNext;
    }
    if (place >= within.from() && place <= within.to() && !dependsOnChangedVerb(part)) {
      Wording.Part hidden =
          part instanceof Wording.Words words && spaceAfter
              ? new Wording.Words(words.text().stripLeading())
              : part;
      placed.add(
          new Placed(
              new Range(place, place), List.of(hidden), spaceAfter ? Space.AFTER : Space.BEFORE));
    } else {
      forgo(part);
    }
  }

  /** " and comes with…" shares the sentence's subject, and cannot follow a new beginning. */
  private boolean dependsOnChangedVerb(Wording.Part part) {
    return diff.isGone(spans.get(0).from)
        && part instanceof Wording.Optional optional
        && optional.wording().parts().get(0) instanceof Wording.Words words
        && Token.split(words.text()).stream()
            .filter(Token::isWord)
            .findFirst()
            .filter(texts::isAnd)
            .isPresent();
  }

  private static boolean holdsSpaceAfter(Wording.Part part) {
    List<Wording.Part> leaves = Wording.of(part).leaves().toList();
    return !leaves.isEmpty()
        && leaves.get(leaves.size() - 1) instanceof Wording.Words last
        && last.text().endsWith(" ");
  }

  /** An inserted fact or claim is an optional part, so that the rule stays as it was without it. */
  private Placed addition(NewWords run, Range within) {
    List<Wording.Part> inner = parts(List.of(), run.range);
    if (!run.ties.isEmpty() || !run.says.isEmpty()) {
      sets.add(set(name(run), new Wording(inner), run.says, run.ties));
      inner = List.of(new Wording.Pick(sets.get(sets.size() - 1).name()));
    }
    boolean beforeWord =
        run.range.to() < within.to()
            && texts.spaceBefore(run.range.from()).isEmpty()
            && texts.wanted.get(run.range.from()).isWord();
    return optional(inner, run.range, run.range.from() == within.from() || beforeWord);
  }

  /** A set of one fragment. */
  static FragmentSet set(String name, Wording wording, Set<String> says, Set<Condition> ties) {
    Fragment only =
        new Fragment(
            wording, List.copyOf(says), RecordFacts.narrowed(Condition.ALWAYS, ties), Weight.ONE);
    return new FragmentSet(name, List.of(), List.of(Commented.bare(only)), List.of());
  }

  /** A name from the first words of a run, which is then taken. */
  private String name(NewWords run) {
    Stream<String> words =
        run.range
            .places()
            .filter(
                w ->
                    run.slots.entrySet().stream()
                        .noneMatch(slot -> w >= slot.getKey() && w < slot.getValue().to()))
            .mapToObj(texts.wanted::get)
            .filter(t -> t.isWord() && texts.isContent(t))
            .map(Token::word);
    String stem =
        Stream.concat(words, run.copied().stream()).limit(2).collect(Collectors.joining("_"));
    String name = BookEdits.freeName(Spelling.isName(stem) ? stem : "added", names);
    names.add(name);
    return name;
  }

  /** The wording now needs these facts, which were optional. */
  private void require(Span span) {
    for (Span inner : span.needed().filter(s -> s.isShown() && !diff.isGone(s)).toList()) {
      if (inner.isWhole() && ((FragmentSet) inner.host.statement()).fragments().size() == 1) {
        ties.addAll(RecordFacts.conjuncts(inner.host.body().when()));
      }
      facts
          .among(inner.ownNames())
          .forEach(
              name ->
                  ties.add(
                      inner.host.statement() instanceof FragmentSet && facts.isClosed(name)
                          ? facts.sameValue(name)
                          : facts.samePresence(name)));
    }
  }

  /** The wording has no place for this part, and is only for records that lack its facts. */
  private void forgo(Wording.Part part) {
    texts.sayable(Wording.of(part)).stream()
        .filter(name -> !facts.holds(name))
        .forEach(name -> ties.add(facts.samePresence(name)));
  }
}
