package dev.cento.emit;

import freemarker.core.StopException;
import freemarker.template.Configuration;
import freemarker.template.Template;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Runs a generated template, on a configuration that is stock but for how it reports errors. */
final class FreeMarkerGenerator implements Generator {
  private final Template template;

  FreeMarkerGenerator(String source) {
    Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);
    configuration.setLogTemplateExceptions(false);
    configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    try {
      template = new Template("generated.ftl", source, configuration);
    } catch (IOException e) {
      throw new IllegalStateException("the generated template does not parse", e);
    }
  }

  @Override
  public String text(@Nullable String part, Map<String, ?> record, OptionalLong seed) {
    StringWriter out = new StringWriter();
    try {
      Map<String, Object> model = new HashMap<>(Map.of("record", record));
      seed.ifPresent(number -> model.put("seed", number));
      Optional.ofNullable(part).ifPresent(name -> model.put("textPart", name));
      template.process(model, out);
    } catch (StopException e) {
      throw new IllegalArgumentException(e.getMessageWithoutStackTop(), e);
    } catch (IOException | TemplateException e) {
      throw new IllegalStateException("the generated template failed", e);
    }
    return out.toString();
  }
}
