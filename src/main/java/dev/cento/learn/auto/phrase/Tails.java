package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Anchor;
import dev.cento.learn.auto.align.Cue;
import dev.cento.learn.auto.align.Cues;
import dev.cento.learn.auto.align.Punctuation;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.text.Tally;
import dev.cento.learn.text.Token;
import dev.cento.program.Language;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Decides which of the words between two facts finish the first, and which lead up to the second.
 */
final class Tails {
  /** No tail is longer. */
  private static final int MAX_WORDS = 6;

  /** A tail counts as known once it has ended this share of its attribute's mentions. */
  private static final double KNOWN = 0.003;

  private final Language language;
  private final Tally<Tail> lastInSentence = new Tally<>();
  private final Tally<Tail> nextWord = new Tally<>();

  private final Map<Tail, Set<String>> followedBy = new HashMap<>();

  private record Tail(Stem stem, String words) {}

  Tails(Language language) {
    this.language = language;
  }

  /**
   * Notes the words after an anchor, up to the next one or, if it is the last, the sentence's end.
   */
  void observe(Text text, Anchor anchor, int end, boolean last) {
    for (int to = anchor.to() + 1; to <= Math.min(end, anchor.to() + 2); to++) {
      followedBy.computeIfAbsent(tail(text, anchor, to), k -> new HashSet<>()).add(text.word(to));
    }
    if (end > anchor.to()) {
      nextWord.add(tail(text, anchor, anchor.to() + 1));
      if (last && end - anchor.to() <= MAX_WORDS) {
        lastInSentence.add(tail(text, anchor, end));
      }
    }
  }

  /** Where the first anchor's tail ends. */
  int end(Text text, Anchor anchor, Anchor next, List<Cues.Hit> hits, boolean startsSentence) {
    Stem stem = anchor.column().stem();
    int limit = Math.min(next.from(), anchor.to() + MAX_WORDS);
    int end = anchor.to();
    for (int at = anchor.to(); at < limit; at++) {
      limit = !text.isFree(at, at + 1) || Punctuation.separates(text.tokens().get(at)) ? at : limit;
    }
    for (Cues.Hit hit : hits) {
      if (hit.minimal()
          && hit.from() >= anchor.to()
          && hit.to() <= next.to()
          && belongsTo(hit, next)
          && !belongsTo(hit, anchor)) {
        limit = Math.min(limit, hit.from());
      }
    }
    for (int to = anchor.to() + 1; to <= limit; to++) {
      int at = to;
      boolean known =
          lastInSentence.count(tail(text, anchor, to)) >= Math.max(1, KNOWN * stem.total());
      boolean topic =
          at - end <= 2
              && hits.stream()
                  .anyMatch(
                      hit ->
                          hit.minimal()
                              && hit.to() == at
                              && belongsTo(hit, anchor)
                              && qualifies(hit.cue(), text, anchor, at));
      if (known || topic || (at == anchor.to() + 1 && sticks(text, anchor, next, startsSentence))) {
        end = to;
      }
    }
    while (end > anchor.to()
        && end < limit
        && !text.tokens().get(end).spaced()
        && text.tokens().get(end).isWord()
        && !text.tokens().get(end).isUnspacedScript()) {
      end++;
    }
    return end;
  }

  /** Whether words tell of the anchor's own value, or stand in for a part that its member lacks. */
  private boolean qualifies(Cue cue, Text text, Anchor anchor, int end) {
    Test test = cue.test();
    return anchor.column().stem().equals(cue.claims())
        ? test.codes().get(text.row().code(anchor.column()))
        : test.variable() instanceof Stem
            && cue.claims() == null
            && followedBy.getOrDefault(tail(text, anchor, end), Set.of()).size() > 1;
  }

  private static boolean belongsTo(Cues.Hit hit, Anchor anchor) {
    Stem stem = anchor.column().stem();
    return stem.kind() == Stem.Kind.GROUP
        ? hit.member() == anchor.column().member()
        : stem.equals(hit.cue().claims());
  }

  /**
   * An ending, or a unit: a full word that nearly always follows, before a small word or a comma.
   */
  private boolean sticks(Text text, Anchor anchor, Anchor next, boolean startsSentence) {
    Token word = text.tokens().get(anchor.to());
    if (!word.spaced() && !word.isUnspacedScript()) {
      return word.isWord() || (anchor.to() + 1 < next.from() && "%°€$£".contains(word.word()));
    }
    Stem stem = anchor.column().stem();
    boolean usual = 2 * nextWord.count(tail(text, anchor, anchor.to() + 1)) > stem.total();
    if (startsSentence
        || !usual
        || language.smallWords().contains(word.word())
        || word.isUnspacedScript()) {
      return false;
    }
    Token after = text.tokens().get(anchor.to() + 1);
    return anchor.to() + 1 < next.from()
        && (stem.isNumeric()
            || Punctuation.separates(after)
            || language.smallWords().contains(after.word()));
  }

  private static Tail tail(Text text, Anchor anchor, int end) {
    return new Tail(
        anchor.column().stem(),
        IntStream.range(anchor.to(), end).mapToObj(text::word).collect(Collectors.joining(" ")));
  }
}
