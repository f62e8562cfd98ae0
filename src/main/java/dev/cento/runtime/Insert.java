package dev.cento.runtime;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value that is copied into the text. */
public final class Insert {
  final Function<@Nullable Object[], @Nullable Object> printer;

  /** What copying it says. */
  final int[] facts;

  /** Whether it is one of the rulebook's listed values, and not the user's own words. */
  boolean listed;

  /** The check under which it is the user's own words after all. */
  int unless = Book.NEVER;

  public Insert(Function<@Nullable Object[], @Nullable Object> printer, int... facts) {
    this.printer = printer;
    this.facts = facts;
  }

  public Insert listedUnless(int check) {
    listed = true;
    unless = check;
    return this;
  }
}
