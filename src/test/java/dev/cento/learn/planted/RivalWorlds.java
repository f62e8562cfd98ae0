package dev.cento.learn.planted;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Decides, with no regard to any learner, whether the corpus held the evidence against a false
 * phrase.
 *
 * <p>It did not if there is a rival world that fits the corpus about as well, and in which the
 * phrase is true. The rival is the same world, with the conditions that the record breaks loosened
 * just enough to admit it (see {@link Premise}). Each world has writers use the wording at one
 * rate, the likeliest, in the rows where it is true. The rival fits unless the corpus is {@value
 * #STRONG_EVIDENCE} times likelier in the true world.
 *
 * <p>These have no rival, because a learner can always avoid them:
 *
 * <ul>
 *   <li>a wrong copy, a flourish, and a wording of fewer than two texts
 *   <li>words that name a column or a value that the record contradicts
 *   <li>a condition taken from a twin column, since both twins can be required
 * </ul>
 */
final class RivalWorlds {
  /** The likelihood ratio that is conventionally called strong. */
  private static final int STRONG_EVIDENCE = 20;

  private RivalWorlds() {}

  /** Whether a rival that fits the corpus makes the wording true of the record. */
  static boolean excuse(
      World world, PlantedClaim claim, String wording, Map<String, String> record) {
    Predicate<Map<String, String>> rival = claim::canBeFilled;
    for (Premise premise : claim.premises()) {
      boolean holds = premise.holds().test(record);
      rival = rival.and(holds ? premise.holds() : premise.loosened().apply(record));
    }
    long uses = world.examples(List.of(wording));
    if (uses < 2 || !rival.test(record)) {
      return false;
    }
    double advantage =
        logLikelihood(uses, rows(world, claim::isTrueOf)) - logLikelihood(uses, rows(world, rival));
    return advantage < Math.log(STRONG_EVIDENCE);
  }

  private static long rows(World world, Predicate<Map<String, String>> test) {
    return world.corpus().stream().filter(row -> test.test(row.record())).count();
  }

  private static double logLikelihood(long uses, long rows) {
    double rate = (double) uses / rows;
    return uses == rows ? 0 : uses * Math.log(rate) + (rows - uses) * Math.log(1 - rate);
  }
}
