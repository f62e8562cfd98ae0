package dev.cento.cli;

/** The exit statuses, the same for every command. */
final class Status {
  static final int OK = 0;

  /** A mistake in a file, a record with no text, or a failed check. */
  static final int FAILED = 1;

  /** A mistake in the command line. */
  static final int USAGE = 2;

  /** A fault in Cento itself: EX_SOFTWARE of sysexits.h. */
  static final int BUG = 70;

  private Status() {}
}
