package dev.cento.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.program.Lowering;
import freemarker.cache.StringTemplateLoader;
import freemarker.core.HTMLOutputFormat;
import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Locale;
import java.util.Map;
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
  void nothingIsEvaluated() {
    assertThat(TEMPLATE).doesNotContain("?eval", "?interpret", "?new", "?api");
  }
}
