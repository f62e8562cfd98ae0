package dev.cento.learn.auto.align;

import dev.cento.learn.text.Token;
import dev.cento.record.Value;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the places where a text holds a value, in any of its spellings. */
final class Matches {
  /** The longest ending that a copied word may gain, as in plurals and adverbs. */
  private static final int MAX_ENDING = 3;

  /** Shorter words begin too many others to be told from them. */
  private static final int MIN_STEM = 3;

  /** A list's items stand at most a comma and a conjunction apart. */
  private static final int MAX_JOINER = 2;

  /** Marks that a text may put between the words of a value. */
  private static final Set<String> WITHIN = Set.of(".", "-");

  private static final Pattern ACCENT = Pattern.compile("\\p{M}");

  private final Map<String, List<List<String>>> spellings = new HashMap<>();

  /**
   * Tokens that hold a value.
   *
   * @param ending how many letters the last token has beyond the value
   * @param inflected whether letters of the value itself are changed
   */
  record Match(int from, int to, int ending, boolean inflected) {
    boolean exact() {
      return ending == 0 && !inflected;
    }
  }

  List<Match> find(Text text, Value value) {
    return value.items().size() == 1
        ? find(text, value.items().get(0))
        : findList(text, value.items());
  }

  /** The lower-case tokens of each way to write the value. */
  List<List<String>> spellings(String value) {
    return spellings.computeIfAbsent(
        value,
        v ->
            Spellings.of(v).stream()
                .map(spelling -> Token.split(spelling).stream().map(Token::word).toList())
                .filter(
                    words ->
                        words.stream().anyMatch(w -> Character.isLetterOrDigit(w.codePointAt(0))))
                .distinct()
                .toList());
  }

  private List<Match> find(Text text, String value) {
    List<Match> found = new ArrayList<>();
    for (List<String> words : spellings(value)) {
      for (int at = 0; at + words.size() <= text.tokens().size(); at++) {
        Match match = matchAt(text, at, words);
        if (match != null) {
          found.add(match);
        }
      }
    }
    return found;
  }

  private static @Nullable Match matchAt(Text text, int at, List<String> words) {
    int ending = 0;
    boolean inflected = false;
    int to = at;
    for (int i = 0; i < words.size(); i++) {
      String wanted = words.get(i);
      to += i > 0 && !text.word(to).equals(wanted) && WITHIN.contains(text.word(to)) ? 1 : 0;
      String word = text.word(to++);
      if (word.equals(wanted)) {
        continue;
      }
      if (wanted.length() < MIN_STEM
          || word.isEmpty()
          || word.charAt(0) != wanted.charAt(0)
          || !Character.isLetter(word.charAt(0))) {
        return null;
      }
      if (i == words.size() - 1
          && word.startsWith(wanted)
          && word.length() - wanted.length() <= MAX_ENDING) {
        ending = word.length() - wanted.length();
      } else if (alike(word, wanted)) {
        inflected = true;
      } else {
        return null;
      }
    }
    return new Match(at, to, inflected ? 0 : ending, inflected);
  }

  /** Whether two words differ only towards their ends, accents aside. */
  private static boolean alike(String word, String wanted) {
    if (Math.abs(word.length() - wanted.length()) > MAX_ENDING + 1) {
      return false;
    }
    int shared = Arrays.mismatch(plain(word), plain(wanted));
    return shared < 0 || shared >= Math.max(MIN_STEM, wanted.length() - 2);
  }

  private static char[] plain(String word) {
    return Normalizer.isNormalized(word, Normalizer.Form.NFD)
        ? word.toCharArray()
        : ACCENT
            .matcher(Normalizer.normalize(word, Normalizer.Form.NFD))
            .replaceAll("")
            .toCharArray();
  }

  /** All the items, in any order, close together. */
  private List<Match> findList(Text text, List<String> items) {
    TreeMap<Integer, Map.Entry<String, Match>> byStart = new TreeMap<>();
    for (String item : items) {
      for (Match match : find(text, item)) {
        byStart.merge(
            match.from(),
            Map.entry(item, match),
            (a, b) -> a.getValue().to() >= b.getValue().to() ? a : b);
      }
    }
    List<Match> found = new ArrayList<>();
    for (int from : byStart.keySet()) {
      Set<String> left = new HashSet<>(items);
      int to = from;
      Map.Entry<Integer, Map.Entry<String, Match>> next = byStart.ceilingEntry(to);
      while (next != null
          && next.getKey() - to <= MAX_JOINER
          && left.remove(next.getValue().getKey())) {
        to = next.getValue().getValue().to();
        next = byStart.ceilingEntry(to);
      }
      if (left.isEmpty()) {
        found.add(new Match(from, to, 0, false));
      }
    }
    return found;
  }
}
