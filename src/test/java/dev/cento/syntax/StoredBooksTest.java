package dev.cento.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Statement;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stored rulebook opens in every later release. The files that this reads are never edited. */
class StoredBooksTest {
  static final Path FOLDER = Path.of("src/test/resources/dev/cento/syntax");

  @Test
  void bothNotationsOpenWhole() {
    Parsed dsl = Books.read(FOLDER.resolve("format-1.cento"));
    assertThat(Books.read(FOLDER.resolve("format-1.yaml")).book()).isEqualTo(dsl.book());
    assertThat(dsl.book().items()).hasSize(46);
    assertThat(
            kinds(Statement.class)
                .filter(kind -> dsl.book().all(kind).isEmpty())
                .map(Class::getSimpleName))
        .containsExactlyInAnyOrder("Table", "TextPart", "MainMarkup");
    assertThat(DslPrinter.print(dsl.book()).replaceAll("\\s", ""))
        .isEqualTo(Books.source(FOLDER.resolve("format-1.cento")).replaceAll("\\s", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"format-1.cento", "format-1.yaml"})
  void theyKeepTheirMeaning(String file) {
    Checked book = Checker.load(FOLDER.resolve(file));
    Map<String, ?> walk =
        Map.of(
            "Walk (name)", "Mill Path",
            "region", "Kent",
            "metres", "2000",
            "sights", List.of("a mill", "a weir"),
            "dogs", "no");
    assertThat(new Interpreter(Lowering.lower(book)).generate(walk).text())
        .isEqualTo(
            book.book().all(dev.cento.rulebook.Test.class).get(0).expectations().get(0).text());
  }

  private static Stream<Class<? extends Statement>> kinds(Class<? extends Statement> kind) {
    return kind.isSealed()
        ? Arrays.stream(kind.getPermittedSubclasses())
            .flatMap(inner -> kinds(inner.asSubclass(Statement.class)))
        : Stream.of(kind);
  }
}
