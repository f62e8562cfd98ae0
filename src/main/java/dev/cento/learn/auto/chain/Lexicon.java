package dev.cento.learn.auto.chain;

import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.text.Tally;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The phrases that one mode's links may use, and how well each agrees with its texts. */
final class Lexicon {
  /** What each rare word costs: more than any common wording, since it may be a claim. */
  private static final double RARE_WORD = 4;

  /** With more mentions of a fact than this, there is no need for rare words or one-off phrases. */
  private static final int SCARCE = 24;

  /** A phrase must have this share of its fact's mentions; the rest never win. */
  private static final double LEAST_SHARE = 0.002;

  /** A mode with fewer mentions of a fact is judged with other modes' texts too. */
  private static final int ENOUGH = 12;

  private final Model model;
  private final Transitions own;
  private final int mode;
  private final Set<String> vocabulary = new HashSet<>();
  private final Tally<Fact> mentions = new Tally<>();
  private final Set<Phrase> usable = new HashSet<>();
  private final Map<Phrase, Double> worth = new HashMap<>();
  private final Map<Map.Entry<Fact, List<Test>>, List<Agreement>> agreements = new HashMap<>();

  Lexicon(Model model, Transitions own, List<Passage> passages) {
    this.model = model;
    this.own = own;
    mode = model.corpus().mode(passages.get(0).row());
    passages.forEach(passage -> passage.uses().forEach(use -> mentions.add(use.phrase().fact())));
    own.used().keys().forEach(phrase -> vocabulary.addAll(phrase.symbols()));
    model.all().used().keys().stream().filter(this::isWellFounded).forEach(usable::add);
  }

  boolean has(Phrase phrase) {
    return usable.contains(phrase);
  }

  double worth(Phrase phrase) {
    return worth.computeIfAbsent(
        phrase,
        k -> {
          List<Agreement> pair =
              agreements.computeIfAbsent(
                  Map.entry(phrase.fact(), phrase.tests()), key -> agreements(phrase));
          return Agreement.gain(phrase.symbols(), pair.get(0), pair.get(1))
              - RARE_WORD * phrase.rareWords();
        });
  }

  /**
   * Another mode's phrase is borrowed if this one is short of its own, and uses the same lead
   * words.
   */
  private boolean isWellFounded(Phrase phrase) {
    int everywhere = model.all().used().count(phrase);
    int here = own.used().count(phrase);
    int inMode = mentions.count(phrase.fact());
    boolean scarce = model.mentions(phrase.fact()).size() <= SCARCE;
    if (phrase.rareWords() > 0 && !scarce && (inMode > SCARCE || here == 0)) {
      return false;
    }
    if (here > 0) {
      return inMode <= SCARCE || (everywhere > 1 && here >= LEAST_SHARE * inMode);
    }
    return inMode <= SCARCE * 2
        && everywhere > Math.max(1, ENOUGH * LEAST_SHARE * model.mentions(phrase.fact()).size())
        && phrase.symbols().stream()
            .limit(2)
            .allMatch(symbol -> Phrase.isSlot(symbol) || vocabulary.contains(symbol));
  }

  /** A phrase is held against the texts of the records that it suits. */
  private List<Agreement> agreements(Phrase phrase) {
    List<Model.Mention> all =
        model.mentions(phrase.fact()).stream()
            .filter(m -> Test.allHold(phrase.tests(), m.passage().row(), m.use().member()))
            .toList();
    List<Model.Mention> here =
        all.stream()
            .filter(m -> model.corpus().mode(m.passage().row()) == mode)
            .limit(Agreement.SAMPLE)
            .toList();
    List<Model.Mention> sample =
        here.size() >= ENOUGH
            ? here
            : Stream.concat(here.stream(), all.stream().limit(ENOUGH)).toList();
    return List.of(
        new Agreement(sample.stream().map(m -> m.use().phrase().symbols()).toList()),
        new Agreement(sample.stream().map(Model.Mention::surroundings).toList()));
  }
}
