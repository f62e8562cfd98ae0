package dev.cento.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RecordsTest extends Samples {
  private static final Rulebook BOOK =
      Books.parse(
              "a.cento",
              """
              attribute name: text
              attribute home_port: text
              attribute durée: number
              attribute price: number from "Price (€)"
              attribute cargo: list
              attribute dogs: text
              schema pets "Dogs sail free." when dogs = "yes"
              group n up to 3
              attribute leg_n: text
              """)
          .book();

  private List<InputRecord> records(String name, String content) throws IOException {
    return Records.readAll(file(name, content), BOOK, options);
  }

  private List<Map<String, Object>> values(String name, String content) throws IOException {
    return records(name, content).stream().map(InputRecord::values).toList();
  }

  private String printed(Output.Format format, String name, String content, String text)
      throws IOException {
    try (Records records = Records.open(file(name, content), BOOK, options)) {
      Output output = new Output(format, records, null, List.of(), null);
      StringBuilder all = new StringBuilder(output.header());
      for (InputRecord record = records.next(); record != null; record = records.next()) {
        all.append(output.line(record, text, List.of()));
      }
      return all.toString();
    }
  }

  @Test
  void headersMatchWhateverTheirCaseSpacesAndAccents() throws IOException {
    assertThat(
            values(
                "a.csv", "Fleet\n\nNAME;Home Port;Duree;price (€);Price ($);Leg 2\nA;B;1,5;2;3;C"))
        .containsExactly(
            Map.of("name", "A", "home_port", "B", "durée", "1.5", "price", "2", "leg_2", "C"));
  }

  @Test
  void aTextIsAnAnswerOnlyWhereTheBookTakesItForOne() throws IOException {
    assertThat(values("a.csv", "name,dogs\nTRUE,TRUE\n"))
        .containsExactly(Map.of("name", "TRUE", "dogs", "yes"));
  }

  @Test
  void oneColumnHasNoSeparator() throws IOException {
    assertThat(values("a.csv", "name\nAda; Joy\nBea | Co\n"))
        .containsExactly(Map.of("name", "Ada; Joy"), Map.of("name", "Bea | Co"));
  }

  @Test
  void aListKeepsItsColumnsSeparator() throws IOException {
    assertThat(values("a.csv", "name,cargo\n\"A, B\",\"salt, fine\"\nC,tea; rum\n"))
        .containsExactly(
            Map.of("name", "A, B", "cargo", List.of("salt, fine")),
            Map.of("name", "C", "cargo", List.of("tea", "rum")));
  }

  @Test
  void aStringInJsonOrYamlIsNeverSplit() throws IOException {
    assertThat(values("a.jsonl", "{\"cargo\": \"tea, rum\"}\n"))
        .containsExactly(Map.of("cargo", "tea, rum"));
    assertThat(values("a.yaml", "- cargo: tea; rum\n"))
        .containsExactly(Map.of("cargo", "tea; rum"));
  }

  @Test
  void oneStraySemicolonDoesNotChangeAColumnsSeparator() throws IOException {
    assertThat(values("a.csv", "cargo\n" + "\"tea, rum\"\n".repeat(4) + "salt;\n").get(0))
        .containsEntry("cargo", List.of("tea", "rum"));
  }

  @Test
  void anAmbiguousNumberIsSettledByItsNeighboursOrNamed() throws IOException {
    assertThat(values("a.csv", "name;price\nA;1.200\nB;4,5\n").get(0))
        .containsEntry("price", "1200");
    assertThat(records("a.csv", "name;price\nA;1,200\n").get(0).fault()).contains("--decimal");
    assertThat(records("a.csv", "name;price\nA;1.200\n").get(0).fault()).contains("--decimal");
    assertThat(values("a.csv", "name,price\nA,1.200\n").get(0)).containsEntry("price", "1.200");
  }

  @Test
  void aBrokenLineCostsNoOther() throws IOException {
    List<InputRecord> records =
        records("a.jsonl", "{\"name\": \"A\n\n{\"name\": \"B\"}\n7\n{\"name\": \"C\"}\n");
    assertThat(records).extracting(r -> r.position().line()).containsExactly(1, 3, 4, 5);
    assertThat(records)
        .extracting(r -> r.fault() == null)
        .containsExactly(false, true, false, true);
  }

  @Test
  void aMisspeltOrMissingHeaderIsNamed() throws IOException {
    records("a.csv", "nmae,price,sku\nA,1,x\nB,2,y\n");
    assertThat(warnings)
        .containsExactly("2: unknown attribute `nmae` is ignored; did you mean `name`?");
    assertThatThrownBy(() -> records("a.csv", "Ada,4\nBea,5\n"))
        .hasMessageContaining("none of the columns `Ada`, `4`");
  }

  @Test
  void aLineBreakCannotShiftTheLines() throws IOException {
    assertThat(printed(Output.Format.TEXT, "a.csv", "name\nA\n", "a\r\nb\u2028c"))
        .isEqualTo("a b c\n");
  }

  @Test
  void csvKeepsColumnsAndDisarmsFormulas() throws IOException {
    assertThat(printed(Output.Format.CSV, "a.csv", "name,price,Text\n=A1,-4.50,old\n", "@a, b"))
        .isEqualTo("name,price,Text,generated\n'=A1,-4.50,old,\"'@a, b\"\n");
  }

  @Test
  void csvHasAColumnForAFieldThatComesLate() throws IOException {
    String content = "{\"name\":\"A\"}\n".repeat(1500) + "{\"cargo\":[1]}\n";
    assertThat(printed(Output.Format.CSV, "a.jsonl", content, "t"))
        .startsWith("name,cargo,text\nA,,t\n")
        .endsWith(",[1],t\n");
  }

  @Test
  void jsonKeepsValuesAsWritten() throws IOException {
    assertThat(
            printed(
                Output.Format.JSONL, "a.yaml", "- {id: 0600, data: {price: 4.50, x: ~}}", "a\nb"))
        .isEqualTo("{\"id\":\"0600\",\"data\":{\"price\":4.50,\"x\":null},\"text\":\"a\\nb\"}\n");
  }
}
