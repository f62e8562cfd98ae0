import freemarker.template.Configuration;
import java.io.File;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;

/** Runs the template compiled from cafes.cento. It needs FreeMarker alone. */
public class UseTemplate {
  public static void main(String[] args) throws Exception {
    Map<String, ?> record =
        Map.of("name", "Una", "kind", "tea room", "area", "Leith", "sells", List.of("tea", "buns"));

    Configuration freemarker = new Configuration(Configuration.VERSION_2_3_32);
    freemarker.setDirectoryForTemplateLoading(new File("."));
    StringWriter text = new StringWriter();
    freemarker.getTemplate("cafes.ftl").process(Map.of("record", record), text);
    System.out.println(text);
  }
}
