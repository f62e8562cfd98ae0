package dev.cento.learn.auto.chain;

/** How far a sentence has come, as far as that limits what can follow. */
public final class State {
  /** Whether a sentence can end here. */
  public enum Ending {
    NO,
    /** No text ends here, but nothing seems to be left hanging. */
    IF_NEED_BE,
    YES
  }

  private final String key;
  private final String label;
  private final boolean whole;
  private final boolean asks;
  private Ending ending;

  State(String key, String label, boolean whole, boolean asks, Ending ending) {
    this.key = key;
    this.label = label;
    this.whole = whole;
    this.asks = asks;
    this.ending = ending;
  }

  String key() {
    return key;
  }

  /** The words that brought it about. */
  public String label() {
    return label;
  }

  /** Whether the sentence already holds a whole clause. */
  boolean isWhole() {
    return whole;
  }

  /** Whether the sentence is a question. */
  public boolean asks() {
    return asks;
  }

  public Ending ending() {
    return ending;
  }

  void allowEnding() {
    ending = Ending.IF_NEED_BE;
  }

  @Override
  public String toString() {
    return key;
  }
}
