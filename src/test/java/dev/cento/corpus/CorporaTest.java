package dev.cento.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cento.corpus.ReadOptions.DecimalMark;
import dev.cento.diagnostic.InputException;
import dev.cento.record.Corpus;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CorporaTest extends Samples {
  @Test
  void namesComeFromHeadersInAnyOrder() throws IOException {
    Map<String, String> names =
        Map.of(
            "Price", "Price ($)", "Price_b", "Price (€)", "Größe_cm", "Größe / cm", "_2nd", "2nd");
    assertThat(corpus("a.csv", "Price (€),Price ($),Größe / cm,2nd,text\n1,2,3,4,1 2\n").headers())
        .isEqualTo(names);
    assertThat(corpus("b.csv", "text,2nd,Größe / cm,Price ($),Price (€)\n1 2,4,3,2,1\n").headers())
        .isEqualTo(names);
  }

  @Test
  void aJsonStringStaysText() throws IOException {
    Corpus corpus =
        corpus(
            "a.jsonl",
            "{\"ship\": \"Ada\", \"cargo\": \"tea, rum\", \"text\": \"Ada has tea and rum.\"}");
    assertThat(column(corpus, "cargo")).containsExactly("tea, rum");
  }

  @Test
  void aSpaceBeforeItsCommaDoesNotMakeAListOfACopiedCell() throws IOException {
    Corpus corpus = corpus("a.csv", "hull,text\n\"oak , tarred\",\"It is oak, tarred.\"\n");
    assertThat(column(corpus, "hull")).containsExactly("oak , tarred");
  }

  @Test
  void theTextsTellAListFromAValueWithAComma() throws IOException {
    Corpus corpus =
        corpus(
            "a.csv",
            """
            sells,town,owner,tags,text
            "figs, oats","Ely, UK","Roe, Ann","['a, b', 'c']","Ann Roe sells figs and oats in Ely, UK."
            rye,"Hull, UK","Fox, Al",[],"Al Fox sells rye in Hull, UK."
            """);
    assertThat(column(corpus, "sells")).containsExactly(List.of("figs", "oats"), List.of("rye"));
    assertThat(column(corpus, "town")).containsExactly("Ely, UK", "Hull, UK");
    assertThat(column(corpus, "owner")).containsExactly("Roe, Ann", "Fox, Al");
    assertThat(column(corpus, "tags")).containsExactly(List.of("a, b", "c"), null);
  }

  @Test
  void aSlipOfLetterCaseIsTheUsualValue() throws IOException {
    String rows = "name,kind,text\nA,ferry,A is a ferry.\nB,ferry,B is a ferry.\n";
    assertThat(column(corpus("a.csv", rows + "C,FERRY,C is a ferry.\nD,Ferry,Ferry D.\n"), "kind"))
        .containsExactly("ferry", "ferry", "ferry", "Ferry");
  }

  @Test
  void codesThatLookLikeNumbersStay() throws IOException {
    Corpus corpus = corpus("a.csv", "part,tel,text\n1E5,415 555 123,Order 1E5 on 415 555 123.\n");
    assertThat(data(corpus)).containsExactly(Map.of("part", "1E5", "tel", "415 555 123"));
  }

  @Test
  void aFlagSettlesAnAmbiguousNumber() throws IOException {
    String content = "name;mass;text\nAda;1,200;Ada is heavy.\n";
    assertThatThrownBy(() -> corpus("a.csv", content))
        .hasMessageContainingAll("a.csv:2", "can mean 1200 or 1.200", "--decimal");
    options = new ReadOptions(null, List.of(), UTF_8, null, DecimalMark.POINT, null, this::warn);
    assertThat(column(corpus("a.csv", content), "mass")).containsExactly("1200");
  }

  @Test
  void faultyRowsAreNamedAndTheRestAreKept() throws IOException {
    Corpus corpus =
        corpus(
            "a.csv",
            """
            name,berths,text
            Ada,2,Ada has 2.
            Bea,few,Bea has 3.
            "Cy,4,Cy has 4.
            Di,5,"Di has 5."
            Ed,6,Ed has 6, or so.
            Flo,7,
            Gus,n/a,Gus sails.
            Hal,8,Hal has 8.
            """);
    assertThat(column(corpus, "name")).containsExactly("Ada", "Di", "Gus", "Hal");
    assertThat(column(corpus, "berths")).containsExactly("2", "5", null, "8");
    assertThat(String.join("\n", warnings))
        .contains(
            "3: `berths` holds numbers, but here `few`; the row is left out",
            "4: a quote in this row is not closed",
            "6: the header has 3 cells and this row has 4",
            "7: this row has no text",
            "8: `berths` holds numbers, but here `n/a`, which counts as empty");
  }

  @Test
  void aColumnCanBeChosenOrIgnored() throws IOException {
    String content = "Row id,name,Blurb\n1,Ada,Ada sails.\n";
    options = new ReadOptions("blurb", List.of("row_id"), UTF_8, null, null, null, this::warn);
    assertThat(data(corpus("a.csv", content))).containsExactly(Map.of("name", "Ada"));
    options = new ReadOptions("blurb", List.of("nmae"), UTF_8, null, null, null, this::warn);
    assertThatThrownBy(() -> corpus("a.csv", content)).hasMessageContaining("did you mean `name`?");
  }

  static Stream<Arguments> wrongInput() {
    String wide = IntStream.range(0, 2001).mapToObj(i -> "c" + i).collect(Collectors.joining(","));
    return Stream.of(
        arguments("a.csv", "name;blurb\nAda;Ada sails.\n", "The columns are `name`, `blurb`"),
        arguments("a.csv", "name,Name,text\n", "a.csv:1: error: duplicate header"),
        arguments("a.csv", "name,text\nAda,It sails.\nBea,It sinks.\n", "no text holds any"),
        arguments("a.csv", "", "this corpus is empty"),
        arguments("a.csv", "name,text\n", "this corpus is empty"),
        arguments("a.json", "[{\"a\":1,\n\"text\" 2}]", "a.json:2: error: this is not valid JSON"),
        arguments("a.jsonl", "{\"a\":1,\"a\":2,\"text\":\"1\"}", "a.jsonl:1: error: duplicate key"),
        arguments("a.yaml", "- a: &x b\n  text: *x\n", "the alias `*x`"),
        arguments("a.yaml", "- a: b\n\ttext: c\n", "a.yaml:2: error: this is not valid YAML"),
        arguments("a.xlsx", "name,text\n", "not a readable xlsx workbook"),
        arguments("a.xls", "", "save it as .xlsx or CSV"),
        arguments("a.csv", wide + ",text\n", "limit of 2,000 columns"),
        arguments("a.csv", "a,text\nb," + "b ".repeat(10_001), "limit of 10,000 words"),
        arguments("a.csv", "a,text\nb," + "b".repeat(1_100_000), "limit of 1,000,000 characters"),
        arguments("a.json", "{\"a\":".repeat(5000), "limit of 32 levels"),
        arguments("a.yaml", "- " + "[".repeat(5000), "limit of 32 levels"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource
  void wrongInput(String name, String content, String message) {
    assertThatThrownBy(() -> corpus(name, content))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aHugeFileIsRefusedUnread() throws IOException {
    Path path = folder.resolve("huge.csv");
    try (RandomAccessFile sparse = new RandomAccessFile(path.toFile(), "rw")) {
      sparse.setLength(InputLimits.CORPUS_BYTES + 1);
    }
    assertThatThrownBy(() -> Corpora.read(path)).hasMessageContaining("limit of 512 MB");
  }
}
