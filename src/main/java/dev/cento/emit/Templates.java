package dev.cento.emit;

import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Locale;
import java.util.Map;

/** Runs the templates that print the targets. */
final class Templates {
  private static final Configuration JAVA = configuration("java");
  private static final Configuration FREEMARKER = configuration("freemarker");

  static {
    // Square brackets leave FreeMarker's usual syntax free for what is printed.
    FREEMARKER.setInterpolationSyntax(Configuration.SQUARE_BRACKET_INTERPOLATION_SYNTAX);
    FREEMARKER.setTagSyntax(Configuration.SQUARE_BRACKET_TAG_SYNTAX);
  }

  private Templates() {}

  static String java(Map<String, Object> model) {
    return print(JAVA, "class.ftl", model);
  }

  static String freeMarker(String name, Map<String, Object> model) {
    return print(FREEMARKER, name, model);
  }

  private static String print(Configuration configuration, String name, Map<String, Object> model) {
    StringWriter out = new StringWriter();
    try {
      configuration.getTemplate(name).process(model, out);
    } catch (IOException | TemplateException e) {
      throw new IllegalStateException("cannot print " + name, e);
    }
    return out.toString();
  }

  private static Configuration configuration(String folder) {
    Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);
    configuration.setClassForTemplateLoading(Templates.class, "/dev/cento/templates/" + folder);
    configuration.setDefaultEncoding("UTF-8");
    configuration.setLocale(Locale.ROOT);
    configuration.setLocalizedLookup(false);
    configuration.setNumberFormat("c");
    configuration.setLogTemplateExceptions(false);
    configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    return configuration;
  }
}
