package dev.cento.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** {@code compile}, {@code test} and {@code generate --engine}. */
class CompileCommandTest {
  private static final String BOOK =
      """
      rulebook shops
      format 1
      language en
      attribute name: text
      attribute price: number
      attribute sells: list optional
      schema plain "{name} costs {price}[ for {sells}]."
      test "passes" {
        given name = "Orla", price = 4.50
        expect contains "COSTS 4.50"
        expect lacks "cost"
      }
      test "fails <&>" {
        given name = "Orla", price = 4
        expect "Orla is free."
      }
      """;
  private static final String RECORDS =
      """
      {"data": {"name": "\\u00e9mile\\n\\n\\"2\\"", "price": 4.50, "sells": ["figs", "rye"]}}
      {"name": "Orla", "price": "free"}
      {"name": "Nøkk", "price": 7, "other": {"a": [null, true]}}
      """;
  private static final String TEXTS = "Émile \"2\" costs 4.50 for figs and rye.\n\nNøkk costs 7.\n";

  @TempDir private Path folder;
  private Path book;

  @BeforeEach
  void writeBook() throws IOException {
    book = Files.writeString(folder.resolve("shops.cento"), BOOK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cafes", "inns", "match", "moebel", "punkty", "sale"})
  void theSharedCasesPassInAllEngines(String name) {
    Path cases = Path.of("../shared/cases/" + name + ".cento");
    assumeTrue(Files.exists(cases), "../shared is absent");
    Run run = Run.cento("test", cases);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out() + run.err()).contains("passed in interpreter, java, freemarker");
  }

  @Test
  void aFailingTestIsShownAtItsLineAndInJunitXml() throws Exception {
    Path report = folder.resolve("report.xml");
    Run run = Run.cento("test", book, "--junit", report, "--engine", "interpreter,freemarker");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEqualTo("1 of 2 tests failed.\n");
    assertThat(run.err())
        .contains("shops.cento:13:")
        .containsOnlyOnce("expected \"Orla is free.\", but got \"Orla costs 4.\"");
    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(report.toFile())
            .getDocumentElement();
    assertThat(suite.getAttribute("tests") + " " + suite.getAttribute("failures")).isEqualTo("4 2");
    assertThat(((Element) suite.getElementsByTagName("testcase").item(3)).getAttribute("name"))
        .isEqualTo("fails <&>");
  }

  @Test
  void everyEngineGeneratesTheSame() throws IOException {
    Path records = Files.writeString(folder.resolve("records.jsonl"), RECORDS);
    Run expected = Run.cento("generate", book, records);
    assertThat(expected.out()).isEqualTo(TEXTS);
    assertThat(Run.cento("generate", book, records, "--engine", "java")).isEqualTo(expected);
    assertThat(Run.cento("generate", book, records, "--engine", "freemarker")).isEqualTo(expected);
  }

  @Test
  void aJarRunsAloneAndIsTheSameEachTime() throws Exception {
    Path jar = folder.resolve("shops.jar");
    Run.cento("compile", book, "--target", "java", "--class", "com.acme.Shops", "--jar", "-o", jar);
    Run.cento(
        "compile",
        book,
        "--target",
        "java",
        "--class",
        "com.acme.Shops",
        "--jar",
        "-o",
        folder.resolve("again"));
    assertThat(jar).hasSameBinaryContentAs(folder.resolve("again/Shops.jar"));
    Path records = Files.writeString(folder.resolve("records.jsonl"), RECORDS + "name,price\n");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, "-jar", jar.toString()).redirectInput(records.toFile()).start();
    assertThat(process.getInputStream()).asString(StandardCharsets.UTF_8).isEqualTo(TEXTS + "\n");
    assertThat(process.getErrorStream())
        .asString(StandardCharsets.UTF_8)
        .contains("line 2: `price` must be a number", "line 4: expected one JSON object");
    assertThat(process.waitFor()).isEqualTo(1);
  }

  @Test
  void aJarReadsJsonLinesAsGenerateDoes() throws Exception {
    Path ships =
        Files.writeString(
            folder.resolve("ships.cento"),
            """
            format 2
            language en
            group n up to 2
            attribute name: text
            attribute price: number
            attribute home_port: text
            attribute open: text
            attribute leg_to_n: text
            attribute calls: list { port: text }
            schema plain "{name}[ at {price}][ of {home_port}][ <open>][ via {leg_to_2}][ to <stop>]."
            fragment open { "is open" when open = "yes" }
            fragment stop for each calls { "{port}" }
            """);
    Path records =
        Files.writeString(
            folder.resolve("ships.jsonl"),
            """
            {"Name": " Ada\\u00a0", "Price": "1e5", "Home Port": "e\\u0301ze", "open": true},
            {"name": "Bea", "price": 4.5e1, "home": {"port": "Ayr"}, "leg": [{"to": "A"}, {"to": "B"}]}
            {"name": "Cleo", "price": ".5", "Calls": [{"Port": "Rye"}, null, {"port": 1e2}], "x": [[1]]}
            {"name": "Dora", "name": "Edna"}
            {"name": "Fay", "PRICE": 1, "Price": 2}
            {"name": "Gwen", "price": 1, "Price": 2}
            {"name": "Hope", "leg": [{"to": "A"}, {"to": "B"}, {"to": "C"}]}
            """);
    Path jar = folder.resolve("ships.jar");
    Run.cento("compile", ships, "--target", "java", "--class", "Ships", "--jar", "-o", jar);
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, "-jar", jar.toString()).redirectInput(records.toFile()).start();
    assertThat(process.getInputStream())
        .asString(StandardCharsets.UTF_8)
        .isEqualTo(
            "Ada at 100000 of éze is open.\nBea at 45 of Ayr via B.\nCleo at 0.5 to Rye and 100.\n\n\nGwen at 1.\n\n")
        .isEqualTo(Run.cento("generate", ships, records).out());
  }

  @Test
  void sourceGoesUnderItsPackageAndAMistakeWritesNothing() {
    assertThat(
            Run.cento(
                    "compile", book, "--target", "java", "--class", "com.acme.Shops", "-o", folder)
                .status())
        .isZero();
    assertThat(folder.resolve("com/acme/Shops.java"))
        .content()
        .contains("package com.acme;")
        .doesNotContain(folder.toString());
    assertThat(
            Run.cento("compile", book, "--target", "java", "--class", "a.Result", "-o", folder)
                .err())
        .contains("try a.ResultTexts");
    assertThat(
            Run.cento("compile", book, "--target", "java", "--class", "../X", "-o", folder).err())
        .contains("not a name for a Java class");
    assertThat(Run.cento("compile", book, "--target", "freemarker", "-o", book).err())
        .contains("names a rulebook");
    assertThat(book).hasContent(BOOK);
  }
}
