package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.align.Punctuation;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.phrase.Style;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Follows each sentence phrase by phrase. Until it holds a whole clause, all that has been said
 * matters, so that no sentence ends without its verb. After that only the last phrase's lead does:
 * "with a …" can be followed by "and a …", whatever the facts.
 */
final class Progressions {
  /** A phrase can end a sentence if this share of its like do. */
  private static final double CLOSES = 0.03;

  /** A first sentence usually goes on after its first clause, so a few that stop are evidence. */
  private static final double WHOLE_FIRST = 0.04;

  /** Where sentences are never followed by another, stopping early is rarer still. */
  private static final double WHOLE_ONLY = 0.005;

  /** Later sentences are short, and careless writers leave some without a verb. */
  private static final double WHOLE_LATER = 0.25;

  /** A name with no known verb after it is a clause only if it is mostly written so. */
  private static final double WHOLE_VERBLESS = 0.5;

  /** Texts are single sentences if there are fewer than this many on average. */
  private static final double SINGLE = 1.1;

  /** The share of what follows that must have its own lead, for a sentence to do without it. */
  private static final double DETACHED = 0.8;

  /** And the share that must begin as additions do; after an adjective, hardly any does. */
  private static final double OPTIONAL = 0.25;

  /** Among more sentences than this, one that ends early may be a slip. */
  private static final int FEW = 6;

  /** A point in a sentence. */
  static final class Point {

    final boolean whole;
    final boolean asks;
    final Tally<String> followers = new Tally<>();
    private final Map<String, Point> longer = new HashMap<>();
    private boolean closes;
    private boolean verbless;
    private int passed;
    private int ended;
    private int followed;
    private int detached;
    private int optional;

    private Point(boolean whole, boolean asks) {

      this.whole = whole;
      this.asks = asks;
    }

    State.Kind kind() {
      State.Ending ending =
          whole && closes
              ? State.Ending.YES
              : !verbless
                      && followed > 0
                      && detached >= DETACHED * followed
                      && optional >= OPTIONAL * followed
                  ? State.Ending.IF_NEED_BE
                  : State.Ending.NO;
      return new State.Kind(whole, verbless, asks, ending);
    }
  }

  private final Map<Phrase, String> kinds = new HashMap<>();
  private final Set<Phrase> closing = new HashSet<>();
  private final Map<List<Boolean>, Point> starts = new HashMap<>();
  private final Map<Map.Entry<String, Boolean>, Point> inClause = new HashMap<>();
  private final IdentityHashMap<Passage.Sentence, List<Point>> paths = new IdentityHashMap<>();
  private final Set<Point> points = new LinkedHashSet<>();
  private final Places places = new Places();
  private final Set<String> smallWords;
  private final Set<Stem> subjects;

  /** The words that have made a whole clause of a bare name. */
  private final Tally<String> completing = new Tally<>();

  private final Set<String> verbs;

  /** A first pass finds the verbs, with which the second knows more clauses to be whole. */
  static Progressions of(List<Passage> passages, Style style) {
    Progressions first = new Progressions(passages, style, Set.of());
    Set<String> verbs =
        first.completing.keys().stream()
            .filter(
                word ->
                    first.completing.count(word) > 1
                        && !first.places.suits(word, Places.Place.AFTER_CLAUSE))
            .collect(Collectors.toSet());
    return new Progressions(passages, style, verbs);
  }

  private Progressions(List<Passage> passages, Style style, Set<String> verbs) {
    this.verbs = verbs;
    smallWords = style.language().smallWords();
    subjects = style.subjects();
    findClosing(passages);
    int sentences = 0;
    for (Passage passage : passages) {
      for (int s = 0; s < passage.sentences().size(); s++, sentences++) {
        countPrefixes(passage.sentences().get(s), s == 0);
      }
    }
    double first = sentences < SINGLE * passages.size() ? WHOLE_ONLY : WHOLE_FIRST;
    for (Passage passage : passages) {
      for (int s = 0; s < passage.sentences().size(); s++) {
        follow(passage.sentences().get(s), s == 0, s == 0 ? first : WHOLE_LATER);
      }
    }
    passages.forEach(passage -> passage.sentences().forEach(this::countDetached));
  }

  Places places() {
    return places;
  }

  Set<Point> points() {
    return points;
  }

  /** The point after each phrase of a sentence. */
  List<Point> along(Passage.Sentence sentence) {
    return Objects.requireNonNull(paths.get(sentence));
  }

  /** The point after a phrase that is added to a whole clause, if any text gets there. */
  @Nullable Point inClause(Phrase phrase, boolean asks) {
    return subjects.contains(phrase.fact().stem())
            && phrase.uses().stream().anyMatch(this::startsClause)
        ? null
        : inClause.get(Map.entry(kind(phrase), asks));
  }

