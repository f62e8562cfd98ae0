package dev.cento.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildTest {
  private static final String BOOK =
      """
      format 1
      include "house.cento"
      attribute name: text
      schema plain "{name} sails."
      test "plain" {
        given name = "Ada"
        expect contains "Ada sails"
      }
      """;

  @TempDir Path folder;
  private final List<String> log = new ArrayList<>();
  private Path book;
  private Path house;
  private Path generated;

  @BeforeEach
  void writeSources() throws IOException {
    Path sources = Files.createDirectory(folder.resolve("cento"));
    book = Files.writeString(sources.resolve("tall-ships.cento"), BOOK);
    house = Files.writeString(sources.resolve("house.cento"), "never say \"x\" when has name\n");
    generated = folder.resolve("out/com/my_firm/TallShips.java");
  }

  private List<Problem> build() throws IOException {
    log.clear();
    return new Build(book.getParent(), folder.resolve("out"), "com.my-firm", log::add, log::add)
        .run(new Ledger(folder.resolve("ledger.txt"), "settings"));
  }

  @Test
  void compilesAgainOnlyWhenABookOrItsIncludeChanges() throws IOException {
    assertThat(build()).isEmpty();
    assertThat(log).containsExactly("Compiled tall-ships.cento to com.my_firm.TallShips");
    assertThat(build()).isEmpty();
    assertThat(log).containsExactly("tall-ships.cento is up to date");
    Files.writeString(house, "always add \"Terms apply.\"\n");
    assertThat(build()).isEmpty();
    assertThat(generated).content().contains("Terms apply.");
  }

  @Test
  void removesTheClassOfABookThatIsGone() throws IOException {
    build();
    assertThat(generated).exists();
    Files.delete(book);
    Files.delete(house);
    assertThat(build()).isEmpty();
    assertThat(generated).doesNotExist();
  }

  @Test
  void aFileThatNoBookIncludesAnyMoreIsAWarning() throws IOException {
    Files.writeString(book, BOOK.replace("include \"house.cento\"", ""));
    assertThat(build()).isEmpty();
    assertThat(log).last().asString().startsWith("house.cento gives no class");
    assertThat(generated).exists();
  }

  @Test
  void aYamlBooksClassIsNamedWithoutEitherExtension() throws IOException {
    Files.copy(Path.of("../../examples/cafes/cafes.yaml"), book.resolveSibling("cafes.cento.yaml"));
    assertThat(build()).isEmpty();
    assertThat(generated.resolveSibling("Cafes.java")).exists();
  }

  @Test
  void aMistakeGivesItsFileAndLineOnEveryBuild() throws IOException {
    Files.writeString(book, BOOK.replace("{name}", "{nmae}"));
    for (int time = 0; time < 2; time++) {
      assertThat(build()).singleElement().asString().startsWith(book + ":4:").contains("`name`");
    }
  }

  @Test
  void aFailingTestFailsTheBuild() throws IOException {
    Files.writeString(book, BOOK.replace("{name} sails", "{name} sinks"));
    assertThat(build()).first().asString().startsWith(book + ":").contains("Ada sinks.");
    assertThat(generated).doesNotExist();
  }
}
