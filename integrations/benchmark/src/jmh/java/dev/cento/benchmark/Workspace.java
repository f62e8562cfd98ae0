package dev.cento.benchmark;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Where the corpora and the benchmark's own files are, and how commands are run. */
final class Workspace {
  static final ObjectMapper JSON = new ObjectMapper();
  static final Path SHARED = Path.of(System.getProperty("shared"));
  static final Path WORK = Path.of(System.getProperty("work"));

  private Workspace() {}

  /** A row of a corpus; a test record has no text. */
  record Row(Map<String, String> data, String text) {}

  static Path corpus(String name, String split) {
    return SHARED.resolve("corpora/" + name + "/" + split + ".jsonl");
  }

  static List<Row> rows(Path file) throws IOException {
    return JSON.readerFor(new TypeReference<Row>() {}).<Row>readValues(file.toFile()).readAll();
  }

  /** A pronounceable name that differs for each number. */
  static String name(int number) {
    StringBuilder name = new StringBuilder();
    for (int rest = number + 50; rest > 0; rest /= 50) {
      name.append("bdfgklmnrt".charAt(rest % 10)).append("aeiou".charAt(rest / 10 % 5));
    }
    name.setCharAt(0, Character.toUpperCase(name.charAt(0)));
    return name + " House";
  }

  static ProcessBuilder cento(String javaOptions, Object... args) {
    Stream<Object> command = Stream.concat(Stream.of(System.getProperty("cento")), Stream.of(args));
    ProcessBuilder process = new ProcessBuilder(command.map(Object::toString).toList());
    process.environment().put("JAVA_OPTS", javaOptions);
    return process.redirectError(WORK.resolve("last.log").toFile());
  }

  /** Runs a command to its end, and gives the seconds that it took. */
  static double time(ProcessBuilder command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    if (command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor() != 0) {
      throw new IOException(
          command.command() + " failed:\n" + Files.readString(WORK.resolve("last.log")));
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
