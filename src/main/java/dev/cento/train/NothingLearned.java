package dev.cento.train;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.learn.Learned;
import dev.cento.learn.text.Tally;
import dev.cento.record.Corpus;

/** Refuses a training whose rulebook describes none of the corpus's own records. */
public final class NothingLearned {
  private NothingLearned() {}

  /**
   * Passes if some record gets a text that draws on it.
   *
   * @throws InputException naming the cause
   */
  public static void refuse(Corpus corpus, Learned learned) {
    HeldOutTrial trial = HeldOutTrial.onOwnRows(corpus, learned.book());
    boolean aligned = learned.alignments().get().stream().anyMatch(row -> !row.pieces().isEmpty());
    if (aligned && trial.textless() < trial.rows()) {
      return;
    }
    Tally<String> reasons = new Tally<>();
    learned.setAside().forEach(sentence -> reasons.add(sentence.reason()));
    throw new InputException(
        Position.of(corpus.file()),
        aligned
            ? "nothing usable was learned: no record gets a text, and the typical sentence "
                + reasons.top().orElse("is like no other")
                + "; add rows whose texts word the same facts alike"
            : "no text holds any of its record's values, so there is nothing to learn; is the right column the text?");
  }
}
