package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.align.Cue;
import dev.cento.learn.auto.align.Cues;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;

/**
 * Finds the conditions under which each phrase is true, and rejects those that never safely are.
 */
final class Vetting {
  /** Words that hold with this share of a phrase's uses depend on the fact. */
  static final double DEPENDS = 0.85;

  /** A cue this sure counts against a phrase, unless the phrase's own uses clear it. */
  private static final double DAMNING = 0.6;

  /** Uses that it takes for a phrase to clear a word that elsewhere tells of another fact. */
  private static final int CLEARS = 8;

  /** A wording belongs to a value only if it is used at this share of its highest rate. */
  private static final double OWN_RATE = 0.3;

  /** Keeps the rate of a value with few rows from looking high. */
  private static final int SMOOTHING = 5;

  /** A number belongs to the words if this share of the like phrases has the same one. */
  private static final double FIXED_NUMBER = 0.7;

  /** Enough uses to tell how often a test holds. */
  private static final int SAMPLE = 200;

  private final Aligned corpus;
  private final GeneralWords generalWords;
  private final Map<Fact, List<Phrase.Use>> usesOfFact = new HashMap<>();
  private final Map<List<Object>, Tally<Integer>> valuesOfWording = new HashMap<>();
  private final Tally<List<String>> numberFrames = new Tally<>();
  private final Tally<List<String>> numbers = new Tally<>();

  Vetting(Aligned corpus, Collection<Phrase> phrases, Tally<String> textsWithWord) {
    generalWords = new GeneralWords(corpus, textsWithWord);
    this.corpus = corpus;

    for (Phrase phrase : phrases) {
      usesOfFact.computeIfAbsent(phrase.fact(), k -> new ArrayList<>()).addAll(phrase.uses());

      if (phrase.isWorded()) {
        valuesOfWording
            .computeIfAbsent(wording(phrase), k -> new Tally<>())
            .add(phrase.fact().code(), phrase.uses().size());
      }
      visitNumbers(
          phrase,
          (frame, number) -> {
            numberFrames.add(frame, phrase.uses().size());
            numbers.add(number, phrase.uses().size());
          });
    }

    usesOfFact.values().forEach(uses -> Collections.shuffle(uses, new Random(0)));
  }

  /** Some uses of a fact, by any phrase: enough to tell how often a test holds. */
  List<Phrase.Use> sample(Fact fact) {
    List<Phrase.Use> all = usesOfFact.getOrDefault(fact, List.of());
    return all.subList(0, Math.min(SAMPLE, all.size()));
  }

  void vet(Phrase phrase) {
    if (phrase.uses().stream().allMatch(use -> use.fault() != null)) {
      phrase.reject(Objects.requireNonNull(phrase.uses().get(0).fault()));
    }
    visitNumbers(
        phrase,
        (frame, number) -> {
          if (numbers.count(number) < Math.max(2, FIXED_NUMBER * numberFrames.count(frame))) {
            phrase.reject(Fault.STRAY_NUMBER);
          }
        });
    if (phrase.isWorded() && phrase.fact().code() != Fact.ANY) {
      checkValue(phrase);
    }
    generalWords.restrict(phrase);
    Phrase.Use first = phrase.uses().get(0);
    for (Cues.Hit hit : first.hits()) {
      if (corpus.table().members() > 0
          && hit.member() != first.member()
          && phrase.fact().stem().kind() == Stem.Kind.GROUP) {
        checkForeign(phrase, hit.cue());
      } else {
        checkCue(phrase, hit.cue());
        hit.implied().stream()
            .map(Cue::test)
            .filter(
                test ->
                    test.variable() instanceof Variable.Comparison
                        || (phrase.isWorded() && !test.isPresence() && isWorded(test)))
            .filter(test -> holds(phrase, test) >= DEPENDS)
            .forEach(phrase::require);
      }
    }
  }

  private static List<Object> wording(Phrase phrase) {
    return List.of(phrase.fact().stem(), phrase.symbols());
  }

  /** Texts slip: a wording is kept only for the values that it is really used for. */
  private void checkValue(Phrase phrase) {
    Stem stem = phrase.fact().stem();
    int own = phrase.fact().code();
    Tally<Integer> values = Objects.requireNonNull(valuesOfWording.get(wording(phrase)));
    ToDoubleFunction<Integer> rate =
        code -> (double) values.count(code) / (stem.count(code) + SMOOTHING);
    for (int other : values.keys()) {
      boolean opposite =
          other != own && other != Fact.ANY && stem.isYesOrNo(own) && stem.isYesOrNo(other);
      if (other != Fact.ANY
          && rate.applyAsDouble(own) < (opposite ? 2 : OWN_RATE) * rate.applyAsDouble(other)) {
        phrase.reject(
            opposite && rate.applyAsDouble(own) < rate.applyAsDouble(other)
                ? Fault.WRONG_VALUE
                : Fault.UNUSUAL);
      }
    }
  }

