package dev.cento.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.program.Lowering;
import dev.cento.program.WholeWords;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.Books;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Seeded properties over random rulebooks, of format 1 and 2 in turn. {@code -Dcento.books=500} and
 * {@code -Dcento.records=2000} try more of them, and {@code -Dcento.seed} sets the first book.
 */
class AgreementTest {
  private static final int RECORDS = Integer.getInteger("cento.records", 60);

  static IntStream seeds() {
    int first = Integer.getInteger("cento.seed", 0);
    return IntStream.range(first, first + Integer.getInteger("cento.books", 10));
  }

  private static RandomBooks random(int seed) {
    return seed % 2 == 0 ? new RandomBooks(seed) : new RandomPages(seed);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void enginesAgreeWithTheOracleAndNoneBreaksANever(int seed) {
    RandomBooks random = random(seed);
    Checked book = Checker.check(Books.parse("random.cento", random.book()));
    Engines engines = new Engines(book);
    Oracle oracle = new Oracle(engines.program());
    List<String> parts = new ArrayList<>(engines.program().partNames());
    parts.add(null);
    int texts = 0;
    for (int i = 0; i < RECORDS; i++) {
      Map<String, Object> record = random.record();
      OptionalLong variety =
          i % 3 == 0 ? OptionalLong.of((i - 20) * 987_654_321_987L) : OptionalLong.empty();
      String part = parts.get(i / 3 % parts.size());
      String text = engines.part(part, record, variety);
      boolean failed = text.startsWith("error: ");
      // The oracle reads no key past a group.
      if (!text.contains("`speed_4`")) {
        assertThat(Engines.outcome(oracle, part, record, variety))
            .as("the oracle, for %s of %s with %s", part, record, variety)
            .matches(its -> failed ? its.startsWith("error: ") : its.equals(text), text);
      }
      if (!failed) {
        texts++;
        forbidden(book, record)
            .forEach(phrase -> assertThat(text).doesNotContainPattern(WholeWords.pattern(phrase)));
      }
    }
    assertThat(texts).as("records with a text").isPositive();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theOrderOfRulesNeverMatters(int seed) {
    RandomBooks random = random(seed);
    Rulebook book = Books.parse("random.cento", random.book()).book();
    List<Commented<Statement>> items = new ArrayList<>(book.items());
    int header =
        items.stream().map(Commented::value).toList().indexOf(book.all(FragmentSet.class).get(0));
    Collections.shuffle(items.subList(header, items.size()), new Random(seed));
    Generator first = Engine.INTERPRETER.start(Lowering.lower(Checker.check("a", book)));
    Generator second =
        Engine.INTERPRETER.start(Lowering.lower(Checker.check("b", new Rulebook(items))));
    for (int i = 0; i < RECORDS; i++) {
      Map<String, Object> record = random.record();
      assertThat(Engines.outcome(second, record, OptionalLong.of(i)))
          .isEqualTo(Engines.outcome(first, record, OptionalLong.of(i)));
    }
  }

  private static List<String> forbidden(Checked book, Map<String, Object> record) {
    boolean kids = List.of("yes", true).contains(record.getOrDefault("kids", ""));
    return book.book().all(Control.NeverSay.class).stream()
        .filter(never -> kids || never.when().equals(Condition.ALWAYS))
        .flatMap(never -> never.phrases().stream())
        .toList();
  }
}
