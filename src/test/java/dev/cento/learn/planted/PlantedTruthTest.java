package dev.cento.learn.planted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.cento.Cento;
import dev.cento.CentoException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Trains on random worlds whose truth is known, through the public API, and judges the texts.
 *
 * <ul>
 *   <li>{@code -Dcento.worlds=1000} sets the number of worlds.
 *   <li>{@code -Dcento.seed=N} starts at that world, and by default runs it alone.
 *   <li>{@code -Dcento.keep=FOLDER} keeps each world's corpus, records, description and rulebook.
 * </ul>
 */
class PlantedTruthTest {
  private static final long FIRST_SEED = Long.getLong("cento.seed", 0);
  private static final int WORLDS =
      Integer.getInteger("cento.worlds", System.getProperty("cento.seed") == null ? 20 : 1);

  @Test
  void textsAreTrueAndSayWhatTheCorpusTaught(@TempDir Path temporary) throws IOException {
    Path root = Path.of(System.getProperty("cento.keep", temporary.toString()));
    WorldTally tally = new WorldTally();
    for (long seed = FIRST_SEED; seed < FIRST_SEED + WORLDS; seed++) {
      World world = World.of(seed);
      try {
        tally.add(world, train(world, root.resolve("world-" + seed)));
      } catch (RuntimeException e) {
        throw new AssertionError("-Dcento.seed=" + seed + "\n" + world.description(), e);
      }
    }
    System.out.print(tally.summary());
    if (tally.unparsed.count() > 0) {
      System.out.print(tally.unparsed.examples());
    }
    assertSoftly(
        softly -> {
          softly
              .assertThat(tally.againstEvidence.count())
              .as(tally.againstEvidence::examples)
              .isZero();
          softly
              .assertThat(tally.shareSaid())
              .as(tally.unsaid::examples)
              .isGreaterThanOrEqualTo(0.95);
        });
  }

  /**
   * A word that goes with a column by chance, a range with equal ends, and a blank that one row
   * shows.
   */
  @ParameterizedTest
  @ValueSource(longs = {164, 217, 985})
  void hardWorldsGetTrueAndWholeSentences(long seed, @TempDir Path folder) throws IOException {
    WorldTally tally = new WorldTally();
    World world = World.of(seed);
    tally.add(world, train(world, folder));
    assertThat(tally.againstEvidence.count()).as(tally.againstEvidence::examples).isZero();
    assertThat(tally.unparsed.count()).as(tally.unparsed::examples).isZero();
  }

  /** A refusal, of the corpus or of a record, is no falsehood, but leaves its facts unsaid. */
  private static Function<Map<String, String>, String> train(World world, Path folder)
      throws IOException {
    Cento book;
    try {
      book = Cento.train(world.writeTo(folder)).force().writeTo(folder.resolve("world.cento"));
    } catch (CentoException refused) {
      System.out.println("World " + world.seed() + " was not learned: " + refused.getMessage());
      return record -> "";
    }
    return record -> {
      try {
        return book.generate(record).text();
      } catch (IllegalArgumentException refused) {
        return "";
      }
    };
  }
}
