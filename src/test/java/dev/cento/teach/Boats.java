package dev.cento.teach;

import dev.cento.check.Checker;
import dev.cento.diagnostic.Position;
import dev.cento.revise.BookRunner;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A rulebook of boat listings, and the means to correct its texts. */
final class Boats {
  static final Path FILE = Path.of("src/test/resources/dev/cento/teach/boats.cento");

  private Boats() {}

  /** Reads {@code name=Ada, berths=6}. */
  static Map<String, Object> record(String values) {
    Map<String, Object> record = new LinkedHashMap<>();
    for (String pair : values.split(", ", -1)) {
      record.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
    }
    return record;
  }

  static Correction correction(String record, String text) {
    return new Correction(record(record), Map.of(), null, text, Position.of("fixes.csv", 2));
  }

  static Lesson teach(Rulebook book, Correction... corrections) {
    return new Teacher(Books.parse("boats.cento", DslPrinter.print(book)))
        .teach(List.of(corrections));
  }

  static Rulebook book() {
    return Books.read(FILE).book();
  }

  static BookRunner runner(Rulebook book) {
    return new BookRunner(Checker.check("boats.cento", book));
  }

  static String text(Rulebook book, String record) {
    return runner(book).run(record(record)).text();
  }
}
