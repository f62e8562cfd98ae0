package dev.cento.rulebook;

import java.util.List;

/** A statement about the whole rulebook. */
public sealed interface Setting extends Statement {
  /** {@code rulebook cafes}. */
  record Name(String name) implements Setting {}

  /** {@code format 1}. */
  record Format(int version) implements Setting {}

  /** {@code language en}. */
  record Language(String tag) implements Setting {}

  /** {@code case sentence}. */
  record Case(Letters letters) implements Setting {}

  /** {@code join lists with ", " and " or "}. */
  record Lists(String between, String beforeLast) implements Setting {}

  /** {@code join sentences with " "}. */
  record Sentences(String between) implements Setting {}

  /** {@code thousands "," decimals "."}. */
  record Numbers(String thousands, String decimals) implements Setting {}

  /** {@code write "de " as "d'" before "a", "e" except "Eu"}. */
  record Elision(String words, String replacement, List<String> before, List<String> except)
      implements Setting {}

  /** {@code maximum 160 characters}. */
  record Maximum(int characters) implements Setting {}

  /** How a finished text's letter case is set. */
  enum Letters {
    SENTENCE,
    KEPT,
    LOWER,
    UPPER
  }
}
