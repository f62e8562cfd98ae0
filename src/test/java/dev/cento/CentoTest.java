package dev.cento;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CentoTest {
  static final String CORPUS =
      """
      ship,port,text
      Ada,Oban,Ada sails from Oban.
      Bea,Hull,Bea sails from Hull.
      Cleo,Leith,Cleo sails from Leith.
      Dora,Dover,Dora sails from Dover.
      Edna,Poole,Edna sails from Poole.
      Fay,Ayr,Fay sails from Ayr.
      """;

  @TempDir Path folder;

  @Test
  void trainsGeneratesAndCompiles() throws IOException {
    Path corpus = Files.writeString(folder.resolve("ships.csv"), CORPUS + "Gwen,Rye,\n");
    List<Problem> warnings = new ArrayList<>();
    Cento ships =
        Cento.train(corpus).onWarning(warnings::add).writeTo(folder.resolve("ships.cento"));
    Generated result = ships.generate(Map.of("ship", "Una", "port", "Wick"));
    assertThat(result.text()).isEqualTo("Una sails from Wick.");
    assertThat(result.unsaid()).isEmpty();
    assertThat(warnings).extracting(Problem::line).containsExactly(8);
    assertThat(ships.compileJava("com.acme.Ships", folder))
        .isEqualTo(folder.resolve("com/acme/Ships.java"))
        .content()
        .contains("class Ships", "sails from");
    assertThat(ships.compileFreeMarker(folder.resolve("ships.ftl"))).content().contains("<#ftl");
  }

  @Test
  void partsAreWrittenByName() throws IOException {
    String book =
        "format 2\nattribute ship: text\npart title\nschema plain \"{ship} sails.\"\nschema head \"{ship}!\" in title\n";
    Cento ships = Cento.load(Files.writeString(folder.resolve("ships.cento"), book));
    Map<String, String> ada = Map.of("ship", "Ada");
    assertThat(ships.parts()).containsExactly("title");
    assertThat(
            List.of(
                ships.generate(ada).text(), ships.part("title", ada), ships.part("title", ada, 7)))
        .containsExactly("Ada sails.", "Ada!", "Ada!");
  }

  @Test
  void mistakesAndFailedTestsComeWithTheirPlaces() throws IOException {
    String book = "format 1\nattribute ship: text\nschema plain \"{ship} sails.\"\n";
    Path wrong = Files.writeString(folder.resolve("a.cento"), book.replace("{ship}", "{shpi}"));
    assertThatExceptionOfType(CentoException.class)
        .isThrownBy(() -> Cento.load(wrong))
        .satisfies(e -> assertThat(e.problems()).extracting(Problem::line).containsExactly(3));
    Path failing =
        Files.writeString(
            folder.resolve("b.cento"),
            book + "test \"t\" {\n  given ship = \"Ada\"\n  expect \"Ada sinks.\"\n}\n");
    assertThatExceptionOfType(CentoException.class)
        .isThrownBy(Cento.load(failing)::test)
        .withMessageContainingAll("b.cento:", "Ada sails.");
  }
}
