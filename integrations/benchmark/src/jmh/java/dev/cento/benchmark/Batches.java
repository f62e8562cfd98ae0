package dev.cento.benchmark;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;

/** The large inputs: a corpus of ten times the rows, and a stream of millions of records. */
final class Batches {
  /** Swapped at random, so that the larger corpus has new sentences and not only new names. */
  private static final List<List<String>> SYNONYMS =
      List.of(
          List.of("located", "situated", "found", "based", "set"),
          List.of("serves", "offers", "provides", "sells", "does"),
          List.of("serving", "offering", "providing", "selling"),
          List.of("called", "named", "known as"),
          List.of("near", "close to", "next to", "not far from", "by"),
          List.of("food", "cuisine", "dishes", "meals", "fare"),
          List.of("with", "having", "that has"),
          List.of("and", "and also", "plus"));

  private Batches() {}

  /** What a stream took, in seconds on the clock and of processor time. */
  record Streamed(double seconds, double processorSeconds) {}

  /** Writes the rows, and then variants of them with other names and words. */
  static void multiply(List<Workspace.Row> rows, int times, Path file) throws IOException {
    Map<String, List<String>> synonyms = new HashMap<>();
    SYNONYMS.forEach(words -> words.forEach(word -> synonyms.put(word, words)));
    Random random = new Random(1);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < times * rows.size(); i++) {
        Workspace.Row row = rows.get(i % rows.size());
        out.write(
            Workspace.JSON.writeValueAsString(
                    i < rows.size() ? row : variant(row, synonyms, random))
                + "\n");
      }
    }
  }

  private static Workspace.Row variant(
      Workspace.Row row, Map<String, List<String>> synonyms, Random random) {
    Map<String, String> data = new LinkedHashMap<>(row.data());
    String text = row.text();
    for (String attribute : List.of("name", "near")) {
      if (data.containsKey(attribute) && text.contains(data.get(attribute))) {
        String name = Workspace.name(random.nextInt(10_000));
        text = text.replace(data.put(attribute, name), name);
      }
    }
    String values = String.join(" ", data.values());
    StringJoiner words = new StringJoiner(" ");
    for (String word : text.split(" ", -1)) {
      List<String> others =
          values.contains(word) || random.nextBoolean() ? null : synonyms.get(word);
      words.add(others == null ? word : others.get(random.nextInt(others.size())));
    }
    return new Workspace.Row(data, words.toString());
  }

  /** Pipes records through a command, and checks that each line names its own record. */
  static Streamed stream(ProcessBuilder generate, List<Workspace.Row> rows, int count)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = generate.start();
    CompletableFuture<Void> feeding = CompletableFuture.runAsync(() -> feed(process, rows, count));
    Duration processor = Duration.ZERO;
    int lines = 0;
    try (BufferedReader texts = process.inputReader(StandardCharsets.UTF_8)) {
      for (String text = texts.readLine(); text != null; text = texts.readLine()) {
        if (!text.contains(Workspace.name(lines))) {
          process.destroy();
          throw new IOException("line " + (lines + 1) + " is not about its record: " + text);
        }
        if (++lines % 10_000 == 0) {
          processor = process.info().totalCpuDuration().orElse(processor);
        }
      }
    }
    if (process.waitFor() != 0 || lines != count) {
      throw new IOException(
          "generate gave "
              + lines
              + " lines:\n"
              + Files.readString(Workspace.WORK.resolve("last.log")));
    }
    feeding.join();
    return new Streamed((System.nanoTime() - start) / 1e9, processor.toMillis() / 1e3);
  }

  private static void feed(Process process, List<Workspace.Row> rows, int count) {
    try (OutputStream out = new BufferedOutputStream(process.getOutputStream(), 1 << 16)) {
      List<byte[]> starts = new ArrayList<>();
      for (Workspace.Row row : rows) {
        Map<String, String> data = new LinkedHashMap<>(row.data());
        data.remove("name");
        starts.add(
            Workspace.JSON
                .writeValueAsString(data)
                .replaceFirst("}$", ",\"name\":\"")
                .getBytes(StandardCharsets.UTF_8));
      }
      for (int i = 0; i < count; i++) {
        out.write(starts.get(i % starts.size()));
        out.write((Workspace.name(i) + "\"}\n").getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
