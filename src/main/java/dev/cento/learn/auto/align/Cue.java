package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What some words tell about their record.
 *
 * @param express Express, at the lower confidence bound
 * @param purity the share of the words' uses in which the test holds
 * @param surprise how far that is from chance, in nats
 */
public record Cue(Test test, double express, double core, double purity, double surprise) {
  /** Whether the words are its one value written in full, as "january" is for "jan". */
  public boolean isSpelledOutBy(String words) {
    Stem stem = claims();
    int code = test.codes().nextSetBit(0);
    return stem != null
        && test.codes().cardinality() == 1
        && code >= Variable.FIRST
        && !stem.isYesOrNo(code)
        && !stem.isNumeric()
        && stem.text(code).length() > 2
        && !words.contains(" ")
        && words.startsWith(stem.text(code).toLowerCase(Locale.ROOT));
  }

  /** The attribute that the words state; null if they only suit some records, as "only" may. */
  public @Nullable Stem claims() {
    return test.variable() instanceof Stem stem && !test.codes().get(Variable.ABSENT) ? stem : null;
  }
}
