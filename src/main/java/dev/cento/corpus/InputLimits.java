package dev.cento.corpus;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import java.util.Locale;

/** The limits of docs/limits.md. Each is far above real use, and is reached within 256 MB. */
final class InputLimits {
  /** A corpus is held in memory. Records are streamed, and so have no such limit. */
  static final long CORPUS_BYTES = 512L << 20;

  /** A workbook is a zip file, so its own size says little. */
  static final long WORKBOOK_BYTES = 512L << 20;

  static final int ROW_CHARACTERS = 1_000_000;
  static final int TEXT_WORDS = 10_000;
  static final int ATTRIBUTES = 2_000;
  static final int NESTING = 32;

  /** In one JSON or YAML object, which may wrap all of a file's records. */
  static final int OBJECT_VALUES = 1_000_000;

  static final int OBJECT_CHARACTERS = 32_000_000;

  /** A spreadsheet's full width, which an export can pad its rows to. */
  static final int CELLS = 16_384;

  private InputLimits() {}

  static String past(long limit, String unit) {
    return String.format(Locale.ROOT, "past the limit of %,d %s", limit, unit);
  }

  static InputException refusal(Position position, String what, long limit, String unit) {
    return new InputException(position, what + " is " + past(limit, unit));
  }
}
