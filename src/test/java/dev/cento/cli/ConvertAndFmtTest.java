package dev.cento.cli;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.files.SafeWrite;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Table;
import dev.cento.syntax.Books;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertAndFmtTest {
  private static final String TIDY =
      """
      # Why.
      format 1

      include "house.cento"

      test "t" {  # Beside.
        expect "X"
      }
      """;

  @TempDir Path folder;

  private Path write(String name, String text) {
    SafeWrite.write(folder.resolve(name), text);
    return folder.resolve(name);
  }

  @Test
  void convertingThereAndBackLosesNothingEvenThroughAnotherFolder() {
    write("house.cento", "schema s \"x\"");
    Path yaml = folder.resolve("out/book.yaml");
    Path back = folder.resolve("back.cento");
    assertThat(cento("convert", write("book.cento", TIDY), "-o", yaml).status()).isZero();
    assertThat(Checker.load(yaml).book().all(Rule.class)).hasSize(1);
    assertThat(cento("convert", yaml, "-o", back).status()).isZero();
    assertThat(back).hasContent(TIDY);
  }

  @Test
  void theCaretAllowsForWideCharactersAndAccents() {
    Run run = cento("fmt", write("book.cento", "schema 名前 \"e\u0301{\""));
    assertThat(run.err()).endsWith("\n" + " ".repeat(16) + "^\n");
  }

  @Test
  void convertWritesOnlyRulebooks() {
    Path corpus = write("corpus.csv", "text\n");
    Run run = cento("convert", write("book.cento", TIDY), "-o", corpus);
    assertThat(run.err()).contains("ends in .cento or .yaml");
    assertThat(corpus).hasContent("text\n");
  }

  @Test
  void checkChangesNothingAndFmtSettlesAtOnce() {
    String untidy = TIDY.replace("\n\n", "\n").replace("  ", "\t");
    Path book = write("book.cento", untidy);
    assertThat(cento("fmt", "--check", book).status()).isEqualTo(Status.FAILED);
    assertThat(book).hasContent(untidy);
    assertThat(cento("fmt", book).status()).isZero();
    assertThat(book).hasContent(TIDY);
    assertThat(cento("fmt", "--check", book)).isEqualTo(new Run(0, "", ""));
  }

  @Test
  void aFileWithAMistakeIsLeftAloneAndCostsNoOther() {
    Path bad = write("bad.cento", "schema  s \"{x\"");
    Path good = write("good.yaml", "format:   1 # mine");
    Run run = cento("fmt", bad, good);
    assertThat(run.status()).isEqualTo(Status.FAILED);
    assertThat(run.err())
        .contains("bad.cento:1:12: error:", "  schema  s \"{x\"\n             ^\n");
    assertThat(bad).hasContent("schema  s \"{x\"");
    assertThat(good).hasContent("comment: \"mine\"\nformat: 1\n");
  }

  @Test
  void aCheckoutKeepsItsLineEnds() {
    String windows = "\uFEFF" + TIDY.replace("\n", "\r\n");
    Path book = write("book.cento", windows);
    assertThat(cento("fmt", "--check", book)).isEqualTo(new Run(0, "", ""));
    write("book.cento", windows.replace("  ", "\t"));
    assertThat(cento("fmt", "--check", book).status()).isEqualTo(Status.FAILED);
    assertThat(cento("fmt", book).status()).isZero();
    assertThat(Books.source(book)).isEqualTo(windows);
  }

  @Test
  void convertKeepsEachFileThatHeldSomethingElse() {
    Path book = write("book.cento", TIDY);
    Path yaml = folder.resolve("book.yaml");
    assertThat(cento("convert", book, "-o", yaml).err()).isEmpty();
    assertThat(cento("convert", book, "-o", yaml).err()).isEmpty();
    String edited = Books.source(yaml).replace("\"X\"", "\"Y\"");
    write("book.yaml", edited);
    Run run = cento("convert", book, "-o", yaml);
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("it is kept as", "book.yaml.bak");
    write("book.yaml", "half: [typed");
    assertThat(cento("convert", book, "-o", yaml).err()).contains("book.yaml.2.bak");
    assertThat(folder.resolve("book.yaml.bak")).hasContent(edited);
    assertThat(folder.resolve("book.yaml.2.bak")).hasContent("half: [typed");
    assertThat(Books.read(yaml).book()).isEqualTo(Books.read(book).book());
  }

  @Test
  void aTableStillFindsItsFileFromAnotherFolder() {
    write("words.csv", "code,word\nBLK,black\n");
    Path book =
        write(
            "book.cento",
            "format 2\nattribute code: text\ntable code gives word from \"words.csv\"");
    Path yaml = folder.resolve("out/book.yaml");
    assertThat(cento("convert", book, "-o", yaml).status()).isZero();
    assertThat(Checker.load(yaml).book().all(Table.class).get(0).rows()).hasSize(1);
  }
}
