package dev.cento.emit;

import dev.cento.program.Interpreter;
import dev.cento.program.Program;
import dev.cento.program.RecordTexts;
import java.util.Locale;

/** The ways to run a program. The two targets run the very code that {@code compile} writes. */
public enum Engine {
  INTERPRETER,
  JAVA,
  FREEMARKER;

  /** Prints, compiles and loads as needed. */
  public Generator start(Program program) {
    return switch (this) {
      case INTERPRETER -> {
        Interpreter interpreter = new Interpreter(program);
        yield (part, record, seed) -> {
          RecordTexts texts = interpreter.textsFor(record, seed);
          return (part == null ? texts : texts.part(part)).best().text();
        };
      }
      case JAVA -> new JavaGenerator(JavaTarget.of(program, "Generated", false));
      case FREEMARKER -> new FreeMarkerGenerator(FreeMarkerTarget.source(program));
    };
  }

  /** The name as it is typed on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
