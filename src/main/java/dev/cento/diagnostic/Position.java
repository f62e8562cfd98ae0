package dev.cento.diagnostic;

/**
 * A stretch of one line of a user's file. Lines and columns count from 1, columns in code points,
 * and 0 means unknown.
 */
public record Position(String file, int line, int column, int length) {
  /** A whole file. */
  public static Position of(String file) {
    return new Position(file, 0, 0, 0);
  }

  /** A whole line, or a row of a table. */
  public static Position of(String file, int line) {
    return new Position(file, line, 0, 0);
  }

  @Override
  public String toString() {
    return file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
  }
}
