package dev.cento.program;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what each phrase says for one shape, if it is usable. Each choice is made once. */
final class Filler {
  private final Program program;
  private final Shape shape;
  private final Limits limits;
  private final BitSet sayable = new BitSet();
  private final BitSet made = new BitSet();
  private final Map<Integer, Filled> chosen = new HashMap<>();

  Filler(Program program, Shape shape, Limits limits) {
    this.program = program;
    this.shape = shape;
    this.limits = limits;
    int facts = program.facts().size();
    for (int fact = 0; fact < facts; fact++) {
      sayable.set(fact, shape.has(fact) && !limits.dropped().contains(fact));
    }
    sayable.set(facts, facts + program.house().duties().size());
  }

  boolean canSay(List<Integer> facts) {
    for (int i = 0; i < facts.size(); i++) {
      if (!sayable.get(facts.get(i))) {
        return false;
      }
    }
    return true;
  }

  int weigh(Phrase phrase) {
    return shape.weigh(phrase.weight(), phrase.terms())
        - (phrase.weighted() ? Variety.jitter(limits.mix(), phrase.salt()) : 0);
  }

  /** Null if the phrase is not usable. */
  @Nullable Filled fill(Phrase phrase) {
    if (!shape.holds(phrase.when()) || !canSay(phrase.says()) || limits.bans(phrase)) {
      return null;
    }
    List<@Nullable Filled> picks = new ArrayList<>();
    BitSet says = new BitSet();
    int lowest = Phrase.UNWEIGHTED;
    long shortfall = 0;
    for (Part part : phrase.parts()) {
      if (part instanceof Part.Pick pick) {
        Filled filled = choose(pick.choice());
        if (filled == null && !pick.optional()) {
          return null;
        }
        picks.add(filled);
        if (filled != null) {
          says.or(filled.says());
          lowest = Math.min(lowest, Math.min(filled.weight(), filled.lowest()));
          shortfall += Filled.shortfall(filled.weight()) + filled.shortfall();
        }
      }
    }
    for (int fact : phrase.says()) {
      says.set(fact);
    }
    return new Filled(phrase, weigh(phrase), picks, says, lowest, shortfall);
  }

  /** The heaviest usable phrase of a choice, or null. */
  @Nullable Filled choose(int choice) {
    if (!made.get(choice)) {
      made.set(choice);
      Filled best = null;
      for (int id : program.choices().get(choice).phrases()) {
        Filled filled = fill(program.phrases().get(id));
        if (filled != null && (best == null || filled.weight() > best.weight())) {
          best = filled;
          chosen.put(choice, best);
        }
      }
    }
    return chosen.get(choice);
  }
}
