package dev.cento.revise;

import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One record of the corpus, with all the texts that people wrote for it. */
final class Case {
  private final Map<String, Object> record;
  private final List<Grams> texts = new ArrayList<>();

  private Case(Map<String, Object> record) {
    this.record = record;
  }

  /** In an order that depends on the rows' content alone, any stretch of which is a fair sample. */
  static List<Case> of(Corpus corpus) {
    Map<Map<String, Value>, Case> cases = new LinkedHashMap<>();
    for (Example example : corpus.examples().stream().sorted(Example.ORDER).toList()) {
      cases
          .computeIfAbsent(example.data(), data -> new Case(example.plain()))
          .texts
          .add(Grams.of(example.text()));
    }
    List<Case> all = new ArrayList<>(cases.values());
    Collections.shuffle(all, new Random(0));
    return all;
  }

  Map<String, Object> record() {
    return record;
  }

  int rows() {
    return texts.size();
  }

  /** What is won by giving this record one output in place of another. */
  Gain gain(Generator.Output before, Generator.Output after) {
    int facts = rows() * (before.missed() - after.missed());
    if (before.text().equals(after.text())) {
      return facts == 0 ? Gain.NONE : new Gain(facts, 0, 0, 0);
    }
    Grams was = Grams.of(before.text());
    Grams now = Grams.of(after.text());
    double sum = 0;
    double squares = 0;
    for (Grams text : texts) {
      double closer = now.overlap(text) - was.overlap(text);
      sum += closer;
      squares += closer * closer;
    }
    return new Gain(facts, sum, squares, rows());
  }
}
