package dev.cento.learn.links;

import dev.cento.record.Example;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Section 3.3.3: searches for the text that maximises equation 7, with histogram pruning. */
final class StackDecoder {
  /** How many partial texts a stack holds. */
  private static final int STACK = 10;

  /** The paper's example: the five best word groups for each gap. */
  private static final int CHOICES = 5;

  /** A fit can fall to zero or below, where a probability must not. */
  private static final double LEAST = 1e-3;

  /** A text's attributes, and the word groups around them. */
  record Decoded(List<String> sequence, List<String> wordGroups) {}

  /**
   * A partial text.
   *
   * @param choice the log of the probabilities of its sequence and its word groups
   * @param fluency the log of its probability under the language model
   */
  private record Hypothesis(
      List<String> groups, double choice, double fluency, int length, String first, String second) {
    /** The log of equation 7: the mean log-probability of a word is that of 1 / perplexity. */
    double promise() {
      return choice + fluency / Math.max(1, length);
    }
  }

  private final Trigrams model;
  private final Roles roles;
  private final Function<Gap, List<WordGroups.Scored>> choices;

  StackDecoder(Trigrams model, Roles roles, Function<Gap, List<WordGroups.Scored>> choices) {
    this.model = model;
    this.roles = roles;
    this.choices = choices;
  }

  /** The best text, or nothing if each sequence has a gap that no words are known for. */
  Optional<Decoded> decode(Example record, List<Sequences.Sequence> sequences) {
    Decoded best = null;
    double most = Double.NEGATIVE_INFINITY;
    for (Sequences.Sequence sequence : sequences) {
      List<Hypothesis> stack =
          List.of(
              new Hypothesis(
                  List.of(), log(sequence.probability()), 0, 0, Trigrams.EDGE, Trigrams.EDGE));
      for (Gap gap : Gap.in(sequence.attributes(), record, roles)) {
        stack = expand(stack, gap);
      }
      if (!stack.isEmpty() && stack.get(0).promise() > most) {
        most = stack.get(0).promise();
        best = new Decoded(sequence.attributes(), stack.get(0).groups);
      }
    }
    return Optional.ofNullable(best);
  }

  /** The words of a word group and then the slot after it, as the language model sees them. */
  static List<String> words(Gap gap, String wordGroup) {
    List<String> words = new ArrayList<>(Delexicalised.words(wordGroup));
    words.add(Trigrams.slot(gap.joint().after()));
    return words;
  }

  private List<Hypothesis> expand(List<Hypothesis> stack, Gap gap) {
    List<Hypothesis> next = new ArrayList<>();
    for (WordGroups.Scored scored : choices.apply(gap).stream().limit(CHOICES).toList()) {
      List<String> words = words(gap, scored.words());
      for (Hypothesis hypothesis : stack) {
        String first = hypothesis.first;
        String second = hypothesis.second;
        double fluency = hypothesis.fluency;
        for (String word : words) {
          fluency += StrictMath.log(model.probability(first, second, word));
          first = second;
          second = word;
        }
        List<String> groups = new ArrayList<>(hypothesis.groups);
        groups.add(scored.words());
        next.add(
            new Hypothesis(
                groups,
                hypothesis.choice + log(scored.weight()),
                fluency,
                hypothesis.length + words.size(),
                first,
                second));
      }
    }
    next.sort(Comparator.comparingDouble(hypothesis -> -hypothesis.promise()));
    return next.subList(0, Math.min(STACK, next.size()));
  }

  private static double log(double weight) {
    return StrictMath.log(Math.max(LEAST, weight));
  }
}
