package dev.cento.program;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;

/** Why a rule or fragment cannot be used for a record. */
public sealed interface Obstacle {
  /** The record lacks an attribute or defined value that it needs. */
  record Absent(String name) implements Obstacle {}

  /** A fact that it says was dropped to fit the maximum length. */
  record Dropped(String name) implements Obstacle {}

  /** Its {@code when} does not hold. */
  record Unmet(Condition when) implements Obstacle {}

  /** A house rule forbids it, or insists on another fragment of its set. */
  record Forbidden(Control rule) implements Obstacle {}

  /** {@code always use} makes another schema the whole text. */
  record Displaced(String rule) implements Obstacle {}

  /** A set that it picks from offers no fragment. */
  record Unfilled(String set) implements Obstacle {}
}
