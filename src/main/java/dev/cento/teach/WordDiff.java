package dev.cento.teach;

import dev.cento.learn.text.Token;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which tokens of some wanted sentences are which tokens of the current ones. Fragments, optional
 * parts and values are looked for whole, wherever they have moved; words are matched between them.
 */
final class WordDiff {
  private static final int NONE = -1;

  private final Comparison texts;
  private final Range range;
  private final int first;
  private final int end;
  private final List<Span> spans;
  private final int[] toWanted;
  private final int[] toCurrent;

  /** The tokens that stand for a value or a chosen form, and so are matched whole or not at all. */
  private final BitSet atomic = new BitSet();

  private final BitSet outside = new BitSet();
  private final Map<Span, Reformatted> reformatted = new HashMap<>();
  private final Set<Span> guessed = new LinkedHashSet<>();

  /** A value that the wanted text writes in another format. */
  record Reformatted(Wording.Copy slot, Range range) {}

  WordDiff(Comparison texts, SentencePair pair) {
    this.texts = texts;
    range = pair.wanted();
    first = pair.rules().stream().mapToInt(rule -> rule.from).min().orElse(0);
    end = pair.rules().stream().mapToInt(rule -> rule.to).max().orElse(0);
    spans = pair.rules().stream().flatMap(Span::all).filter(Span::isShown).toList();
    toWanted = new int[texts.current.size()];
    toCurrent = new int[texts.wanted.size()];
    Arrays.fill(toWanted, NONE);
    Arrays.fill(toCurrent, NONE);
    outside.set(0, toWanted.length);
    pair.rules().forEach(rule -> outside.clear(rule.from, rule.to));
    List<Span> values = longestFirst(span -> span.part instanceof Wording.Copy);
    List<Span> forms = longestFirst(span -> span.part instanceof Wording.Choice);
    Stream.concat(values.stream(), forms.stream()).forEach(span -> atomic.set(span.from, span.to));

    longestFirst(
            span -> (span.isWhole() || span.part instanceof Wording.Optional) && hasWords(span))
        .forEach(span -> findWhole(span.from, span.to));
    List<Span> twins =
        values.stream().filter(span -> isFree(span) && !twinsOf(span, values).isEmpty()).toList();
    twins.stream()
        .filter(span -> span.to < end && texts.isContent(texts.current.get(span.to)))
        .forEach(span -> findWhole(span.from, span.to + 1));
    twins.stream()
        .filter(span -> isFree(span) && twinsOf(span, twins).stream().anyMatch(this::isFree))
        .forEach(guessed::add);
    values.forEach(span -> findWhole(span.from, span.to));
    values.stream().filter(this::isFree).forEach(this::findReformatted);
    forms.forEach(span -> findWhole(span.from, span.to));
    matchWords();
  }

  /** Where the wanted text has all of a span unchanged. */
  Optional<Range> intact(Span span) {
    int start = span.isShown() ? toWanted[span.from] : NONE;
    boolean intact =
        start != NONE
            && IntStream.range(span.from, span.to)
                .allMatch(t -> toWanted[t] == start + t - span.from)
            && texts.hasAt(start, span);
    return intact ? Optional.of(new Range(start, start + span.to - span.from)) : Optional.empty();
  }

  Optional<Reformatted> reformatted(Span span) {
    return Optional.ofNullable(reformatted.get(span));
  }

  /**
   * The tokens that a span has turned into. Empty if it is gone, if other pieces have moved into
   * it, or if a change runs across its edge.
   */
  Optional<Range> changedInto(Span span) {
    int[] kept =
        IntStream.range(span.from, span.to)
            .map(t -> toWanted[t])
            .filter(w -> w != NONE)
            .sorted()
            .toArray();
    boolean headGone = toWanted[span.from] == NONE;
    boolean tailGone = toWanted[span.to - 1] == NONE;
    if ((headGone && isGone(span.from - 1)) || (tailGone && isGone(span.to))) {
      return Optional.empty();
    }
    int from = kept.length == 0 ? placeAfter(span.from - 1) : kept[0];
    int to = kept.length == 0 ? from : kept[kept.length - 1] + 1;
    while (headGone && isNew(from - 1)) {
      from--;
    }
    while (to < range.to() && (isNew(to) ? tailGone : isOwn(to, span))) {
      to++;
    }
    Range found = new Range(from, to);
    return to > from && found.places().allMatch(w -> isNew(w) || isOwn(w, span))
        ? Optional.of(found)
        : Optional.empty();
  }

