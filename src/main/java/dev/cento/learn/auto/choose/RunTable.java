package dev.cento.learn.auto.choose;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** A number for each hashed run of symbols, without boxing: the search looks up many millions. */
final class RunTable {
  private long[] keys = new long[64];
  private float[] values = new float[64];
  private int size;

  /** The run's number, or 0. */
  float get(long run) {
    return values[place(run)];
  }

  void add(long run, float amount) {
    int place = place(run);
    size += values[place] == 0 ? 1 : 0;
    keys[place] = run;
    values[place] += amount;
    if (2 * size > keys.length) {
      long[] oldKeys = keys;
      float[] oldValues = values;
      keys = new long[2 * oldKeys.length];
      values = new float[keys.length];
      size = 0;
      IntStream.range(0, oldKeys.length)
          .filter(i -> oldValues[i] != 0)
          .forEach(i -> add(oldKeys[i], oldValues[i]));
    }
  }

  /** Changes each number, to another that is not 0. */
  void replaceAll(DoubleUnaryOperator change) {
    for (int i = 0; i < values.length; i++) {
      values[i] = values[i] == 0 ? 0 : (float) change.applyAsDouble(values[i]);
    }
  }

  private int place(long run) {
    int place = (int) (run >>> Integer.SIZE) & (keys.length - 1);
    while (values[place] != 0 && keys[place] != run) {
      place = (place + 1) & (keys.length - 1);
    }
    return place;
  }
}
