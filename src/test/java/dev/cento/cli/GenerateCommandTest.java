package dev.cento.cli;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateCommandTest {
  static final String BOOK =
      """
      format 1
      attribute name: text
      attribute berths: number
      attribute flag: text
      schema has_berths "{name} has {berths} berths." weight 0.8
      schema sleeps "{name} sleeps {berths}." weight 0.79
      """;

  @TempDir Path folder;
  private Path book;

  @BeforeEach
  void writeBook() throws IOException {
    book = Files.writeString(folder.resolve("ships.cento"), BOOK);
  }

  private Path records(String content) throws IOException {
    return Files.writeString(folder.resolve("r.csv"), content);
  }

  private static String fleet(int size) {
    return IntStream.range(0, size)
        .mapToObj(i -> "S" + i + "," + i + "\n")
        .collect(Collectors.joining("", "name,berths\n", ""));
  }

  @Test
  void aBadRecordGivesAnEmptyLineAndCostsNoOther() throws IOException {
    Run run = cento("generate", book, records("name,berths,flag\nAda,2,\nBo,few,\nCy,4,NO\n"));
    assertThat(run.out()).isEqualTo("Ada has 2 berths.\n\nCy has 4 berths.\n");
    assertThat(run.err()).contains("r.csv:3: error: `berths` must be a number", "flag: 1 record");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void anUnsaidFactFailsOnlyWhenStrict() throws IOException {
    Path records = records("name,berths,flag\nAda,2,NO\nBo,3,\n");
    assertThat(cento("generate", book, records).status()).isZero();
    Run strict = cento("generate", book, records, "--strict");
    assertThat(strict.out()).isEqualTo("\nBo has 3 berths.\n");
    assertThat(strict.err()).contains("r.csv:2: error: the text would leave `flag` unsaid");
    assertThat(strict.status()).isEqualTo(1);
  }

  @Test
  void manyBatchesStayInOrderUpToABreakInTheFile() throws IOException {
    Path records = records(fleet(5000) + "\uFFFF\n");
    Run run = cento("generate", book, records);
    assertThat(run.out().lines())
        .containsExactlyElementsOf(
            IntStream.range(0, 5000).mapToObj(i -> "S" + i + " has " + i + " berths.").toList());
    assertThat(run.err()).contains("r.csv:5002: error");
  }

  @Test
  void aSeedVariesTheTextsTheSameWayEachTime() throws IOException {
    Path records = records(fleet(40));
    String texts = cento("generate", book, records, "--seed", 7).out();
    assertThat(texts)
        .contains(" has ", " sleeps ")
        .isEqualTo(cento("generate", book, records, "--seed", 7).out())
        .isNotEqualTo(cento("generate", book, records, "--seed", 8).out());
  }

  @Test
  void topListsTheAlternatives() throws IOException {
    assertThat(cento("generate", book, records(fleet(2)), "--top", 3).out())
        .isEqualTo("S0 has 0 berths.\nS0 sleeps 0.\n\nS1 has 1 berths.\nS1 sleeps 1.\n\n");
  }

  @Test
  void aMistakeInTheBookHasACaretAndNoStackTrace() throws IOException {
    Files.writeString(book, BOOK + "schema slip \"{nmae}.\"\n");
    Run run = cento("generate", book, records(fleet(1)));
    assertThat(run.err())
        .contains("ships.cento:7:14: error", "did you mean `name`?")
        .endsWith("  schema slip \"{nmae}.\"\n               ^^^^^^\n");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aMissingFileAndAWrongFlagAreToldApart() {
    Run missing = cento("generate", book, folder.resolve("none.csv"));
    assertThat(missing.err()).endsWith("none.csv: error: cannot read this file: no such file\n");
    assertThat(missing.status()).isEqualTo(1);
    Run misuse = cento("generate", book, "-", "--stirct");
    assertThat(misuse.err()).contains("--strict", "cento generate --help");
    assertThat(misuse.status()).isEqualTo(2);
  }
}
