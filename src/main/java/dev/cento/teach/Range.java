package dev.cento.teach;

import java.util.stream.IntStream;

/** The tokens of the wanted text from one place up to another. */
record Range(int from, int to) {
  boolean contains(int place) {
    return place >= from && place < to;
  }

  boolean contains(Range other) {
    return other.from >= from && other.to <= to;
  }

  IntStream places() {
    return IntStream.range(from, to);
  }

  Range with(Range other) {
    return new Range(Math.min(from, other.from), Math.max(to, other.to));
  }
}
