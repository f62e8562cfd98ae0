package dev.cento.teach;

import dev.cento.learn.text.Token;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a change of words says that was not said, and what it no longer says, and so the conditions
 * under which it can carry over to other records.
 */
final class ChangedClaims {
  final List<NewWords> runs = new ArrayList<>();

  /** The runs that can stand as optional parts, each under its own conditions. */
  final Set<NewWords> additions = new HashSet<>();

  /** The conditions for the other runs, and for what is left out. */
  final Set<Condition> ties = new LinkedHashSet<>();

  /** The facts that the other runs say in words. */
  final Set<String> says = new LinkedHashSet<>();

  final Set<String> omitted = new LinkedHashSet<>();
  final List<String> warnings = new ArrayList<>();

  private final Comparison texts;
  private final RecordFacts facts;
  private final WordDiff diff;
  private final List<Span> spans;
  private final Range range;

  /** The runs that say more than the words they replace, with no column behind them. */
  private final Set<NewWords> claims = new HashSet<>();

  ChangedClaims(
      Comparison texts, WordDiff diff, List<Span> spans, Range range, List<Condition> further) {
    this.texts = texts;
    this.diff = diff;
    this.spans = spans;
    this.range = range;
    facts = texts.facts;
    readRuns();
    runs.forEach(run -> tie(run, further));
    if (!omitted.isEmpty()) {
      ties.addAll(likeRecords(texts, List.copyOf(omitted)));
    }
    all().forEach(span -> diff.reformatted(span).ifPresent(now -> tieFormat(span, now.slot())));
    if (runs.isEmpty() || removesWords()) {
      ties.addAll(further);
    }
    if (!runs.isEmpty()) {
      ties.addAll(diff.guesses());
    }
    additions.stream()
        .sorted(Comparator.comparingInt(run -> run.range.from()))
        .forEach(run -> warn(List.of(run), run.ties));
    warn(runs.stream().filter(run -> !additions.contains(run)).toList(), ties);
  }

  /**
   * The records for which an unsupported claim, or the leaving out of some facts, is taken to hold.
   * For closed facts, those with the same values. Otherwise those with all the same closed values,
   * and of the same kind as far as the opening sentence tells; failing that, this record alone.
   */
  static List<Condition> likeRecords(Comparison texts, List<String> about) {
    RecordFacts facts = texts.facts;
    if (!about.isEmpty() && about.stream().allMatch(facts::isClosed)) {
      return about.stream().map(facts::sameValue).toList();
    } else if (texts.everywhere) {
      return List.of();
    }
    Stream<Span> opening =
        texts.derivation.rules().stream().limit(1).flatMap(rule -> rule.children.stream());
    List<String> kind =
        facts.among(
            opening.filter(span -> !(span.part instanceof Wording.Optional)).flatMap(Span::names));
    List<Condition> alike =
        facts.names().stream()
            .filter(
                name ->
                    facts.isClosed(name)
                        || (kind.contains(name)
                            && facts.is(name, Attribute.Type.TEXT)
                            && !facts.isSubject(name)))
            .map(facts::sameValue)
            .toList();
    return alike.isEmpty() ? alone(texts) : alike;
  }

  /** The subject, and the first two numbers of the text, which tell its records apart. */
  private static List<Condition> alone(Comparison texts) {
    return texts.facts.alone(
        texts.facts.among(texts.derivation.rules().stream().flatMap(Span::names)).stream()
            .filter(name -> texts.facts.is(name, Attribute.Type.NUMBER))
            .limit(2)
            .toList());
  }

  private Stream<Span> all() {
    return spans.stream().flatMap(Span::all).filter(Span::isShown);
  }

