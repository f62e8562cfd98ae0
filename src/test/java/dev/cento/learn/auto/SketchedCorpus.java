package dev.cento.learn.auto;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;

/** For tests that train on a corpus whose rows a function writes. */
abstract class SketchedCorpus {
  @TempDir Path folder;

  /** In a text, {@code $2} stands for the second cell. */
  Trained on(String header, int rows, IntFunction<String> row) {
    return Trained.on(
        folder,
        header,
        IntStream.range(0, rows).mapToObj(row).map(SketchedCorpus::filled).toList());
  }

  private static String filled(String row) {
    String[] cells = row.split("\\|", -1);
    String text = row;
    for (int i = 0; i < cells.length - 1; i++) {
      text = text.replace("$" + (i + 1), cells[i]);
    }
    return text;
  }

  static String name(int i) {
    return Invented.name(i);
  }

  static int number(int i) {
    return Invented.scattered(i, 7);
  }

  static String pick(int i, String values) {
    List<String> all = List.of(values.split(", "));
    return all.get(i % all.size());
  }
}
