package dev.cento.revise;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cento.Cento;
import dev.cento.check.Checker;
import dev.cento.cli.Run;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpdateTest {
  private static final Map<String, ?> WREN = Map.of("ship", "Wren", "berths", 4, "port", "Ely");

  @TempDir Path folder;
  private Path corpus;
  private Path book;

  @BeforeEach
  void train() throws IOException {
    corpus = Files.writeString(folder.resolve("fleet.jsonl"), Fleet.first());
    book = folder.resolve("fleet.cento");
    assertThat(cento("train", corpus, "-o", book).status()).isZero();
  }

  private Run update(String rows) throws IOException {
    return cento("train", Files.writeString(corpus, rows), "--update", book);
  }

  private void edit(UnaryOperator<String> change) throws IOException {
    Files.writeString(book, change.apply(Files.readString(book)));
  }

  private String text(Map<String, ?> record) {
    return Cento.load(book).generate(record).text();
  }

  @Test
  void theSameCorpusLeavesEvenTheLayoutAlone() throws IOException {
    edit(text -> text.replace("attribute ship:", "attribute   ship:"));
    String before = Files.readString(book);

    assertThat(update(Fleet.first()).out()).contains("up to date");
    assertThat(book).hasContent(before);
  }

  @Test
  void moreRowsOfTheSameKindChangeNothing() throws IOException {
    String before = Files.readString(book);

    assertThat(update(Fleet.first() + Fleet.rows(2, 6, "moored at", false)).status()).isZero();
    assertThat(book).hasContent(before);
  }

  @Test
  void aNewAttributeIsLearnedBesideTheEdits() throws IOException {
    edit(text -> text.replaceAll("\\byacht\\b", "sailing boat"));
    String before = text(WREN);

    update(Fleet.first() + Fleet.rows(2, 40, "moored at", true));

    assertThat(text(WREN)).isEqualTo(before).contains("sailing boat");
    assertThat(text(Map.of("ship", "Wren", "berths", 4, "crew", 2)))
        .contains("crew of 2", "4 berths");
  }

  @Test
  void aWordingThatNowPrevailsIsAdopted() throws IOException {
    update(Fleet.first() + Fleet.rows(2, 400, "lying in", false));

    assertThat(text(WREN)).contains("lying in Ely");
  }

  @Test
  void aWordThatNoTextHasAnyMoreGoes() throws IOException {
    update(Fleet.rows(1, 120, "berthed at", false));

    assertThat(text(WREN)).contains("berthed at Ely");
    assertThat(Files.readString(book)).doesNotContain("moored at");
  }

  @Test
  void anEditThatRetrainingWouldUndoIsReportedAndKept() throws IOException {
    edit(text -> text.replace("moored at", "based in"));

    Run run = update(Fleet.first() + Fleet.rows(2, 400, "lying in", false));

    assertThat(run.err()).containsPattern("fleet.cento:\\d+: conflict: ").contains("not taken:");
    assertThat(run.status()).isZero();
    assertThat(text(WREN)).contains("based in Ely");
  }

  @Test
  void theBooksTestsRunAfterwards() throws IOException {
    edit(
        text ->
            text
                + "\ntest \"port\" {\n given ship = \"Wren\", port = \"Ely\"\n expect contains \"moored\"\n}\n");
    assertThat(update(Fleet.first()).out()).contains("1 test passed");

    Run run = update(Fleet.rows(1, 120, "berthed at", false));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("test \"port\"");
  }

  @Test
  void aRuleThatAnIncludedFileNamesStays() throws IOException {
    List<String> used = Cento.load(book).generate(WREN).rules();
    Files.writeString(
        folder.resolve("house.cento"),
        used.stream()
            .map(name -> "never use " + name + " when berths > 99\n")
            .collect(Collectors.joining()));
    edit(text -> text + "\ninclude \"house.cento\"\n");

    assertThat(update(Fleet.rows(1, 120, "berthed at", false)).status()).isZero();
    assertThat(Checker.load(book).book().all(Rule.class)).extracting(Rule::name).containsAll(used);
  }

  @Test
  void theRecordOutlivesAConversionToYaml() throws IOException {
    Path yaml = folder.resolve("fleet.yaml");
    cento("convert", book, "-o", yaml);
    book = yaml;

    update(Fleet.rows(1, 120, "berthed at", false));

    assertThat(text(WREN)).contains("berthed at Ely");
  }

  @Test
  void anUpdateUsesTheMethodOfTheLastTraining() throws IOException {
    cento("train", corpus, "-o", book, "--method", "links");

    assertThat(update(Fleet.first()).out()).contains("up to date");
    assertThat(folder.resolve("fleet.learned")).content().contains("# method: links");
  }

  @Test
  void onlyAnUneditedBookIsReplaced() throws IOException {
    update(Fleet.first() + Fleet.rows(2, 40, "moored at", true));
    Files.writeString(corpus, Fleet.first());
    assertThat(cento("train", corpus, "-o", book).status()).isZero();

    edit(text -> text + "\n# Checked by the harbour office.\n");
    Run run = cento("train", corpus, "-o", book);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("--update", "--force");
  }

  @Test
  void withoutItsRecordABookIsLeftAlone() throws IOException {
    Files.delete(folder.resolve("fleet.learned"));

    Run run = update(Fleet.rows(1, 120, "berthed at", false));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("fleet.learned");
    assertThat(text(WREN)).contains("moored at Ely");
  }

  @Test
  void fivePercentMoreRowsOfARealCorpusChangeFewLines() throws IOException {
    Path shared = Path.of("../shared/corpora/restaurant/train.jsonl");
    assumeTrue(Files.exists(shared), shared + " is absent");
    List<String> rows = Files.readAllLines(shared);
    cento("train", Files.write(corpus, rows.subList(0, rows.size() * 100 / 105)), "-o", book);
    List<String> before = Files.readAllLines(book);
    Rulebook older = Books.read(book).book();

    assertThat(update(String.join("\n", rows)).status()).isZero();

    List<String> added = new ArrayList<>(Files.readAllLines(book));
    List<String> removed = new ArrayList<>(before);
    added.forEach(removed::remove);
    before.forEach(added::remove);
    assertThat(added.size() + removed.size()).isLessThanOrEqualTo(before.size() / 10);
    assertThat(new Diff(older, Books.read(book).book()).changes())
        .noneMatch(c -> c.kind() == Diff.Kind.RENAMED);
  }
}
