package dev.cento.revise;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cento.Cento;
import dev.cento.check.Checker;
import dev.cento.cli.Run;
import dev.cento.corpus.Corpora;
import dev.cento.diagnostic.Position;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import dev.cento.syntax.Parsed;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
  void aNewColumnChangesOnlyTheTextsOfRecordsThatHoldIt() throws IOException {
    Files.writeString(corpus, Fleet.first() + Fleet.rows(2, 400, "lying in", true));
    List<Map<String, Object>> records = Update.records(Corpora.read(corpus));
    Cento before = Cento.load(book);

    Run run = cento("train", corpus, "--update", book);

    Cento after = Cento.load(book);
    for (Map<String, Object> record : records) {
      String old = before.generate(record).text();
      String crew =
          record.containsKey("crew") ? " She carries a crew of " + record.get("crew") + "." : "";
      assertThat(after.generate(record).text()).isEqualTo(old + crew);
    }
    long crewed = records.stream().filter(record -> record.containsKey("crew")).count();
    assertThat(run.out())
        .contains("Texts: " + crewed + " of the corpus's " + records.size() + " changed.");
  }

  @Test
  void aWordingThatNowPrevailsIsTakenOnlyByRelearning() throws IOException {
    assertThat(update(Fleet.first() + Fleet.rows(2, 400, "lying in", false)).out())
        .contains("up to date", "Texts: 0 of");
    assertThat(text(WREN)).contains("moored at Ely");

    assertThat(cento("train", corpus, "--update", book, "--relearn").out())
        .containsPattern("Texts: [1-9]\\d* of");
    assertThat(text(WREN)).contains("lying in Ely");
  }

  @Test
  void aBookRestoredWithoutItsRecordGetsTheNewColumnAgain() throws IOException {
    String committed = Files.readString(book);
    update(Fleet.first() + Fleet.rows(2, 40, "moored at", true));
    Files.writeString(book, committed);

    Run relearn = cento("train", corpus, "--update", book, "--relearn");
    Run run = cento("train", corpus, "--update", book);

    assertThat(relearn.status()).isEqualTo(1);
    assertThat(run.err()).contains("fleet.learned come from different trainings");
    assertThat(text(Map.of("ship", "Wren", "berths", 4, "crew", 2))).contains("crew of 2");
    assertThat(cento("train", corpus, "--update", book).err()).isEmpty();
  }

  @Test
  void aRemovedAttributeStaysRemoved() throws IOException {
    update(Fleet.first() + Fleet.rows(2, 40, "moored at", true));
    Rulebook removed =
        ReferenceTrimmer.trim(
            BookEdits.remove(Books.read(book).book(), Attribute.of("crew", Attribute.Type.NUMBER)),
            reference -> true);
    Files.writeString(book, Books.print(removed, book));

    Run run = cento("train", corpus, "--update", book);

    assertThat(run.out()).as(run.err()).contains("up to date");
    assertThat(book).content().doesNotContain("attribute crew");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPairFromTheFirstReleaseUpdates(boolean relearn) throws IOException {
    Path pair = Path.of("src/test/resources/dev/cento/revise/first-release");
    book = Files.copy(pair.resolve("boutique.cento"), folder.resolve("boutique.cento"));
    Files.copy(pair.resolve("boutique.learned"), folder.resolve("boutique.learned"));
    edit(text -> text.replace("Il coûte", "Il vaut"));
    Map<String, ?> usual =
        Map.of("nom", "Léon", "article", "sac", "matière", "lin", "prix", "20.00");
    String before = text(usual);

    Run run = cento("train", pair.resolve("corpus.csv"), "--update", book, "--relearn=" + relearn);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(text(Map.of("nom", "Léon", "article", "sac", "matière", "lin", "atelier", "Nîmes")))
        .contains("Nîmes");
    assertThat(book).content().contains("Il vaut");
    if (!relearn) {
      assertThat(text(usual)).isEqualTo(before).contains("vaut 20,00");
    }
  }

  @Test
  void lettersThatJoinAValueAreNoLostWord() {
    Parsed learned =
        Books.parse(
            "fleet.cento",
            "rulebook fleet\nformat 1\nattribute ship: text\nattribute pace: text\nschema sails \"{ship} sails {pace}ly.\"\n");
    Rulebook fresh =
        Books.parse("", "rulebook fleet\nformat 1\nattribute ship: text\nschema bare \"{ship}.\"\n")
            .book();
    Map<String, Value> data =
        Map.of("ship", new Value.Text("Wren"), "pace", new Value.Text("swift"));
    Corpus rows =
        new Corpus(
            "rows",
            Map.of(),
            List.of(new Example(data, "Wren sails swiftly.", Position.of("rows"))));

    assertThat(Update.extend(learned.book(), learned, fresh, rows).book())
        .isEqualTo(learned.book());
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

    Files.writeString(corpus, Fleet.rows(1, 120, "lying in", false));

    Run run = cento("train", corpus, "--update", book, "--relearn");

    assertThat(run.err()).containsPattern("fleet.cento:\\d+: conflict: ");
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
