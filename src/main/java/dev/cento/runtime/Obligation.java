package dev.cento.runtime;

/** An {@code always use}. Selection treats it as one more fact, which only its rule says. */
final class Obligation {
  final String rule;
  final int when;

  /** Whether the rule is then the whole text. */
  final boolean alone;

  /** The number of that fact. */
  final int mark;

  Obligation(String rule, int when, boolean alone, int mark) {
    this.rule = rule;
    this.when = when;
    this.alone = alone;
    this.mark = mark;
  }

  IllegalArgumentException failure() {
    return new IllegalArgumentException(
        "`always use " + rule + "` applies, but the rule cannot be used for this record");
  }
}