  /** Words about the neighbouring member of a group cannot be tested from this one. */
  private static void checkForeign(Phrase phrase, Cue cue) {
    if (cue.express() >= DAMNING && !(cue.test().variable() instanceof Variable.Member)) {
      phrase.reject(Fault.UNUSUAL);
    }
  }

  private void checkCue(Phrase phrase, Cue cue) {
    Test test = cue.test();
    List<Phrase.Use> uses = phrase.uses();
    double holds = holds(phrase, test);
    Stem claimed = cue.claims();
    Optional<Fact> own =
        phrase.facts().stream().filter(fact -> fact.stem().equals(test.variable())).findFirst();
    if (test.variable() instanceof Variable.Shared shared) {
      boolean meant =
          phrase.facts().stream()
              .anyMatch(fact -> Objects.equals(shared.codes().get(fact.stem()), fact.code()));
      if (!meant
          && cue.express() >= DAMNING
          && (holds >= DEPENDS || !isCleared(phrase, test, holds))
          && !isUnsaid(shared)) {
        phrase.reject(Fault.UNUSUAL);
      }
    } else if (own.isPresent()) {
      if (own.get().code() != Fact.ANY) {
        if (holds == 0 && cue.express() >= DAMNING && uses.size() < CLEARS) {
          phrase.reject(Fault.UNUSUAL);
        }
      } else if (!test.isPresence()
          && !test.codes().get(Variable.ABSENT)
          && (holds >= DEPENDS || uses.size() < CLEARS)) {
        phrase.require(test);
      }
    } else if (claimed == null) {
      boolean absence = test.variable() instanceof Stem;
      if (absence
          ? holds >= DEPENDS && cue.purity() >= DEPENDS
          : holds >= Evidence.SIGMA || (cue.express() >= DAMNING && uses.size() < CLEARS)) {
        phrase.require(test);
      }
    } else if (holds >= DEPENDS) {
      depend(phrase, cue, claimed);
    } else if ((cue.express() >= DAMNING || phrase.symbols().stream().anyMatch(cue::isSpelledOutBy))
        && !isCleared(phrase, test, holds)) {
      phrase.reject(holds < Evidence.SIGMA ? Fault.STRAY_FACT : Fault.UNUSUAL);
    }
  }

  private static double holds(Phrase phrase, Test test) {
    return (double)
            phrase.uses().stream().filter(use -> test.holds(use.text().row(), use.member())).count()
        / phrase.uses().size();
  }

  /** Whether the test is on values that texts say in words. Copied ones go with words by chance. */
  private boolean isWorded(Test test) {
    return test.variable() instanceof Stem stem
        && test.codes().stream()
            .anyMatch(
                code ->
                    usesOfFact.containsKey(new Fact(stem, code))
                        || (test.range()
                            && usesOfFact.getOrDefault(new Fact(stem, Fact.ANY), List.of()).stream()
                                .limit(1)
                                .allMatch(use -> use.phrase().isWorded())));
  }

  private boolean isUnsaid(Variable.Shared shared) {
    return shared.codes().entrySet().stream()
        .allMatch(
            e ->
                corpus.need(e.getKey()).whole()
                    || corpus.need(e.getKey()).values().get(e.getValue()));
  }

  /** A word means something else in a phrase that is used whether or not its fact holds. */
  private boolean isCleared(Phrase phrase, Test test, double holds) {
    if (phrase.uses().size() < CLEARS) {
      return false;
    }
    List<Phrase.Use> sample = sample(phrase.fact());
    double prior =
        sample.stream().filter(use -> test.holds(use.text().row(), use.member())).count()
            / (double) sample.size();
    return holds >= prior / 2;
  }

  /** Words that tell of a second fact are true only with it, and must not say half of it. */
  private void depend(Phrase phrase, Cue cue, Stem claimed) {
    Test test = cue.test();
    Phrase.Use first = phrase.uses().get(0);
    int index = claimed.columnIndex(first.member());
    boolean required =
        index >= 0 && corpus.requires(first.text().row(), corpus.table().columns().get(index));
    boolean filled =
        phrase.pieces().stream()
            .anyMatch(piece -> piece instanceof Piece.Slot slot && slot.stem().equals(claimed));
    if (required && !filled && !test.range() && !test.isPresence() && cue.express() >= DAMNING) {
      phrase.reject(Fault.UNUSUAL);
    } else if (!(filled && test.isPresence()) && (cue.express() >= DAMNING || !required)) {
      phrase.require(test);
      if (!required && !test.isPresence()) {
        phrase.mention(claimed);
      }
    }
  }

  /** Gives each number in the words with its neighbours, and then the neighbours alone. */
  private static void visitNumbers(Phrase phrase, BiConsumer<List<String>, List<String>> visitor) {
    List<String> symbols = phrase.symbols();
    for (int at = 0; at < symbols.size(); at++) {
      if (Character.isDigit(symbols.get(at).codePointAt(0))) {
        String fact = phrase.fact().toString();
        String before = at > 0 ? symbols.get(at - 1) : "";
        visitor.accept(List.of(fact, before), List.of(fact, before, symbols.get(at)));
      }
    }
  }
}