  private void readRuns() {
    List<Span> gone =
        all()
            .filter(
                span -> (span.isWhole() || span.part instanceof Wording.Copy) && diff.isGone(span))
            .toList();
    List<String> kept =
        facts.among(
            all()
                .filter(span -> span.part instanceof Wording.Copy && !gone.contains(span))
                .flatMap(Span::names));
    omitted.addAll(facts.among(gone.stream().flatMap(Span::names)));
    omitted.removeIf(
        name ->
            kept.contains(name)
                || (facts.isSubject(name)
                    && spans.get(0).from > texts.derivation.rules().get(0).to - 1));
    List<String> free =
        new ArrayList<>(spans.isEmpty() && range.from() == 0 ? facts.names() : texts.notSaid());
    free.addAll(omitted);
    for (Range run : diff.runs(range)) {
      List<Integer> replaced = diff.replacedBy(run);
      Stream<String> there =
          gone.stream().filter(span -> replaced.contains(span.from)).flatMap(Span::names);
      NewWords words =
          new NewWords(
              texts,
              run,
              List.copyOf(free),
              facts.among(there).stream().filter(omitted::contains).toList());
      words.unsupported.removeIf(
          word ->
              replaced.stream()
                  .anyMatch(t -> NewWords.sharesStem(texts.current.get(t).word(), word)));
      runs.add(words);
      Stream.concat(words.says.stream(), words.copied().stream())
          .forEach(
              name -> {
                free.remove(name);
                omitted.remove(name);
              });
    }
    List<Integer> removed =
        all()
            .flatMap(span -> IntStream.range(span.from, span.to).boxed())
            .distinct()
            .filter(diff::isGone)
            .toList();
    boolean saysMore = runs.stream().mapToInt(NewWords::surplus).sum() > allowance(removed);
    List<String> closed =
        free.stream()
            .filter(name -> facts.isClosed(name) && texts.outcome.unsaid().contains(name))
            .toList();
    for (NewWords run : runs) {
      if (run.hasUnknownNumber()
          || (saysMore && run.surplus() > allowance(diff.replacedBy(run.range)))) {
        claims.add(run);
        if (closed.size() == 1
            && spans.isEmpty()
            && run.says.isEmpty()
            && run.slots.isEmpty()
            && !run.hasUnknownNumber()
            && run.unsupported.size() > 1) {
          run.tie(closed.get(0), closed);
          claims.remove(run);
          closed = List.of();
        }
      }
    }
  }

  /** How many new content words are only other words for these. */
  private int allowance(List<Integer> removed) {
    List<Token> words = removed.stream().map(texts.current::get).filter(Token::isWord).toList();
    return (int)
        Math.max(Math.min(1, words.size()), words.stream().filter(texts::isContent).count());
  }

  private void tie(NewWords run, List<Condition> further) {
    if (run.hasUnknownNumber()) {
      run.ties.addAll(
          facts.alone(
              facts.among(all().flatMap(Span::names)).stream()
                  .filter(name -> facts.is(name, Attribute.Type.NUMBER))
                  .toList()));
    } else if (claims.contains(run)) {
      run.ties.addAll(likeRecords(texts, saidInWords()));
    }
    if (hasContent(run.range) || takesSides(run.range)) {
      run.ties.addAll(facts.agreements());
      if (!run.bringsFact() && !texts.everywhere) {
        closedNear(run.range).forEach(name -> run.ties.add(facts.sameValue(name)));
      }
    }
    all()
        .filter(
            span ->
                span.part instanceof Wording.Copy
                    && span.to - 1 == diff.before(run.range)
                    && span.to < texts.current.size()
                    && diff.isGone(span.to))
        .flatMap(Span::names)
        .filter(name -> facts.isOne(name) && NewWords.mayInflect(texts, run.range.from()))
        .forEach(name -> run.ties.add(facts.sameNumber(name)));
    run.ties.addAll(further);
    if (hasContent(run.range) && run.slots.isEmpty()) {
      optionalsNeededBy(run).forEach(name -> run.ties.add(facts.samePresence(name)));
    }
    if (isAddition(run)) {
      additions.add(run);
    } else {
      ties.addAll(run.ties);
      says.addAll(run.says);
    }
  }

  /**
   * Whether the rule reads as before without this run. It does not if other words came in with it,
   * as "which" does with "Meet" in "Meet Orla, which is…".
   */
  private boolean isAddition(NewWords run) {
    boolean inRule = !spans.isEmpty() && spans.get(0).host.statement() instanceof Rule;
    if (!diff.isInsertion(run.range) || run.range.equals(range)) {
      return false;
    } else if (!run.slots.isEmpty() || (inRule && run.bringsFact())) {
      return runs.stream().allMatch(other -> other.bringsFact() || !diff.isInsertion(other.range));
    }
    return inRule
        && claims.contains(run)
        && !run.ties.isEmpty()
        && runs.size() == 1
        && !removesWords();
  }

  private boolean removesWords() {
    return all().anyMatch(span -> IntStream.range(span.from, span.to).anyMatch(diff::isGone));
  }

  /** Small numbers are written in words, and a value's capitals can be its own. */
  private void tieFormat(Span value, Wording.Copy now) {
    List<Wording.Format.Kind> kinds = now.formats().stream().map(Wording.Format::kind).toList();
    if (facts.isClosed(now.name()) || kinds.contains(Wording.Format.Kind.LOWER)) {
      ties.add(facts.sameValue(now.name()));
    } else if (kinds.contains(Wording.Format.Kind.WORDS)
        && texts.current.get(value.from).text().matches("\\d|10")) {
      ties.add(
          new Condition.Compare(
              new Operand.Name(now.name()), Condition.Relation.AT_MOST, new Operand.Numeral("10")));
    }
  }