  List<Range> runs() {
    return runs(range);
  }

  /** The longest stretches of new tokens within a range. */
  List<Range> runs(Range within) {
    List<Range> runs = new ArrayList<>();
    for (int w = within.from(); w < within.to(); w++) {
      if (isNew(w)) {
        Range one = new Range(w, w + 1);
        runs.add(w > within.from() && isNew(w - 1) ? runs.remove(runs.size() - 1).with(one) : one);
      }
    }
    return runs;
  }

  /** The tokens of the current text that a run of new ones stands in place of. */
  List<Integer> replacedBy(Range run) {
    Set<Integer> gone = new TreeSet<>();
    for (int t = before(run) + 1; isGone(t); t++) {
      gone.add(t);
    }
    for (int t = after(run) - 1; isGone(t); t--) {
      gone.add(t);
    }
    return List.copyOf(gone);
  }

  /** Whether a run stands between two tokens that were neighbours. */
  boolean isInsertion(Range run) {
    return end > first && before(run) + 1 == after(run);
  }

  /** The token of the current text that the token before a run is. */
  int before(Range run) {
    return run.from() == range.from() ? first - 1 : toCurrent[run.from() - 1];
  }

  int after(Range run) {
    return run.to() == range.to() ? end : toCurrent[run.to()];
  }

  /** The place in the wanted text after a token of the current one; negative if that is gone. */
  int placeAfter(int token) {
    if (token < first || outside.get(token)) {
      return range.from();
    }
    return IntStream.range(range.from(), range.to())
            .filter(w -> toCurrent[w] == token)
            .max()
            .orElse(-2)
        + 1;
  }

  /** The place in the wanted text of a token of the current one; negative if that is gone. */
  int placeOf(int token) {
    return token >= end ? range.to() : toWanted[token];
  }

  boolean isNew(int place) {
    return range.contains(place) && toCurrent[place] == NONE;
  }

  boolean isGone(int token) {
    return token >= first && token < end && !outside.get(token) && toWanted[token] == NONE;
  }

  boolean isGone(Span span) {
    return IntStream.range(span.from, span.to).allMatch(this::isGone);
  }

  /** An article that only took its other form keeps the rule's, which finishing adapts again. */
  String written(int place) {
    Token token = texts.wanted.get(place);
    return isNew(place) || !isOtherForm(texts.current.get(toCurrent[place]), token)
        ? token.text()
        : texts.current.get(toCurrent[place]).text();
  }

  /**
   * Pairs of equal values in different wordings, of which only their order tells which is which.
   */
  List<Condition> guesses() {
    List<Span> all = List.copyOf(guessed);
    List<Condition> equal = new ArrayList<>();
    for (Span span : all) {
      for (Span twin : twinsOf(span, all)) {
        if (span.from < twin.from && !span.host.equals(twin.host)) {
          equal.add(
              new Condition.Compare(
                  new Operand.Name(name(span)),
                  Condition.Relation.EQUAL,
                  new Operand.Name(name(twin))));
        }
      }
    }
    return equal;
  }

  private boolean isOwn(int place, Span span) {
    return toCurrent[place] >= span.from && toCurrent[place] < span.to;
  }

  private List<Span> longestFirst(Predicate<Span> kind) {
    return spans.stream()
        .filter(kind)
        .sorted(Comparator.comparingInt(span -> span.from - span.to))
        .toList();
  }

  private boolean hasWords(Span span) {
    return span.all()
        .anyMatch(
            s ->
                s.isShown()
                    && !(s.part instanceof Wording.Copy)
                    && s.children.isEmpty()
                    && IntStream.range(s.from, s.to).anyMatch(t -> texts.current.get(t).isWord()));
  }

