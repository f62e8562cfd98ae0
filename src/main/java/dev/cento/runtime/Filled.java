package dev.cento.runtime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A wording with its slots filled for one shape, or several of them joined. */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
public final class Filled {
  /** A weight of 1. */
  static final int ONE = 10_000;

  /** For a series or a loop, the wording that it stands in. */
  public final Production wording;

  /**
   * In the places of the wording's parts: {@link Words}, {@link Insert}, {@link Filled}, or null
   * for an optional part that is left out. For a series or a loop, its members and joiners.
   */
  public final List<@Nullable Object> pieces = new ArrayList<>();

  /** With its terms, and lowered by the seed if there is one. */
  public int weight;

  /** Whether it is a series or a loop. */
  public boolean joined;

  /** The member of a list that it is about, if any. */
  public @Nullable Scope member;

  final BitSet says = new BitSet();

  /** The lowest weight among the fragments in it, and their total shortfall from 1. */
  int lowest = Production.UNWEIGHTED;

  long shortfall;

  /** In a set that rotates, the usable fragments that say the same, heaviest first. */
  List<Filled> synonyms = List.of();

  Filled(Production wording, int weight) {
    this.wording = wording;
    this.weight = weight;
  }

  void include(Filled inner) {
    says.or(inner.says);
    lowest = Math.min(lowest, Math.min(inner.weight, inner.lowest));
    shortfall += Math.max(0, ONE - inner.weight) + inner.shortfall;
  }

  /** Adds the members of a series or loop, with the joiners of a {@link Listing} between them. */
  Filled join(List<Filled> members, Words... joiners) {
    joined = true;
    for (int i = 0; i < members.size(); i++) {
      if (i > 0) {
        pieces.add(joiners[members.size() == 2 ? 0 : i + 1 < members.size() ? 1 : 2]);
      }
      pieces.add(members.get(i));
    }
    return this;
  }

  /** The same text, with the heaviest of the synonyms that it has used least in each place. */
  Filled rotated(Map<Production, Integer> uses) {
    Filled taken = this;
    for (Filled synonym : synonyms) {
      if (uses.getOrDefault(synonym.wording, 0) < uses.getOrDefault(taken.wording, 0)) {
        taken = synonym;
      }
    }
    uses.merge(taken.wording, joined ? 0 : 1, Integer::sum);
    Filled copy = new Filled(taken.wording, taken.weight);
    copy.joined = joined;
    copy.member = member;
    for (Object piece : taken.pieces) {
      copy.pieces.add(piece instanceof Filled ? ((Filled) piece).rotated(uses) : piece);
    }
    return copy;
  }
}
