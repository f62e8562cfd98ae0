package dev.cento.learn.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cento.learn.Learned;
import dev.cento.learn.Lessons;
import dev.cento.program.Result;
import dev.cento.record.Corpus;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinksLearnerTest {
  /** Two or three readings, each with a depth and an hour that the text says in other words. */
  private static List<String> tides() {
    Random random = new Random(3);
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < 160; row++) {
      int depth = 40 + random.nextInt(20);
      StringBuilder facts = new StringBuilder("depth_1=" + depth);
      StringBuilder text = new StringBuilder("depth " + depth);
      for (int member = 2; member <= 2 + row % 2; member++) {
        boolean rises = random.nextBoolean();
        boolean noon = random.nextBoolean();
        depth += (rises ? 1 : -1) * (1 + random.nextInt(9));
        facts.append(
            "; depth_%d=%d; hour_%1$d=%s".formatted(member, depth, noon ? "1200" : "1800"));
        text.append(rises ? " rising to " : " falling to ").append(depth);
        text.append(noon ? " by noon" : " by dusk");
      }
      rows.add(facts + " | " + text);
    }
    return rows;
  }

  private static Rulebook learn(List<String> rows) {
    return Lessons.learn(new LinksLearner(), Lessons.corpus(rows)).book();
  }

  @Test
  void wordGroupsFollowTheWindowEvenPastTheLongestText() {
    assertThat(
            Lessons.text(
                learn(tides()),
                "depth_1=5; depth_2=9; hour_2=1800; depth_3=7; hour_3=1200; depth_4=8; hour_4=1800"))
        .isEqualTo("depth 5 rising to 9 by dusk falling to 7 by noon rising to 8 by dusk");
  }

  @Test
  void anAttributeSeenInOneMemberOnlyStaysInItsMember() {
    List<String> rows = tides();
    rows.add("depth_1=5; swell_1=2; depth_2=9; hour_2=1800 | depth 5 swell 2 rising to 9 by dusk");

    assertThat(Lessons.text(learn(rows), "depth_1=6; swell_1=3; depth_2=4; hour_2=1200"))
        .isEqualTo("depth 6 swell 3 falling to 4 by noon");
  }

  @Test
  void recordsThatRecurBecomeSchemas() {
    Rulebook book = learn(tides());

    Result result = Lessons.run(book).generate(Lessons.record("depth_1=5; depth_2=3; hour_2=1200"));

    assertThat(result.text()).isEqualTo("depth 5 falling to 3 by noon");
    assertThat(book.all(Rule.Schema.class)).extracting(Rule::name).containsAll(result.rules());
  }

  @Test
  void attributesThatNoTextJoinsAreAllSaid() {
    Corpus corpus =
        Lessons.corpus(
            "name=Orla; town=Leith | Orla is in Leith.",
            "name=Fenwick; town=Hull | Fenwick is in Hull.",
            "name=Moss; seats=12 | Moss has room for 12.",
            "name=Juno; seats=30 | Juno has room for 30.",
            "name=Wren; seats=8 | Wren, since 1990, has room for 8.");
    Learned learned = Lessons.learn(new LinksLearner(), corpus);

    assertThat(Lessons.text(learned.book(), "name=Kit; town=Ely")).isEqualTo("Kit is in Ely.");
    assertThat(Lessons.text(learned.book(), "name=Kit; town=Ely; seats=4"))
        .contains("Kit", "is in Ely", "has room for 4");
    assertThat(learned.setAside())
        .extracting(row -> row.example().position().line())
        .containsExactly(5);
  }

  @Test
  void theLanguageModelSettlesATieBetweenWordGroups() {
    Corpus corpus = Lessons.corpus("x=1 | 1");
    Trigrams model = new Trigrams();
    model.add(List.of("about", Trigrams.slot("x"), "today", Trigrams.EDGE));
    StackDecoder decoder =
        new StackDecoder(
            model,
            new Roles(corpus.examples(), corpus.headers()),
            gap ->
                List.of(new WordGroups.Scored("today", 0.5), new WordGroups.Scored("about", 0.5)));

    assertThat(
            decoder.decode(
                corpus.examples().get(0), List.of(new Sequences.Sequence(List.of("x"), 1))))
        .map(StackDecoder.Decoded::wordGroups)
        .contains(List.of("about", "today"));
  }

  @Test
  void trigramsGiveAProbabilityToEveryWord() {
    Trigrams model = new Trigrams();
    model.add(List.of("a", "b", "c", Trigrams.EDGE));
    model.add(List.of("a", "b", "a", Trigrams.EDGE));

    assertThat(
            Stream.of("a", "b", "c", Trigrams.EDGE, "unseen")
                .mapToDouble(word -> model.probability("a", "b", word))
                .sum())
        .isCloseTo(1, within(1e-9));
  }

  @Test
  void theOrderOfRowsDoesNotMatter() {
    Corpus corpus = Lessons.shared("meteo/fold1/train.jsonl");

    assertThat(Lessons.learn(new LinksLearner(), Lessons.shuffled(corpus)).book())
        .isEqualTo(Lessons.learn(new LinksLearner(), corpus).book());
  }
}
