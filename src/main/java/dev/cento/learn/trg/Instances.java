package dev.cento.learn.trg;

import dev.cento.learn.text.Tally;
import dev.cento.learn.text.Token;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A corpus as numbers, in an order that does not depend on its rows' order.
 *
 * @param words each text's words, numbered
 * @param rows each record's features, by their places in {@code features}: the paper's K
 * @param holders how many rows hold each feature
 */
record Instances(
    List<Example> examples,
    List<int[]> words,
    List<Feature> features,
    List<int[]> rows,
    Tally<Integer> holders) {

  static Instances of(Corpus corpus) {
    List<Example> examples = corpus.examples().stream().sorted(Example.ORDER).toList();
    Set<String> lists = new HashSet<>();
    for (Example example : examples) {
      example
          .data()
          .forEach(
              (name, value) -> {
                if (value instanceof Value.Items) {
                  lists.add(name);
                }
              });
    }
    List<Feature> features =
        examples.stream()
            .flatMap(e -> features(e, lists))
            .distinct()
            .sorted(Feature.ORDER)
            .toList();
    Map<Feature, Integer> columns = new HashMap<>();
    features.forEach(feature -> columns.put(feature, columns.size()));
    Map<String, Integer> vocabulary = new HashMap<>();
    List<int[]> words = new ArrayList<>();
    List<int[]> rows = new ArrayList<>();
    for (Example example : examples) {
      words.add(
          Token.split(example.text()).stream()
              .mapToInt(token -> vocabulary.computeIfAbsent(token.word(), w -> vocabulary.size()))
              .toArray());
      rows.add(features(example, lists).mapToInt(columns::get).distinct().sorted().toArray());
    }
    Tally<Integer> holders = new Tally<>();
    rows.forEach(row -> Arrays.stream(row).forEach(holders::add));
    return new Instances(examples, words, features, rows, holders);
  }

  int size() {
    return examples.size();
  }

  private static Stream<Feature> features(Example example, Set<String> lists) {
    return example.data().entrySet().stream()
        .flatMap(
            fact ->
                fact.getValue().items().stream()
                    .map(
                        value -> new Feature(fact.getKey(), value, lists.contains(fact.getKey()))));
  }
}
