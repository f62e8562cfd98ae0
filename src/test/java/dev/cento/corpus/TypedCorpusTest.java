package dev.cento.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.cento.corpus.ReadOptions.DateOrder;
import dev.cento.record.Corpus;
import dev.cento.record.Corpus.Temporal;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists of records, several texts, dates and times in a corpus. */
class TypedCorpusTest extends Samples {
  private static final String VOYAGES =
      """
      {"ship": "Ada", "legs": [{"To": "Ely", "km": "1.200,5", "on": "5 Mar 2027"}, null, {"to": "Hull", "paid": true}], "text": "Ada sails."}
      {"ship": "Bea", "legs": [], "text": "Bea rests."}
      {"ship": "Cy", "legs": "none", "text": "Cy rests."}
      """;

  private Corpus days(String... cells) throws IOException {
    StringBuilder table = new StringBuilder("ship,day,text\n");
    for (String cell : cells) {
      table.append("Ada,\"").append(cell).append("\",Ada sails.\n");
    }
    return corpus("a.csv", table.toString());
  }

  private void textColumn(String names) {
    options = new ReadOptions(names, List.of(), UTF_8, null, null, null, this::warn);
  }

  @Test
  void anArrayOfObjectsIsAListOfRecordsWhoseFieldsAreSettledAsColumns() throws IOException {
    Corpus corpus = corpus("a.jsonl", VOYAGES);
    assertThat(column(corpus, "legs"))
        .containsExactly(
            List.of(
                Map.of("To", "Ely", "km", "1200.5", "on", "2027-03-05"),
                Map.of("To", "Hull", "paid", "yes")),
            null);
    assertThat(corpus.temporal()).containsExactly(entry("legs.on", Temporal.DATE));
    assertThat(warnings)
        .containsExactly(
            "3: `legs` holds lists of records, but here something else; the row is left out");
  }

  @Test
  void thePublishedMethodsGetNumberedAttributesAndDatesAsTyped() throws IOException {
    Corpus corpus = Corpora.readFlat(file("a.jsonl", VOYAGES), options);
    assertThat(data(corpus).get(0))
        .containsEntry("legs_to_3", "Hull")
        .containsEntry("legs_on_1", "5 Mar 2027");
    assertThat(corpus.temporal()).isEmpty();
  }

  @Test
  void aTablesCellCanHoldTheArray() throws IOException {
    Corpus corpus =
        corpus("a.tsv", "ship\tlegs\ttext\nAda\t[{\"to\": \"Ely\"}]\tAda sails.\nBea\t[]\tBea.\n");
    assertThat(column(corpus, "legs")).containsExactly(List.of(Map.of("to", "Ely")), null);
  }

  @Test
  void theLongestOfSeveralTextsIsTheMainOne() throws IOException {
    textColumn("Short title, body");
    Corpus corpus =
        corpus(
            "a.csv",
            "ship,short title,body\nAda,Ada!,\"Ada sails. \r\n \r\n\r\nShe is\nold.\"\nBea,,Bea.\n");
    String body = "Ada sails.\n\nShe is\nold.";
    assertThat(corpus.parts()).containsExactly("body", "Short_title");
    assertThat(corpus.headers()).containsOnlyKeys("ship");
    assertThat(corpus.examples().get(0).text()).isEqualTo(body);
    assertThat(corpus.examples().get(0).parts())
        .containsExactly(entry("body", body), entry("Short_title", "Ada!"));
    assertThat(corpus.examples().get(1).parts()).containsOnlyKeys("body");
  }

