package dev.cento.learn.trg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.corpus.ReadOptions;
import dev.cento.corpus.Records;
import dev.cento.corpus.References;
import dev.cento.evaluate.Evaluation;
import dev.cento.evaluate.TestCase;
import dev.cento.learn.Lessons;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Rulebook;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The worked examples of the paper's section 3. */
class TrgLearnerTest {
  private static final Corpus RESTAURANTS =
      Lessons.corpus(
          "name=red door cafe; price=cheap | red door café is a cheap restaurant.",
          "name=red door cafe; price=luxury | red door café is a luxury restaurant.",
          "name=red door cafe; area=north | try red door café in the north.",
          "name=blue door cafe; price=cheap | blue door café is a cheap restaurant.",
          "name=blue door cafe; area=south | try blue door café in the south.",
          "name=blue door cafe; price=cheap | for cheap meals, visit blue door café.",
          "name=the stinking rose; price=luxury | the stinking rose is a luxury restaurant.",
          "name=the stinking rose; area=north | north of here lies the stinking rose.",
          "name=the stinking rose; area=south | south of here lies the stinking rose.",
          "name=trattoria contadina; price=luxury | for luxury meals, visit trattoria contadina.",
          "name=trattoria contadina; price=cheap | trattoria contadina is a cheap restaurant.",
          "name=trattoria contadina; area=south | try trattoria contadina in the south.");

  /** The aligned pieces of one text, each as {@code words -> attributes}. */
  private static List<String> pieces(Corpus corpus, String text) {
    return Lessons.learn(new TrgLearner(), corpus).alignments().get().stream()
        .filter(alignment -> alignment.example().text().equals(text))
        .findFirst()
        .orElseThrow()
        .pieces()
        .stream()
        .map(p -> text.substring(p.start(), p.end()) + " -> " + String.join(" ", p.attributes()))
        .toList();
  }

  @Test
  void redDoorCafeIsAlignedWholeAndNoFurther() {
    assertThat(pieces(RESTAURANTS, "red door café is a cheap restaurant."))
        .containsExactly("red door café -> name", "cheap -> price");
  }

  @Test
  void theArticleBelongsToTheStinkingRose() {
    assertThat(pieces(RESTAURANTS, "the stinking rose is a luxury restaurant."))
        .containsExactly("the stinking rose -> name", "luxury -> price");
  }

  @Test
  void oneFeatureCanBeSaidTwice() {
    String text = "list flights from phoenix to san francisco, and arrive sfo before noon";
    Corpus flights =
        Lessons.corpus(
            "to=san francisco | " + text,
            "to=san francisco | does a plane for san francisco land at sfo",
            "to=san francisco | i need san francisco fares, into sfo please",
            "to=san francisco | san francisco by tonight",
            "to=denver | list flights from phoenix to denver, and arrive before noon",
            "to=denver | does a plane for denver land at night",
            "to=denver | i need denver fares, please");

    assertThat(pieces(flights, text)).containsExactly("san francisco -> to", "sfo -> to");
  }

  @Test
  void oneWordCanSayTwoFeatures() {
    Corpus weather =
        Lessons.corpus(
            "heat=high; humidity=high | a muggy day",
            "heat=high; humidity=high | it stays muggy",
            "heat=high; humidity=high | muggy at noon",
            "heat=high; humidity=low | a scorching day",
            "heat=low; humidity=high | it stays damp",
            "heat=low; humidity=low | a crisp day",
            "heat=low; humidity=low | it stays crisp",
            "heat=low; humidity=low | crisp at noon");
    Rulebook book = Lessons.learn(new TrgLearner(), weather).book();

    assertThat(pieces(weather, "a muggy day")).containsExactly("muggy -> heat humidity");
    assertThat(Lessons.text(book, "heat=high; humidity=high")).contains("muggy");
  }

  @Test
  void fragmentsThatOverlapBecomeTheirUnion() {
    Corpus corpus =
        Lessons.corpus(
            "a=1; b=1 | one two three four",
            "a=1; b=2 | five one two",
            "a=1; b=2 | one two six",
            "a=2; b=1 | seven two three",
            "a=2; b=1 | two three eight",
            "a=2; b=2 | four two");

    assertThat(pieces(corpus, "one two three four")).containsExactly("one two three -> a b");
  }

  @Test
  void fragmentsAreReassembledForANewRecord() {
    Rulebook book = Lessons.learn(new TrgLearner(), RESTAURANTS).book();

    assertThat(Lessons.text(book, "name=blue door cafe; price=luxury"))
        .isEqualTo("for luxury meals, visit blue door café.");
    assertThat(book.all(Attribute.class)).allMatch(a -> a.need() == Attribute.Need.OPTIONAL);
  }

  @Test
  void aValueSeenOnceTakesItsWholeText() {
    List<Example> rows = new ArrayList<>(RESTAURANTS.examples());
    rows.addAll(Lessons.corpus("name=zuni | do try zuni.").examples());

    assertThat(pieces(RESTAURANTS.with(rows), "do try zuni."))
        .containsExactly("do try zuni. -> name");
  }

  @Test
  void theOrderOfRowsDoesNotMatter() {
    Corpus corpus = Lessons.shared("meteo/fold1/train.jsonl");

    assertThat(Lessons.learn(new TrgLearner(), Lessons.shuffled(corpus)).book())
        .isEqualTo(Lessons.learn(new TrgLearner(), corpus).book());
  }

  /** The full model scores 18.5 on this fold, and one with 16 terms to a schema scores 5.3. */
  @Test
  void theRulebookKeepsEnoughWeightsToScoreAsTheFullModelDoes() {
    Corpus corpus = Lessons.shared("meteo/fold1/train.jsonl");
    Checked book = Checker.check("meteo", Lessons.learn(new TrgLearner(), corpus).book());
    Path meteo = Path.of("../shared/corpora/meteo");
    List<TestCase> cases =
        TestCase.paired(
            Records.readAll(meteo.resolve("fold1/test.jsonl"), book.book(), ReadOptions.DEFAULT),
            References.read(meteo.resolve("test.refs.jsonl"), StandardCharsets.UTF_8),
            warning -> {});

    assertThat(Evaluation.of(book, cases).bleu()).isGreaterThan(17);
  }
}