  private List<Span> twinsOf(Span span, List<Span> values) {
    return values.stream()
        .filter(other -> !name(other).equals(name(span)) && words(other).equals(words(span)))
        .toList();
  }

  private List<String> words(Span span) {
    return texts.current.subList(span.from, span.to).stream().map(Token::word).toList();
  }

  private static String name(Span span) {
    return span.part instanceof Wording.Copy copy ? copy.name() : "";
  }

  private boolean isFree(Span span) {
    return toWanted[span.from] == NONE;
  }

  /** Matches a stretch where the wanted text has it, and its neighbours agree best. */
  private void findWhole(int from, int to) {
    List<Token> tokens = texts.current.subList(from, to);
    if (IntStream.range(from, to).allMatch(this::isGone)) {
      range
          .places()
          .filter(w -> isRoom(w, tokens, Comparison.beginsSentence(texts.current, from)))
          .boxed()
          .min(
              Comparator.comparingInt(
                  w -> -agreement(from - 1, w - 1, -1) - agreement(to, w + to - from, 1)))
          .ifPresent(w -> IntStream.range(from, to).forEach(t -> match(t, w + t - from)));
    }
  }

  private boolean isRoom(int place, List<Token> tokens, boolean beginSentence) {
    return IntStream.range(place, place + tokens.size()).allMatch(this::isNew)
        && texts.hasAt(place, tokens, beginSentence);
  }

  private int agreement(int token, int place, int step) {
    int count = 0;
    for (int t = token, w = place;
        t >= first
            && t < end
            && range.contains(w)
            && texts.current.get(t).word().equals(texts.wanted.get(w).word());
        t += step, w += step) {
      count++;
    }
    return count;
  }

  private void findReformatted(Span span) {
    for (ValuePrinter.Printed form : texts.facts.printed()) {
      List<Token> tokens = Token.split(form.text());
      int place =
          form.slot().name().equals(name(span))
              ? range.places().filter(w -> isRoom(w, tokens, false)).findFirst().orElse(NONE)
              : NONE;
      if (place != NONE) {
        Range found = new Range(place, place + tokens.size());
        found.places().forEach(w -> toCurrent[w] = w == found.to() - 1 ? span.to - 1 : span.from);
        Arrays.fill(toWanted, span.from, span.to, place);
        reformatted.put(span, new Reformatted(form.slot(), found));
        return;
      }
    }
  }

  /**
   * Grows each match outwards, and then takes the longest common subsequence of what is between.
   */
  private void matchWords() {
    for (Range run : runs(range)) {
      int w = run.from();
      for (int t = before(run) + 1; w < run.to() && isSameWord(t, w); t++) {
        match(t, w++);
      }
      int last = run.to() - 1;
      for (int t = after(run) - 1; last >= w && isSameWord(t, last); t--) {
        match(t, last--);
      }
    }
    for (Range run : runs(range)) {
      List<Integer> gone = replacedBy(run);
      int size = run.to() - run.from();
      int[][] common = new int[gone.size() + 1][size + 1];
      for (int i = gone.size() - 1; i >= 0; i--) {
        for (int j = size - 1; j >= 0; j--) {
          common[i][j] =
              isSameWord(gone.get(i), run.from() + j)
                  ? common[i + 1][j + 1] + 1
                  : Math.max(common[i + 1][j], common[i][j + 1]);
        }
      }
      for (int i = 0, j = 0; i < gone.size() && j < size; ) {
        if (isSameWord(gone.get(i), run.from() + j)) {
          match(gone.get(i++), run.from() + j++);
        } else if (common[i + 1][j] >= common[i][j + 1]) {
          i++;
        } else {
          j++;
        }
      }
    }
  }

  private boolean isSameWord(int token, int place) {
    if (!isGone(token) || atomic.get(token)) {
      return false;
    }
    Token one = texts.current.get(token);
    Token other = texts.wanted.get(place);
    return one.word().equals(other.word()) || isOtherForm(one, other);
  }

  private static boolean isOtherForm(Token one, Token other) {
    return Set.of("a an", "an a").contains(one.word() + " " + other.word());
  }

  private void match(int token, int place) {
    toWanted[token] = place;
    toCurrent[place] = token;
  }
}
