package dev.cento.learn.auto.chain;

import org.jspecify.annotations.Nullable;

/**
 * How far a sentence has come, as far as that limits what can follow. It becomes a link's label.
 *
 * @param id tells it from the others
 */
public record State(int id, Kind kind) {
  /** Before a text's first sentence. */
  public static final State OPENING = new State(0, new Kind(false, false, false, Ending.NO));

  /** Between sentences. */
  public static final State BETWEEN = new State(1, OPENING.kind);

  /**
   * What states must share to be taken for one.
   *
   * @param whole whether the sentence already holds a whole clause
   * @param verbless whether it has named its subject, and has no verb yet
   * @param asks whether it is a question
   */
  public record Kind(boolean whole, boolean verbless, boolean asks, Ending ending) {}

  /** Whether a sentence can end here. */
  public enum Ending {
    NO,
    /** No text ends here, but nothing seems to be left hanging. */
    IF_NEED_BE,
    YES
  }

  public boolean asks() {
    return kind.asks;
  }

  public Ending ending() {
    return kind.ending;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof State state && id == state.id;
  }

  @Override
  public int hashCode() {
    return id;
  }
}
