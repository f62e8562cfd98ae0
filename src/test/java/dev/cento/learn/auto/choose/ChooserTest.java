package dev.cento.learn.auto.choose;

import static dev.cento.learn.auto.Invented.aligned;
import static dev.cento.learn.auto.Invented.name;
import static dev.cento.learn.auto.Invented.scattered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.rulebook.Attribute;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChooserTest {
  @Test
  void aFactIsNeededAsOftenAsTextsSayIt() {
    assertThat(needOfLoad(i -> "$1 weighs $2 kg. It carries $3 kg."))
        .isEqualTo(Attribute.Need.REQUIRED);
    assertThat(needOfLoad(i -> "$1 weighs $2 kg." + (i % 6 == 0 ? " It carries $3 kg." : "")))
        .isEqualTo(Attribute.Need.OPTIONAL);
    assertThat(needOfLoad(i -> "$1 weighs $2 kg.")).isEqualTo(Attribute.Need.SILENT);
  }

  @Test
  void joinedVerbPhrasesBecomeASeries() {
    Phrasebook book = boats(i -> "$1 weighs $2 kg and carries $3 kg.");
    Arranger arranger = new Arranger(book, new FactOrder(book.corpus()));
    Form opener = arranger.arrange(choose(book).get(0).openers().get(0));
    assertThat(series(opener))
        .singleElement()
        .satisfies(
            series -> {
              assertThat(series.members()).hasSize(2);
              assertThat(series.or()).isFalse();
            });
  }

  @Test
  void nothingIsProposedWhereEveryWordingIsProven() {
    assertThat(proposals(boats(i -> "$1 weighs $2 kg. It carries $3 kg."))).isEmpty();
  }

  @Test
  void aFrequentClaimIsProposedAndNotChosen() {
    Phrasebook book = boats(i -> i % 5 == 0 ? "$1 weighs just $2 kg." : "$1 weighs $2 kg.");
    assertThat(choose(book).stream().flatMap(Section::plans).flatMap(ChooserTest::wordings))
        .contains("weighs {mass} kg")
        .noneMatch(wording -> wording.contains("just"));
    assertThat(proposals(book).stream().flatMap(proposal -> wordings(proposal.plan())))
        .contains("weighs just {mass} kg");
  }

  private static Phrasebook boats(IntFunction<String> text) {
    return new Phrasebook(
        aligned(
            "en",
            "boat|mass|load",
            30,
            i ->
                "%s|%s|%s|%s"
                    .formatted(name(i), scattered(i, 7), 100 + scattered(i, 17), text.apply(i))));
  }

  private static Attribute.Need needOfLoad(IntFunction<String> text) {
    Phrasebook book = boats(text);
    return new FactNeeds(book).of(book.corpus().sheet().column("load").orElseThrow()).mark();
  }

  private static List<Section> choose(Phrasebook book) {
    FactOrder order = new FactOrder(book.corpus());
    return new Chooser(book, order, new FactNeeds(book), new Arranger(book, order)).choose();
  }

  private static List<Proposals.Proposal> proposals(Phrasebook book) {
    return Proposals.of(book, choose(book), new FactNeeds(book));
  }

  private static Stream<String> wordings(SentencePlan plan) {
    return plan.sets().flatMap(set -> set.phrases().stream()).map(Object::toString);
  }

  private static Stream<Form.Series> series(Form form) {
    return form.match(
        shared -> Stream.empty(),
        pick -> Stream.empty(),
        run -> run.forms().stream().flatMap(ChooserTest::series),
        Stream::of);
  }
}