  @Test
  void aHeaderCanHoldAComma() throws IOException {
    String content = "ship,short,\"text, short\"\nAda,no,Ada sails.\n";
    textColumn("text, short");
    assertThat(corpus("a.csv", content).parts()).isEmpty();
    assertThat(data(corpus("a.csv", content)))
        .containsExactly(Map.of("ship", "Ada", "short", "no"));
    textColumn("short,titel");
    assertThatThrownBy(() -> corpus("a.csv", content))
        .hasMessageContaining("no text column `titel`");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027-03-25",
        "2027/3/25",
        "2027-03-25 00:00:00",
        "2027-03-25T00:00:00.000Z",
        "25/3/2027",
        "03/25/2027",
        "25.03.2027",
        "25-Mar-2027",
        "March 25, 2027",
        "Thu, 25th of March 2027",
        "25. März 2027",
        "jeudi 25 mars 2027",
        "25 de marzo de 2027",
        "25 marca 2027 r.",
        "2027年3月25日",
        "２０２７年３月２５日",
        "2027년 3월 25일",
        "25 марта 2027 г."
      })
  void aDateIsReadAsTyped(String cell) throws IOException {
    Corpus corpus = days(cell);
    assertThat(column(corpus, "day")).containsExactly("2027-03-25");
    assertThat(corpus.temporal()).containsExactly(entry("day", Temporal.DATE));
  }

  @ParameterizedTest
  @CsvSource({
    "15:42,15:42",
    "4:18,04:18",
    "3:42 PM,15:42",
    "12:05 a.m.,00:05",
    "12pm,12:00",
    "15h42,15:42",
    "15.42 Uhr,15:42",
    "15:42:00,15:42",
    "15:42:07,15:42:07",
    "15時42分,15:42"
  })
  void aTimeIsReadAsTyped(String cell, String iso) throws IOException {
    Corpus corpus = days(cell);
    assertThat(column(corpus, "day")).containsExactly(iso);
    assertThat(corpus.temporal()).containsExactly(entry("day", Temporal.TIME));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"before 5 March 2027", "March 2027", "2027-02-30", "25:10", "15.42", "9h", "2:1"})
  void otherCellsStay(String cell) throws IOException {
    Corpus corpus = days(cell);
    assertThat(column(corpus, "day")).containsExactly(cell);
    assertThat(corpus.temporal()).isEmpty();
  }

  @Test
  void theColumnOrAFlagSettlesDayAndMonth() throws IOException {
    assertThat(column(days("5/3/2027", "25/3/2027"), "day")).startsWith("2027-03-05");
    assertThat(column(days("5/3/2027", "3/25/2027"), "day")).startsWith("2027-05-03");
    assertThat(column(days("5 listopada 2027", "5 marca 2027"), "day")).startsWith("2027-11-05");
    assertThat(warnings).isEmpty();
    assertThat(column(days("5/3/2027"), "day")).containsExactly("5/3/2027");
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("2027-03-05 or 2027-05-03", "--date-order");
    options = new ReadOptions(null, List.of(), UTF_8, null, null, DateOrder.MDY, null, this::warn);
    assertThat(column(days("5/3/2027"), "day")).containsExactly("2027-05-03");
  }

  @Test
  void aDateThatHasLostItsFormatIsNamed() throws IOException {
    corpus("a.csv", "ship,day,tons,text\nAda,46451,46452,Ada sails on 5 March 2027.\n");
    assertThat(warnings).singleElement().asString().contains("`day`", "number for 2027-03-05");
  }

  @Test
  void aLengthThatTheTextsCopyIsNoTimeOfDay() throws IOException {
    assertThat(corpus("a.csv", "at,text\n3:45,It lasts 3:45.\n").temporal()).isEmpty();
    assertThat(corpus("a.csv", "at,text\n3:45,It left at 3:45 a.m.\n").temporal()).hasSize(1);
  }

  @Test
  void rowsLeftOutKeepTheirReasons() throws IOException {
    Corpus corpus = days("2027-03-01", "soon", "2027-03-02", "#REF!", "2027-03-03", "n/a", "a\"b");
    assertThat(column(corpus, "day"))
        .containsExactly("2027-03-01", "2027-03-02", "2027-03-03", null);
    assertThat(corpus.leftOut())
        .extracting(row -> row.position().line() + ": " + row.reason().split(";")[0])
        .containsExactly(
            "3: `day` holds dates, but here `soon`",
            "5: `day` holds the spreadsheet error `#REF!`",
            "8: a quote in this row is not closed where its cell ends");
  }
}
