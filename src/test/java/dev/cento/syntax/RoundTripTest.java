package dev.cento.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.cento.diagnostic.InputException;
import dev.cento.rulebook.Rulebook;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
  private static final int BOOKS = Integer.getInteger("cento.books", 400);

  @ParameterizedTest
  @ValueSource(strings = {"book.cento", "book.yaml"})
  void printingAndParsingGivesTheSameModel(String file) {
    for (int seed = 0; seed < BOOKS; seed++) {
      Rulebook book = new WildBooks(seed).book();
      String text = Books.print(book, Path.of(file));
      try {
        assertThat(Books.parse(file, text).book().items())
            .as("seed %d:%n%s", seed, text)
            .containsExactlyElementsOf(book.items());
      } catch (InputException e) {
        int line = Math.max(0, e.diagnostics().get(0).position().line() - 1);
        fail("seed %d: %s%n%s", seed, e.getMessage(), text.lines().skip(line).findFirst());
      }
    }
  }
}
