package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Tally;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Judges how rare a vetted phrase's words are, and how often it applies. */
final class Ratings {
  /** A word is rare if fewer texts use it than this share of those with the phrase's fact. */
  private static final double RARE = 0.04;

  /** With more rare words, a phrase is not used even if its fact has no other. */
  private static final int MAX_RARE_WORDS = 3;

  /** A special wording is favoured over the general ones by at most one over this. */
  private static final double LEAST_REACH = 0.3;

  private final Aligned corpus;
  private final Slots slots;
  private final Tally<String> textsWithWord;
  private final Tally<Map.Entry<Fact, Integer>> usesInMode = new Tally<>();

  Ratings(Aligned corpus, Slots slots, Collection<Phrase> phrases, Tally<String> textsWithWord) {
    this.corpus = corpus;
    this.slots = slots;
    this.textsWithWord = textsWithWord;
    phrases.forEach(phrase -> phrase.uses().forEach(use -> usesInMode.add(inMode(use))));
  }

  /** Rates a phrase among some uses of its fact. Every phrase's tests must be complete. */
  void rate(Phrase phrase, List<Phrase.Use> ofFact) {
    List<Phrase.Use> sample = phrase.tests().isEmpty() || !phrase.isSound() ? List.of() : ofFact;
    long passing =
        sample.stream()
            .filter(use -> Test.allHold(phrase.tests(), use.text().row(), use.member()))
            .count();
    double reach = (passing + 1.0) / (sample.size() + 1);
    int rare = rareWords(phrase, isNeeded(phrase) ? reach : 1);
    // Where wordings for this case are used, the general ones are not: that favours it further.
    long alike = sample.stream().filter(use -> use.phrase().tests().equals(phrase.tests())).count();
    reach *= Math.max(LEAST_REACH, 1 - alike / (passing + 1.0));
    for (Fact fact : phrase.facts()) {
      if (fact.code() != Fact.ANY && slots.fills(fact.stem(), fact.code())) {
        reach *= (double) fact.stem().count(fact.code()) / fact.stem().total();
      }
    }
    phrase.rate(rare, reach);
    if (rare > MAX_RARE_WORDS) {
      phrase.reject(Fault.RARE_WORDS);
    }
  }

  private int rareWords(Phrase phrase, double reach) {
    int rivals =
        phrase.uses().stream().map(this::inMode).distinct().mapToInt(usesInMode::count).sum();
    double enough = Math.max(2, RARE * rivals * reach);
    return (int)
        phrase.symbols().stream()
            .filter(symbol -> !Phrase.isSlot(symbol) && Character.isLetter(symbol.codePointAt(0)))
            .filter(word -> textsWithWord.count(word) < enough)
            .count();
  }

  /**
   * Whether the phrase is for a case that its rare words mark, and not merely restricted to one.
   */
  private static boolean isNeeded(Phrase phrase) {
    return phrase.tests().stream()
            .anyMatch(
                test ->
                    test.variable() instanceof Stem stem
                        && stem.kind() == Stem.Kind.GROUP
                        && test.codes().get(Variable.ABSENT))
        || phrase.uses().get(0).hits().stream()
            .anyMatch(
                hit ->
                    hit.cue().purity() >= Vetting.DEPENDS
                        && phrase.tests().stream()
                            .anyMatch(test -> test.variable().equals(hit.cue().test().variable())));
  }

  private Map.Entry<Fact, Integer> inMode(Phrase.Use use) {
    return Map.entry(use.phrase().fact(), corpus.modes().of(use.text().row()));
  }
}
