package dev.cento;

import dev.cento.check.Checker;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.emit.Engine;
import dev.cento.emit.FreeMarkerTarget;
import dev.cento.emit.JavaTarget;
import dev.cento.emit.TestRunner;
import dev.cento.files.SafeWrite;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.Result;
import dev.cento.rulebook.Checked;
import dev.cento.syntax.Books;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * A checked rulebook, ready to generate and to compile. It is immutable and thread-safe.
 *
 * <pre>{@code
 * Cento ships = Cento.train(Path.of("ships.csv")).writeTo(Path.of("ships.cento"));
 * String text = ships.generate(Map.of("ship", "Ada", "berths", 4)).text();
 * ships.compileJava("com.acme.Ships", Path.of("src/main/java"));
 * }</pre>
 */
public final class Cento {
  private final Checked book;
  private final List<Path> files;
  private final Interpreter interpreter;

  private Cento(Checker.Outcome outcome) {
    book = outcome.checked();
    files = List.copyOf(outcome.files());
    interpreter = new Interpreter(Lowering.lower(book));
  }

  /** Starts a training from a corpus in any of the formats that {@code cento train} takes. */
  public static Trainer train(Path corpus) {
    return new Trainer(corpus);
  }

  /**
   * Reads and checks a {@code .cento} or {@code .yaml} rulebook, with the files that it includes.
   *
   * @throws CentoException with all its errors
   */
  public static Cento load(Path book) {
    return CentoException.from(() -> new Cento(Checker.examine(book, Books::source)));
  }

  /** The rulebook's file and those that it includes, for a build to watch. */
  public List<Path> files() {
    return files;
  }

  /**
   * The best text for a record.
   *
   * @param record strings, numbers, booleans, dates, times, or lists of texts or of maps, by
   *     attribute; unknown keys are ignored
   * @throws IllegalArgumentException naming the cause, for a bad value or a record with no text
   */
  public Generated generate(Map<String, ?> record) {
    return generated(interpreter.generate(record));
  }

  /**
   * One of the near-best texts for a record, always the same for the same record and seed.
   *
   * @throws IllegalArgumentException as {@link #generate(Map)} does
   */
  public Generated generate(Map<String, ?> record, long seed) {
    return generated(interpreter.generate(record, seed));
  }

  /** The names of the rulebook's parts, in the order declared. */
  public List<String> parts() {
    return interpreter.program().partNames();
  }

  /**
   * A named part's best text for a record, which is empty where the part has nothing to say.
   *
   * @throws IllegalArgumentException as {@link #generate(Map)} does, or if there is no such part
   */
  public String part(String name, Map<String, ?> record) {
    return interpreter.textsFor(record, OptionalLong.empty()).part(name).best().text();
  }

  /**
   * One of a named part's near-best texts, always the same for the same record and seed.
   *
   * @throws IllegalArgumentException as {@link #part(String, Map)} does
   */
  public String part(String name, Map<String, ?> record, long seed) {
    return interpreter.textsFor(record, OptionalLong.of(seed)).part(name).best().text();
  }

  /**
   * Runs the rulebook's own tests in all three engines. It needs a JDK.
   *
   * @throws CentoException with a problem for each failure
   */
  public void test() {
    CentoException.from(
        () -> {
          List<Diagnostic> failures =
              TestRunner.diagnostics(TestRunner.run(book, List.of(Engine.values())));
          if (!failures.isEmpty()) {
            throw new InputException(failures);
          }
          return this;
        });
  }

  /**
   * Writes the source of a class that needs the JDK alone, and gives its path.
   *
   * @param className with its package
   * @param folder a source root; the package's folders are made in it
   * @throws IllegalArgumentException if a class cannot have that name
   * @throws CentoException if the file cannot be written
   */
  public Path compileJava(String className, Path folder) {
    return CentoException.from(
        () -> {
          JavaTarget java = JavaTarget.of(interpreter.program(), className, false);
          Path file = folder.resolve(java.path());
          SafeWrite.write(file, java.source());
          return file;
        });
  }

  /**
   * Writes a template that needs FreeMarker alone, and gives its path.
   *
   * @throws IllegalArgumentException if the file's name is a rulebook's
   * @throws CentoException if the file cannot be written
   */
  public Path compileFreeMarker(Path file) {
    if (Books.isBook(file.toString())) {
      throw new IllegalArgumentException(file + " names a rulebook, and not a template");
    }
    return CentoException.from(
        () -> {
          SafeWrite.write(file, FreeMarkerTarget.source(interpreter.program()));
          return file;
        });
  }

  private static Generated generated(Result result) {
    return new Generated(result.text(), result.rules(), result.unsaid());
  }
}
