package dev.cento.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cento.files.SafeWrite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageServerTest {
  private static final String BOOK =
      """
      format 1

      attribute name: text
      attribute seats: number  # indoors only
      attribute kids: yes | "on Sundays"

      fragment kids {
        "welcomes children" when kids = yes
      }

      schema plain "{name} is open[ and <kids>]." weight 0.5
      schema big "{name} seats {seats}." when seats > 40 weight 0.6

      test "plain" {
        given name = "Orla"
        expect "Orla is open."
      }
      """;

  private static final String RACES =
      """
      format 2
      attribute boat: text
      attribute legs: list {
        port: text
        miles: number  # nautical
      }
      table boat gives gender: m | f, plural {
        "Yawl": f, "Yawls"
      }
      part log
      fragment leg for each legs { "{port}" }
      fragment hull { "{boat}" }
      schema s "{gender|He|She} sailed <hull and leg>." when sum(miles of legs) > 1 in log
      """;

  @TempDir static Path logs;
  private static Editor editor;
  private static JsonNode watching;

  @TempDir Path folder;
  private Path book;

  @BeforeAll
  static void start() throws IOException {
    editor = new Editor(logs.resolve("stderr"));
    Map<String, ?> watches = Map.of("didChangeWatchedFiles", Map.of("dynamicRegistration", true));
    JsonNode answer =
        editor.ask("initialize", Map.of("capabilities", Map.of("workspace", watches)));
    assertThat(answer.at("/capabilities/hoverProvider").asBoolean()).isTrue();
    editor.tell("initialized", Map.of());
    watching = editor.grant("client/registerCapability").at("/registrations/0");
  }

  @AfterAll
  static void stop() throws Exception {
    try {
      editor.ask("shutdown", List.of());
      editor.tell("exit", List.of());
      assertThat(editor.process.waitFor(30, TimeUnit.SECONDS)).isTrue();
      assertThat(editor.process.exitValue()).isZero();
      assertThat(logs.resolve("stderr")).content().doesNotContain("Exception");
    } finally {
      editor.process.destroyForcibly();
    }
  }

  @BeforeEach
  void open() throws IOException {
    book = folder.resolve("my book.cento");
    editor.open(book, BOOK);
  }

  @AfterEach
  void close() throws IOException {
    editor.close(book);
  }

  /** The labels offered at the end of a last line, which is still being typed. */
  private List<String> offered(String typed) throws IOException {
    return offered(BOOK, typed);
  }

  private List<String> offered(String start, String typed) throws IOException {
    editor.change(book, start + typed);
    List<String> lines = List.of((start + typed).split("\n", -1));
    int last = lines.size() - 1;
    return editor.ask("completion", book, last, lines.get(last).length()).findValuesAsText("label");
  }

  private String hover(int line, int character) throws IOException {
    return editor.ask("hover", book, line, character).at("/contents/value").asText();
  }

  @Test
  void errorsComeAndGoWhileTyping() throws IOException {
    assertThat(editor.errors(book, any -> true)).isEmpty();
    editor.change(book, BOOK + "schema a \"😀 {nmae}\"\nschema b");
    assertThat(editor.errors(book, errors -> !errors.isEmpty()))
        .containsExactly(
            "17:13 unknown attribute `nmae`; did you mean `name`?",
            "18:8 expected a text in quotes after `b`");
    editor.change(book, BOOK);
    assertThat(editor.errors(book, List::isEmpty)).isEmpty();
  }

  @Test
  void aFailingTestShowsTheActualTextAtItsLine() throws IOException {
    editor.change(book, BOOK.replace("{name} is open", "{name} is shut"));
    assertThat(editor.errors(book, errors -> !errors.isEmpty()))
        .singleElement()
        .asString()
        .startsWith("13:0 ")
        .contains("Orla is shut.");
  }

  @Test
  void theLintsComeAsWarnings() throws IOException {
    editor.change(book, BOOK.replace("seats > 40", "seats > 40 and seats < 4"));
    assertThat(editor.warnings(book, all -> all.toString().contains("never hold")))
        .anyMatch(warning -> warning.startsWith("11:40 ") && warning.contains("can never hold"));
  }

  @Test
  void completionFitsThePlace() throws IOException {
    assertThat(offered("schema a \"{na")).containsExactly("name", "seats", "kids");
    assertThat(offered("schema a \"x <")).containsExactly("kids");
    assertThat(offered("schema a \"{seats:")).contains("grouped");
    assertThat(offered("schema a \"x\" when kids = ")).containsExactly("yes", "on Sundays");
    assertThat(offered("schema a \"x\" when kids in (yes,\n  ")).contains("on Sundays");
    assertThat(offered("schema a \"x\" when name = \"")).containsExactly("Orla");
    assertThat(offered("schema a \"x\" when se")).contains("seats", "has");
    assertThat(offered("never use ")).containsExactly("plain", "big", "kids");
    assertThat(offered("link l \"x\" as label\nlink m \"y\" after ")).contains("l", "label");
    assertThat(offered("sch")).contains("schema");
    assertThat(offered("schema a \"plain wor")).isEmpty();
    assertThat(offered("# {")).isEmpty();
  }

  @Test
  void hoverShowsASampleText() throws IOException {
    assertThat(hover(10, 8)).contains("Orla is open.");
    assertThat(hover(11, 8)).contains("‹Name› seats 41.", "given name = \"‹name›\", seats = 41");
    assertThat(hover(11, 27)).contains("attribute seats: number  # indoors only");
    assertThat(hover(10, 37)).contains("fragment kids {", "‹Name› is open and welcomes children.");
    assertThat(editor.ask("hover", book, 1, 0).isObject()).isFalse();
  }

  @Test
  void hoverMakesUpARecordForALinkBetweenMembers() throws IOException {
    editor.change(
        book,
        """
        format 1
        group n up to 4
        attribute speed_n: number
        link first "Wind {speed_n}" opens
        link easing ", easing to {speed_n}" when speed_n < previous speed_n
        link stop "." ends
        """);
    assertThat(hover(4, 1)).containsPattern("Wind \\d+, easing to \\d+");
  }

  @Test
  void definitionTellsASetFromItsAttribute() throws IOException {
    assertThat(Editor.start(editor.ask("definition", book, 10, 37).path(0))).isEqualTo("6:0");
    assertThat(Editor.start(editor.ask("definition", book, 7, 28).path(0))).isEqualTo("4:0");
  }

  @Test
  void theOutlineListsTheStatements() throws IOException {
    JsonNode symbols = editor.ask("documentSymbol", book, 0, 0);
    assertThat(symbols.findValuesAsText("name"))
        .containsExactly("name", "seats", "kids", "kids", "plain", "big", "plain");
    assertThat(symbols.at("/3/range/end/line").asInt()).isEqualTo(8);
  }

  @Test
  void formattingGivesTheOneLayout() throws IOException {
    assertThat(editor.ask("formatting", book, 0, 0)).isEmpty();
    editor.change(book, BOOK.replace(" weight", "\n\tweight"));
    assertThat(editor.ask("formatting", book, 0, 0).at("/0/newText").asText()).isEqualTo(BOOK);
    editor.change(book, BOOK + "schema");
    assertThat(editor.ask("formatting", book, 0, 0)).isEmpty();
  }

  @Test
  void houseRulesAreCheckedWithTheBookThatIncludesThem() throws IOException {
    Path main = folder.resolve("main.cento");
    Path house = folder.resolve("house/rules.cento");
    SafeWrite.write(main, BOOK + "include \"house/rules.cento\"");
    SafeWrite.write(house, "");
    editor.open(house, "always say seats\nnever use bgi");
    assertThat(editor.errors(house, errors -> !errors.isEmpty()))
        .containsExactly("1:10 unknown rule `bgi`; did you mean `big`?");
    assertThat(editor.ask("definition", house, 0, 12).at("/0/uri").asText())
        .isEqualTo(Editor.uri(main));
    assertThat(editor.ask("definition", main, 17, 12).at("/0/uri").asText())
        .isEqualTo(Editor.uri(house));
    editor.close(house);
    assertThat(editor.errors(house, List::isEmpty)).isEmpty();
  }

  @Test
  void halfTypedYamlStillCompletes() throws IOException {
    Path yaml = folder.resolve("book.yaml");
    String text = "format: 1\nstatements:\n  - attribute: area\n    type: text\n";
    editor.open(yaml, text);
    assertThat(editor.errors(yaml, any -> true)).isEmpty();
    editor.change(yaml, text + "  - schema: a\n    text: \"In {");
    assertThat(editor.ask("completion", yaml, 5, 15).findValuesAsText("label"))
        .containsExactly("area");
    assertThat(editor.errors(yaml, errors -> !errors.isEmpty()))
        .containsExactly("5:10 this is not valid YAML: a quote or bracket is not closed");
    editor.close(yaml);
  }

  @Test
  void completionKnowsTheFormsOfFormatTwo() throws IOException {
    assertThat(offered(RACES, "schema a \"{"))
        .containsExactly("boat", "legs", "port", "miles", "gender", "plural");
    assertThat(offered(RACES, "schema a \"<leg, ")).containsExactly("leg", "hull");
    assertThat(offered(RACES, "schema a \"<leg or h")).containsExactly("leg", "hull");
    assertThat(offered(RACES, "schema a \"<leg> and ")).isEmpty();
    assertThat(offered(RACES, "schema a \"{miles:nearest(1):")).contains("ordinal", "no_commas");
    assertThat(offered(RACES, "schema a \"{miles:time(h:")).isEmpty();
    assertThat(offered(RACES, "schema a \"{miles:money(")).contains("boat");
    assertThat(offered(RACES, "schema a \"x\" in ")).containsExactly("log");
    assertThat(offered(RACES, "schema a \"x\" for each ")).containsExactly("legs");
    assertThat(offered(RACES, "schema a \"x\" when gender = ")).containsExactly("m", "f");
    assertThat(offered(RACES, "schema a \"x\" when boat = \"")).containsExactly("Yawl");
    assertThat(offered(RACES, "schema a \"x\" when ")).contains("count", "days", "proposed");
    assertThat(offered(RACES, "part page markup ")).contains("html", "markdown");
    assertThat(offered(RACES, "attribute crew: list {\n  born: ")).contains("date", "time");
  }

  @Test
  void fieldsColumnsPartsAndMembersOfASeriesLeadToTheirDeclarations() throws IOException {
    editor.change(book, RACES);
    Map<Integer, String> places = Map.of(12, "6:0", 44, "10:0", 60, "4:2", 69, "2:0", 82, "9:0");
    for (Map.Entry<Integer, String> place : places.entrySet()) {
      assertThat(Editor.start(editor.ask("definition", book, 12, place.getKey()).path(0)))
          .isEqualTo(place.getValue());
    }
    assertThat(editor.ask("documentSymbol", book, 0, 0).findValuesAsText("name"))
        .containsExactly("boat", "legs", "gender, plural", "log", "leg", "hull", "s");
    assertThat(hover(12, 60)).contains("attribute legs: list {", "miles: number  # nautical");
    assertThat(hover(12, 12)).contains("table boat gives gender: m | f, plural {");
  }

  @Test
  void anIncludeThatChangesOnDiskIsReadAgain() throws IOException {
    assertThat(watching.path("method").asText()).isEqualTo("workspace/didChangeWatchedFiles");
    assertThat(watching.at("/registerOptions/watchers/0/globPattern").asText())
        .contains("cento", "csv");
    Path house = folder.resolve("house.cento");
    SafeWrite.write(house, "");
    editor.change(book, BOOK + "include \"house.cento\"\nnever use small");
    assertThat(editor.errors(book, errors -> !errors.isEmpty())).hasSize(1);
    SafeWrite.write(house, "schema small \"{name}.\"\nnever use none");
    editor.tell(
        "workspace/didChangeWatchedFiles",
        Map.of("changes", List.of(Map.of("uri", Editor.uri(house), "type", 2))));
    assertThat(editor.errors(house, errors -> !errors.isEmpty()))
        .singleElement()
        .asString()
        .contains("unknown rule `none`");
  }

  @Test
  void anOlderVersionFromGitIsNotBlamedForItsIncludes() throws IOException {
    String old = "git:/work/book.cento?%7B%22ref%22%3A%22HEAD%22%7D";
    editor.open(old, BOOK + "include \"house.cento\"\nschema b");
    assertThat(editor.errors(old, any -> true))
        .containsExactly("18:8 expected a text in quotes after `b`");
    String yaml = "git:/work/house.yaml?%7B%7D";
    editor.open(yaml, "statements:\n  - never use: big\n");
    assertThat(editor.errors(yaml, any -> true)).isEmpty();
  }
}
