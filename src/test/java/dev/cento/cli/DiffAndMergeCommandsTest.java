package dev.cento.cli;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffAndMergeCommandsTest {
  private static final String BOOK =
      """
      rulebook ships
      format 1
      language en

      attribute ship: text
      attribute rig: sloop | ketch

      fragment rig {
        "one mast" when rig = sloop
        "two masts" when rig = ketch
      }

      schema plain "{ship} is a fine yacht." weight 0.5
      schema bare "{ship} is a yacht." weight 0.4
      schema masts "{ship} has <rig>." weight 0.6
      """;

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private String diff(String newer, Object... more) throws IOException {
    Stream<Object> books = Stream.of("diff", file("old.cento", BOOK), file("new.cento", newer));
    Run run = cento(Stream.concat(books, Stream.of(more)).toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return run.out().replace(folder + File.separator, "");
  }

  @Test
  void textsAreGroupedByTheChangeResponsible() throws IOException {
    Path records = file("ships.csv", "ship,rig\nAda,sloop\nBea,ketch\nCy,\nDot,sloop\n");
    String newer =
        BOOK.replace("one mast", "a single mast")
                .replace("weight 0.6", "weight 0.7")
                .replace("0.4", "0.3")
            + "never say \"fine\"\n";

    assertThat(diff(newer, "--records", records))
        .contains(
            """
            changed schema masts
              - schema masts "{ship} has <rig>." weight 0.6
              + schema masts "{ship} has <rig>." weight 0.7
            """)
        .endsWith(
            """
            Rules: 1 added, 3 changed.

            changed fragment rig "a single mast": 2 texts
              ships.csv:2
              - Ada has one mast.
              + Ada has a single mast.
              ships.csv:5
              - Dot has one mast.
              + Dot has a single mast.

            added never say "fine": 1 text
              ships.csv:4
              - Cy is a fine yacht.
              + Cy is a yacht.

            Texts: 3 of 4 changed.
            """);
  }

  @Test
  void everyChangeToATextIsCredited() throws IOException {
    Path records = file("ships.csv", "ship,rig\nAda,sloop\nBea,ketch\n");
    String newer = BOOK.replace("one mast", "a single mast").replace("has <rig>", "carries <rig>");

    assertThat(diff(newer, "--records", records))
        .contains("changed schema masts: 2 texts", "changed fragment rig \"a single mast\": 1 text")
        .endsWith("Texts: 2 of 2 changed.\n");
  }

  @Test
  void partsAndTableRowsAreCompared() throws IOException {
    String older =
        BOOK.replace("format 1", "format 2")
            + """
            part title
            table rig gives sails {
              "sloop": "two sails"
            }
            schema head "{ship}[, {sails}]" in title
            """;

    Run run =
        cento(
            "diff",
            file("old.cento", older),
            file("new.cento", older.replace("two sails", "2 sails")),
            "--records",
            file("ships.csv", "ship,rig\nAda,sloop\nBea,ketch\n"));

    assertThat(run.out())
        .contains("changed table rig \"sloop\": 1 text", "ships.csv:2, title", "+ Ada, 2 sails")
        .endsWith("Texts: 1 of 2 changed.\n");
  }

  @Test
  void orderAndLayoutAreNoChange() throws IOException {
    String plain = "schema plain \"{ship} is a fine yacht.\" weight 0.5\n";

    assertThat(diff(BOOK.replace(plain, "") + plain.replace(" weight", "\n  weight")))
        .isEqualTo("No rule differs.\n");
  }

  @Test
  void renamesAndCommentsAreToldFromChanges() throws IOException {
    assertThat(diff(BOOK.replace("schema bare", "schema short").replace("0.6", "0.6  # checked")))
        .contains("renamed schema short", "changed the comments of schema masts")
        .endsWith("Rules: 1 renamed, 1 with other comments.\n");
  }

  @Test
  void aConflictFailsTheMergeAndLeavesAWholeBook() throws IOException {
    Path ours = file("ours.cento", BOOK.replace("0.5", "0.9"));

    Run run =
        cento(
            "merge",
            file("base.cento", BOOK),
            ours,
            file("theirs.cento", BOOK.replace("0.5", "0.1").replace("0.4", "0.2")));

    assertThat(run.status()).isEqualTo(Status.FAILED);
    assertThat(run.err()).contains("ours.cento:13: conflict: schema plain", "weight 0.1");
    assertThat(ours).hasContent(BOOK.replace("0.5", "0.9").replace("0.4", "0.2"));
  }

  @Test
  void twoBooksThatWereBothAddedMergeOverAnEmptyBase() throws IOException {
    Path merged = folder.resolve("merged.cento");
    Path ours = file("ours", BOOK);

    Run run =
        cento(
            "merge",
            file("base", ""),
            ours,
            file("theirs", BOOK + "\nnever say \"fine\"\n"),
            "-o",
            merged);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(merged).hasContent(BOOK + "\nnever say \"fine\"\n");
    assertThat(ours).hasContent(BOOK);
  }

  @Test
  void aSideThatCannotBeReadLeavesOursAlone() throws IOException {
    Path ours = file("ours.cento", BOOK);

    Run run =
        cento(
            "merge", file("base.cento", BOOK), ours, file("theirs.cento", BOOK + "schema \"oops"));

    assertThat(run.status()).isEqualTo(Status.FAILED);
    assertThat(run.err()).contains("theirs.cento:16");
    assertThat(ours).hasContent(BOOK);
  }
}
