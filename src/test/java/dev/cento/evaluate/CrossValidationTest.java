package dev.cento.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.diagnostic.Position;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Checked;
import dev.cento.syntax.Books;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CrossValidationTest {
  private static final Checked BOOK =
      Checker.check(
          Books.parse("a.cento", "format 1\nattribute name: text\nschema plain \"{name} sails.\""));

  @Test
  void eachRecordIsScoredOnceByABookThatNeverSawIt() {
    List<Example> rows = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      Map<String, Value> data = Map.of("name", new Value.Text("Ship " + i % 10));
      rows.add(new Example(data, "Text " + i, Position.of("a.csv", i + 2)));
    }
    Corpus corpus = new Corpus("a.csv", Map.of("name", "name"), rows);
    List<Corpus> seen = new ArrayList<>();
    List<List<Map<String, Object>>> held =
        held(
            CrossValidation.run(
                corpus,
                3,
                rest -> {
                  seen.add(rest);
                  return BOOK;
                }));
    assertThat(held.stream().flatMap(List::stream)).hasSize(10).doesNotHaveDuplicates();
    for (int fold = 0; fold < 3; fold++) {
      assertThat(seen.get(fold).examples().stream().map(Example::plain))
          .hasSize(20 - 2 * held.get(fold).size())
          .doesNotContainAnyElementsOf(held.get(fold));
    }
    Collections.reverse(rows);
    assertThat(held(CrossValidation.run(corpus.with(rows), 3, rest -> BOOK))).isEqualTo(held);
  }

  private static List<List<Map<String, Object>>> held(List<Evaluation> folds) {
    return folds.stream()
        .map(f -> f.texts().stream().map(s -> s.test().values()).toList())
        .toList();
  }
}
