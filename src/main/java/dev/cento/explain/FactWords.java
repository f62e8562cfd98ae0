package dev.cento.explain;

import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Wording;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Guesses which of a rule's words say the facts that it declares. A rulebook does not tell, so the
 * guess is the word that is most particular to the rules which declare the same fact.
 */
final class FactWords {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

  private final Map<String, Integer> rulesWith = new HashMap<>();
  private final Map<FactWord, Integer> rulesSaying = new HashMap<>();

  /** A word in lower case, and the declared fact that it stands for. */
  record FactWord(String word, String attribute) {}

  FactWords(Rulebook book) {
    for (Rule rule : book.all(Rule.class)) {
      for (String word : words(rule)) {
        rulesWith.merge(word, 1, Integer::sum);
        rule.says().forEach(fact -> rulesSaying.merge(new FactWord(word, fact), 1, Integer::sum));
      }
    }
  }

  /** One word for each fact that the rule declares, if it has any words. */
  List<FactWord> of(Rule rule) {
    return rule.says().stream()
        .flatMap(
            fact ->
                words(rule).stream()
                    .map(word -> new FactWord(word, fact))
                    .max(
                        Comparator.comparingDouble(this::share)
                            .thenComparingInt(found -> found.word().length()))
                    .stream())
        .toList();
  }

  /** The words of a text, in lower case. */
  static Stream<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(match -> match.group());
  }

  private static List<String> words(Rule rule) {
    return rule.wording()
        .leaves()
        .flatMap(part -> part instanceof Wording.Words plain ? words(plain.text()) : Stream.of())
        .distinct()
        .toList();
  }

  /** One more in the divisor puts a word of many such rules before a word of one. */
  private double share(FactWord found) {
    return rulesSaying.getOrDefault(found, 0) / (rulesWith.getOrDefault(found.word(), 0) + 1.0);
  }
}
