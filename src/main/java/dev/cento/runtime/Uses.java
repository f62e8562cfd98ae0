package dev.cento.runtime;

/**
 * The features that a rulebook may do without. Here all are on. The compiler leaves a block {@code
 * if (Uses.X)} out of a class whose rulebook has no use for it, and with it all that only it names.
 */
final class Uses {
  /** Rules that follow others. */
  static final boolean SEQUENCES = true;

  /** Series, and parts that drop out where their fact is already said. */
  static final boolean DROPS_REPEATS = true;

  /** Wordings that said facts can change even where they repeat none. */
  static final boolean REFILLS = true;

  /** Values that are computed. */
  static final boolean FORMULAS = true;

  /** So many attributes that a record may well hold few of them. */
  static final boolean MANY_FACTS = true;

  /** Lists of records. */
  static final boolean RECORDS = true;

  /** Listed attributes that take other values too. */
  static final boolean UNLISTED = true;

  /** Attributes with a {@code from}. */
  static final boolean OTHER_KEYS = true;

  /** Runners-up and texts that use a given rule, which only the interpreter is asked for. */
  static final boolean QUESTIONS = true;

  static final boolean LINKS = true;
  static final boolean GROUPS = true;
  static final boolean PARTS = true;
  static final boolean ROTATES = true;
  static final boolean ALWAYS_USE = true;
  static final boolean ALWAYS_ADD = true;
  static final boolean ALWAYS_SAY = true;
  static final boolean NEVER_SAY = true;
  static final boolean MAXIMUM = true;

  /** A value can be a quotient. */
  static final boolean DIVISION = true;

  /** A text is in HTML or Markdown. */
  static final boolean MARKUP = true;

  /** Some words hold a tag, or end in an opening mark. */
  static final boolean TAGS = true;

  /** Some words change with the sound of their neighbour. */
  static final boolean SOUNDS = true;

  /** Some of those follow their neighbour. */
  static final boolean PARTICLES = true;

  /** The words between a list's items change so. */
  static final boolean JOINER_SOUNDS = true;

  /** The language changes the case of some letters in its own way. */
  static final boolean OWN_LETTERS = true;

  /** A text is all in lower or in upper case. */
  static final boolean RECASING = true;

  private Uses() {}
}
