package dev.cento.learn.auto;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Seeded material for made-up corpora. */
final class Samples {
  private static final List<String> SYLLABLES =
      List.of("bar", "del", "fen", "gor", "kil", "lum", "mar", "nev", "pol", "ros", "tav", "wen");

  private final Random random;

  Samples(long seed) {
    random = new Random(seed);
  }

  static List<String> rows(int count, Function<Samples, String> row) {
    Samples samples = new Samples(1);
    return Stream.generate(() -> row.apply(samples)).limit(count).toList();
  }

  /** A name that is no word, and seldom comes twice. */
  String name() {
    String name = oneOf(SYLLABLES) + oneOf(SYLLABLES) + oneOf(SYLLABLES);
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  String oneOf(String... choices) {
    return oneOf(List.of(choices));
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  int between(int lowest, int highest) {
    return lowest + random.nextInt(highest - lowest + 1);
  }

  boolean percent(int chance) {
    return random.nextInt(100) < chance;
  }
}
