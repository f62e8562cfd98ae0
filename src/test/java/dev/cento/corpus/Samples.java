package dev.cento.corpus;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** Writes small files, reads them, and collects the warnings. */
abstract class Samples {
  @TempDir Path folder;
  final List<String> warnings = new ArrayList<>();
  ReadOptions options = ReadOptions.DEFAULT.withWarnings(this::warn);

  void warn(Diagnostic warning) {
    warnings.add(warning.position().line() + ": " + warning.message());
  }

  Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  Corpus corpus(String name, String content) throws IOException {
    return Corpora.read(file(name, content), options);
  }

  static List<Map<String, Object>> data(Corpus corpus) {
    return corpus.examples().stream().map(Example::plain).toList();
  }

  static List<Object> column(Corpus corpus, String name) {
    return data(corpus).stream().map(row -> row.get(name)).toList();
  }
}
