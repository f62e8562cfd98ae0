package dev.cento.quality;

import dev.cento.cli.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One method's rulebooks for a task, one for each fold, made by the real commands. */
record Books(Task task, String method, List<Path> files) {
  static Books train(Task task, String method) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Task.Fold fold : task.folds()) {
      Path book = Workspace.folder(task.label()).resolve(method + (files.size() + 1) + ".cento");
      Files.deleteIfExists(book);
      Printed printed = cento("train", fold.corpus(), "-o", book, "--force", "--method", method);
      if (!Files.exists(book)) {
        throw new IOException("training failed: " + printed.err());
      }
      files.add(book);
    }
    return new Books(task, method, files);
  }

  /** A line for each of the task's records, empty where there is no text. */
  List<String> texts(String engine) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int fold = 0; fold < files.size(); fold++) {
      texts.addAll(texts(fold, task.folds().get(fold).records(), engine));
    }
    return texts;
  }

  List<String> texts(int fold, Path records, String engine) throws IOException {
    Printed printed = cento("generate", files.get(fold), records, "--engine", engine);
    List<String> texts = printed.out().lines().toList();
    if (texts.size() != Files.readAllLines(records).size()) {
      throw new IOException("generating in " + engine + " stopped: " + printed.err());
    }
    return texts;
  }

  /** Lines and kilobytes, each of the largest fold. */
  List<Long> size() throws IOException {
    long lines = 0;
    long bytes = 0;
    for (Path file : files) {
      lines = Math.max(lines, Files.readAllLines(file).size());
      bytes = Math.max(bytes, Files.size(file));
    }
    return List.of(lines, (bytes + 999) / 1000);
  }

  Path file(String name) throws IOException {
    return Workspace.folder(task.label()).resolve(method + "-" + name);
  }

  private record Printed(String out, String err) {}

  private static Printed cento(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] strings = Stream.of(args).map(Object::toString).toArray(String[]::new);
    Main.run(new PrintWriter(out), new PrintWriter(err), strings);
    return new Printed(out.toString(), err.toString());
  }
}
