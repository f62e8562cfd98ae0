package dev.cento.learn.auto.table;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of a table's rows. Sets that meet must be of one table. */
public final class Rows {
  private final long[] bits;

  /** The empty set, in a table of this many rows. */
  public Rows(int size) {
    bits = new long[(size + Long.SIZE - 1) / Long.SIZE];
  }

  private Rows(long[] bits) {
    this.bits = bits;
  }

  public static Rows where(int size, IntPredicate test) {
    Rows rows = new Rows(size);
    for (int row = 0; row < size; row++) {
      if (test.test(row)) {
        rows.add(row);
      }
    }
    return rows;
  }

  /** Adds a row to a set that is still being built. */
  public void add(int row) {
    bits[row / Long.SIZE] |= 1L << row;
  }

  public boolean has(int row) {
    return (bits[row / Long.SIZE] & 1L << row) != 0;
  }

  public int count() {
    return countBoth(this);
  }

  public int countBoth(Rows other) {
    int count = 0;
    for (int i = 0; i < bits.length; i++) {
      count += Long.bitCount(bits[i] & other.bits[i]);
    }
    return count;
  }

  public boolean isEmpty() {
    return next(0) < 0;
  }

  public boolean isWithin(Rows other) {
    return countBoth(other) == count();
  }

  public Rows and(Rows other) {
    long[] both = bits.clone();
    for (int i = 0; i < both.length; i++) {
      both[i] &= other.bits[i];
    }
    return new Rows(both);
  }

  public Rows or(Rows other) {
    long[] either = bits.clone();
    for (int i = 0; i < either.length; i++) {
      either[i] |= other.bits[i];
    }
    return new Rows(either);
  }

  public Rows without(Rows other) {
    long[] rest = bits.clone();
    for (int i = 0; i < rest.length; i++) {
      rest[i] &= ~other.bits[i];
    }
    return new Rows(rest);
  }

  /** The first row from this one on, or -1. */
  public int next(int from) {
    for (int i = from / Long.SIZE; i < bits.length; i++) {
      long word = i == from / Long.SIZE ? bits[i] & -1L << from : bits[i];
      if (word != 0) {
        return i * Long.SIZE + Long.numberOfTrailingZeros(word);
      }
    }
    return -1;
  }

  public IntStream stream() {
    return IntStream.iterate(next(0), row -> row >= 0, row -> next(row + 1));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rows rows && Arrays.equals(bits, rows.bits);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bits);
  }
}
