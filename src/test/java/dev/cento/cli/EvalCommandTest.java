package dev.cento.cli;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalCommandTest {
  @TempDir Path folder;

  private Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  private Path book() throws IOException {
    return file("ships.cento", GenerateCommandTest.BOOK);
  }

  @Test
  void rowsThatRepeatARecordAreItsReferences() throws IOException {
    Path test =
        file(
            "t.csv",
            """
            name,berths,flag,text
            Ada,2,,Two can sleep on Ada.
            Bo,3,NO,Bo has 3 berths.
            Ada,2,,ada has 2 berths.
            """);
    assertThat(cento("eval", book(), test, "--worst", 1).out())
        .isEqualTo(
            """
            Records         2, with 3 references
            BLEU            100.0
            Facts said      80.0% (4 of 5)
            Complete texts  50.0% (1 of 2)
            No text         0

            Worst records:
            %s:3: BLEU 100.0; unsaid: flag
              text:      Bo has 3 berths.
              reference: Bo has 3 berths.
            """
                .replace("%s", test.toString()));
  }

  @Test
  void referencesCanHaveAFileOfTheirOwn() throws IOException {
    Path test = file("t.csv", "name,berths\nAda,2\nBo,3\n");
    Path json = file("r.jsonl", "[\"No.\", \"Ada has 2 berths.\"]\n[\"Bo has 3 berths.\"]\n");
    Path blocks = file("r.txt", "No.\nAda has 2 berths.\n\nBo has 3 berths.\n");
    assertThat(cento("eval", book(), test, "--refs", json).out())
        .contains("2, with 3 references", "BLEU            100.0")
        .isEqualTo(cento("eval", book(), test, "--refs", blocks).out());
    assertThat(cento("eval", book(), test, "--refs", file("one.txt", "No.\n")).err())
        .contains("references for 1 record, but the test set has 2");
    assertThat(cento("eval", book(), test).err()).contains("--text-column", "--refs");
  }

  @Test
  void aListOfRecordsCountsAsItsFields() throws IOException {
    String rules =
        """
        format 2
        attribute legs: list {
          port: text
          miles: number
          pier: text silent
        }
        schema calls "It calls at <leg>."
        fragment leg for each legs {
          "{port} after {miles} miles"
        }
        """;
    String test =
        "- legs: [{port: Ely, miles: 4, pier: B}, {port: Hull, miles: 9}]\n  text: Ely.\n";
    Run run =
        cento(
            "eval",
            Files.writeString(folder.resolve("legs.cento"), rules),
            Files.writeString(folder.resolve("legs.yaml"), test));
    assertThat(run.out()).contains("100.0% (2 of 2); 1 more are silent");
  }
}
