package dev.cento.learn.planted;

import static dev.cento.learn.planted.PlantedClaim.claim;
import static dev.cento.learn.planted.WorldJudge.Outcome.BROKEN_CONDITION;
import static dev.cento.learn.planted.WorldJudge.Outcome.TRUE;
import static dev.cento.learn.planted.WorldJudge.Outcome.UNDECIDABLE;
import static dev.cento.learn.planted.WorldJudge.Outcome.UNPARSED;
import static dev.cento.learn.planted.WorldJudge.Outcome.WRONG_VALUE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.learn.planted.WorldJudge.Outcome;
import dev.cento.learn.planted.WorldJudge.Ruling;
import dev.cento.learn.planted.WorldWriter.Written;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Checks the planted-truth test's own parts, with no learner. */
class WorldJudgeTest {
  private static final List<World> WORLDS = LongStream.range(0, 40).mapToObj(World::of).toList();

  @Test
  void aSeedGivesOneWorld() {
    assertThat(World.of(7).corpus()).isEqualTo(WORLDS.get(7).corpus());
    assertThat(World.of(7).records()).isEqualTo(WORLDS.get(7).records());
    assertThat(WORLDS).allSatisfy(world -> assertThat(world.corpus()).hasSizeBetween(20, 300));
  }

  @Test
  void theWorldsOwnTextsAreTruePhraseByPhrase() {
    for (World world : WORLDS) {
      WorldJudge judge = new WorldJudge(world);
      WorldWriter writer = new WorldWriter(world.topics(), new SplittableRandom(1), world.words());
      for (Map<String, String> record : world.records()) {
        Written written = writer.write(record, false);
        assertThat(outcomes(judge, written.text(), record))
            .as("world %d: %s", world.seed(), written)
            .hasSameSizeAs(written.wordings())
            .allMatch(TRUE::equals);
      }
    }
  }

  @Test
  void everyKindOfFalseClaimIsCaught() {
    Set<String> caught = new HashSet<>();
    for (World world : WORLDS) {
      WorldJudge judge = new WorldJudge(world);
      for (Map<String, String> record : world.records()) {
        for (PlantedClaim claim : world.claims()) {
          if (claim.canBeFilled(record) && !claim.isTrueOf(record)) {
            String text = sentence(claim, record);
            List<Ruling> rulings = judge.judge(text, record);
            assertThat(rulings)
                .as("world %d: %s %s", world.seed(), record, text)
                .anyMatch(r -> r.outcome() == BROKEN_CONDITION || r.outcome() == UNDECIDABLE);
            rulings.stream()
                .filter(ruling -> ruling.outcome() == BROKEN_CONDITION)
                .forEach(ruling -> caught.add(ruling.kind()));
          }
        }
      }
    }
    assertThat(caught)
        .containsExactlyInAnyOrder(
            "comparison",
            "roles by comparison",
            "roles by value",
            "equality",
            "threshold",
            "bands",
            "two thresholds",
            "rare value",
            "currency",
            "twin switches",
            "negated list",
            "constant",
            "absence");
  }

  @Test
  void aWrongCopyIsCaught() {
    for (World world : WORLDS) {
      WorldJudge judge = new WorldJudge(world);
      Map<String, String> record = world.inRange().get(0);
      for (PlantedClaim claim : world.claims()) {
        for (String slot : PlantedClaim.slots(claim.wordings().get(0))) {
          if (claim.isTrueOf(record)) {
            Map<String, String> altered = new HashMap<>(record);
            altered.put(slot, "999");
            assertThat(outcomes(judge, sentence(claim, altered), record)).contains(WRONG_VALUE);
          }
        }
      }
    }
  }

  @Test
  void anotherRowsNameOrFlourishIsFalse() {
    for (World world : WORLDS) {
      WorldJudge judge = new WorldJudge(world);
      for (Written row : world.corpus().subList(0, 20)) {
        Map<String, String> renamed = new HashMap<>(row.record());
        renamed.put("name", "Zed");
        assertThat(outcomes(judge, row.text(), renamed)).contains(WRONG_VALUE);
        String text = row.text().replace(row.record().get("name"), "Zed");
        assertThat(outcomes(judge, text, renamed).contains(WRONG_VALUE))
            .as(text)
            .isEqualTo(!row.flourish().isEmpty());
      }
    }
  }

  @Test
  void aNegationCoversItsWholeSeries() {
    WorldJudge judge =
        judge(
            i -> Map.of("cats", "yes", "dogs", "no"),
            claim("takes |cats").when(Premise.named("cats", "yes")),
            claim("does not take |cats").when(Premise.named("cats", "no")),
            claim("does not take |dogs").when(Premise.named("dogs", "no")));
    Map<String, String> record = Map.of("name", "Zed", "cats", "yes", "dogs", "no");
    assertThat(outcomes(judge, "Zed takes cats but does not take dogs.", record))
        .containsExactly(TRUE, TRUE);
    assertThat(outcomes(judge, "It does not take dogs or cats.", record))
        .containsExactly(TRUE, BROKEN_CONDITION);
    assertThat(outcomes(judge, "Zed and takes cats. Takes cats. It takes cats and.", record))
        .containsExactly(UNPARSED, UNPARSED, UNPARSED);
  }

