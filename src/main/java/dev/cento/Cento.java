package dev.cento;

import dev.cento.check.Checker;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.Result;
import dev.cento.rulebook.Checked;
import dev.cento.syntax.Books;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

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
   * @param record strings, numbers, booleans or lists by attribute; unknown keys are ignored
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

  private static Generated generated(Result result) {
    return new Generated(result.text(), result.rules(), result.unsaid());
  }
}
