package dev.cento.learn.auto.proof;

import static dev.cento.learn.auto.Invented.scattered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.learn.auto.Invented;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class ProofTest {
  @Test
  void aThresholdStandsAtAValueThatTheWordsWereSeenWith() {
    Sheet sheet = Invented.sheet("depth", 40, i -> 10 * i + "|" + (i >= 25 ? "used" : "other"));
    assertThat(conditions(sheet)).map(ProofTest::print).containsExactly("depth AT_LEAST [250]");
  }

  @Test
  void wordsForTheLargerSideNeedTheComparison() {
    Sheet sheet = scores(i -> scattered(i, 7) > scattered(i, 17));
    sheet.addComparison(sheet.column("ours").orElseThrow(), sheet.column("theirs").orElseThrow());
    assertThat(conditions(sheet))
        .singleElement()
        .satisfies(
            found -> {
              assertThat(found.column().sources()).isEqualTo(sheet.attributes());
              assertThat(found.values()).containsExactly("0");
              assertThat(found.rows()).isEqualTo(used(sheet));
            });
  }

  @Test
  void columnsThatTheCorpusCannotTellApartAreBothRequired() {
    Sheet sheet =
        Invented.sheet("roof|stove", 30, i -> i % 3 == 0 ? "yes|yes|used" : "no|no|other");
    assertThat(conditions(sheet))
        .map(ProofTest::print)
        .containsExactlyInAnyOrder("roof AMONG [yes]", "stove AMONG [yes]");
  }

  @Test
  void wordsUsedAtRandomGetNoCondition() {
    Random random = new Random(1);
    for (int run = 0; run < 10; run++) {
      assertThat(conditions(scores(i -> random.nextBoolean()))).isEmpty();
    }
  }

  private static Sheet scores(IntPredicate used) {
    return Invented.sheet(
        "ours|theirs",
        40,
        i -> scattered(i, 7) + "|" + scattered(i, 17) + "|" + (used.test(i) ? "used" : "other"));
  }

  private static Rows used(Sheet sheet) {
    return Rows.where(sheet.size(), row -> sheet.example(row).text().equals("used"));
  }

  private static List<Requirement> conditions(Sheet sheet) {
    return new Proof(sheet, null, column -> new BitSet())
        .conditions(used(sheet), sheet.all(), sheet.columns(), any -> true, Proof.SIGNIFICANT);
  }

  private static String print(Requirement found) {
    return found.column().name() + " " + found.kind() + " " + found.values();
  }
}
