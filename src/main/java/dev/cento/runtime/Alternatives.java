package dev.cento.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Wordings of which the heaviest usable one is said, the earliest on a tie: a fragment set, the
 * forms of a choice, or the one wording of an optional part.
 */
public final class Alternatives {
  final int id;
  final List<Production> options = new ArrayList<>();
  boolean optional;
  boolean rotates;
  @Nullable Loop loop;

  /** As for a {@link Listing}, between the members of the loop. */
  Words[] joiners = {};

  Alternatives(int id) {
    this.id = id;
  }

  public Alternatives rotating() {
    rotates = true;
    return this;
  }

  public Alternatives over(Loop members, Words... words) {
    loop = members;
    joiners = words;
    return this;
  }
}
