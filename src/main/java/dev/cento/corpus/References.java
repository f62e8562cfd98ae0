package dev.cento.corpus;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.cento.corpus.Lines.Line;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file of reference texts, in the order of their records. */
public final class References {
  private References() {}

  /**
   * JSON Lines holds an array of texts on each line. Plain text holds one text on each line or,
   * where it has blank lines, one record's texts in each block.
   */
  public static List<List<String>> read(Path path, Charset encoding) {
    String file = path.toString();
    try (InputStream in = Files.newInputStream(path)) {
      Lines source = new Lines(file, in, encoding, false);
      List<Line> lines = new ArrayList<>();
      for (Line line = source.next(); line != null; line = source.next()) {
        lines.add(line);
      }
      String all =
          lines.stream().map(l -> Cells.clean(l.text())).collect(Collectors.joining("\n")).strip();
      if (!all.startsWith("[\"") && !file.toLowerCase(Locale.ROOT).endsWith(".jsonl")) {
        return Stream.of(all.split(all.contains("\n\n") ? "\n\n+" : "\n"))
            .map(block -> block.lines().toList())
            .toList();
      }
      List<List<String>> references = new ArrayList<>();
      for (Line line : lines) {
        if (!line.text().isBlank()) {
          references.add(texts(Position.of(file, line.number()), line.text()));
        }
      }
      return references;
    } catch (IOException e) {
      throw FileErrors.cannot("read", file, e);
    }
  }

  private static List<String> texts(Position position, String line) throws IOException {
    try (JsonParser parser = TreeRows.JSON.createParser(line)) {
      parser.nextToken();
      Object root = Trees.read(parser).root();
      List<?> texts = root instanceof List<?> several ? several : List.of(root);
      if (!texts.stream().allMatch(String.class::isInstance)) {
        throw new InputException(
            position, "expected an array of texts, as in [\"One.\", \"Two.\"]");
      }
      return texts.stream().map(text -> Cells.clean(text.toString())).toList();
    } catch (JsonProcessingException e) {
      throw new InputException(position, TreeRows.problem("JSON", e));
    }
  }
}
