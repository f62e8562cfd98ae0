package dev.cento.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * What each rulebook was last compiled from and to. It goes by content, since git and CI caches
 * change files' times.
 */
final class Ledger {
  private final Path file;
  private final String settings;

  /** By book, lines of: a digest, the class's source file, and each file that was read. */
  private final Properties before = new Properties();

  private final Properties now = new Properties();

  /** A change in {@code settings} makes every book stale. */
  Ledger(Path file, String settings) throws IOException {
    this.file = file;
    this.settings = settings;
    if (Files.exists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        before.load(in);
      }
    }
  }

  /** The files that a book was compiled from, or none if it must be compiled again. */
  List<Path> unchanged(Path book) throws IOException {
    String entry = before.getProperty(book.toString(), "");
    List<Path> files = files(entry);
    if (files.isEmpty() || !files.stream().allMatch(Files::exists) || !entry.equals(entry(files))) {
      return List.of();
    }
    now.setProperty(book.toString(), entry);
    return files.subList(1, files.size());
  }

  void record(Path book, List<Path> inputs, Path output) throws IOException {
    List<Path> files = new ArrayList<>(List.of(output));
    files.addAll(inputs);
    now.setProperty(book.toString(), entry(files));
  }

  /** Deletes what an earlier build wrote and this one does not stand by, and saves the ledger. */
  void close() throws IOException {
    Set<Path> stale = outputs(before);
    stale.removeAll(outputs(now));
    for (Path output : stale) {
      Files.deleteIfExists(output);
    }
    Files.createDirectories(file.getParent());
    try (OutputStream out = Files.newOutputStream(file)) {
      now.store(out, null);
    }
  }

  private String entry(List<Path> files) throws IOException {
    StringBuilder digests = new StringBuilder(settings);
    for (Path path : files) {
      digests.append(UUID.nameUUIDFromBytes(Files.readAllBytes(path)));
    }
    return UUID.nameUUIDFromBytes(digests.toString().getBytes(UTF_8))
        + files.stream().map(path -> "\n" + path).collect(Collectors.joining());
  }

  private static List<Path> files(String entry) {
    return entry.lines().skip(1).map(Path::of).toList();
  }

  private static Set<Path> outputs(Properties entries) {
    return entries.values().stream()
        .flatMap(entry -> files(entry.toString()).stream().limit(1))
        .collect(Collectors.toCollection(HashSet::new));
  }
}
