package dev.cento.runtime;

/** A series: each of some fragment sets that can be filled, joined as a list. */
public final class Listing {
  final Alternatives[] sets;

  /** The words between a lone pair, between two of several, and before the last of several. */
  final Words[] joiners;

  public Listing(Words pair, Words between, Words last, Alternatives... sets) {
    this.sets = sets;
    joiners = new Words[] {pair, between, last};
  }
}
