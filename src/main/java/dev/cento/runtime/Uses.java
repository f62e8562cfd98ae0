package dev.cento.runtime;

/**
 * The features that a rulebook may do without. Here all are on. The compiler leaves a block {@code
 * if (Uses.X)} out of a class whose rulebook has no use for it, and with it all that only it names.
 */
final class Uses {
  static final boolean LINKS = true;

  private Uses() {}
}
