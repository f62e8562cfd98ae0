package dev.cento.runtime;

import java.util.List;

/** A rulebook's words, with what finishing needs to know about their two ends. */
public class Words {
  /** The words without the spaces round them. */
  final String core;

  final boolean spaceBefore;
  final boolean spaceAfter;

  /** Whether a space that earlier words left before them goes, as for a comma. */
  final boolean closes;

  /** Whether they end a sentence. */
  final boolean stop;

  /** In lower case, where a value beside the words could double it; otherwise empty. */
  final String firstWord;

  final String lastWord;

  /** Those that fit either end. At each, the first that its neighbour causes is made. */
  final List<SoundChange> changes;

  public Words(
      String core,
      boolean spaceBefore,
      boolean spaceAfter,
      boolean closes,
      boolean stop,
      String firstWord,
      String lastWord,
      List<SoundChange> changes) {
    this.core = core;
    this.spaceBefore = spaceBefore;
    this.spaceAfter = spaceAfter;
    this.closes = closes;
    this.stop = stop;
    this.firstWord = firstWord;
    this.lastWord = lastWord;
    this.changes = changes;
  }
}
