package dev.cento.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check}, {@code explain} and {@code report}. */
class ReviewCommandsTest {
  private static final String BOOK =
      """
      rulebook shops
      format 1
      attribute name: text
      attribute seats: number
      attribute area: text
      schema plain "{name} is a shop." weight 0.5
      schema count "{name} seats {seats}."
      schema huge "{name} is huge." says seats when seats > 900 weight 2
      never say "cosy"
      """;

  @TempDir Path folder;
  private Path book;
  private Path records;

  @BeforeEach
  void writeFiles() throws IOException {
    book = Files.writeString(folder.resolve("shops.cento"), BOOK);
    records =
        Files.writeString(
            folder.resolve("shops.csv"),
            "name,seats,area\nCosy Corner,3,\n</script><b>,,Leith\n,4,\nOrla,lots,\n");
  }

  @Test
  void warningsFailOnlyAStrictCheck() {
    Run run = Run.cento("check", book);
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains(
            "shops.cento:5:1: warning: attribute `area` is unused",
            "  given name = \"‹name›\", area = \"‹area›\"")
        .endsWith("no errors, 1 warning." + System.lineSeparator());
    assertThat(Run.cento("check", book, "--strict").status()).isEqualTo(1);
  }

  @Test
  void recordsGiveCoverageAndForbiddenValues() {
    assertThat(Run.cento("check", book, "--records", records).out())
        .contains(
            "shops.csv:2: warning: `name` holds \"Cosy\", which `never say \"cosy\"`",
            "shops.csv:4: warning: no text",
            "Coverage of 4 records: 1 with every fact said, 1 with facts unsaid, 2 with no text.",
            "`area` is unsaid in 1 record",
            "Rules used: 2 of 3.",
            "not used: `schema huge`");
  }

  @Test
  void jsonHoldsWarningsCoverageAndErrors() throws IOException {
    JsonNode json = json(Run.cento("check", book, "--records", records, "--format", "json").out());
    assertThat(json.get("diagnostics").findValuesAsText("kind"))
        .containsExactly("unused", "forbidden-value", "no-text", "no-text");
    assertThat(json.at("/diagnostics/0/record/area").asText()).isEqualTo("‹area›");
    assertThat(json.at("/coverage/rules").findValuesAsText("texts")).containsExactly("1", "1", "0");

    Files.writeString(book, BOOK.replace("{seats}", "{saets}"));
    Run broken = Run.cento("check", book, "--format", "json");
    assertThat(broken.status()).isEqualTo(1);
    assertThat(json(broken.out()).at("/diagnostics/0/line").asInt()).isEqualTo(7);
    assertThat(Run.cento("check", book).err()).contains("did you mean `seats`?");
  }

  @Test
  void explainGoesOnPastRecordsWithNoText() {
    Run run = Run.cento("explain", book, records);
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "Text: Cosy Corner seats 3.",
            "area: no rule says it",
            "the record lacks `name`",
            "Record 4",
            "No text:");
  }

  @Test
  void explainTakesOneRuleAndOneRecord() {
    assertThat(Run.cento("explain", book, records, "--rule", "huge", "--record", 1).out())
        .contains("`seats > 900` does not hold (the record has seats = 3)")
        .doesNotContain("Record 2");
    assertThat(Run.cento("explain", book, records, "--rule", "hgue").err())
        .contains("did you mean `huge`?");
    assertThat(Run.cento("explain", book, records, "--record", 9).err())
        .contains("no record 9 among its 4 records");
  }

  @Test
  void theReportHoldsValuesOnlyAsData() throws IOException {
    Path page = folder.resolve("report.html");
    assertThat(Run.cento("report", book, "--records", records, "-o", page).status()).isZero();
    String html = Files.readString(page);
    assertThat(html).doesNotContain("</script><b>").doesNotContain("http://", "https://");
    JsonNode data = json(html.split("type=\"application/json\">")[1].split("</script>")[0]);
    assertThat(data.at("/texts/all/1/record/name").asText()).isEqualTo("</script><b>");
    assertThat(data.get("failed").asInt()).isEqualTo(2);
  }

  @Test
  void theReportCannotReplaceTheRulebook() {
    assertThat(Run.cento("report", book, "--records", records, "-o", book).status()).isEqualTo(2);
    assertThat(book).hasContent(BOOK);
  }

  private static JsonNode json(String text) throws IOException {
    return new ObjectMapper().readTree(text);
  }
}
