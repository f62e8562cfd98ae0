package dev.cento.learn.auto.write;

import dev.cento.learn.auto.table.Stem;

/**
 * Which of its attributes' members a rule is about.
 *
 * @param each whether it holds for each member of the group in turn
 */
record Member(int number, boolean each) {
  static final String LETTER = "n";
  static final Member FIRST = new Member(1, false);

  /** The attribute's name in such a rule. */
  String name(Stem stem) {
    return switch (stem.kind()) {
      case SINGLE -> stem.name();
      case REPEATED -> number == 1 ? stem.name() : stem.name() + "_" + number;
      case GROUP -> stem.name() + "_" + (each ? LETTER : String.valueOf(number));
    };
  }

  /** Whether the rulebook declares that name. */
  boolean has(Stem stem) {
    return stem.kind() == Stem.Kind.GROUP || stem.columnIndex(number) >= 0;
  }
}
