package dev.cento.syntax;

/** The largest rulebook that is read. docs/limits.md states these figures. */
public final class BookLimits {
  /** Several times a book of 50,000 rules. */
  public static final int MEGABYTES = 32;

  /**
   * A parsed book keeps about 16 bytes for each character. With too little room above that, Java
   * collects garbage for minutes before it gives up.
   */
  public static final int MEMORY_PER_CHARACTER = 25;

  /** YAML spends more characters on the same rule. */
  public static final int MEMORY_PER_YAML_CHARACTER = 18;

  /** Of brackets, and of sets or definitions that use each other: all recurse. */
  public static final int NESTING = 32;

  /** Lower, since each set in a chain can nest its own, and the stack must hold the product. */
  public static final int OPTIONAL_NESTING = 10;

  /** In one value, since a run of operators is a tree as deep as it is long. */
  public static final int OPERATORS = 200;

  /** Past this many the file is hardly a rulebook, and more messages would not help. */
  public static final int ERRORS = 500;

  /** Of a weight and its terms together, so that scaled sums stay far inside an int. */
  public static final int WEIGHT = 10_000;

  /** Arithmetic on decimals takes time that grows with the square of their length. */
  public static final int DIGITS = 100;

  /** The YAML library takes time that grows with the square of a line's length. */
  public static final int YAML_LINE = 100_000;

  private BookLimits() {}
}
