package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import dev.cento.learn.text.Token;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds the values that a slot's surroundings do not suit: "a cheap café" is fine, and "a high
 * café" for a high price is not. Texts show it by avoiding the pair.
 */
final class Idioms {
  /** A value is avoided where it is used at under this share of the rate that chance gives. */
  private static final double AVOIDED = 0.2;

  /** The uses that chance would give the avoided values, before their lack means anything. */
  private static final double MISSED = 4;

  /** Values must recur this often, on average, for their absence anywhere to be seen. */
  private static final int RECURS = 2;

  /** Where the avoided values are more than this share of the facts, the rest are the exception. */
  private static final double EXCEPTION = 0.6;

  /** An ending that this many values take suits any value. */
  private static final int REGULAR = 3;

  /** Up to this many values, each can be judged by itself. */
  private static final int CLOSED = 16;

  private record Surroundings(Stem stem, String before, String after) {}

  private final Map<Surroundings, Tally<Integer>> around = new HashMap<>();
  private final Map<Stem, Tally<Integer>> filled = new HashMap<>();
  private final Map<Stem, Surroundings> usual = new HashMap<>();
  private final Map<Surroundings, Optional<Test>> judged = new HashMap<>();
  private final Tally<String> holders = new Tally<>();
  private final Set<Stem> subjects;

  Idioms(Collection<Phrase> phrases, Set<Stem> subjects) {
    this.subjects = subjects;
    Tally<Surroundings> uses = new Tally<>();
    for (Phrase phrase : phrases) {
      if (!phrase.isWorded()) {
        Stem stem = phrase.fact().stem();
        Surroundings surroundings = surroundings(phrase);
        uses.add(surroundings, phrase.uses().size());
        count(phrase, around.computeIfAbsent(surroundings, k -> new Tally<>()));
        count(phrase, filled.computeIfAbsent(stem, k -> new Tally<>()));
      }
    }
    uses.ranked().forEach(surroundings -> usual.putIfAbsent(surroundings.stem, surroundings));
    filled.keySet().forEach(stem -> stem.codes().forEach(code -> holders.add(stem.text(code))));
  }

  void restrict(Phrase phrase) {
    Stem stem = phrase.fact().stem();
    if (phrase.isWorded()
        || !phrase.isSound()
        || subjects.contains(stem)
        || stem.distinct() == 1
        || stem.isList()) {
      return;
    }
    Surroundings surroundings = surroundings(phrase);
    Tally<Integer> seen = Objects.requireNonNull(around.get(surroundings));
    if (hasEnding(phrase) && seen.keys().size() < REGULAR) {
      phrase.require(Test.of(stem, seen.keys().stream().mapToInt(code -> code)));
    } else if (!stem.isNumeric() && stem.distinct() > CLOSED) {
      judged
          .computeIfAbsent(
              surroundings, k -> fewValues(stem, seen).or(() -> suited(stem, seen, true)))
          .ifPresent(phrase::require);
    } else if (!stem.isNumeric() && stem.total() >= RECURS * stem.distinct()) {
      boolean commonest = surroundings.equals(usual.get(stem));
      judged
          .computeIfAbsent(surroundings, k -> suited(stem, seen, commonest))
          .ifPresent(phrase::require);
      if (!commonest && stem.total() >= MISSED * stem.distinct()) {
        keepAmbiguousOut(phrase, seen);
      }
      Tally<Integer> own = new Tally<>();
      count(phrase, own);
      suited(stem, own, commonest).ifPresent(phrase::require);
    }
  }

  /** A value that two attributes have, such as "high", needs words that tell them apart. */
  private void keepAmbiguousOut(Phrase phrase, Tally<Integer> seen) {
    Stem stem = phrase.fact().stem();
    IntPredicate unproven =
        code ->
            code >= Variable.FIRST && holders.count(stem.text(code)) > 1 && seen.count(code) < 2;
    boolean named =
        phrase.uses().get(0).hits().stream().anyMatch(hit -> stem.equals(hit.cue().claims()));
    if (!named
        && stem.codes().anyMatch(unproven)
        && 2 * stem.codes().filter(code -> holders.count(stem.text(code)) > 1).count()
            <= stem.distinct()) {
      phrase.require(
          Test.of(stem, IntStream.range(Variable.UNSEEN, stem.size()).filter(unproven.negate())));
    }
  }

  /** Among many values, only surroundings that keep to a few of them stand out from chance. */
  private Optional<Test> fewValues(Stem stem, Tally<Integer> seen) {
    Tally<Integer> all = Objects.requireNonNull(filled.get(stem));
    List<Integer> favoured =
        seen.keys().stream()
            .filter(code -> seen.count(code) > 1 && seen.share(code) > 2 * all.share(code))
            .toList();
    int used = favoured.stream().mapToInt(seen::count).sum();
    double expected = seen.total() * favoured.stream().mapToDouble(all::share).sum();
    boolean clear =
        used >= EXCEPTION * seen.total()
            && Evidence.surprise(used, expected, seen.total())
                > MISSED + favoured.size() * StrictMath.log(stem.distinct());
    return clear
        ? Optional.of(Test.of(stem, favoured.stream().mapToInt(code -> code)))
        : Optional.empty();
  }

  /** The commonest surroundings stay open to unseen values, so that those can always be said. */
  private Optional<Test> suited(Stem stem, Tally<Integer> seen, boolean commonest) {
    if (seen.total() < MISSED) {
      return Optional.empty();
    }
    Tally<Integer> all = Objects.requireNonNull(filled.get(stem));
    Set<Integer> avoided = new HashSet<>();
    double share = 0;
    int used = 0;
    for (int code : all.keys()) {
      double expected = seen.total() * all.share(code);
      if (expected >= (stem.distinct() > CLOSED ? MISSED : 1)
          && seen.count(code) < AVOIDED * expected) {
        avoided.add(code);
        share += all.share(code);
        used += seen.count(code);
      }
    }
    double surprise =
        Evidence.surprise(seen.total() - used, seen.total() * (1 - share), seen.total());
    if (avoided.isEmpty()
        || share < AVOIDED / 2
        || surprise
            < MISSED + Math.min(avoided.size(), MISSED) * StrictMath.log(all.keys().size()) / 2) {
      return Optional.empty();
    }
    IntStream codes =
        share > EXCEPTION && !commonest
            ? seen.keys().stream().mapToInt(code -> code)
            : IntStream.range(Variable.UNSEEN, stem.size());
    return Optional.of(Test.of(stem, codes.filter(code -> !avoided.contains(code))));
  }

  private static void count(Phrase phrase, Tally<Integer> values) {
    phrase.uses().forEach(use -> values.add(use.text().row().code(use.anchor().column())));
  }

  private static boolean hasEnding(Phrase phrase) {
    Phrase.Use use = phrase.uses().get(0);
    if (use.anchor().to() >= use.to() || phrase.fact().stem().isNumeric()) {
      return false;
    }
    Token next = use.text().tokens().get(use.anchor().to());
    return !next.spaced() && next.isWord() && !next.isUnspacedScript();
  }

  private static Surroundings surroundings(Phrase phrase) {
    List<String> symbols = phrase.symbols();
    int at = symbols.indexOf(Phrase.symbol(phrase.fact().stem()));
    return new Surroundings(
        phrase.fact().stem(),
        at > 0 ? symbols.get(at - 1) : "",
        at + 1 < symbols.size() ? symbols.get(at + 1) : "");
  }
}
