package dev.cento.cli;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Named parts, paragraphs and listed values, from a file to the output. */
class GeneratePartsTest {
  private static final String BOOK =
      """
      format 2
      attribute ship: text subject
      attribute kind: ferry | barge or other
      attribute tea: "offert" | "payant"
      part title
      part tag
      schema is_a "{ship} is a {kind}."
      schema free_tea "Tea is free." continues starts paragraph says tea when tea = "offert"
      schema head "{ship}!" in title
      schema label "Ferry" in tag when kind = ferry
      """;

  @TempDir Path folder;
  private Path book;
  private Path records;

  @BeforeEach
  void write() throws IOException {
    book = Files.writeString(folder.resolve("ships.cento"), BOOK);
    records =
        Files.writeString(
            folder.resolve("r.csv"), "ship,kind,tea,Title\nAda,FERRY,Offert,x\nBo,barge,?,y\n");
  }

  @Test
  void eachPartHasAFieldThatReplacesNoColumn() {
    assertThat(cento("generate", book, records, "--format", "csv").out())
        .isEqualTo(
            """
            ship,kind,tea,Title,text,generated_title,tag
            Ada,FERRY,Offert,x,"Ada is a ferry.

            Tea is free.",Ada!,Ferry
            Bo,barge,?,y,,,
            """);
    assertThat(cento("generate", book, records, "--format", "jsonl").out())
        .contains("ferry.\\n\\nTea is free.\",\"generated_title\":\"Ada!\",\"tag\":\"Ferry\"}\n")
        .endsWith("\"text\":\"\",\"generated_title\":\"\",\"tag\":\"\"}\n");
  }

  @Test
  void onePartCanBePrintedAlone() {
    assertThat(cento("generate", book, records, "--part", "title").out()).isEqualTo("Ada!\n\n");
    assertThat(cento("generate", book, records, "--part", "tag", "--format", "jsonl").out())
        .contains("\"Title\":\"x\",\"tag\":\"Ferry\"}\n");
    Run misspelt = cento("generate", book, records, "--part", "titel");
    assertThat(misspelt.status()).isEqualTo(2);
    assertThat(misspelt.err()).contains("its parts are `title`, `tag`; did you mean `title`?");
  }

  @Test
  void paragraphsStayOnTheirRecordsLine() {
    assertThat(cento("generate", book, records).out())
        .isEqualTo("Ada is a ferry. Tea is free.\n\n");
    assertThat(cento("generate", book, records, "--line-break", "\\n").out())
        .isEqualTo("Ada is a ferry.\\n\\nTea is free.\n\n");
  }

  @Test
  void anUnlistedValueIsAWarningThatStrictRefuses() throws IOException {
    Files.writeString(records, "ship,kind\nAda,tug\nBo,tug\nCy,barge\n");
    String message = "`kind` holds `tug`, which the rulebook does not list";
    Run lenient = cento("generate", book, records);
    assertThat(lenient.status()).isZero();
    assertThat(lenient.out()).isEqualTo("Ada is a tug.\nBo is a tug.\nCy is a barge.\n");
    assertThat(lenient.err().lines())
        .containsExactly(records + ":2: warning: " + message, "Unlisted values in 2 records of 3.");
    Run strict = cento("generate", book, records, "--strict");
    assertThat(strict.status()).isEqualTo(1);
    assertThat(strict.out()).isEqualTo("\n\nCy is a barge.\n");
    assertThat(strict.err()).contains(":2: error: " + message, ":3: error: " + message);
  }
}
