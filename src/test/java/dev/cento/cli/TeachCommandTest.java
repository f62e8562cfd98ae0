package dev.cento.cli;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeachCommandTest {
  @TempDir Path folder;
  private Path book;
  private Path records;

  @BeforeEach
  void copy() throws IOException {
    book =
        Files.copy(
            Path.of("src/test/resources/dev/cento/teach/boats.cento"),
            folder.resolve("boats.cento"));
    records =
        Files.writeString(
            folder.resolve("boats.csv"), "name,kind,price\nAda,sloop,900\nBo,ketch,70\nCy,yawl,\n");
  }

  /** The generated table, with its first price reworded. */
  private Path edited() throws IOException {
    String table = cento("generate", book, records, "--format", "csv").out();
    return Files.writeString(
        folder.resolve("texts.csv"), table.replaceFirst("She costs", "She sells for"));
  }

  @Test
  void theEditedOutputOfGenerateWorksAsItIs() throws IOException {
    Run run = cento("teach", book, edited(), "--records", records);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out())
        .contains(
            "changed schema cost",
            "+ Bo is a ketch. She sells for £70.",
            "Other texts: 1 of 3 changed.",
            "1 text kept as a test");
    assertThat(run.err()).contains("texts.csv:2: warning: no column supports `sells`");
    assertThat(cento("test", book, "--engine", "interpreter").out()).contains("1 test passed");
  }

  @Test
  void aDryRunWritesNothing() throws IOException {
    String before = Files.readString(book);

    assertThat(cento("teach", book, edited(), "--dry-run").out())
        .contains("changed schema cost", "Would teach");
    assertThat(book).hasContent(before);
  }

  @Test
  void teachingTheSameFileAgainUndoesNothing() throws IOException {
    Path texts = edited();
    cento("teach", book, texts);
    String taught = Files.readString(book);

    Run run = cento("teach", book, texts);

    assertThat(run.out()).contains("is unchanged");
    assertThat(run.err()).contains("texts.csv:3: warning: this text is as it was generated");
    assertThat(book).hasContent(taught);
  }

  @Test
  void approvingHoldsEveryRowToItsText() throws IOException {
    Run run = cento("teach", book, edited(), "--approve");

    assertThat(run.out()).contains("3 texts kept as tests");
    assertThat(cento("generate", book, records).out())
        .contains("She sells for £900.", "She costs £70.");
  }

  @Test
  void theGeneratedColumnIsTakenBeforeTheRecordsOwnTexts() throws IOException {
    Files.writeString(records, "name,kind,price,text\nAda,sloop,900,A fine old boat.\n");

    assertThat(cento("teach", book, edited()).status()).isZero();
    assertThat(book).content().contains("She sells for").doesNotContain("fine old");
  }

  @Test
  void aYamlBookStaysYaml() throws IOException {
    Path yaml = folder.resolve("boats.yaml");
    cento("convert", book, "-o", yaml);

    assertThat(cento("teach", yaml, edited()).status()).isZero();
    assertThat(cento("generate", yaml, records).out()).contains("She sells for £70.");
  }

  @Test
  void aFileWithoutTextsIsRefused() {
    Run run = cento("teach", book, records);

    assertThat(run.status()).isEqualTo(Status.FAILED);
    assertThat(run.err()).contains("no record has a text", "--text-column");
  }
}
