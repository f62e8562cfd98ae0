package dev.cento.cli;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.learn.auto.Invented;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
  private static final String CORPUS =
      """
      Ship's name,Port,text
      Ada,Oban,Ada sails from Oban.
      Bea,Hull,Bea sails from Hull.
      Cleo,Leith,Cleo sails from Leith.
      Dora,Dover,Dora sails from Dover.
      """;

  @TempDir Path folder;
  private Path corpus;
  private Path book;

  @BeforeEach
  void writeCorpus() throws IOException {
    corpus = Files.writeString(folder.resolve("ships.csv"), CORPUS);
    book = folder.resolve("ships.cento");
  }

  @Test
  void writesABookThatKnowsItsHeadersAndEndsWithASummary() throws IOException {
    Run run = cento("train", corpus, "-o", book, "--language", "en-GB");
    assertThat(run.out()).contains("from 4 rows", "No row was set aside.", "sails from");
    assertThat(run.err()).isEmpty();
    assertThat(book).content().contains("language en-GB", "Ship_s_name: text from \"Ship's name\"");
    Path records = Files.writeString(folder.resolve("new.csv"), "port;SHIP'S NAME\nWick;Una\n");
    assertThat(cento("generate", book, records).out()).isEqualTo("Una sails from Wick.\n");
  }

  @Test
  void saysWhenTheLanguageCouldNotBeTold() throws IOException {
    assertThat(cento("train", corpus, "-o", book).out()).doesNotContain("--language");
    Files.writeString(corpus, CORPUS.replace("sails from", "ex"));
    assertThat(cento("train", corpus, "-o", book).out()).contains("Name it with --language.");
  }

  @Test
  void anEditedBookIsReplacedOnlyByForce() throws IOException {
    assertThat(cento("train", corpus, "-o", book).status()).isZero();
    assertThat(cento("train", corpus, "-o", book).status()).isZero();
    String learned = Files.readString(book);
    String edited = learned + "# Checked by legal.\n";
    Files.writeString(book, edited);
    Run refused = cento("train", corpus, "-o", book);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("--update", "--force");
    assertThat(book).content().isEqualTo(edited);
    assertThat(cento("train", corpus, "-o", book, "--force").status()).isZero();
    assertThat(book).content().isEqualTo(learned);
  }

  @Test
  void aNoBreakSpaceCanPartTwoValues() throws IOException {
    StringBuilder rows = new StringBuilder("dir_1,knots_1,dir_2,knots_2,text\n");
    for (int n = 11; n < 19; n++) {
      rows.append(
          "SW,%1$s,NE,%2$s,\"Wind SW\u00A0%1$s, then NE\u00A0%2$s.\"\n".formatted(n, n + 9));
    }
    Files.writeString(corpus, rows);
    assertThat(cento("train", corpus, "-o", book).out()).containsPattern("SW.1\\d, then NE.2\\d");
  }

  @Test
  void theCorpusIsNeverOverwritten() throws IOException {
    assertThat(cento("train", corpus, "-o", corpus, "--force").err()).contains(".cento or .yaml");
    Path yaml = Files.writeString(folder.resolve("ships.yaml"), "- {a: b, text: b}\n");
    assertThat(cento("train", yaml, "-o", yaml, "--force").err()).contains("the corpus itself");
    assertThat(corpus).content().isEqualTo(CORPUS);
  }

  @Test
  void theSummaryGivesTheHeldOutShareAndTheSilentColumns() throws IOException {
    StringBuilder rows = new StringBuilder("ship,berths,ledger,text\n");
    for (int n = 0; n < 20; n++) {
      rows.append(
          "%1$s,%2$s,%3$s,%1$s has %2$s berths.\n".formatted(Invented.name(n), n + 2, 700 + n * n));
    }
    Files.writeString(corpus, rows);
    assertThat(cento("train", corpus, "-o", book).out())
        .contains(
            "Of 20 rows held out from learning, 100% got a text with every fact said.",
            "Taken as silent, since texts hardly ever say them: ledger.");
  }

  @Test
  void textsThatHoldNoValueFailWithTheCauseAndWriteNoBook() throws IOException {
    Files.writeString(corpus, CORPUS.replaceAll("\\w+ sails from \\w+", "Welcome aboard"));
    Run run = cento("train", corpus, "-o", book);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("ships.csv", "no text holds any of its");
    assertThat(book).doesNotExist();
  }

  @Test
  void crossValidationNeedsOnlyTheCorpus() {
    assertThat(cento("eval", corpus, "--folds", 4).out())
        .contains("BLEU            100.0", "100.0% (8 of 8)");
  }
}