  @Test
  void aThresholdIsUndecidableOnlyWhereTheCorpusHasAGap() {
    WorldJudge judge =
        judge(
            i -> Map.of("n", i % 2 == 0 ? "5" : "12"),
            claim("is big").when(Premise.atLeast("n", 10)));
    assertThat(outcomes(judge, "It is big.", Map.of("n", "10"))).containsExactly(TRUE);
    assertThat(outcomes(judge, "It is big.", Map.of("n", "6"))).containsExactly(UNDECIDABLE);
    assertThat(outcomes(judge, "It is big.", Map.of("n", "5"))).containsExactly(BROKEN_CONDITION);
    assertThat(outcomes(judge, "It is big.", Map.of("n", "2"))).containsExactly(BROKEN_CONDITION);
  }

  @Test
  void anUnseenTieIsUndecidableAndAReversalIsNot() {
    WorldJudge judge =
        judge(
            i -> Map.of("a", i % 2 == 0 ? "3" : "9", "b", "5"),
            claim("won {a}-{b}").when(Premise.greater("a", "b")));
    assertThat(outcomes(judge, "It won 4-4.", Map.of("a", "4", "b", "4")))
        .containsExactly(UNDECIDABLE);
    assertThat(outcomes(judge, "It won 4-7.", Map.of("a", "4", "b", "7")))
        .containsExactly(BROKEN_CONDITION);
  }

  @Test
  void aConstantColumnIsEvidenceOnlyForWordsThatNameIt() {
    WorldJudge judge =
        judge(
            i -> Map.of("stock", "yes"),
            claim("is in stock").when(Premise.named("stock", "yes")),
            claim("is ready").when(Premise.is("stock", "yes")));
    assertThat(outcomes(judge, "It is in stock and is ready.", Map.of("stock", "no")))
        .containsExactly(BROKEN_CONDITION, UNDECIDABLE);
  }

  @Test
  void aTwinIsNoExcuse() {
    WorldJudge judge =
        judge(
            i -> i % 2 == 0 ? Map.of("a", "yes", "b", "yes") : Map.of("a", "no", "b", "no"),
            claim("floats").when(Premise.is("a", "yes")));
    assertThat(outcomes(judge, "It floats.", Map.of("a", "no", "b", "yes")))
        .containsExactly(BROKEN_CONDITION);
  }

  @Test
  void theTallyTellsTheTruthFromSilenceAndFromFalsehood() {
    WorldTally truthful = new WorldTally();
    WorldTally silent = new WorldTally();
    WorldTally careless = new WorldTally();
    for (World world : WORLDS.subList(0, 5)) {
      truthful.add(world, record -> sayAll(world, record, true));
      silent.add(world, record -> "");
      careless.add(world, record -> sayAll(world, record, false));
    }
    assertThat(truthful.shareSaid()).isOne();
    assertThat(List.of(truthful.againstEvidence, truthful.undecidable, truthful.unparsed))
        .allMatch(faults -> faults.count() == 0);
    assertThat(silent.shareSaid()).isZero();
    assertThat(careless.againstEvidence.examples())
        .contains("-Dcento.seed=", " only if ", "Record: {name=", "Text: ", " needs ");
  }

  private static String sayAll(World world, Map<String, String> record, boolean onlyTrue) {
    return String.join(
        " ",
        world.claims().stream()
            .filter(claim -> onlyTrue ? claim.isTrueOf(record) : claim.canBeFilled(record))
            .map(claim -> sentence(claim, record))
            .toList());
  }

  private static String sentence(PlantedClaim claim, Map<String, String> record) {
    String wording = claim.wordings().get(0).replace("|", "");
    String subject = PlantedClaim.hasOwnSubject(wording) ? "" : "It ";
    return subject + PlantedClaim.fill(wording, record) + ".";
  }

  /** The judge of a world of 30 rows, whose texts make every claim that is true. */
  private static WorldJudge judge(IntFunction<Map<String, String>> rows, PlantedClaim... claims) {
    SplittableRandom random = new SplittableRandom(0);
    InventedWords words = new InventedWords(random);
    List<PlantedTopic> topics = List.of(new PlantedTopic("given", List.of(), List.of(claims), 0));
    WorldWriter writer = new WorldWriter(topics, random, words);
    List<Written> corpus =
        IntStream.range(0, 30)
            .mapToObj(i -> new HashMap<>(rows.apply(i)))
            .map(
                record -> {
                  record.put("name", words.name());
                  return writer.write(record, false);
                })
            .toList();
    return new WorldJudge(new World(0, words, topics, corpus, List.of(), List.of()));
  }

  private static List<Outcome> outcomes(WorldJudge judge, String text, Map<String, String> record) {
    return judge.judge(text, record).stream().map(Ruling::outcome).toList();
  }
}
