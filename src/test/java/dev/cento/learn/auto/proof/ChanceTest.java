package dev.cento.learn.auto.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ChanceTest {
  @Test
  void aPerfectOverlapIsOneOfAllTheWaysToChooseItsRows() {
    assertThat(Chance.surprise(5, 5, 5, 10)).isCloseTo(Math.log(252), within(1e-9));
  }

  @Test
  void oneTextProvesLittleAndTenProveMuch() {
    assertThat(Chance.surprise(1, 1, 20, 40)).isLessThan(Proof.SIGNIFICANT);
    assertThat(Chance.surprise(10, 10, 20, 40)).isGreaterThan(Proof.SIGNIFICANT);
  }

  @Test
  void aSlipWeakensTheEvidenceAndManyExceptionsEndIt() {
    assertThat(Chance.surprise(19, 20, 20, 40))
        .isStrictlyBetween(Proof.SIGNIFICANT, Chance.surprise(20, 20, 20, 40));
    assertThat(Chance.surprise(120, 200, 200, 400)).isZero();
  }

  @Test
  void aConditionThatEveryRowMeetsIsNoEvidence() {
    assertThat(Chance.surprise(10, 10, 40, 40)).isZero();
  }

  @Test
  void waysAreCountedBeyondTheTableOfFactorials() {
    assertThat(Chance.ways(100_000, 2)).isCloseTo(Math.log(50_000.0 * 99_999), within(1e-6));
  }
}