  /** The closed facts that this fragment is about, or that this rule states in its own words. */
  private List<String> saidInWords() {
    if (spans.isEmpty() || spans.get(0).isWhole()) {
      return List.of();
    }
    Host host = spans.get(0).host;
    Stream<String> copied =
        host.statement() instanceof FragmentSet
            ? spans.stream().flatMap(Span::names)
            : Stream.empty();
    List<String> about = facts.among(Stream.concat(host.says().stream(), copied));
    return about.stream().allMatch(facts::isClosed) ? about : List.of();
  }

  /** An exclamation can suit one value and not another, and so can "but" between two sentences. */
  private boolean takesSides(Range words) {
    boolean joins = spans.size() > 1 && spans.get(0).isWhole();
    return words
        .places()
        .mapToObj(texts.wanted::get)
        .anyMatch(
            token ->
                "!?".contains(token.text()) || (joins && token.isWord() && !texts.isAnd(token)));
  }

  private boolean hasContent(Range words) {
    return words.places().anyMatch(w -> texts.isContent(texts.wanted.get(w)));
  }

  /**
   * The facts of the optional parts that new words lean on: a claim that leads into one, and words
   * after its number, as in "[ by {height}] cm high".
   */
  private List<String> optionalsNeededBy(NewWords run) {
    Range clause = clause(run.range);
    Span number =
        all()
            .filter(
                span ->
                    span.part instanceof Wording.Copy
                        && clause.contains(diff.placeOf(span.from))
                        && diff.placeOf(span.from) < run.range.from())
            .max(Comparator.comparingInt(span -> diff.placeOf(span.from)))
            .filter(span -> texts.current.get(span.from).isNumber())
            .orElse(null);
    Stream<Span> needed =
        all()
            .filter(span -> span.part instanceof Wording.Optional)
            .filter(
                span ->
                    (claims.contains(run)
                            && span.from == diff.after(run.range)
                            && texts.current.get(span.from).isWord()
                            && !texts.isContent(texts.current.get(span.from)))
                        || (span.all().toList().contains(number)
                            && diff.before(run.range) >= span.to
                            && all()
                                .noneMatch(
                                    next ->
                                        next.part instanceof Wording.Copy
                                            && diff.placeOf(next.from) == run.range.to())));
    return facts.among(needed.flatMap(Span::names));
  }

  private void warn(List<NewWords> some, Set<Condition> where) {
    String words =
        some.stream()
            .filter(run -> run.surplus() > 0 || run.hasUnknownNumber() || run.slots.isEmpty())
            .flatMap(run -> run.unsupported.stream())
            .distinct()
            .map(Spelling::cite)
            .collect(Collectors.joining(", "));
    if (words.isEmpty()) {
      return;
    }
    String condition = DslPrinter.print(RecordFacts.narrowed(Condition.ALWAYS, where));
    if (some.stream().allMatch(run -> !run.says.isEmpty() && !claims.contains(run))) {
      warnings.add("no column holds " + words + "; taken to say " + condition);
    } else {
      warnings.add(
          "no column supports "
              + words
              + (where.isEmpty()
                  ? "; check that this is true wherever the rule is used"
                  : "; said only where " + condition));
    }
  }

  /** The closed facts that the run's clause cannot do without, or that stand right beside it. */
  private List<String> closedNear(Range run) {
    Range clause = clause(run);
    List<Span> near = new ArrayList<>();
    collectNear(spans, run, near);
    List<Span> inClause =
        near.stream().filter(span -> clause.contains(diff.placeOf(span.from))).toList();
    Stream<String> own = spans.stream().limit(1).flatMap(span -> span.host.says().stream());
    return facts
        .among(
            Stream.concat(
                own, (inClause.isEmpty() ? near : inClause).stream().flatMap(Span::names)))
        .stream()
        .filter(facts::isClosed)
        .toList();
  }

  private void collectNear(List<Span> children, Range run, List<Span> near) {
    for (Span span : children) {
      boolean touches = span.from <= diff.after(run) && span.to > diff.before(run);
      if (span.part instanceof Wording.Copy || span.part instanceof Wording.Pick) {
        near.add(span);
      } else if (span.isWhole()
          || (touches && span.part instanceof Wording.Optional && diff.intact(span).isEmpty())) {
        collectNear(span.children, run, near);
      } else if (touches && span.part instanceof Wording.Optional && diff.isInsertion(run)) {
        near.add(span);
      }
    }
    near.removeIf(span -> !span.isShown());
  }

  private Range clause(Range run) {
    int from = run.from();
    int to = run.to();
    while (from > range.from() && !isBreak(from - 1)) {
      from--;
    }
    while (to < range.to() && !isBreak(to)) {
      to++;
    }
    return new Range(from, to);
  }

  private boolean isBreak(int place) {
    return ",;:.!?".contains(texts.wanted.get(place).text());
  }
}
