package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Table;
import dev.cento.record.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Spots the corpus's values in any text, whether or not its record holds them. */
public final class KnownValues {
  /** Below this share of uses by records that hold it, a value is also an everyday word. */
  private static final double TELLING = 0.6;

  /** Words by their first token; values of more tokens than this are found by their start. */
  private static final int MAX_TOKENS = 6;

  private final Map<List<String>, Uses> byWords = new HashMap<>();
  private final Map<String, Uses> byValue = new HashMap<>();
  private final Map<String, Integer> longestFrom = new HashMap<>();
  private final int texts;

  /** How many texts hold a value's words, and how many records the value. */
  private static final class Uses {
    int held;
    int inTextAndHeld;
    int inTextOnly;
  }

  KnownValues(Table table, List<Text> all, Matches matches) {
    texts = all.size();
    for (Stem stem : table.stems()) {
      stem.codes()
          .filter(code -> !stem.isYesOrNo(code))
          .forEach(code -> stem.value(code).items().forEach(item -> add(item, matches)));
    }
    for (Text text : all) {
      Set<Uses> held = new HashSet<>();
      Set<Uses> seen = new HashSet<>();
      for (Value value : text.example().data().values()) {
        value.items().stream().map(byValue::get).filter(Objects::nonNull).forEach(held::add);
      }
      for (int at = 0; at < text.tokens().size(); ) {
        int to = endOfValue(text, at, text.tokens().size());
        if (to > at) {
          seen.add(byWords.get(words(text, at, to)));
        }
        at = Math.max(to, at + 1);
      }
      held.forEach(uses -> uses.held++);
      for (Uses uses : seen) {
        if (held.contains(uses)) {
          uses.inTextAndHeld++;
        } else {
          uses.inTextOnly++;
        }
      }
    }
  }

  /** The share of other records' texts that hold the value's words all the same. */
  double background(Value value) {
    Uses uses = value.items().size() == 1 ? byValue.get(value.items().get(0)) : null;
    return uses == null ? 0 : uses.inTextOnly / (texts - uses.held + 1.0);
  }

  /**
   * Whether these tokens are joined to others into a longer value, as "north" is in "north-east".
   */
  boolean isPartOfAnother(Text text, int from, int to) {
    int start = from;
    int end = to;
    while (start > 0
        && from - start < MAX_TOKENS
        && !text.tokens().get(start).spaced()
        && !Punctuation.separates(text.tokens().get(start - 1))) {
      start--;
    }
    while (end < text.tokens().size()
        && end - to < MAX_TOKENS
        && !text.tokens().get(end).spaced()
        && !Punctuation.separates(text.tokens().get(end))) {
      end++;
    }
    return end - start > to - from && byWords.containsKey(words(text, start, end));
  }

  /** The first value in these tokens that the record lacks and that is no everyday word. */
  public Optional<String> stray(Text text, int from, int to) {
    return unanchored(text, from, to, false);
  }

  /**
   * The first of the record's own values that these tokens name again, if other records lack it.
   */
  public Optional<String> echo(Text text, int from, int to) {
    return unanchored(text, from, to, true);
  }

  private Optional<String> unanchored(Text text, int from, int to, boolean held) {
    for (int at = from; at < to; at++) {
      int end = text.isFree(at, at + 1) ? endOfValue(text, at, to) : at;
      Uses uses = end > at && text.isFree(at, end) ? byWords.get(words(text, at, end)) : null;
      if (uses != null
          && uses.inTextAndHeld >= TELLING * (uses.inTextAndHeld + uses.inTextOnly)
          && !isEnding(text, at)
          && uses.held < texts
          && isHeld(text, uses) == held) {
        return Optional.of(text.source(at, end));
      }
    }
    return Optional.empty();
  }

  private boolean isHeld(Text text, Uses uses) {
    return text.example().data().values().stream()
        .flatMap(value -> value.items().stream())
        .anyMatch(item -> uses.equals(byValue.get(item)));
  }

  private static boolean isEnding(Text text, int at) {
    return at > 0
        && !text.tokens().get(at).spaced()
        && text.word(at).length() == 1
        && text.tokens().get(at).isWord()
        && !text.tokens().get(at).isUnspacedScript();
  }

  private void add(String value, Matches matches) {
    for (List<String> spelling : matches.spellings(value)) {
      List<String> words = spelling.subList(0, Math.min(MAX_TOKENS, spelling.size()));
      Uses uses = byValue.computeIfAbsent(value, v -> byWords.getOrDefault(words, new Uses()));
      byWords.putIfAbsent(words, uses);
      longestFrom.merge(words.get(0), words.size(), Math::max);
    }
  }

  /** Where the longest value that starts at a token ends; the token's own position if none does. */
  private int endOfValue(Text text, int at, int limit) {
    int to = Math.min(limit, at + longestFrom.getOrDefault(text.word(at), 0));
    while (to > at && !byWords.containsKey(words(text, at, to))) {
      to--;
    }
    return to;
  }

  private static List<String> words(Text text, int from, int to) {
    String[] words = new String[to - from];
    Arrays.setAll(words, i -> text.word(from + i));
    return Arrays.asList(words);
  }
}