  private void findClosing(List<Passage> passages) {
    Map<Phrase, String> endings = new HashMap<>();
    Tally<String> used = new Tally<>();
    Tally<String> last = new Tally<>();
    for (Passage passage : passages) {
      passage
          .uses()
          .forEach(
              use ->
                  used.add(
                      endings.computeIfAbsent(use.phrase(), phrase -> phrase.ending(smallWords))));
      passage
          .sentences()
          .forEach(
              s -> last.add(endings.getOrDefault(s.uses().get(s.uses().size() - 1).phrase(), "")));
    }
    endings.forEach(
        (phrase, ending) -> {
          boolean closes = last.count(ending) >= CLOSES * used.count(ending);
          kinds.put(phrase, closes ? phrase.lead() : phrase.lead() + "|" + ending);
          if (closes) {
            closing.add(phrase);
          }
        });
  }

  private String kind(Phrase phrase) {
    return kinds.getOrDefault(phrase, "");
  }

  /** A second subject, as in "while the other …", needs a verb of its own. */
  private boolean startsClause(Phrase.Use use) {
    return use.member() > 1 && subjects.contains(use.phrase().fact().stem());
  }

  private Point start(Passage.Sentence sentence, boolean first) {
    boolean asks = Punctuation.asks(sentence.stop());
    return starts.computeIfAbsent(List.of(first, asks), k -> new Point(false, asks));
  }

  private Point longer(Point point, Phrase phrase) {
    return point.longer.computeIfAbsent(kind(phrase), k -> new Point(false, point.asks));
  }

  private void countPrefixes(Passage.Sentence sentence, boolean first) {
    Point point = start(sentence, first);
    for (Phrase.Use use : sentence.uses()) {
      point = longer(startsClause(use) ? start(sentence, false) : point, use.phrase());
      point.passed++;
    }
    point.ended++;
  }

  private void follow(Passage.Sentence sentence, boolean first, double share) {
    List<Point> path = new ArrayList<>();
    Point point = start(sentence, first);
    double enough = share;
    boolean hasVerb = false;
    boolean needsVerb = false;
    for (Phrase.Use use : sentence.uses()) {
      Phrase phrase = use.phrase();
      String word = phrase.symbols().get(0);
      places.add(word, place(point, path.isEmpty()));
      if (path.isEmpty() || startsClause(use)) {
        enough = path.isEmpty() ? share : WHOLE_LATER;
        hasVerb = false;
        needsVerb = !verbs.isEmpty() && phrase.isBareName(subjects);
      } else {
        hasVerb |= verbs.contains(word);
        needsVerb &= phrase.symbols().stream().noneMatch(verbs::contains);
      }
      Point next =
          startsClause(use)
              ? longer(start(sentence, false), phrase)
              : point.whole ? point : longer(point, phrase);
      boolean endsHere =
          next.ended
              >= Math.max(
                  (needsVerb ? WHOLE_VERBLESS : enough) * next.passed, next.passed > FEW ? 2 : 1);
      if (next.whole || (closing.contains(phrase) && (hasVerb || endsHere))) {
        boolean asks = point.asks;
        next = inClause.computeIfAbsent(Map.entry(kind(phrase), asks), k -> new Point(true, asks));
        next.closes = closing.contains(phrase);
      }
      if (path.size() == 1
          && !point.whole
          && next.whole
          && !Phrase.isSlot(word)
          && sentence.uses().get(0).phrase().isBareName(subjects)) {
        completing.add(word);
      }
      next.verbless |= needsVerb && !next.whole;
      point.followers.add(next.whole ? phrase.lead() : kind(phrase) + "…");
      point = next;
      path.add(point);
      points.add(point);
    }
    point.followers.add("");
    paths.put(sentence, path);
  }

  private static Places.Place place(Point after, boolean starts) {
    if (starts) {
      return Places.Place.START;
    }
    return after.whole && after.closes ? Places.Place.AFTER_CLAUSE : Places.Place.IN_OPEN_CLAUSE;
  }

  /** Counts the points that are followed by words which a finished clause could take too. */
  private void countDetached(Passage.Sentence sentence) {
    List<Point> path = along(sentence);
    for (int i = 1; i < path.size(); i++) {
      Phrase before = sentence.uses().get(i - 1).phrase();
      Phrase phrase = sentence.uses().get(i).phrase();
      boolean joined = i > 1 || before.symbols().size() > 2;
      Point point = path.get(i - 1);
      point.followed++;
      String word = phrase.symbols().get(0);
      boolean adds = places.suits(word, Places.Place.AFTER_CLAUSE);
      if (joined && phrase.isDetachable() && (adds || completing.count(word) == 0)) {
        point.detached++;
        point.optional +=
            Character.isLetter(word.codePointAt(0)) && (adds || smallWords.contains(word)) ? 1 : 0;
      }
    }
  }
}
