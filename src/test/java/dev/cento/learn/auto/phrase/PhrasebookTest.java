package dev.cento.learn.auto.phrase;

import static dev.cento.learn.auto.Invented.aligned;
import static dev.cento.learn.auto.Invented.name;
import static dev.cento.learn.auto.Invented.scattered;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class PhrasebookTest {
  @Test
  void joinedVerbPhrasesAreCutApart() {
    Phrasebook book = boats(i -> "$1 weighs $2 kg and carries $3 kg.");
    assertThat(sound(book, CorpusPhrase.Role.VERB))
        .contains("weighs {mass} kg", "carries {load} kg");
  }

  @Test
  void aClauseWithItsOwnSubjectStaysWhole() {
    Phrasebook book = boats(i -> "$1 weighs $2 kg, and the limit is $3 kg.");
    assertThat(sound(book, CorpusPhrase.Role.CLAUSE)).contains("the limit is {load} kg");
  }

  @Test
  void eachItemOfAListGetsTheVerb() {
    Phrasebook book = boats(i -> "$1 has a mass of $2 kg and a load of $3 kg.");
    assertThat(sound(book, CorpusPhrase.Role.VERB))
        .anyMatch(phrase -> phrase.startsWith("has a mass"))
        .anyMatch(phrase -> phrase.startsWith("has a load"));
  }

  @Test
  void aFlourishIsTrimmedAndNamedAsTheFault() {
    Phrasebook book = boats(i -> i % 12 == 0 ? "$1 weighs just $2 kg." : "$1 weighs $2 kg.");
    assertThat(sound(book, CorpusPhrase.Role.VERB)).containsExactly("weighs {mass} kg");
    assertThat(faults(book))
        .singleElement()
        .extracting(CorpusPhrase.Fault::reason, CorpusPhrase.Fault::words)
        .containsExactly(Vetting.LOADED, "just");
  }

  @Test
  void aClaimThatOneTextMakesIsAtFault() {
    Phrasebook book = boats(i -> "$1 weighs $2 kg." + (i == 0 ? " It has won a regatta." : ""));
    assertThat(sound(book, CorpusPhrase.Role.VERB)).containsExactly("weighs {mass} kg");
    assertThat(faults(book)).anyMatch(fault -> fault.words().contains("regatta"));
  }

  private static Phrasebook boats(IntFunction<String> text) {
    return new Phrasebook(
        aligned(
            "en",
            "boat|mass|load",
            24,
            i ->
                "%s|%s|%s|%s"
                    .formatted(name(i), scattered(i, 7), 100 + scattered(i, 17), text.apply(i))));
  }

  private static List<String> sound(Phrasebook book, CorpusPhrase.Role role) {
    return book.phrases().stream()
        .filter(phrase -> phrase.role() == role && phrase.fault() == null)
        .map(CorpusPhrase::toString)
        .toList();
  }

  private static List<CorpusPhrase.Fault> faults(Phrasebook book) {
    return book.phrases().stream().map(CorpusPhrase::fault).filter(Objects::nonNull).toList();
  }
}
