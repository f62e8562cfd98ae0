package dev.cento.learn.auto.phrase;

import java.util.Optional;

/** Why nothing is learned from some words. */
public enum Fault {
  STRAY_VALUE("names a value that its record lacks"),
  STRAY_NUMBER("gives a number that its record lacks"),
  STRAY_FACT("speaks of a fact that its record lacks"),
  WRONG_VALUE("uses the words for another value"),
  TWICE("says a fact twice"),
  RARE_WORDS("has a run of words that few other texts use"),
  /** Nothing is wrong with the text, but its words would not be safe for other records. */
  UNUSUAL("");

  private final String reason;

  Fault(String reason) {
    this.reason = reason;
  }

  /** What to tell the user, if the text is at fault. */
  public Optional<String> reason() {
    return Optional.of(reason).filter(text -> !text.isEmpty());
  }
}
