package dev.cento.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cento.record.Corpus;
import dev.cento.record.Example;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FormatsTest extends Samples {
  static final String CSV =
      """
      name,opens,price,land,dogs,text
      Zoë,0600,4.50,NO,yes,"Zoë opens at 0600, for 4.50."
      Bo,0730,1200.5,SE,no,Bo opens at 0730.
      """;
  static final String JSONL =
      """
      {"name":"Zoë","opens":"0600","price":4.50,"land":"NO","dogs":true,"text":"Zoë opens at 0600, for 4.50."}
      {"name":"Bo","opens":"0730","price":1.2005e3,"land":"SE","dogs":false,"x":null,"text":"Bo opens at 0730."}
      """;
  static final String JSON = "[" + JSONL.replace("}\n{", "},\n{") + "]";
  static final String YAML =
      """
      - {name: Zoë, opens: 0600, price: 4.50, land: NO, dogs: Yes, text: "Zoë opens at 0600, for 4.50."}
      - name: Bo
        opens: 0730
        price: 1200.5
        land: SE
        dogs: false
        text: Bo opens at 0730.
      """;

  static Stream<Arguments> ordinaryFiles() {
    String semicolons = CSV.replaceAll(",(?! )", ";");
    return Stream.of(
        arguments("clean.csv", CSV),
        arguments("mark and CRLF.csv", "\uFEFF" + CSV.replace("\n", "\r\n")),
        arguments("old mac.CSV", CSV.replace("\n", "\r").strip()),
        arguments("semicolons.csv", semicolons),
        arguments("sep line.csv", "sep=;\n" + semicolons),
        arguments("commas.csv", semicolons.replace(";4.50", ";4,50").replace("1200.5", "1.200,5")),
        arguments("thousands.csv", CSV.replace("1200.5", "\"1,200.5\"")),
        arguments("tabs.tsv", CSV.replaceAll(",(?! )", "\t")),
        arguments("tabs.csv", CSV.replaceAll(",(?! )", "\t")),
        arguments("empty rows.csv", "\n" + CSV.replace("\n", "\n,,,,,\n  \n")),
        arguments("title.csv", "Shops, spring,,,,\nBy:,Ann\n\n" + CSV),
        arguments("index.csv", "," + CSV.replace("\nZoë", "\n0,Zoë").replace("\nBo", "\n1,Bo")),
        arguments("spaces.csv", CSV.replaceAll(",(?! )", " , ").replace("text", "TEXT\u00A0")),
        arguments("decomposed.csv", CSV.replace("ë", "e\u0308")),
        arguments("web page.csv", CSV.replace(' ', '\u00A0')),
        arguments("booleans.csv", CSV.replace("yes", "TRUE").replace(",no", ",No")),
        arguments("joined.csv", CSV.replace("\nBo", "\nname,opens,price,land,dogs,text\nBo")),
        arguments("fenced.csv", "```csv\n" + CSV + "```\n"),
        arguments("lines.jsonl", JSONL),
        arguments("lines.json", JSONL),
        arguments(
            "data.jsonl",
            JSONL.replace("{", "{\"id\":7,\"data\":{").replace(",\"text", "},\"text")),
        arguments("array.json", "// shops\n" + JSON),
        arguments("array.jsonl", JSON),
        arguments("wrapped.json", "{\"count\":2,\"shops\":" + JSON + "}"),
        arguments("list.yaml", "---\n" + YAML),
        arguments("wrapped.yml", "shops:\n" + YAML));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void ordinaryFiles(String name, String content) throws IOException {
    assertClean(corpus(name, content));
    assertClean(piped(content.getBytes(UTF_8)));
  }

  private Corpus piped(byte[] bytes) {
    InputStream before = System.in;
    try {
      System.setIn(new ByteArrayInputStream(bytes));
      return Corpora.read(Path.of("-"), options);
    } finally {
      System.setIn(before);
    }
  }

  private void assertClean(Corpus corpus) {
    assertThat(corpus.headers().keySet()).containsExactly("dogs", "land", "name", "opens", "price");
    assertThat(data(corpus))
        .containsExactly(
            Map.of("name", "Zoë", "opens", "0600", "price", "4.50", "land", "NO", "dogs", "yes"),
            Map.of("name", "Bo", "opens", "0730", "price", "1200.5", "land", "SE", "dogs", "no"));
    assertThat(corpus.examples())
        .extracting(Example::text)
        .containsExactly("Zoë opens at 0600, for 4.50.", "Bo opens at 0730.");
    assertThat(warnings).isEmpty();
  }

  @Test
  void aWorkbookIsReadAsDisplayedFromTheSheetWithTheTexts() throws IOException {
    Path path = folder.resolve("shops.xlsx");
    try (OutputStream out = Files.newOutputStream(path);
        var book = new org.dhatim.fastexcel.Workbook(out, "test", null)) {
      book.newWorksheet("Notes").value(0, 0, "Read me");
      Worksheet sheet = book.newWorksheet("Shops");
      sheet.value(0, 0, "Spring");
      String[][] strings = {
        {"name", "opens", "price", "land", "dogs", "text"},
        {"Zoë", null, null, "NO", null, "Zoë opens at 0600, for 4.50."},
        {"Bo", null, null, "SE", null, "Bo opens at 0730."}
      };
      for (int cell = 0; cell < 18; cell++) {
        sheet.value(2 + cell / 6, cell % 6, strings[cell / 6][cell % 6]);
      }
      shown(sheet, 3, 1, 600, "0000");
      shown(sheet, 4, 1, 730, "0000");
      shown(sheet, 3, 2, 4.5, "0.00");
      shown(sheet, 4, 2, 1200.5, "#,##0.0");
      sheet.value(3, 4, true);
      sheet.value(4, 4, false);
    }
    assertClean(Corpora.read(path, options));
    assertClean(piped(Files.readAllBytes(path)));
    assertThat(Corpora.read(path).examples().get(0).position().line()).isEqualTo(4);
  }

  private static void shown(Worksheet sheet, int row, int column, Number value, String format) {
    sheet.value(row, column, value);
    sheet.style(row, column).format(format).set();
  }

  @Test
  void aWorkbooksRowCanEndEarlyOrHaveANoteBesideIt() throws IOException {
    Path path = folder.resolve("ships.xlsx");
    String[][] rows = {
      {"text", "ship", "port"}, {"Ada sails.", "Ada"}, {"Bea is in Ely.", "Bea", "Ely", "ask Kim"}
    };
    try (OutputStream out = Files.newOutputStream(path);
        var book = new org.dhatim.fastexcel.Workbook(out, "test", null)) {
      Worksheet sheet = book.newWorksheet("Ships");
      for (int row = 0; row < rows.length; row++) {
        for (int column = 0; column < rows[row].length; column++) {
          sheet.value(row, column, rows[row][column]);
        }
      }
    }
    assertThat(data(Corpora.read(path, options)))
        .containsExactly(Map.of("ship", "Ada"), Map.of("ship", "Bea", "port", "Ely"));
    assertThat(warnings).containsExactly("3: column 4 has values but no header, so it is left out");
  }

  @Test
  void twoLikelySheetsNeedAChoice() throws IOException {
    Path path = folder.resolve("years.xlsx");
    try (OutputStream out = Files.newOutputStream(path);
        var book = new org.dhatim.fastexcel.Workbook(out, "test", null)) {
      for (int year = 2024; year <= 2025; year++) {
        Worksheet sheet = book.newWorksheet("Y" + year);
        sheet.value(0, 0, "day");
        sheet.value(0, 1, "share");
        sheet.value(0, 2, "text");
        sheet.value(1, 0, LocalDate.of(year, 3, 5));
        sheet.style(1, 0).format("d mmm yyyy").set();
        shown(sheet, 1, 1, 0.15, "0%");
        sheet.value(1, 2, "15% off.");
      }
    }
    assertThatThrownBy(() -> Corpora.read(path))
        .hasMessageContaining("choose a sheet with --sheet; the sheets are `Y2024`, `Y2025`");
    ReadOptions second = new ReadOptions(null, List.of(), UTF_8, null, null, "y2025", this::warn);
    assertThat(data(Corpora.read(path, second)))
        .containsExactly(Map.of("day", "2025-03-05", "share", "15%"));
  }

  @Test
  void anotherEncodingNeedsItsName() throws IOException {
    Path path = Files.write(folder.resolve("latin.csv"), CSV.getBytes(ISO_8859_1));
    assertThatThrownBy(() -> Corpora.read(path))
        .hasMessageContainingAll("latin.csv:2", "not UTF-8", "--encoding");
    assertClean(
        Corpora.read(
            path, new ReadOptions(null, List.of(), ISO_8859_1, null, null, null, this::warn)));
  }

  @Test
  void nestedValuesAreFlattenedWithTheNumberLast() throws IOException {
    Corpus corpus =
        Corpora.readFlat(
            file(
                "a.json",
                """
            {"ship": {"name": "Ada"}, "legs": [{"to": "Ely"}, {"to": "Hull", "via": ["A", "B"]}],
             "text": ["Ada sails to Ely.", "Ada goes to Hull."]}
            """),
            options);
    assertThat(data(corpus))
        .hasSize(2)
        .containsOnly(
            Map.of(
                "ship_name",
                "Ada",
                "legs_to_1",
                "Ely",
                "legs_to_2",
                "Hull",
                "legs_via_2",
                List.of("A", "B")));
  }

  @Test
  void meaningRepresentations() throws IOException {
    Corpus corpus = corpus("a.csv", "mr,ref\n\"ship[Ada], home port[Ely, UK]\",Ada is from Ely.\n");
    assertThat(data(corpus)).containsExactly(Map.of("ship", "Ada", "home_port", "Ely, UK"));
    assertThat(corpus.examples().get(0).text()).isEqualTo("Ada is from Ely.");
  }

  @Test
  void dialogueActs() throws IOException {
    Corpus corpus =
        corpus(
            "a.json",
            """
            # a notice
            [["?pick(ship='Ada's; Joy';ship=no_idea;port)", "ferry -s like Ada 's , or not ?", "x"]]
            """);
    assertThat(data(corpus))
        .containsExactly(
            Map.of("act", "pick", "ship", "Ada's; Joy", "ship_2", "noidea", "port", "?"));
    assertThat(corpus.examples().get(0).text()).isEqualTo("ferries like Ada's, or not?");
  }

  @Test
  void thePublishedFilesNeedNoConversion() {
    Path corpora = Path.of("../shared/corpora");
    assumeTrue(Files.isDirectory(corpora), "../shared is absent");
    assertThat(data(Corpora.read(corpora.resolve("native/restaurant.json"))))
        .isEqualTo(data(Corpora.read(corpora.resolve("restaurant/train.jsonl"))));
    assertThat(Corpora.read(corpora.resolve("native/e2e.csv")).examples()).hasSize(300);
  }
}
