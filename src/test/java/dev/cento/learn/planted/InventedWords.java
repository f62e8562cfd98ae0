package dev.cento.learn.planted;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Makes words that sound English and mean nothing, each only once. None starts with a vowel. */
final class InventedWords {
  private static final List<String> STARTS =
      split("b bl br cl cr d dr f fl g gl gr j k l m n p pl pr qu r sk sn st t tr v w z");
  private static final List<String> VOWELS = split("a e i o");
  private static final List<String> MIDDLES = split("b d g lb ld lm lv mb mp nd nk rb rd rn rv z");
  private static final List<String> ENDS = split("ack ald and ark eld ick ift ond ork ult ump und");

  private final RandomGenerator random;
  private final Set<String> made = new HashSet<>();

  InventedWords(RandomGenerator random) {
    this.random = random;
  }

  static <T> T pick(RandomGenerator random, List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  static String capital(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }

  String word() {
    String word;
    do {
      word =
          pick(random, STARTS) + pick(random, VOWELS) + pick(random, MIDDLES) + pick(random, ENDS);
    } while (!made.add(word));
    return word;
  }

  List<String> words(int count) {
    return Stream.generate(this::word).limit(count).toList();
  }

  String name() {
    return capital(word());
  }

  List<String> names(int count) {
    return Stream.generate(this::name).limit(count).toList();
  }

  boolean contains(String word) {
    return made.contains(word.toLowerCase(Locale.ROOT));
  }

  private static List<String> split(String words) {
    return List.of(words.split(" "));
  }
}
