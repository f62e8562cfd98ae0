package dev.cento.runtime;

/**
 * The features that a rulebook may do without. Here all are on. The compiler leaves a block {@code
 * if (Uses.X)} out of a class whose rulebook has no use for it, and with it all that only it names.
 */
final class Uses {
  static final boolean LINKS = true;

  /** A value can be a quotient. */
  static final boolean DIVISION = true;

  /** A text is in HTML or Markdown. */
  static final boolean MARKUP = true;

  /** Some words hold a tag, or end in an opening mark. */
  static final boolean TAGS = true;

  /** Some words change with the sound of their neighbour. */
  static final boolean SOUNDS = true;

  private Uses() {}
}
