package dev.cento.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cento.diagnostic.Position;
import dev.cento.syntax.Books;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.eclipse.lsp4j.Range;

/** One version of a file. Editors count from 0 and in chars; Cento from 1 and in code points. */
record Document(String uri, Path path, String text, List<String> lines) {
  static Document of(String uri, String text) {
    return new Document(uri, pathOf(uri), text, List.of(text.split("\r\n?|\n", -1)));
  }

  static Path pathOf(String uri) {
    try {
      if (uri.startsWith("file:")) {
        return Path.of(URI.create(uri)).normalize();
      }
    } catch (IllegalArgumentException | FileSystemNotFoundException e) {
      return unsaved(uri);
    }
    return unsaved(uri);
  }

  /** A path of its own for each URI, which ends as the file's name does so as to tell YAML. */
  private static Path unsaved(String uri) {
    String ending = Books.isYaml(uri.replaceFirst("[?#].*", "")) ? ".yaml" : ".cento";
    return Path.of(UUID.nameUUIDFromBytes(uri.getBytes(UTF_8)) + ending).toAbsolutePath();
  }

  /** False for a new text, or for a file's older version as in {@code git:}. */
  boolean isFile() {
    return uri.startsWith("file:");
  }

  String line(int index) {
    return index >= 0 && index < lines.size() ? lines.get(index) : "";
  }

  /** The stretch, or its whole line if its column is unknown. */
  Range range(Position at) {
    int index = Math.max(0, at.line() - 1);
    String line = line(index);
    if (at.column() == 0) {
      return range(index, 0, index, line.length());
    }
    int start = at.column() - 1 + (index == 0 && line.startsWith("\uFEFF") ? 1 : 0);
    return range(index, chars(line, start), index, chars(line, start + at.length()));
  }

  /** Whole lines, by their indexes. */
  Range lines(int first, int last) {
    return range(first, 0, last, line(last).length());
  }

  static Range range(int line, int from, int lastLine, int to) {
    return new Range(
        new org.eclipse.lsp4j.Position(line, from), new org.eclipse.lsp4j.Position(lastLine, to));
  }

  private static int chars(String line, int codePoints) {
    return line.offsetByCodePoints(0, Math.min(codePoints, line.codePointCount(0, line.length())));
  }
}
