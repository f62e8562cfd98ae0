package dev.cento.quality;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;

/** Where the corpora are, and where the benchmark's files go. */
final class Workspace {
  static final Path SHARED = Path.of(System.getProperty("shared")).normalize();
  private static final Path WORK = Path.of(System.getProperty("work"));

  private Workspace() {}

  static Path folder(String label) throws IOException {
    return Files.createDirectories(WORK.resolve(label.replaceAll("\\W+", "-")));
  }

  /** In order of name; none if there is no such folder. */
  static List<Path> list(Path folder, String glob) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
      return StreamSupport.stream(files.spliterator(), false).sorted().toList();
    }
  }
}
