package dev.cento.learn.auto.chain;

import dev.cento.learn.text.Tally;
import java.util.HashMap;
import java.util.Map;

/**
 * Where in a sentence each first word of a phrase belongs. A verb makes a clause and cannot be
 * added to a whole one; "with" adds to a clause and cannot start one.
 */
final class Places {
  /** A word is at home in a place that has this share of its uses. */
  private static final double AT_HOME = 0.2;

  /** With fewer uses, its place is not known. */
  private static final int ENOUGH = 4;

  enum Place {
    START,
    IN_OPEN_CLAUSE,
    AFTER_CLAUSE
  }

  private final Map<String, Tally<Place>> seen = new HashMap<>();

  void add(String word, Place place) {
    seen.computeIfAbsent(word, k -> new Tally<>()).add(place);
  }

  boolean suits(String word, Place place) {
    Tally<Place> places = seen.get(word);
    return places == null || places.total() < ENOUGH || places.share(place) >= AT_HOME;
  }
}
