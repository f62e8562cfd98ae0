package dev.cento.benchmark;

import freemarker.template.Configuration;
import freemarker.template.Template;
import freemarker.template.TemplateException;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The time for one text, over a corpus's test records in random order, each with a fresh name. */
@State(Scope.Thread)
public class Generators {
  /** Records in the ring; many more than a corpus has, so that each comes with several names. */
  private static final int RING = 1 << 13;

  /** Records between two emptyings of the table of plans; fewer than either corpus has shapes. */
  private static final int NEW_SHAPES = 50;

  /** The generated class's table of plans; a fork loads one class. */
  private static Object[] plans;

  @Param({"e2e", "laptop"})
  public String corpus;

  private final List<Map<String, String>> records = new ArrayList<>();
  private final List<Map<String, String>> ofDistinctShapes = new ArrayList<>();
  private int next;
  private Function<Map<String, String>, String> generated;
  private Function<Map<String, String>, String> byHand;
  private Function<Map<String, String>, String> bySimpleNlg;
  private Template generatedTemplate;
  private Template templateByHand;

  /** Empties the generated class's table of plans before each call. */
  @State(Scope.Thread)
  public static class Forgetting {
    @Setup(Level.Invocation)
    public void forget() {
      Arrays.fill(plans, null);
    }
  }

  @Setup
  @SuppressWarnings("unchecked") // The class is compiled after this one, and so loaded by name.
  public void load() throws IOException, ReflectiveOperationException {
    URL jar = Workspace.WORK.resolve(corpus + ".jar").toUri().toURL();
    Class<?> type = new URLClassLoader(new URL[] {jar}).loadClass("Generated");
    generated = (Function<Map<String, String>, String>) type.getConstructor().newInstance();
    Field book = type.getDeclaredField("BOOK");
    plans = (Object[]) field(((List<?>) field(read(book, null), "sections")).get(0), "recent");

    Peers peers = new Peers();
    byHand = corpus.equals("e2e") ? Peers::restaurantByHand : Peers::laptopByHand;
    bySimpleNlg = corpus.equals("e2e") ? peers::restaurantBySimpleNlg : peers::laptopBySimpleNlg;
    Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);
    configuration.setClassForTemplateLoading(Generators.class, "/");
    templateByHand = configuration.getTemplate(corpus + ".ftl");
    generatedTemplate =
        new Template(
            "generated", Files.readString(Workspace.WORK.resolve(corpus + ".ftl")), configuration);
    loadRecords();
  }

  private static Object field(Object owner, String name) throws ReflectiveOperationException {
    Class<?> type = owner.getClass();
    while (type.getSuperclass() != Object.class) {
      type = type.getSuperclass();
    }
    return read(type.getDeclaredField(name), owner);
  }

  private static Object read(Field field, Object owner) throws IllegalAccessException {
    field.setAccessible(true);
    return field.get(owner);
  }

  private void loadRecords() throws IOException {
    List<Map<String, String>> given = new ArrayList<>();
    for (Workspace.Row row : Workspace.rows(Workspace.corpus(corpus, "test"))) {
      if (hasText(row.data())) {
        given.add(row.data());
      }
    }
    Collections.shuffle(given, new Random(1));
    for (int i = 0; i < RING; i++) {
      Map<String, String> record = new HashMap<>(given.get(i % given.size()));
      record.replace("name", Workspace.name(i));
      records.add(record);
    }
    Arrays.fill(plans, null);
    for (Map<String, String> record : records.subList(0, given.size())) {
      Object[] before = plans.clone();
      generated.apply(record);
      if (!Arrays.equals(before, plans)) {
        ofDistinctShapes.add(record);
      }
    }
    if (ofDistinctShapes.size() < NEW_SHAPES) {
      throw new IllegalStateException(
          "the records have only " + ofDistinctShapes.size() + " shapes");
    }
  }

  private boolean hasText(Map<String, String> record) {
    try {
      return !generated.apply(record).isEmpty();
    } catch (IllegalArgumentException noText) {
      return false;
    }
  }

  @Benchmark
  public String java() {
    return generated.apply(record());
  }

  @Benchmark
  @OperationsPerInvocation(NEW_SHAPES)
  public void javaOnNewShapes(Forgetting forgetting, Blackhole texts) {
    for (int i = 0; i < NEW_SHAPES; i++) {
      next = (next + 1) % ofDistinctShapes.size();
      texts.consume(generated.apply(ofDistinctShapes.get(next)));
    }
  }

  @Benchmark
  public String javaByHand() {
    return byHand.apply(record());
  }

  @Benchmark
  public String simpleNlg() {
    return bySimpleNlg.apply(record());
  }

  @Benchmark
  public String template() throws IOException, TemplateException {
    return process(generatedTemplate);
  }

  @Benchmark
  public String templateByHand() throws IOException, TemplateException {
    return process(templateByHand);
  }

  private Map<String, String> record() {
    return records.get(next++ & (RING - 1));
  }

  private String process(Template template) throws IOException, TemplateException {
    StringWriter text = new StringWriter(200);
    template.process(Map.of("record", record()), text);
    return text.toString();
  }
}
