package dev.cento.learn.planted;

import dev.cento.learn.planted.WorldJudge.Outcome;
import dev.cento.learn.planted.WorldJudge.Ruling;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;

/** Adds up how a generator's texts fare, over any number of worlds. */
final class WorldTally {
  /** A fact is due in a text once this many of the corpus's texts make the claim that says it. */
  private static final int ENOUGH_EXAMPLES = 10;

  final Faults againstEvidence = new Faults("False texts where the corpus held the evidence");
  final Faults undecidable = new Faults("False texts in worlds that no learner could tell apart");
  final Faults unparsed = new Faults("Sentences that the world cannot parse");
  final Faults unsaid = new Faults("Facts due and not said");

  private int worlds;
  private int records;
  private int withoutText;
  private int due;

  /** Faults of one sort, with an example from each world that has any. */
  static final class Faults {
    private static final int EXAMPLES_SHOWN = 5;

    private final String title;
    private final Map<String, Integer> byKind = new TreeMap<>();
    private final Map<Long, String> bySeed = new LinkedHashMap<>();

    private Faults(String title) {
      this.title = title;
    }

    int count() {
      return byKind.values().stream().mapToInt(Integer::intValue).sum();
    }

    String examples() {
      return title
          + ":\n"
          + String.join("\n", bySeed.values().stream().limit(EXAMPLES_SHOWN).toList());
    }

    private void add(
        World world, Map<String, String> record, String text, String kind, String why) {
      byKind.merge(kind, 1, Integer::sum);
      bySeed.computeIfAbsent(
          world.seed(),
          seed ->
              "-Dcento.seed=%d\n%sRecord: %s\nText:   %s\nFault:  %s\n"
                  .formatted(seed, world.description(), record, text, why));
    }

    private String summary() {
      String where = bySeed.isEmpty() ? "" : " " + byKind + "\n  seeds " + bySeed.keySet();
      return title + ": " + count() + " in " + bySeed.size() + " worlds" + where + "\n";
    }
  }

  /** Judges a text for each of the world's new records. An empty text is a refusal. */
  void add(World world, Function<Map<String, String>, String> generator) {
    worlds++;
    WorldJudge judge = new WorldJudge(world);
    for (Map<String, String> record : world.records()) {
      String text = generator.apply(record);
      records++;
      withoutText += text.isEmpty() ? 1 : 0;
      List<Ruling> rulings = judge.judge(text, record);
      List<Ruling> wrong = those(rulings, Outcome::isAgainstEvidence);
      List<Ruling> excused = those(rulings, Outcome.UNDECIDABLE::equals);
      if (!wrong.isEmpty()) {
        againstEvidence.add(world, record, text, wrong.get(0).kind(), wrong.get(0).reason());
      } else if (!excused.isEmpty()) {
        undecidable.add(world, record, text, excused.get(0).kind(), excused.get(0).reason());
      }
      for (Ruling ruling : those(rulings, Outcome.UNPARSED::equals)) {
        unparsed.add(world, record, text, ruling.kind(), ruling.reason());
      }
      if (world.inRange().contains(record)) {
        countFacts(world, record, text, rulings);
      }
    }
  }

  /** The share said of the facts that are due in the texts for in-range records. */
  double shareSaid() {
    return due == 0 ? 1 : (double) (due - unsaid.count()) / due;
  }

  String summary() {
    return String.format(
            Locale.ROOT,
            "%d worlds, %d records, %d without a text. Said %.2f%% of %d facts due.\n",
            worlds,
            records,
            withoutText,
            100 * shareSaid(),
            due)
        + againstEvidence.summary()
        + undecidable.summary()
        + unparsed.summary()
        + unsaid.summary();
  }

  private void countFacts(
      World world, Map<String, String> record, String text, List<Ruling> rulings) {
    Set<String> said = new HashSet<>();
    rulings.forEach(ruling -> said.addAll(ruling.says()));
    for (PlantedTopic topic : world.topics()) {
      Set<String> facts = new TreeSet<>();
      for (PlantedClaim claim : topic.claims()) {
        if (claim.isTrueOf(record) && world.examples(claim.wordings()) >= ENOUGH_EXAMPLES) {
          facts.addAll(claim.says());
        }
      }
      due += facts.size();
      facts.removeAll(said);
      facts.forEach(fact -> unsaid.add(world, record, text, topic.kind(), fact + " is not said"));
    }
  }

  private static List<Ruling> those(List<Ruling> rulings, Predicate<Outcome> test) {
    return rulings.stream().filter(ruling -> test.test(ruling.outcome())).toList();
  }
}
