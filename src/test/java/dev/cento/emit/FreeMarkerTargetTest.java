package dev.cento.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.program.Lowering;
import freemarker.cache.StringTemplateLoader;
import freemarker.core.HTMLOutputFormat;
import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.Version;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The template inside a host's own templates and settings. */
class FreeMarkerTargetTest {
  private static final String TEMPLATE =
      FreeMarkerTarget.source(
          Lowering.lower(
              Engines.check(
                  """
                  attribute name: text
                  attribute visits: number
                  schema plain "{name} & $\\{x\\} #\\{1\\} \\[=x\\] \\<#stop\\> --\\> has {visits}."
                  """)));
  private static final String PAGE =
      FreeMarkerTarget.source(
          Lowering.lower(
              PagesTest.check(
                  """
                  attribute name: text
                  attribute close: number from "lastPrice"
                  attribute class: text
                  attribute calls: list { port: text }
                  part card markup html
                  schema plain "{name}[ {class}][ at {close}][ to <stop>]."
                  schema bold "\\<b title=\\"{name}\\"\\>{name}\\</b\\>" in card
                  fragment stop for each calls { "{port}" }
                  """)));

  public record Call(String port) {}

  public record Ship(String name, Integer lastPrice, List<Call> calls) {}

  public static final class ShipBean {
    public String getName() {
      return "Bea";
    }

    public String close() {
      throw new AssertionError("a method is no property");
    }
  }

  private static final Map<String, Object> RECORD =
      Map.of("name", "inn <b>${x}", "visits", 12500.5);
  private static final String PLAIN = "Inn <b>${x} & ${x} #{1} [=x] <#stop> --> has 12500.5.";
  private static final String ESCAPED =
      PLAIN.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");

  private final Configuration host = new Configuration(Configuration.VERSION_2_3_34);

  private String render(String name, String page, Map<String, Object> model)
      throws IOException, TemplateException {
    StringTemplateLoader loader = new StringTemplateLoader();
    loader.putTemplate("book.ftl", TEMPLATE);
    loader.putTemplate("page-book.ftl", PAGE);
    loader.putTemplate(name, page);
    host.setTemplateLoader(loader);
    StringWriter out = new StringWriter();
    host.getTemplate(name).process(model, out);
    return out.toString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG", "th-TH-u-nu-thai"})
  void theHostsLocaleAndFormatsChangeNothing(String tag) throws Exception {
    host.setLocale(Locale.forLanguageTag(tag));
    host.setNumberFormat("currency");
    host.setBooleanFormat("ja,nein");
    assertThat(render("book.ftl", TEMPLATE, Map.of("record", RECORD, "seed", 12345)))
        .isEqualTo(PLAIN);
  }

  @Test
  void theOldestCompatibilitySettingWorks() throws Exception {
    host.setIncompatibleImprovements(Configuration.VERSION_2_3_0);
    assertThat(render("book.ftl", TEMPLATE, Map.of("record", RECORD))).isEqualTo(PLAIN);
  }

  @Test
  void importingPrintsNothingAndReadsNoRecord() throws Exception {
    String page = "<#import 'book.ftl' as book>[<@book.describe row/>|${book.text(row, 3)}]";
    assertThat(
            render(
                "page.ftl",
                page,
                Map.of("row", RECORD, "record", "something else", "seed", "junk")))
        .isEqualTo("[" + PLAIN + "|" + PLAIN + "]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<#import 'book.ftl' as book><@book.describe record/>",
        "<#import 'book.ftl' as book>${book.text(record)}",
        "<#import 'book.ftl' as book><#assign text><@book.describe record/></#assign>${text}",
        "<#include 'book.ftl'>"
      })
  void anHtmlHostEscapesExactlyOnce(String page) throws Exception {
    assertThat(render("page.ftlh", page, Map.of("record", RECORD))).isEqualTo(ESCAPED);
    host.setOutputFormat(HTMLOutputFormat.INSTANCE);
    assertThat(render("page.ftl", page, Map.of("record", RECORD))).isEqualTo(ESCAPED);
    assertThat(render("book.ftl", TEMPLATE, Map.of("record", RECORD))).isEqualTo(ESCAPED);
  }

  @Test
  void aHostThatEscapesByItsHeaderAloneEscapesOnce() throws Exception {
    String page =
        "<#ftl output_format='HTML'><#import 'book.ftl' as book>${book.text(record)}|<@book.describe record; text>${text}</@>";
    assertThat(render("page.ftl", page, Map.of("record", RECORD)))
        .isEqualTo(ESCAPED + "|" + ESCAPED);
  }

  @Test
  void aMacrosBodyRunsOnce() throws Exception {
    String page =
        "<#import 'book.ftl' as book><#assign n = 0><@book.describe record; text><#assign n++>${text}</@>${n}";
    assertThat(render("page.ftl", page, Map.of("record", RECORD))).isEqualTo(PLAIN + "1");
  }

  @Test
  void anIncludeLeavesThePagesVariablesAlone() throws Exception {
    String page = "<#assign describe = 'mine'><#include 'book.ftl'>|${text}|${describe}";
    assertThat(render("page.ftl", page, Map.of("record", RECORD, "text", "own")))
        .isEqualTo(PLAIN + "|own|mine");
    assertThat(
            render(
                "free.ftl",
                "<#include 'book.ftl'>|${text(record)}|<@describe record/>",
                Map.of("record", RECORD)))
        .isEqualTo(PLAIN + "|" + PLAIN + "|" + PLAIN);
  }

  /** Spring Boot leaves FreeMarker at the oldest setting. */
  @ParameterizedTest
  @ValueSource(strings = {"2.3.0", "2.3.34"})
  void javaRecordsAndBeansAreRecords(String compatibility) throws Exception {
    host.setIncompatibleImprovements(new Version(compatibility));
    Map<String, Object> model =
        Map.of(
            "ships",
            List.of(
                new Ship("Ada", 4, List.of(new Call("Oban"), new Call("Ayr"))),
                new Ship("Cleo", null, null),
                new ShipBean()));
    String page =
        "<#import 'page-book.ftl' as book><#list ships as ship>${book.text(ship)}</#list>";
    assertThat(render("page.ftl", page, model)).isEqualTo("Ada at 4 to Oban and Ayr.Cleo.Bea.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"page.ftl", "page.ftlh"})
  void markupIsEscapedOnceInAnyPage(String name) throws Exception {
    String page =
        "<#import 'page-book.ftl' as book>${book.part('card', record)}|<@book.describe record=record part='card'/>";
    String card = "<b title=\"Tom &amp; &quot;Jo&quot;\">Tom &amp; &quot;Jo&quot;</b>";
    assertThat(render(name, page, Map.of("record", Map.of("name", "Tom & \"Jo\""))))
        .isEqualTo(card + "|" + card);
  }

  @Test
  void noVariableOfTheRuntimeHidesOneOfItsFunctions() throws IOException {
    StringBuilder all = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of("templates/freemarker"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        all.append(Files.readString(file));
      }
    }
    List<String> functions =
        Pattern.compile("<#(?:function|macro) (_\\w+)")
            .matcher(all)
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(
            Pattern.compile("(_\\w+) \\+?= ").matcher(all).results().map(found -> found.group(1)))
        .isNotEmpty()
        .doesNotContainAnyElementsOf(functions);
  }

  @Test
  void nothingIsEvaluated() {
    assertThat(TEMPLATE).doesNotContain("?eval", "?interpret", "?new", "?api");
  }
}
