package dev.cento.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.corpus.ReadOptions.DateOrder;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records for a rulebook that has lists of records, dates and times. */
class TypedRecordsTest extends Samples {
  private static final String BOOK =
      """
      format 2
      attribute ship: text
      attribute sails: date
      attribute tide: time
      attribute legs: list {
        port: text
        miles: number
      }
      """;
  private static final Map<String, Object> TWO_LEGS =
      Map.of("legs", List.of(Map.of("port", "Ely", "miles", "4.5"), Map.of("port", "Hull")));

  private List<InputRecord> records(String book, String name, String content) throws IOException {
    Rulebook rules = Books.parse("a.cento", book).book();
    return Records.readAll(file(name, content), rules, options);
  }

  private List<Map<String, Object>> values(String name, String content) throws IOException {
    return records(BOOK, name, content).stream().map(InputRecord::values).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"legs\": [{\"Port\": \"Ely\", \"miles\": \"4,5\"}, {\"port\": \"Hull\"}]}",
        "legs:\n- {port: Ely, miles: 4.5}\n- port: Hull",
        "legs_1_port,legs_1_miles,legs_2_port,legs_3_port\nEly,4.5,Hull,",
        "legs_port_10,legs_port_2,legs_miles_2\nHull,Ely,4.5",
        "legs[0].port,legs[0].miles,legs[1].port\nEly,4.5,Hull",
        "Leg 1 Port;Leg 1 Miles;Leg 2 Port\nEly;4,5;Hull",
        "port1,miles1,port2\nEly,4.5,Hull",
        "legs\tx\n[{\"port\": \"Ely\", \"miles\": 4.5}, {\"port\": \"Hull\"}]\t1"
      })
  void aListOfRecordsIsAnArrayOrNumberedColumns(String content) throws IOException {
    assertThat(values("legs", content + "\n")).containsExactly(TWO_LEGS);
    assertThat(warnings).isEmpty();
  }

  @Test
  void aListCanBeOneObjectOrLongerThanATableIsWide() throws IOException {
    assertThat(values("a.json", "{\"legs\": {\"port\": \"Ely\"}}"))
        .containsExactly(Map.of("legs", List.of(Map.of("port", "Ely"))));
    String many = "{\"legs\": [" + "{\"port\": \"Ely\"},".repeat(2999) + "{}]}";
    assertThat((List<?>) values("a.json", many).get(0).get("legs")).hasSize(3000);
  }

  @Test
  void aMisspeltFieldIsNamed() throws IOException {
    values("a.json", "{\"legs\": [{\"milse\": 1}]}");
    values("a.csv", "ship,legs_1_milse\nAda,1\n");
    assertThat(warnings)
        .containsExactly(
            "1: unknown attribute `milse` is ignored; did you mean `miles`?",
            "2: unknown attribute `legs_1_milse` is ignored; did you mean `legs_1_miles`?");
  }

  @Test
  void datesAndTimesBecomeIsoOnlyWhereTheBookDeclaresThem() throws IOException {
    String table =
        "ship,sails,tide\n5/3/2027,5/3/2027,3.42 pm\n9:05,3/25/2027 9:05,3/25/2027 9:05\n";
    assertThat(values("a.csv", table))
        .containsExactly(
            Map.of("ship", "5/3/2027", "sails", "2027-05-03", "tide", "15:42"),
            Map.of("ship", "9:05", "sails", "2027-03-25", "tide", "09:05"));
  }

  @Test
  void aDateInDoubtNamesItsMend() throws IOException {
    String table = "sails\n5/3/2027\n5/3/27\n4/4/2027\n46451\n";
    List<InputRecord> records = records(BOOK, "a.csv", table);
    assertThat(records.get(0).fault()).contains("2027-03-05 or 2027-05-03", "--date-order");
    assertThat(records.get(1).fault()).contains("write the year with four digits");
    assertThat(records.get(2).values()).containsEntry("sails", "2027-04-04");
    assertThat(records.get(3).fault()).contains("number for 2027-03-05; format the column");
    options = new ReadOptions(null, List.of(), UTF_8, null, null, DateOrder.DMY, null, this::warn);
    assertThat(values("a.csv", table).get(0)).containsEntry("sails", "2027-03-05");
    assertThat(records(BOOK, "a.csv", "sails\n3/25/2027\n").get(0).fault()).contains("day first");
  }

  @Test
  void theBooksLanguageSettlesAMonthThatLanguagesDifferOn() throws IOException {
    String table = "sails\n5 listopada 2027\n";
    assertThat(records(BOOK, "a.csv", table).get(0).fault()).contains("2027-10-05 or 2027-11-05");
    assertThat(records(BOOK + "language pl\n", "a.csv", table).get(0).values())
        .containsEntry("sails", "2027-11-05");
  }

  @Test
  void yamlKeepsACodeAndReadsAnEscapedSlash() throws IOException {
    assertThat(values("a.yaml", "- {ship: 12E4, miles_1: 12E4}\n- ship: \"A\\/B\"\n"))
        .containsExactly(
            Map.of("ship", "12E4", "legs", List.of(Map.of("miles", "120000"))),
            Map.of("ship", "A/B"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "order early: a, open_1 when open_1 = \"yes\"",
        "attribute b: text silent when open_1 in (\"yes\", \"soon\")",
        "schema s \"Open.\" when \"yes\" = open_1",
        "schema s \"Open.\" when open_n = \"yes\""
      })
  void trueIsYesWhereverTheBookComparesWithYes(String statement) throws IOException {
    String book = "attribute a: text\ngroup n up to 2\nattribute open_n: text\n" + statement + "\n";
    assertThat(records(book, "a.csv", "a,open_1\nTRUE,TRUE\n").get(0).values())
        .isEqualTo(Map.of("a", "TRUE", "open_1", "yes"));
  }
}
