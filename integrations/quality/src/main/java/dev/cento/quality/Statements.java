package dev.cento.quality;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Which differences between values people's texts state, judged from the corpus alone. */
final class Statements {
  /** "Usually" is half of the texts or more. */
  private static final double USUALLY = 0.5;

  /** Two values are synonyms if this share of the texts for one give the other in its place. */
  private static final double SYNONYM = 0.2;

  /** With fewer texts than this for a value, chance words would pass for its wording. */
  private static final int FEWEST_TEXTS = 10;

  /** Enough texts for a value to show its usual wordings. */
  private static final int MOST_TEXTS = 400;

  /** A phrase marks a value if it is this many times as common there as with the other. */
  private static final int MARKED = 5;

  /** A marking phrase comes in three texts at least, and in one of twenty. */
  private static final int FEWEST_USES = 3;

  private static final double LEAST_SHARE = 0.05;

  private record Fact(String attribute, String value) {}

  private final Map<Fact, List<Row>> rows = new HashMap<>();
  private final Map<Fact, List<String>> texts = new HashMap<>();
  private final Map<List<Fact>, Boolean> verdicts = new HashMap<>();

  Statements(List<Row> corpus) {
    for (Row row : corpus) {
      row.data()
          .forEach((a, v) -> rows.computeIfAbsent(new Fact(a, v), f -> new ArrayList<>()).add(row));
    }
  }

  /**
   * Whether a reader could usually tell from the text which of the two values the record held. That
   * leaves out values that go unsaid, synonyms, and times that fall in one band.
   */
  boolean tellApart(String attribute, String one, String other) {
    Fact first = new Fact(attribute, one);
    Fact second = new Fact(attribute, other);
    return verdicts.computeIfAbsent(List.of(first, second), pair -> tellApart(first, second));
  }

  private boolean tellApart(Fact first, Fact second) {
    String one = words(first.value());
    String other = words(second.value());
    if (one.equals(other)) {
      return false;
    }
    // A value that the corpus lacks is taken to be said as the other is.
    boolean copied = texts(first).isEmpty() || share(first, one) >= USUALLY;
    if (copied && share(second, other) >= USUALLY) {
      return (other.contains(one) || share(second, one) < SYNONYM)
          && (one.contains(other) || share(first, other) < SYNONYM);
    }
    return Math.min(texts(first).size(), texts(second).size()) >= FEWEST_TEXTS
        && (marked(first, second) || marked(second, first));
  }

  private boolean marked(Fact fact, Fact other) {
    List<Set<String>> own = texts(fact).stream().map(Statements::phrases).toList();
    List<Set<String>> others = texts(other).stream().map(Statements::phrases).toList();
    Map<String, Integer> theirs = counts(others);
    Set<String> marks = new HashSet<>();
    counts(own)
        .forEach(
            (phrase, count) -> {
              double share = (double) count / own.size();
              double theirShare = (theirs.getOrDefault(phrase, 0) + 1.0) / others.size();
              if (count >= FEWEST_USES && share >= LEAST_SHARE && share >= MARKED * theirShare) {
                marks.add(phrase);
              }
            });
    Predicate<Set<String>> hasMark = phrases -> phrases.stream().anyMatch(marks::contains);
    return share(own, hasMark) - share(others, hasMark) >= USUALLY;
  }

  /** Evenly spaced texts for a fact, without the other values that they copy. */
  private List<String> texts(Fact fact) {
    return texts.computeIfAbsent(
        fact,
        f -> {
          List<Row> all = rows.getOrDefault(f, List.of());
          List<String> sample = new ArrayList<>();
          for (int i = 0; i < all.size(); i += 1 + all.size() / MOST_TEXTS) {
            String text = words(all.get(i).text());
            for (String value : all.get(i).data().values()) {
              String copy = words(value);
              if (!copy.isBlank() && !words(f.value()).contains(copy)) {
                text = text.replace(copy, " ");
              }
            }
            sample.add(text);
          }
          return sample;
        });
  }

  private double share(Fact fact, String words) {
    return words.isBlank() ? 0 : share(texts(fact), text -> text.contains(words));
  }

  private static <T> double share(List<T> items, Predicate<T> test) {
    return items.isEmpty() ? 0 : (double) items.stream().filter(test).count() / items.size();
  }

  private static Map<String, Integer> counts(List<Set<String>> texts) {
    Map<String, Integer> counts = new HashMap<>();
    texts.forEach(phrases -> phrases.forEach(phrase -> counts.merge(phrase, 1, Integer::sum)));
    return counts;
  }

  /** Its words and pairs of words. */
  private static Set<String> phrases(String text) {
    Set<String> phrases = new HashSet<>();
    String previous = "";
    for (String word : text.strip().split(" ")) {
      phrases.add(word);
      phrases.add(previous + " " + word);
      previous = word;
    }
    return phrases;
  }

  /** In lower case, without punctuation or leading zeros, and with a space round each word. */
  private static String words(String text) {
    return (" " + text.toLowerCase(Locale.ROOT) + " ")
        .replaceAll("[^\\p{L}\\p{N}]+", " ")
        .replaceAll(" 0+(?=\\d)", " ");
  }
}
