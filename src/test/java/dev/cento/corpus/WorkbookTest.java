package dev.cento.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.record.Corpus;
import dev.cento.syntax.Books;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cells as spreadsheets and their libraries write them. */
class WorkbookTest extends Samples {
  private static final String ACCOUNTING =
      "_(\"$\"* #,##0.00_);_(\"$\"* \\(#,##0.00\\);_(\"$\"* \"-\"??_);_(@_)";

  private String properties = "";

  /**
   * A column `v` of these cells, in a format or a built-in one's number, beside a column `text`.
   */
  private Path workbook(String format, String... cells) throws IOException {
    StringBuilder rows = new StringBuilder("<row>" + text("v") + text("text") + "</row>");
    for (String cell : cells) {
      rows.append("<row>").append(cell).append(text("It is Ada.")).append("</row>");
    }
    String style =
        format.matches("[1-9]\\d")
            ? "<cellXfs><xf numFmtId='" + format + "'/></cellXfs>"
            : "<numFmt numFmtId='164' formatCode='"
                + format
                + "'/><cellXfs><xf numFmtId='164'/></cellXfs>";
    Map<String, String> parts =
        Map.of(
            "_rels/.rels",
            "<Relationships>" + tie("officeDocument", "/xl/book.xml") + "</Relationships>",
            "xl/_rels/book.xml.rels",
            "<Relationships>"
                + tie("worksheet", "one.xml")
                + tie("styles", "styles.xml")
                + "</Relationships>",
            "xl/book.xml",
            "<workbook>"
                + properties
                + "<sheets><sheet name='One' id='worksheet'/></sheets></workbook>",
            "xl/styles.xml",
            "<styleSheet>" + style + "</styleSheet>",
            "xl/one.xml",
            "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
    Path path = folder.resolve("a.xlsx");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return path;
  }

  private static String tie(String type, String target) {
    return "<Relationship Id='%s' Type='x/%s' Target='%s'/>".formatted(type, type, target);
  }

  private static String text(String text) {
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  private List<InputRecord> records(String attribute, Path path) {
    return Records.readAll(
        path, Books.parse("a.cento", "format 2\nattribute " + attribute).book(), options);
  }

  private Object value(String type, String format, String number) throws IOException {
    return records("v: " + type, workbook(format, "<c><v>" + number + "</v></c>"))
        .get(0)
        .values()
        .get("v");
  }

  @ParameterizedTest(name = "{0} as {1}")
  @CsvSource(
      delimiter = '|',
      value = {
        "1234.5|" + ACCOUNTING + "|$1,234.50|1234.50",
        "-1234.5|" + ACCOUNTING + "|$(1,234.50)|-1234.50",
        "0|" + ACCOUNTING + "|$-|0",
        "1234.567|44|$1,234.57|1234.57",
        "1234.5|#,##0.00\\ [$€-407]|1,234.50 €|1234.50",
        "-5|£0;[Red]£0|-£5|-5",
        "-5|0.00;[Color 3]0.00|-5.00|-5.00",
        "-5|\"$\"0.00|-$5.00|-5.00",
        "0.1234|0.0%|12.3%|12.3",
        "12|0\"%\"|12%|12",
        "2.675|0.00|2.68|2.68",
        "1234567|0.0,,\"M\"|1.2M|1234567",
        "12345.678|0.00E+00|1.23E+04|12345.678",
        "1.5|# ?/?|1 1/2|1.5",
        "12|0 \"days\"|12 days|12",
        "12|General\" kg\"|12 kg|12",
        "0.30000000000000004|General|0.3|0.3",
        "5551234567|(###) ###-####|(555) 123-4567|5551234567",
        "5551234567|[&lt;=9999999]###\\-####;\\(###\\)\\ ###\\-####|(555) 123-4567|5551234567",
        "123456789|000\\-00\\-0000|123-45-6789|123456789"
      })
  void aNumberIsTextAsDisplayedAndStillANumber(
      String held, String format, String text, String number) throws IOException {
    assertThat(value("text", format, held)).isEqualTo(text);
    assertThat(value("number", format, held)).isEqualTo(number);
  }

  @ParameterizedTest(name = "{0} as {1}")
  @CsvSource(
      delimiter = '|',
      value = {
        "46086|14|2026-03-05|date|2026-03-05",
        "46086|31|2026-03-05|date|2026-03-05",
        "46086|m/d/yy|3/5/26|date|2026-03-05",
        "46086|[$-40C]dddd d\\ mmmm yyyy;@|jeudi 5 mars 2026|date|2026-03-05",
        "46086|[$-de-DE]D. MMMM YYYY|5. März 2026|date|2026-03-05",
        "46086|[$-x-sysdate]dddd\\,\\ mmmm\\ dd|Thursday, March 05|date|2026-03-05",
        "46086|[$-411]yyyy\"年\"m\"月\"d\"日\"(aaa)|2026年3月5日(木)|date|2026-03-05",
        "46086|[$-411]ggge\"年\"m\"月\"|2026-03-05|date|2026-03-05",
        "1|yyyy-mm-dd|1900-01-01|date|1900-01-01",
        "46086.60416666666|22|2026-03-05 14:30|time|14:30",
        "0.3784722222222222|18|9:05 AM|time|09:05",
        "0.6542476851|h:mm:ss.0|15:42:07.0|time|15:42:07",
        "1.128472222222222|[h]:mm|27:05|time|27:05",
        "0.0026041666667|mm:ss|03:45|text|03:45"
      })
  void aDateIsTextAsDisplayedAndStillADate(
      String held, String format, String text, String type, String iso) throws IOException {
    assertThat(value("text", format, held)).isEqualTo(text);
    assertThat(value(type, format, held)).isEqualTo(iso);
  }

  @Test
  void aDateCanBeIsoOrCountFrom1904() throws IOException {
    Path path = workbook("d mmm yy", "<c t='d'><v>2026-03-05T00:00:00Z</v></c>");
    assertThat(records("v: text", path).get(0).values()).containsEntry("v", "5 Mar 26");
    Corpus corpus = Corpora.read(path, options);
    assertThat(column(corpus, "v")).containsExactly("2026-03-05");
    assertThat(corpus.temporal()).containsEntry("v", Corpus.Temporal.DATE);
    properties = "<workbookPr date1904='1'/>";
    assertThat(value("date", "14", "44624")).isEqualTo("2026-03-05");
  }

  @Test
  void anOddCellCostsOnlyARecordThatNeedsIt() throws IOException {
    Path path =
        workbook(
            "General",
            "<c r='A2'><f>2+3</f><v/></c>",
            "<c r='A3'><f>2+3</f></c>",
            "<c t='e'><f>1/0</f><v>#DIV/0!</v></c>",
            "<c r='A5'><v>soon</v></c>",
            "<c t='str'><f>A1</f><v></v></c>",
            "<c t='inlineStr'><is><r><t>A_x000D_\nd</t></r><r><t>_x005F_x0041_</t></r><rPh><t>x</t></rPh></is></c>",
            text("Ada"));
    List<InputRecord> records = records("v: text", path);
    assertThat(records.get(0).fault()).contains("the formula in A2 has no saved result");
    assertThat(records.get(1).fault()).contains("the formula in A3 has no saved result");
    assertThat(records.get(2).fault()).isEqualTo("`v` holds the spreadsheet error `#DIV/0!`");
    assertThat(records.get(3).fault()).contains("A5 is damaged");
    assertThat(records.get(4).fault()).isNull();
    assertThat(records.get(5).values()).containsEntry("v", "A\nd_x0041_");
    assertThat(records("text: text", path)).allMatch(record -> record.fault() == null);
    assertThat(Corpora.read(path, options).leftOut()).hasSize(5);
  }
}
