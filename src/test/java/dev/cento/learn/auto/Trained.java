package dev.cento.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.cli.Run;
import dev.cento.emit.Engines;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.rulebook.Checked;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * What {@code cento train} makes of a table with no options, read back from its file. Cells are
 * parted by bars, in the table and in the records, and the text comes last.
 */
final class Trained {
  private final List<String> columns;
  private final String source;
  private final Checked book;
  private Function<Map<String, ?>, String> generator;

  private Trained(List<String> columns, Path file) throws IOException {
    this.columns = columns;
    source = Files.readString(file);
    book = Checker.load(file);
    Interpreter interpreter = new Interpreter(Lowering.lower(book));
    generator = record -> interpreter.generate(record).text();
  }

  static Trained on(Path folder, String table) {
    try {
      Path own = Files.createTempDirectory(folder, "training");
      Path corpus = Files.writeString(own.resolve("corpus.csv"), table);
      Path file = own.resolve("book.cento");
      Run run = Run.cento("train", corpus, "-o", file);
      assertThat(run.status()).as(run.err()).isZero();
      return new Trained(List.of(table.substring(0, table.indexOf('\n')).split("\\|")), file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Trained on(Path folder, String header, List<String> rows) {
    return on(folder, header + "\n" + String.join("\n", rows) + "\n");
  }

  /** From here on each text must be the same in all engines, which takes a run of javac. */
  Trained inEveryEngine() {
    Engines engines = new Engines(book);
    generator = record -> engines.text(record, OptionalLong.empty());
    return this;
  }

  String source() {
    return source;
  }

  String text(Map<String, ?> record) {
    try {
      return generator.apply(record);
    } catch (IllegalArgumentException e) {
      return "error: " + e.getMessage();
    }
  }

  /** The text for a row of cells, in which a list is {@code [a, b]}. */
  String text(String row) {
    Map<String, Object> record = new LinkedHashMap<>();
    String[] cells = row.split("\\|", -1);
    for (int i = 0; i < cells.length; i++) {
      String cell = cells[i];
      record.put(
          columns.get(i),
          cell.startsWith("[") ? List.of(cell.substring(1, cell.length() - 1).split(", ")) : cell);
    }
    return text(record);
  }

  /** Asserts that each line's cells give the text that ends the line. */
  void gives(String rows) {
    List<String> generated = new ArrayList<>();
    for (String row : rows.lines().toList()) {
      String cells = row.substring(0, row.lastIndexOf('|'));
      generated.add(cells + "|" + text(cells));
    }
    assertThat(String.join("\n", generated)).isEqualTo(rows.strip());
  }
}
