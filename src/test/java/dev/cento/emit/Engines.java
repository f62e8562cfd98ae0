package dev.cento.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.program.Lowering;
import dev.cento.program.Program;
import dev.cento.rulebook.Checked;
import dev.cento.syntax.Books;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;

/** One rulebook running in every engine, which must all give the same. */
public final class Engines {
  private final Program program;
  private final Map<String, Generator> generators = new LinkedHashMap<>();

  public Engines(Checked book) {
    program = Lowering.lower(book);
    for (Engine engine : Engine.values()) {
      generators.put(engine.toString(), engine.start(program));
    }
    generators.put(
        "freemarker's search", new FreeMarkerGenerator(FreeMarkerTarget.source(program, false)));
  }

  /** Takes an English rulebook's statements, without the header. */
  public static Engines of(String statements) {
    return new Engines(check(statements));
  }

  public static Checked check(String statements) {
    String header =
        "rulebook sample\nformat 1\n" + (statements.startsWith("language") ? "" : "language en\n");
    return Checker.check(Books.parse("sample.cento", header + statements));
  }

  public Program program() {
    return program;
  }

  /** The text, or "error: " and the cause, for keys and values in turn. */
  public String text(Object... keysAndValues) {
    Map<String, Object> record = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      record.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    return text(record, OptionalLong.empty());
  }

  public String text(Map<String, ?> record, OptionalLong seed) {
    return part(null, record, seed);
  }

  /** The class runs three times, since it takes a short cut for a known shape. */
  public String part(String part, Map<String, ?> record, OptionalLong seed) {
    String expected = outcome(generators.get("interpreter"), part, record, seed);
    generators.forEach(
        (name, generator) -> {
          for (int run = 0; run < (name.equals("java") ? 3 : 1); run++) {
            assertThat(outcome(generator, part, record, seed))
                .as("%s, for %s of %s with %s", name, part, record, seed)
                .isEqualTo(expected);
          }
        });
    return expected;
  }

  static String outcome(Generator generator, Map<String, ?> record, OptionalLong seed) {
    return outcome(generator, null, record, seed);
  }

  static String outcome(
      Generator generator, String part, Map<String, ?> record, OptionalLong seed) {
    try {
      return generator.text(part, record, seed);
    } catch (IllegalArgumentException e) {
      return "error: " + e.getMessage();
    }
  }
}
