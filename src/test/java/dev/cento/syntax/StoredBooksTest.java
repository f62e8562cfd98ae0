package dev.cento.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.emit.Engine;
import dev.cento.emit.TestRunner;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Wording;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A stored rulebook opens in every later release. The files that this reads are never edited. */
class StoredBooksTest {
  static final Path FOLDER = Path.of("src/test/resources/dev/cento/syntax");

  @ParameterizedTest
  @CsvSource({"format-1, 46", "format-2, 51"})
  void bothNotationsOpenWhole(String name, int statements) {
    Path file = FOLDER.resolve(name + ".cento");
    Rulebook book = Books.read(file).book();
    assertThat(Books.read(FOLDER.resolve(name + ".yaml")).book()).isEqualTo(book);
    assertThat(book.items()).hasSize(statements);
    assertThat(DslPrinter.print(book).replaceAll("\\s", ""))
        .isEqualTo(Books.source(file).replaceAll("\\s", ""));
  }

  @Test
  void theyHoldEveryKindOfNode() {
    List<Node> nodes =
        Stream.of("format-1.cento", "format-2.cento")
            .flatMap(
                file ->
                    Contents.of(Books.read(FOLDER.resolve(file)).book()).all(Node.class).stream())
            .toList();
    assertThat(
            Stream.of(Statement.class, Condition.class, Operand.class, Wording.Part.class)
                .flatMap(StoredBooksTest::kinds))
        .allMatch(kind -> nodes.stream().anyMatch(kind::isInstance));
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

  @ParameterizedTest
  @ValueSource(strings = {"format-2.cento", "format-2.yaml"})
  void thoseOfFormatTwoPassTheirTests(String file) {
    assertThat(
            TestRunner.diagnostics(
                TestRunner.run(Checker.load(FOLDER.resolve(file)), List.of(Engine.values()))))
        .isEmpty();
  }

  private static Stream<Class<?>> kinds(Class<?> kind) {
    return kind.isSealed()
        ? Arrays.stream(kind.getPermittedSubclasses()).flatMap(StoredBooksTest::kinds)
        : Stream.of(kind);
  }
}
